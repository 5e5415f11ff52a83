"""What a position and its moves are worth, in turns, to one player who plays best from here."""

from functools import lru_cache

from pawlab.capers.solver.model import USELESS, Deck, Stage, stage_of
from pawlab.capers.solver.solutions import solution
from pawlab.capers.view import CapersView, capers_view, unfinished_view
from pawlab.core.moves import Move, numbered_moves
from pawlab.core.options import require_covered
from pawlab.support.errors import OptionError

TIE = 1e-9
"""Values closer than this are equal but for rounding."""

_Counts = tuple[int, ...]
"""By number, with every useless card at index 0."""


def turns_left(view: CapersView) -> float:
    """The turns that best play still expects to begin, in a solo game. It is 0 once that is over.

    `game.turns + turns_left(game.view())` is the length that the game is expected to have.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> view = pawlab.new_game("capers", players=1, ranks=4).view()
        >>> round(pawlab.capers.turns_left(view), 3)
        3.397
    """
    view = _alone(capers_view(view))
    return 0.0 if view.is_over else min(values_of(view).values())


def move_values(view: CapersView) -> dict[Move, float]:
    """For each legal move in a solo game, the turns left if you make it and then play best.

    Lower is better. A move's cost is its value less the lowest, which is
    `turns_left(view)`.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> round(pawlab.capers.move_values(game.view())["flip 0"], 3)
        0.333
    """
    return values_of(_alone(unfinished_view(view)))


def best_moves(view: CapersView) -> list[Move]:
    values = move_values(view)
    lowest = min(values.values())
    return [move for move, value in values.items() if value < lowest + TIE]


def values_of(view: CapersView) -> dict[Move, float]:
    require_covered("The solver", view._options, ("ranks", "copies", "die"))
    needed = view.needed
    search = _Search(_deck(view.ranks, view.copies, tuple(sorted(view.die))))
    unseen = _merged((0, *view.unknown_counts.values()), needed)
    if view.roll is None:
        stage = Stage(needed, 0, lost=0 if view.lucky_dog else 1)
        return {Move("roll"): search.value(stage, unseen)}
    stage = stage_of(needed, view.flips_left, list(view.face_up.values()))
    by_rank = {
        rank: search.flip_known(stage, unseen, rank) for rank in set(view.remembered.values())
    }
    explore = search.explore(stage, unseen) if any(unseen) else 0.0
    flips = numbered_moves("flip", view.ranks * view.copies)
    return {
        flips[spot]: by_rank[view.remembered[spot]] if spot in view.remembered else explore
        for spot in view.face_down
    }


def _alone(view: CapersView) -> CapersView:
    if len(view.names) > 1:
        raise OptionError(
            f"The solver values games for one player, and this one has {len(view.names)}: "
            "start one with play_capers(bots=[]) or new_game('capers', players=1)."
        )
    return view


_deck = lru_cache(maxsize=8)(Deck)  # A Deck keeps its offsets.


def _merged(unseen: _Counts, needed: int) -> _Counts:
    return (sum(unseen[:needed]), *[0] * (needed - 1), *unseen[needed:])


class _Search:
    """Looks ahead to the end of the roll, where the solved values take over."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._solved = solution(deck, "optimal")
        self._values: dict[tuple[Stage, _Counts], float] = {}

    def value(self, stage: Stage, unseen: _Counts) -> float:
        if stage.needed > self._deck.ranks:
            return 0.0
        value = self._values.get((stage, unseen))
        if value is None:
            value = self._best(stage, unseen) if stage.flips else self._look_up(stage, unseen)
            self._values[stage, unseen] = value
        return value

    def explore(self, stage: Stage, unseen: _Counts) -> float:
        total = 0.0
        for rank, count in enumerate(unseen):
            if count:
                seen = (*unseen[:rank], count - 1, *unseen[rank + 1 :])
                total += count * self.flip_known(stage, seen, rank)
        return total / sum(unseen)

    def flip_known(self, stage: Stage, unseen: _Counts, rank: int) -> float:
        after = stage.after(rank)
        return self.value(after, _merged(unseen, after.needed) if rank == stage.needed else unseen)

    def _best(self, stage: Stage, unseen: _Counts) -> float:
        deck = self._deck
        known = {r: deck.copies - unseen[r] for r in stage.in_reach(deck.ranks)}
        face_down = deck.cards(stage.needed) - stage.lost - len(stage.waiting)
        known[USELESS] = face_down - sum(unseen) - sum(known.values())
        values = [self.flip_known(stage, unseen, rank) for rank, count in known.items() if count]
        return min([*values, self.explore(stage, unseen)] if any(unseen) else values)

    def _look_up(self, stage: Stage, unseen: _Counts) -> float:
        deck, index = self._deck, unseen[USELESS]
        for rank in range(deck.ranks, stage.needed - 1, -1):
            index = index * (deck.copies + 1) + unseen[rank]
        return stage.lost + self._solved.item(deck.offsets[stage.needed] + index)
