"""How a game says what a move looks like."""

from functools import singledispatch
from typing import Any, NamedTuple

from pawlab.drawing.motion import Motion
from pawlab.games.core.view import Staging, View


class Sight(NamedTuple):
    """What a board's picture was drawn from."""

    view: Any
    staging: Staging


@singledispatch
def animate(view: View, staging: Staging, before: Sight, motion: Motion) -> None:
    """Add the move that ends `staging.recent` to a motion. Each game's art may register its own."""
