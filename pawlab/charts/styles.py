"""How sets of numbers are told apart: by pattern, marker and dashes as well as by color."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from pawlab.drawing.palette import INK, PAPER, SEAT_COLORS
from pawlab.drawing.shapes import TILE, Point, Shape, circle, line, polygon

GRID, MUTED = "#e9e0d0", "#5f5673"


class Style(NamedTuple):
    """A hatch and a marker are named as Matplotlib names them."""

    color: str
    hatch: str
    marker: str
    dashes: tuple[float, ...]
    """Ink and gap in turn, in line widths."""


_SOLID, _DASHED, _DASH_DOT, _DOTTED = (), (3, 2.2), (4, 2, 0.2, 2), (0.2, 2.2)

STYLES = (
    Style(SEAT_COLORS[0], "", "o", _SOLID),
    Style(SEAT_COLORS[1], "/", "s", _DASHED),
    Style(SEAT_COLORS[2], ".", "^", _DASH_DOT),
    Style(SEAT_COLORS[3], "x", "D", _DOTTED),
    Style("#5b3fd0", "\\", "v", _SOLID),
    Style("#9a6b00", "-", "P", _DASHED),
    Style("#555555", "o", "X", _DASH_DOT),
    Style("#000000", "+", "*", _DOTTED),
)

LEVEL_STYLES = tuple(
    Style(color, "", "", dashes)
    for color in (INK, "#c2185b")
    for dashes in (_DASHED, _DOTTED, _DASH_DOT, _SOLID)
)


_LIGHT = "#ffffff73"

# Each marker's turn in degrees, and the distance of each of its corners from the centre.
_CORNERS = {
    "s": (45, (1.25,) * 4),
    "D": (0, (1.3,) * 4),
    "^": (-90, (1.4,) * 3),
    "v": (90, (1.4,) * 3),
    "P": (0, (1.5, 0.65) * 4),
    "X": (45, (1.5, 0.65) * 4),
    "*": (-90, (1.5, 0.7) * 5),
}
# A slanting stroke is drawn again at two corners, so that it runs on into the next tile.
_RISING: list[list[Point]] = [
    [(-1, TILE + 1 + shift), (TILE + 1, -1 + shift)] for shift in (-TILE, 0, TILE)
]
_FALLING = [[(x, TILE - y) for x, y in stroke] for stroke in _RISING]
_ACROSS: list[Point] = [(0, TILE / 2), (TILE, TILE / 2)]
_DOWN = [(y, x) for x, y in _ACROSS]
_STROKES: dict[str, list[list[Point]]] = {
    "/": _RISING,
    "\\": _FALLING,
    "x": _RISING + _FALLING,
    "-": [_ACROSS],
    "+": [_ACROSS, _DOWN],
}


def shade(share: float) -> tuple[str, str]:
    """A cell's color and that of its text: near white at half, blue above and orange below."""
    depth = min(1, abs(2 * share - 1) ** 0.75)
    deepest = "#005a8f" if share > 0.5 else "#a84300"
    pale, deep = bytes.fromhex("f3efe8"), bytes.fromhex(deepest[1:])
    mixed = bytes(round(a + depth * (b - a)) for a, b in zip(pale, deep, strict=True))
    return f"#{mixed.hex()}", "#ffffff" if depth > 0.76 else "#000000"


def marker(style: Style, x: float, y: float, radius: float) -> Shape:
    if style.marker not in _CORNERS:
        return circle(x, y, radius, style.color, PAPER, 1)
    turn, reaches = _CORNERS[style.marker]
    angles = (math.radians(turn + 360 * n / len(reaches)) for n in range(len(reaches)))
    corners = (
        (x + radius * reach * math.cos(angle), y + radius * reach * math.sin(angle))
        for angle, reach in zip(angles, reaches, strict=True)
    )
    return polygon(corners, style.color, PAPER, 1)


def styled_line(points: Iterable[Point], style: Style, width: float) -> Shape:
    dashes = tuple(width * length for length in style.dashes)
    return replace(line(points, style.color, width), dashes=dashes)


def solid(outline: Iterable[Point], style: Style) -> Shape:
    return Shape(tuple(outline), style.color, pattern=_pattern(style.hatch, _LIGHT))


def see_through(outline: Iterable[Point], style: Style) -> Shape:
    fill = style.color + ("00" if style.hatch else "73")
    pattern = _pattern(style.hatch, f"{style.color}80")
    return Shape(tuple(outline), fill, style.color, 1.6, pattern=pattern)


def _pattern(hatch: str, color: str) -> tuple[Shape, ...]:
    if hatch == ".":
        return (circle(TILE / 2, TILE / 2, 1.5, color),)
    if hatch == "o":
        return (circle(TILE / 2, TILE / 2, 2.3, None, color, 1.2),)
    width = 1.1 if hatch in ("x", "+") else 1.8
    return tuple(line(stroke, color, width) for stroke in _STROKES.get(hatch, []))
