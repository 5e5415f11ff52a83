"""The chance of winning a game for two, when both forget nothing and play best from here.

A solve can be long, so a `Duel` says which decks fit and how long they take, and keeps the result.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import takewhile
from math import prod
from typing import Any

from pawlab.games.capers.options import DIE, RULE_OPTIONS, Copies, as_typed
from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import MAX_POSITIONS_FOR_TWO, Deck, Values
from pawlab.games.capers.solver.passing import ROUNDING
from pawlab.games.capers.solver.search import searched
from pawlab.games.capers.solver.sweep import best, greedily, sweep, sweeping
from pawlab.games.capers.solver.turns import (
    NO_JOKERS,
    USUAL_COPIES,
    USUAL_RANKS,
    deck_asked,
    expected_turns,
    strategy_name,
    turns_left,
)
from pawlab.games.capers.view import CapersView, capers_view, unfinished_view
from pawlab.games.core.moves import Move
from pawlab.games.core.options import require_covered
from pawlab.games.core.preparation import Preparation
from pawlab.support.errors import OptionError
from pawlab.support.hosts import is_browser
from pawlab.support.lazy import np
from pawlab.support.signatures import args_from

QUICK = 2.0
"""Seconds. A longer solve starts only when it is asked for, and is kept in the cache."""
_LAYER_SECONDS, _POSITION_SECONDS, _BROWSER_SLOWDOWN = 50e-6, 50e-9, 4
"""What one stage costs. The estimate is fixed, so that every computer gives the same review."""

_solved: dict[Deck, Values] = {}


class Duel(Preparation):
    """A deck that the solver can solve for two."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    @cached_property
    def seconds(self) -> float:
        levels = self.deck.levels
        return (_BROWSER_SLOWDOWN if is_browser() else 1) * sum(
            len(stages) * (_LAYER_SECONDS * levels[n].cards + _POSITION_SECONDS * levels[n].size)
            for n, stages in self.deck.stages.items()
        )

    @property
    def wait(self) -> str:
        return "several seconds" if self.seconds < 10 else "about a minute"

    def is_ready(self) -> bool:
        return self.seconds <= QUICK or self._at_hand()

    def steps(self) -> Iterator[float]:
        if not self._at_hand():
            values = np.empty(self.deck.size)
            yield from sweeping(values, self.deck, best)
            self._keep(values)
            if self.seconds > QUICK:
                solutions.store(self.deck, "optimal", values)

    def losses(self) -> Values:
        """For every position, the chance that the player about to roll loses, with best play."""
        while (values := _solved.get(self.deck)) is None:
            self.finish()
        return values

    @cached_property
    def greedy_loss(self) -> float:
        """The starter's chance of losing, when both are greedy."""
        return solutions.solve(self.deck, "greedy", is_stored=self.seconds > QUICK).item()

    @cached_property
    def best_reply_wins(self) -> float:
        """The chance of a starter who knows that the rival is greedy, and plays best."""
        return 1 - sweep(self.deck, best, greedily).item(self.deck.opening)

    def _at_hand(self) -> bool:
        may_be_stored = self.deck not in _solved and self.seconds > QUICK
        if may_be_stored and (values := solutions.load(self.deck, "optimal")) is not None:
            self._keep(values)
        return self.deck in _solved

    def _keep(self, values: Values) -> None:
        for oldest in list(_solved):
            if len(values) + sum(map(len, _solved.values())) > MAX_POSITIONS_FOR_TWO:
                del _solved[oldest]
        _solved[self.deck] = values


def duel_of(
    ranks: int, copies: Copies, die: Sequence[int], jokers: int = 0, lucky_dog: bool = True
) -> Duel:
    """It solves nothing yet. A deck that is too large is refused, with the largest that fits."""
    found = _duel_or_refusal(Deck(ranks, copies, tuple(sorted(die)), 2, jokers, lucky_dog))
    if isinstance(found, str):
        raise OptionError(found)
    return found


@lru_cache(maxsize=32)  # A table asks at every click.
def _duel_or_refusal(deck: Deck) -> Duel | str:
    if _fits(deck):
        return Duel(deck)
    shorter = (replace(deck, ranks=n, copies=deck.counts[:n]) for n in range(1, deck.ranks))
    smaller = list(takewhile(_fits, shorter))
    cards = f"copies={as_typed(deck.copies)}" + (f", jokers={deck.jokers}" if deck.jokers else "")
    return (
        f"A game for two with ranks={deck.ranks} is too large to solve"
        f"{' in a browser' if is_browser() else ''}: with {cards} and this die, "
        + (
            f"the largest deck that fits has ranks={len(smaller)}."
            if smaller
            else "no deck fits, so use a smaller die."
        )
    )


def _fits(deck: Deck) -> bool:
    if (
        prod(count + 1 for count in deck.counts) > MAX_POSITIONS_FOR_TWO
    ):  # Before counting every level.
        return False
    try:
        deck.check_size()
        return bool(deck.stages)
    except OptionError:
        return False


@args_from(expected_turns)
def starter_wins(
    strategy: str,
    ranks: int = USUAL_RANKS,
    copies: int | Sequence[int] = USUAL_COPIES,
    die: Sequence[int] = DIE,
    *,
    jokers: int = NO_JOKERS,
    lucky_dog: bool | None = None,
    like: Any = None,
) -> float:
    """The chance that the starter wins, between two perfect memories. It is not simulated.

    The first call for the standard deck takes about a minute.

    Args:
        strategy: How both play: "greedy", or "optimal" for the best play there is, which is
            that of the bot "expert".

    Example:
        >>> round(pawlab.capers.starter_wins("greedy", ranks=3), 3)
        0.551
    """
    name = strategy_name(strategy, ("greedy", "optimal", "expert"))
    deck = deck_asked(like, 2, ranks, copies, die, jokers, lucky_dog)
    duel = duel_of(deck.ranks, deck.copies, deck.die, deck.jokers, deck.lucky_dog)
    return 1 - (duel.greedy_loss if name == "greedy" else duel.losses().item(duel.deck.opening))


def win_chance(view: CapersView) -> float:
    """The chance that this view's seat wins a game for two, with best play by both from here.

    The first call for the standard deck takes about a minute.

    Args:
        view: What a player knows, such as `table.game.view("You")`.

    Example:
        >>> game = pawlab.new_game("capers", ["Zoe", "Tom"], ranks=3)
        >>> round(pawlab.capers.win_chance(game.view("Tom")), 3)
        0.461
    """
    seat = view.player if capers_view(view).seat is None else view.seat
    if view.is_over:
        _require_two(len(view.names))
        return float(seat in view.winners)
    movers = max(movers_chances(view).values())
    return movers if seat == view.player else 1 - movers


@args_from(turns_left)
def move_chances(view: CapersView) -> dict[Move, float]:
    """For each legal move in a game for two, the chance of winning if both then play best.

    Higher is better, and the highest is `win_chance(view)`. A seat that is waiting for its turn
    has no moves. The first call for the standard deck takes about a minute.

    Example:
        >>> game = pawlab.new_game("capers", players=2, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> round(pawlab.capers.move_chances(game.view())["flip 0"], 3)
        0.667
    """
    chances = movers_chances(unfinished_view(view))
    return {move: chances[move] for move in view.legal_moves}


def movers_chances(view: CapersView) -> dict[Move, float]:
    """For the player to move, whichever seat looks on: both have seen the same cards."""
    duel = duel_for(view._options, len(view.names))
    losses = searched(view, duel.deck, duel.losses())
    chances = {move: 1 - loss for move, loss in losses.items()}
    # Rounding must never turn a sure win into "over 99.9%".
    return {m: c if ROUNDING <= c <= 1 - ROUNDING else float(c > 0.5) for m, c in chances.items()}


def duel_for(options: Mapping[str, Any], players: int) -> Duel:
    """The solver of a game with these options in force, or an OptionError that says why not."""
    _require_two(players)
    require_covered("The solver", options, RULE_OPTIONS)
    return duel_of(**{name: options[name] for name in RULE_OPTIONS if name in options})


def _require_two(players: int) -> None:
    if players != 2:
        instead = "'optimal' and move_values" if players == 1 else "'greedy'"
        raise OptionError(
            f"The expert bot and the chance of winning are for two players, and this game has "
            f"{players}: seat exactly two, or use {instead}."
        )
