"""Which changes of a board's screen are shown as motion, and the message that motion.js plays."""

import json
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Any

from pawlab.drawing.lettering import FONTS
from pawlab.drawing.motion import Actor, Motion
from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.shapes import Element, Text
from pawlab.drawing.svg import outline
from pawlab.games.core.view import animate, picture_of
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.canvas.batches import touching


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
    """Each Art goes to a page only once."""

    def __init__(self) -> None:
        self._last: Screen | None = None
        self._sent: set[str] = set()
        self._sent_in_private: set[str] = set()

    def forget(self) -> None:
        """For a page that is new, or has missed something."""
        self._sent, self._sent_in_private = set(), set()

    def follow(self, screen: Screen, is_watched: bool) -> dict[str, Any] | None:
        """To be given every screen. Returns the message for its motion, if it has one."""
        last, self._last = self._last, screen
        if not screen.is_private:  # Leaving out art that went with a hand would tell what it was.
            self._sent_in_private.clear()
        if is_watched and last and screen.moment and (motion := motion_between(last, screen)):
            return self._message(motion, screen.is_private) | {"tempo": screen.moment.tempo}
        return None

    def _message(self, motion: Motion, is_private: bool) -> dict[str, Any]:
        arrivals, departures, patches = motion.arrivals, motion.departures, motion.patches()
        scenery = touching(motion.scenery(), [box for _, box in patches])
        actors = sorted(motion.actors, key=lambda actor: actor.layer)
        arts = {}
        for piece in (*scenery, *(piece for actor in actors for piece in actor.pieces)):
            name, text = _written(piece.art)
            if name not in self._sent and name not in self._sent_in_private:
                arts[name] = text
        (self._sent_in_private if is_private else self._sent).update(arts)
        return {
            "arts": arts,
            "width": motion.after.width,
            "background": motion.after.background,
            "patches": [(time, *box) for time, box in patches],
            "scenery": [
                (*_placed(it), arrivals.get(it, 0), departures.get(it, 0)) for it in scenery
            ],
            "actors": list(map(_actor, actors)),
        }


def _element(element: Element) -> list[Any]:
    if isinstance(element, Text):
        font = f"{'bold ' * element.bold}{element.size:.2f}px {FONTS}"
        baseline = element.y + 0.35 * element.size
        place = [round(element.x, 1), round(baseline, 1), element.max_width]
        return ["text", element.text, element.fill, font, element.align, *place]
    return ["path", outline(element), element.fill, element.stroke, round(element.width, 2)]


@lru_cache(maxsize=2048)
def _written(art: Art) -> tuple[str, str]:
    """Its name and its JSON. A number for a name would tell how much art had gone before."""
    box = [round(length, 1) for length in art.box]
    text = json.dumps([box, list(map(_element, art.elements))], separators=(",", ":"))
    return sha256(text.encode()).hexdigest()[:12], text


@lru_cache(maxsize=4096)
def _placed(piece: Piece) -> tuple[str, float, float, float]:
    art, x, y, scale = piece
    return _written(art)[0], round(x, 2), round(y, 2), round(scale, 4)


def _actor(actor: Actor) -> tuple[Any, ...]:
    poses = [(*_rounded(pose[:-1]), pose.ease) for pose in actor.poses]
    return list(map(_placed, actor.pieces)), _rounded(actor.pivot), poses


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 2) for number in numbers]
