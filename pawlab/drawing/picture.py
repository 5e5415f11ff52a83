"""A picture is data: the same pieces paint the canvas, the static image and the printed cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, wraps
from math import inf
from typing import NamedTuple, ParamSpec

from pawlab.drawing.shapes import Align, Element, Shape, Text, arc_points, line, rect


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.x + other.w
            and other.x < self.x + self.w
            and self.y < other.y + other.h
            and other.y < self.y + self.h
        )


class Art:
    """Shapes and texts around their own origin, compared by identity.

    Build one in a cached function: a table repaints only the pieces whose Art or place changed.
    """

    def __init__(self, elements: Iterable[Element]) -> None:
        self.elements = tuple(elements)

    @cached_property
    def box(self) -> Box:
        """A box that holds all of its ink. Text is given room to spare."""
        xs: list[float] = []
        ys: list[float] = []
        for element in self.elements:
            if isinstance(element, Shape):
                pad = element.width / 2 if element.stroke else 0
                across, down = zip(*element.points, strict=True)
                xs += min(across) - pad, max(across) + pad
                ys += min(down) - pad, max(down) + pad
            else:
                width = min(1.1 * element.size * len(element.text), element.max_width or inf)
                left = element.x - width * {"left": 0, "center": 0.5, "right": 1}[element.align]
                xs += left - 1, left + width + 1
                ys += element.y - 0.8 * element.size, element.y + 0.8 * element.size
        if not xs:
            return Box(0, 0, 0, 0)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


Drawing = Iterable[Element]
_Choices = ParamSpec("_Choices")


def cached_art(draw: Callable[_Choices, Drawing]) -> Callable[_Choices, Art]:
    """Decorator: what a function yields, back to front, becomes an Art that is built only once."""
    built: Callable[..., Art] = cache(lambda *args, **named: Art(draw(*args, **named)))
    return wraps(draw)(built)


@lru_cache(maxsize=4096)
def text_art(
    text: str, size: float, fill: str, max_width: float | None = None, align: Align = "center"
) -> Art:
    return Art([Text(0, 0, text, size, fill, align, max_width=max_width)])


class Piece(NamedTuple):
    """An Art put somewhere."""

    art: Art
    x: float = 0
    y: float = 0
    scale: float = 1

    @property
    def box(self) -> Box:
        x, y, w, h = self.art.box
        scale = self.scale
        return Box(self.x + x * scale, self.y + y * scale, w * scale, h * scale)


class Target(NamedTuple):
    """A place that can be focused, read aloud and clicked."""

    key: str
    """The same from one picture to the next, so that focus stays put."""
    box: Box
    label: str
    """Its place and state, and never a hidden face."""
    move: str | None = None
    """What a click tries. An illegal move is refused with its reason, which teaches the rule."""
    blank: Box | None = None
    """On a hidden card, room for a painted mark that covers nothing which must be read."""


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    background: str
    pieces: tuple[Piece, ...]
    """Back to front."""
    targets: tuple[Target, ...] = ()
    description: str = ""
    """One sentence for someone who cannot see it."""
    hand_button: Box | None = None
    """Room that is left beside a hand, for the button that shows and hides it."""


@lru_cache(maxsize=64)
def ring(box: Box, color: str, thickness: float, radius: float) -> tuple[Piece, ...]:
    """A frame just inside the box. In one piece, it would make a table repaint all inside it."""
    x, y, w, h = box
    r, middle = radius, radius - thickness / 2
    parts: list[Shape] = [
        *(rect(x + r, top, w - 2 * r, thickness, color) for top in (y, y + h - thickness)),
        *(rect(left, y + r, thickness, h - 2 * r, color) for left in (x, x + w - thickness)),
    ]
    for quarter, (dx, dy) in enumerate(((r, r), (w - r, r), (w - r, h - r), (r, h - r))):
        start = 180 + 90 * quarter
        bend = arc_points(x + dx, y + dy, middle, middle, start, start + 90)
        parts.append(line(bend, color, thickness))
    return tuple(Piece(Art([part])) for part in parts)
