"""How sets of numbers are told apart: by pattern, marker and dashes as well as by color."""

from typing import NamedTuple

from pawlab.drawing.palette import INK, SEAT_COLORS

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
