"""Strategies for DIG, short enough to read in a lesson."""

from collections.abc import Sequence

from pawlab.games.dig.cards import HAND_SIZE
from pawlab.games.dig.view import DigView, dig_view


def fetch(view: DigView) -> Sequence[str]:
    """A bot that drops; else digs if it has room; else heads for the nearest useful card.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> deal = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]
        >>> view = pawlab.new_game("dig", deal=deal).view()
        >>> pawlab.dig.fetch(view)
        ['move 1']
    """
    hand, here = dig_view(view).hand, view.space
    has_room = len(hand) < HAND_SIZE
    if "drop" in view.legal_moves:
        return ["drop"]
    if "dig" in view.legal_moves and has_room:
        return ["dig"]
    useful = [space for color, space in view.bowls.items() if color in hand]
    if has_room:
        useful += view.bones
    moves = [move for move in view.legal_moves if move.kind == "move"]
    if useful and moves:
        goal = min(useful, key=lambda space: (abs(space - here), space))
        return [min(moves, key=lambda move: abs(move.target - goal))]
    return ["end"] if "end" in view.legal_moves else view.legal_moves


def dawdle(view: DigView) -> Sequence[str]:
    """Play like fetch, but leave out the last action of a turn, unless it is the only one."""
    return ["end"] if view.actions_left == 1 and "end" in view.legal_moves else fetch(view)
