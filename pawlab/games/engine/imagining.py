"""A game made from a view alone, so that it can hold no secret of the real one."""

from pawlab.games.core.randomness import Seed, checked_seed
from pawlab.games.core.view import View, checked_view
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game
from pawlab.games.engine.state import GameState


def imagine(view: View, seed: Seed | None = None) -> Game:
    """One way that the hidden cards could lie: a game to play on from this view's position.

    All that the view does not know is drawn afresh, each possibility with its true chance, and
    so are the rolls to come. The game's `turns` go on from `view.turns`, and its history starts
    here. It cannot be saved, shared, reviewed or put on a table.

    Args:
        view: What a player knows, such as `table.game.view()`.
        seed: A whole number or a text. The same seed imagines the same game.

    Example:
        >>> view = pawlab.new_game("capers", players=1, ranks=3).view()
        >>> game = pawlab.imagine(view, seed=1)
        >>> game.view() == view
        True
        >>> game.play_out("greedy").turns - view.turns
        3
    """
    view = checked_view(view, View, "")  # type: ignore[type-abstract]
    rules = next(rules for rules in GAMES.values() if isinstance(view, rules.view))
    # The turn passes to the left, so the view tells who started.
    first = (view.player - view.turns + view._is_in_a_turn) % len(view.names)
    return Game(GameState(rules, view.names, first, checked_seed(seed), view._options, view))
