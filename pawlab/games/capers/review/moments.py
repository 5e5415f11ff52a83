"""The flips worth a second look."""

from collections.abc import Iterator

from pawlab.games.capers.solver.model import stage_of
from pawlab.games.capers.solver.search import TIE
from pawlab.games.capers.steps import CapersStep
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import Move
from pawlab.games.core.review_findings import Moment, SeatHistory

NOTICEABLE = 0.005
"""Turns, where less would print as 0.00; or half a point of the chance of winning."""

Costs = dict[Move, float]
"""For each legal move, how much worse it is than the best."""


def rounded(difference: float) -> float:
    return 0.0 if abs(difference) < TIE else difference


def shown_needed(view: CapersView) -> list[int]:
    """The face-down spots that have shown the needed number."""
    return sorted(spot for spot, rank in view.remembered.items() if rank == view.needed)


def in_reach(view: CapersView) -> list[int]:
    """The numbers that the rest of this roll could collect."""
    return stage_of(view.needed, view.flips_left, [*view.face_up.values()]).in_reach(view.ranks)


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


def _is_wasted(view: CapersView, step: CapersStep) -> bool:
    return step.spot in view.remembered and step.rank not in in_reach(view)


def fault(
    view: CapersView, step: CapersStep, costs: Costs
) -> tuple[str, str, tuple[Move, ...]] | None:
    """The kind, the words and the better moves, if the solver finds fault with a flip."""
    cost, known = costs[step.move], shown_needed(view)
    best = tuple(move for move in costs if not costs[move])
    if cost and known and step.spot not in known and Move("flip", known[0]) in best:
        return "missed", _missed(view, step), best
    if cost < NOTICEABLE:
        return None
    if _is_wasted(view, step):
        return "wasted", _wasted(step), best
    if any(move.target not in view.remembered for move in best):
        instead = "flipping a new card was better"
    else:
        spot = best[0].target
        instead = f"flipping the {view.remembered[spot]} at spot {spot} was better"
    if step.spot in known:
        return "hasty", f"took the known {step.rank} at once, but {instead}", best
    flipped = f"the known {step.rank}" if step.spot in view.remembered else "a new card"
    return "costly", f"flipped {flipped}, but {instead}", best


def _missed(view: CapersView, step: CapersStep) -> str:
    return (
        f"flipped spot {step.spot}, although the needed {view.needed} "
        f"had been shown at spot {shown_needed(view)[0]}"
    )


def _wasted(step: CapersStep) -> str:
    return f"flipped the {step.rank} at spot {step.spot} again, although it could not be collected"
