"""The game for two: which decks can be solved, how long that takes, and keeping the result."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile

import numpy as np

from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import MAX_POSITIONS_FOR_TWO, Deck, Values
from pawlab.games.capers.solver.sweep import best, greedily, sweep, sweeping
from pawlab.games.core.preparation import Preparation
from pawlab.support.errors import OptionError
from pawlab.support.hosts import is_browser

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


def duel_of(ranks: int, copies: int, die: Sequence[int]) -> Duel:
    """It solves nothing yet. A deck that is too large is refused, with the largest that fits."""
    found = _duel_or_refusal(ranks, copies, tuple(sorted(die)))
    if isinstance(found, str):
        raise OptionError(found)
    return found


@lru_cache(maxsize=32)  # A table asks at every click.
def _duel_or_refusal(ranks: int, copies: int, die: tuple[int, ...]) -> Duel | str:
    if _fits(deck := Deck(ranks, copies, die, players=2)):
        return Duel(deck)
    smaller = list(takewhile(_fits, (Deck(n, copies, die, players=2) for n in range(1, ranks))))
    return (
        f"A game for two with ranks={ranks} is too large to solve"
        f"{' in a browser' if is_browser() else ''}: with copies={copies} and this die, "
        + (
            f"the largest deck that fits has ranks={len(smaller)}."
            if smaller
            else "no deck fits, so use a smaller die."
        )
    )


def _fits(deck: Deck) -> bool:
    if (deck.copies + 1) ** deck.ranks > MAX_POSITIONS_FOR_TWO:  # Before counting every level.
        return False
    try:
        deck.check_size()
        return bool(deck.stages)
    except OptionError:
        return False
