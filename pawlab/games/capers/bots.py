"""Strategies for K-9 Capers, short enough to read in a lesson."""

from typing import TYPE_CHECKING

from pawlab.games.capers.speed import flips_of
from pawlab.games.capers.view import CapersView, capers_view
from pawlab.support.lazy import later
from pawlab.support.signatures import args_from

if TYPE_CHECKING:
    from pawlab.games.capers.solver.choices import best_moves
else:
    best_moves = later("pawlab.games.capers.solver.choices.best_moves")


def greedy(view: CapersView) -> list[str]:
    """A bot that flips a remembered card if it is needed now, and else an unknown card.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> pawlab.capers.greedy(game.view())
        ['flip 0', 'flip 1', 'flip 2', 'flip 3']
    """
    if capers_view(view).roll is None:
        return ["roll"]
    needed = view.needed
    for spot, rank in view.remembered.items():
        if rank == needed:
            return [f"flip {spot}"]
    return [*flips_of(view.unknown_spots or view.face_down)]


@args_from(greedy)
def optimal(view: CapersView) -> list[str]:
    """A bot that makes the best moves there are, for one player with a perfect memory.

    With company it plays as `greedy` does. The best moves against one rival are `expert`'s.

    Example:
        >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> pawlab.capers.optimal(game.view())
        ['flip 0', 'flip 1', 'flip 2', 'flip 3']
    """
    if len(capers_view(view).names) > 1:  # A rival may take a card that the solver would save.
        return greedy(view)
    return best_moves(view)


@args_from(greedy)
def expert(view: CapersView) -> list[str]:
    """A bot that makes the best moves there are, for two players with perfect memories.

    Example:
        >>> game = pawlab.new_game("capers", players=2, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> pawlab.capers.expert(game.view())
        ['flip 0', 'flip 1', 'flip 2', 'flip 3']
    """
    from pawlab.games.capers.solver.duels import move_chances
    from pawlab.games.capers.solver.search import TIE

    chances = move_chances(view)
    highest = max(chances.values(), default=0)
    best = [move for move, chance in chances.items() if chance > highest - TIE]
    # Where passing is only as good as getting on, two experts must not pass for ever.
    takes = [move for move in best if view.remembered.get(move.target) == view.needed]
    looks = [move for move in best if move.target not in view.remembered]
    return [*(takes or looks or best)]
