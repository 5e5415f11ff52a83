"""The flips worth a second look."""

from collections.abc import Iterator

from pawlab.games.capers.review.ledger import Ledger, LedgerLine
from pawlab.games.capers.solver.model import stage_of
from pawlab.games.capers.steps import CapersStep
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import Move
from pawlab.games.core.review_findings import Moment, SeatHistory

NOTICEABLE = 0.005
"""Turns. A smaller cost would print as 0.00."""


def shown_needed(view: CapersView) -> list[int]:
    """The face-down spots that have shown the needed number."""
    return sorted(spot for spot, rank in view.remembered.items() if rank == view.needed)


def in_reach(view: CapersView) -> list[int]:
    """The numbers that the rest of this roll could collect."""
    return stage_of(view.needed, view.flips_left, [*view.face_up.values()]).in_reach(view.ranks)


def solved_moments(seen: SeatHistory, ledger: Ledger) -> Iterator[Moment]:
    """The solver is the judge, since best play sometimes looks like a slip."""
    for index, view, step in seen.own_moves():
        entry = ledger.entries[index]
        if step.spot is None:
            continue
        if entry.cost >= NOTICEABLE or (entry.cost and is_miss(view, step, entry)):
            best = tuple(move for move, cost in entry.costs.items() if not cost)
            kind, text = fault(view, step, entry, best)
            amount = f"{entry.cost:.2f}" if entry.cost >= NOTICEABLE else "under 0.01"
            text = f"{seen.name} {text} (cost: {amount} turns)."
            yield Moment(index, step.turn, kind, text, step.move, best, entry.cost)
        elif not entry.cost and view.flips_left == 1 and (known := shown_needed(view)):
            gain = entry.costs[Move("flip", known[0])]
            if gain >= NOTICEABLE:
                text = (
                    f"{seen.name} left the {view.needed} at spot {known[0]} for later, "
                    f"which was {gain:.2f} turns better than taking it."
                )
                yield Moment(index, step.turn, "saved", text, step.move, (), 0.0)


def plain_moments(seen: SeatHistory) -> Iterator[Moment]:
    """Without the solver: a miss is a roll that left a shown, needed card on the table."""
    noted = False
    for index, view, step in seen.own_moves():
        if step.spot is None:
            noted = False
            continue
        known = shown_needed(view)
        if known and not noted and _roll_ends_without(seen, index, view.needed):
            noted, kind, text, spots = True, "missed", _missed(view, step), known
        elif _is_wasted(view, step) and (spots := known or list(view.unknown_spots)):
            kind, text = "wasted", _wasted(step)
        else:
            continue
        better = tuple(Move("flip", spot) for spot in spots)
        yield Moment(index, step.turn, kind, f"{seen.name} {text}.", step.move, better, None)


def _roll_ends_without(seen: SeatHistory, index: int, needed: int) -> bool:
    for step in (seen.steps[later] for later in range(index, len(seen.steps))):
        if step.scores[seen.seat] >= needed:
            return False
        if step.ends_turn:
            return True
    return False


def is_miss(view: CapersView, step: CapersStep, entry: LedgerLine) -> bool:
    known = shown_needed(view)
    return bool(known) and step.spot not in known and not entry.costs[Move("flip", known[0])]


def _is_wasted(view: CapersView, step: CapersStep) -> bool:
    return step.spot in view.remembered and step.rank not in in_reach(view)


def fault(
    view: CapersView, step: CapersStep, entry: LedgerLine, best: tuple[Move, ...]
) -> tuple[str, str]:
    if is_miss(view, step, entry):
        return "missed", _missed(view, step)
    if _is_wasted(view, step):
        return "wasted", _wasted(step)
    spot = best[0].target
    if any(move.target not in view.remembered for move in best):
        instead = "a new card"
    else:
        instead = f"the {view.remembered[spot]} at spot {spot}"
    if step.spot in shown_needed(view):
        return "hasty", f"took the known {step.rank} at once, but flipping {instead} was better"
    flipped = f"the known {step.rank}" if step.spot in view.remembered else "a new card"
    return "costly", f"flipped {flipped}, but flipping {instead} was better"


def _missed(view: CapersView, step: CapersStep) -> str:
    return (
        f"flipped spot {step.spot}, although the needed {view.needed} "
        f"had been shown at spot {shown_needed(view)[0]}"
    )


def _wasted(step: CapersStep) -> str:
    return f"flipped the {step.rank} at spot {step.spot} again, although it could not be collected"
