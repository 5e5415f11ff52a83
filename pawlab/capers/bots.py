"""Strategies for K-9 Capers, short enough to read in a lesson."""

from pawlab.capers.solver.values import best_moves
from pawlab.capers.view import CapersView, capers_view


def greedy(view: CapersView) -> list[str]:
    """Flip a remembered card that is needed now; else an unknown card; else any."""
    if capers_view(view).roll is None:
        return ["roll"]
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return [f"flip {spot}"]
    return [f"flip {spot}" for spot in view.unknown_spots or view.face_down]


def optimal(view: CapersView) -> list[str]:
    """The solver's moves: the best there are for one player with a perfect memory."""
    if len(capers_view(view).names) > 1:  # A rival may take a card that the solver would save.
        return greedy(view)
    return [*best_moves(view)]
