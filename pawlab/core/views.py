"""The check that a function was given the right game's view."""

from typing import TypeVar

from pawlab.core.contract import View
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

V = TypeVar("V", bound=View)


def checked_view(value: object, kind: type[V], wrong_game: str) -> V:
    """The value if it is a view of this kind, or else an error that says how to get one."""
    if isinstance(value, kind):
        return value
    if isinstance(value, View):
        raise OptionError(wrong_game)
    if hasattr(value, "view") and hasattr(value, "legal_moves"):
        problem = "not the game itself: pass game.view()"
    elif hasattr(value, "game"):
        problem = "not the table itself: pass table.game.view()"
    elif getattr(value, "__name__", None) == "view":
        problem = "and game.view needs its brackets: pass game.view()"
    else:
        problem = f"such as table.game.view(), not {brief(value)}"
    raise OptionError(f"This needs a view of a game, {problem}.")
