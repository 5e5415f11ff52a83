"""What a position and its moves are worth, in turns, to one player who plays best from here."""

from functools import lru_cache

from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.search import TIE, searched
from pawlab.games.capers.solver.solutions import solution
from pawlab.games.capers.view import CapersView, capers_view, unfinished_view
from pawlab.games.core.moves import Move
from pawlab.games.core.options import require_covered
from pawlab.support.errors import OptionError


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
    deck = _deck(view.ranks, view.copies, tuple(sorted(view.die)))
    return searched(view, deck, solution(deck, "optimal"))


def _alone(view: CapersView) -> CapersView:
    if len(view.names) > 1:
        raise OptionError(
            f"The solver values games for one player, and this one has {len(view.names)}: "
            "start one with play_capers(bots=[]) or new_game('capers', players=1). For two "
            "players, use win_chance and move_chances."
        )
    return view


_deck = lru_cache(maxsize=8)(Deck)  # A Deck keeps its offsets.
