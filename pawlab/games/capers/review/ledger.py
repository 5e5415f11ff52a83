"""A solo game's length, accounted for move by move as choice and luck."""

from typing import NamedTuple

from pawlab.games.capers.solver.search import TIE
from pawlab.games.capers.solver.values import values_of
from pawlab.games.core.moves import Move
from pawlab.games.core.review_findings import SeatHistory


class LedgerLine(NamedTuple):
    """One move, in expected turns."""

    costs: dict[Move, float]
    """For each legal move, how much worse it is than the best."""
    cost: float
    """That of the move made."""
    luck: float
    """How much worse the move turned out than it does on average."""


class Ledger(NamedTuple):
    optimum: float
    length: float
    entries: list[LedgerLine]


def ledger_of(seen: SeatHistory) -> Ledger:
    """Raises OptionError if the deck is too large to solve."""
    values = [{} if view.is_over else values_of(view) for view in seen.views]
    begun = [0, *(step.turn for step in seen.steps)]
    left = [min(moves.values(), default=0.0) for moves in values]
    entries = []
    for index, step in enumerate(seen.steps):
        costs = {move: rounded(value - left[index]) for move, value in values[index].items()}
        expected = begun[index] + values[index][step.move]
        luck = rounded(begun[index + 1] + left[index + 1] - expected)
        entries.append(LedgerLine(costs, costs[step.move], luck))
    return Ledger(left[0], begun[-1] + left[-1], entries)


def rounded(difference: float) -> float:
    return 0.0 if abs(difference) < TIE else difference
