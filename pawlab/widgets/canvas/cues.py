"""A motion as the one message that motion.js plays. Each Art goes to a page only once."""

import json
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Any

from pawlab.drawing.lettering import FONTS
from pawlab.drawing.motion import Motion
from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.shapes import Element, Text
from pawlab.drawing.svg import outline
from pawlab.widgets.canvas.batches import touching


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


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 2) for number in numbers]


class Cues:
    def __init__(self) -> None:
        self._sent: set[str] = set()
        self._sent_in_private: set[str] = set()

    def forget(self) -> None:
        """For a page that is new, or has missed something."""
        self._sent.clear()
        self.forget_private()

    def forget_private(self) -> None:
        """Leaving out art that went with a hand would tell what the hand was."""
        self._sent_in_private.clear()

    def message(self, motion: Motion, is_private: bool) -> dict[str, Any]:
        arrivals, departures = motion.arrivals, motion.departures
        patches = motion.patches()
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
            "actors": [
                (
                    list(map(_placed, actor.pieces)),
                    _rounded(actor.pivot),
                    [(*_rounded(pose[:-1]), pose.ease) for pose in actor.poses],
                )
                for actor in actors
            ],
        }
