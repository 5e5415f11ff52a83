"""Where everything lies: the path winds from the doghouse, at the top right, row by row."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from pawlab.dig.art.panel_parts import PANEL_HEIGHT
from pawlab.drawing.picture import Box
from pawlab.drawing.shapes import Point, arc_points

_FULL_PITCH = 98  # The art is drawn for spaces this far apart.
_HOME_CELLS = 2
_SKY_HEIGHT = 44
_GAP = 9


@dataclass(frozen=True, eq=False)
class Layout:
    width: int
    height: int
    scale: float
    """Of everything that stands in the garden."""
    lawn_height: int
    stones: tuple[Point, ...]
    """Each space's place on the path, from the doghouse."""
    cells: tuple[Box, ...]
    legs: tuple[tuple[Point, ...], ...]
    """The path from each space to the next. The last leg runs on past the end."""
    spare: tuple[Point, ...]
    """The places in the last row that are not spaces."""
    panels: tuple[Box, ...]

    def along(self, leg: int, share: float) -> tuple[float, float, int]:
        """The point part of the way along a leg, and the heading there in degrees."""
        points = self.legs[leg]
        left = share * sum(map(math.dist, points, points[1:]))
        for a, b in pairwise(points):
            length = math.dist(a, b)
            if left <= length:
                break
            left -= length
        dx, dy = (b[0] - a[0]) / length, (b[1] - a[1]) / length
        return a[0] + dx * left, a[1] + dy * left, heading(dx, dy)


def heading(dx: float, dy: float) -> int:
    """A direction to the nearest 15 degrees, so that few turned drawings are needed."""
    return round(math.degrees(math.atan2(dy, dx)) / 15) * 15 % 360


def _leg(start: Point, end: Point, width: int, scale: float) -> tuple[Point, ...]:
    if start[1] == end[1]:
        return start, end
    side = 1 if start[0] > width / 2 else -1
    radius = 36 * scale
    x = start[0] + side * 26 * scale
    bend = [
        *arc_points(x, start[1] + radius, side * radius, radius, -90, 0),
        *arc_points(x, end[1] - radius, side * radius, radius, 0, 90),
    ]
    return (start, *bend, end)


def _panels(seats: int, width: int, top: int, narrow: bool) -> tuple[Box, ...]:
    if narrow:
        pitch = PANEL_HEIGHT + _GAP
        return tuple(
            Box(_GAP, top + pitch * i, width - 2 * _GAP, PANEL_HEIGHT) for i in range(seats)
        )
    pitch = (width - _GAP) // seats
    return tuple(Box(_GAP + pitch * i, top, pitch - _GAP, PANEL_HEIGHT) for i in range(seats))


@cache
def layout(spaces: int, seats: int, narrow: bool) -> Layout:
    width, columns, pitch = (340, 5, 60) if narrow else (960, 9, _FULL_PITCH)
    scale = pitch / _FULL_PITCH
    # Text does not shrink with the art, so a phone's rows need more room between them.
    row_pitch, below = (90, 21) if narrow else (124, 22)
    rows = math.ceil((spaces + _HOME_CELLS) / columns)

    def place(slot: float) -> Point:
        row, column = divmod(slot, columns)
        offset = (column - (columns - 1) / 2) * pitch
        return width / 2 + (offset if row % 2 else -offset), _SKY_HEIGHT + (
            row + 1
        ) * row_pitch - below

    stones = (place((_HOME_CELLS - 1) / 2), *(place(_HOME_CELLS + i) for i in range(spaces)))
    widths = [_HOME_CELLS * pitch, *[pitch] * spaces]
    legs = [_leg(a, b, width, scale) for a, b in pairwise(stones)]
    x, y = stones[-1]
    legs.append(((x, y), (x + (-pitch if rows % 2 else pitch), y)))
    lawn_height = _SKY_HEIGHT + rows * row_pitch + 4
    panels = _panels(seats, width, lawn_height + _GAP - 1, narrow)
    return Layout(
        width=width,
        height=round(panels[-1].y) + PANEL_HEIGHT + _GAP - 1,
        scale=scale,
        lawn_height=lawn_height,
        stones=stones,
        cells=tuple(
            Box(x - w / 2, y + below - row_pitch, w, row_pitch)
            for (x, y), w in zip(stones, widths, strict=True)
        ),
        legs=tuple(legs),
        spare=tuple(map(place, range(spaces + _HOME_CELLS, rows * columns))),
        panels=panels,
    )
