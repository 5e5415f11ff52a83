"""Which changes of a board's screen are shown as motion."""

from typing import Any

from pawlab.drawing.motion import Motion
from pawlab.games.core.motion import animate
from pawlab.games.core.view import picture_of
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.canvas.cues import Cues


def motion_between(old: Screen, new: Screen) -> Motion | None:
    """Only one move forward in the same game is shown. Undo, a jump or a new game just appears."""
    was, now = old.moment, new.moment
    if not (was and now) or new.text or was.game is not now.game or now.moves != was.moves + 1:
        return None
    before, picture = was.sight, old.picture
    if old.is_private and not new.is_private:
        if was.covered is None:
            return None
        before, picture = was.covered, picture_of(*was.covered)
    if (picture.width, picture.height) != (new.picture.width, new.picture.height):
        return None
    motion = Motion(picture, new.picture)
    animate(*now.sight, before, motion)
    return motion if motion.actors else None


class Director:
    def __init__(self) -> None:
        self.cues = Cues()
        self._last: Screen | None = None

    def follow(self, screen: Screen, is_watched: bool) -> dict[str, Any] | None:
        """To be given every screen. Returns the message for its motion, if it has one."""
        last, self._last = self._last, screen
        if not screen.is_private:
            self.cues.forget_private()
        if not (is_watched and last and screen.moment):
            return None
        if not (motion := motion_between(last, screen)):
            return None
        return self.cues.message(motion, screen.is_private) | {"tempo": screen.moment.tempo}
