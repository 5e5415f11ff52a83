"""Where everything lies: the path winds from the doghouse, at the top right, row by row.

The whole deck's picture is low enough for a Chromebook, or if it is narrow, for a phone.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pawlab.drawing.picture import Box
from pawlab.drawing.shapes import Point, arc_points

_HOME_CELLS = 2
_GAP = 6


class _Measures(NamedTuple):
    width: int
    columns: int
    pitch: int
    scale: float
    sky: int
    row_pitch: int
    """Text does not shrink with the art, so a row has room for two lines above its cards."""
    below: int
    """From a stone down to the next row."""
    swing: int
    """How far the path runs on past a row's last stone before it bends."""
    panel_height: int


_WIDE = _Measures(960, 9, 98, 0.84, 26, 101, 17, 34, 96)
_NARROW = _Measures(340, 7, 46, 0.52, 12, 76, 14, 2, 62)


class Layout:
    def __init__(self, spaces: int, seats: int, sizes: _Measures) -> None:
        width, columns, pitch, scale, sky, row_pitch, below, *_ = sizes
        rows = math.ceil((spaces + _HOME_CELLS) / columns)
        self.width, self.sky_height, self.lawn_height = width, sky, sky + rows * row_pitch + 3
        self.scale = scale
        """Of everything that stands in the garden."""

        def place(slot: float) -> Point:
            row, column = divmod(slot, columns)
            offset = (column - (columns - 1) / 2) * pitch
            return width / 2 + (offset if row % 2 else -offset), sky + (row + 1) * row_pitch - below

        slots = range(_HOME_CELLS, rows * columns)
        self.stones = [place((_HOME_CELLS - 1) / 2), *map(place, slots[:spaces])]
        """Each space's place on the path, from the doghouse."""
        self.spare = list(map(place, slots[spaces:]))
        """The places in the last row that are not spaces."""
        widths = [_HOME_CELLS * pitch, *[pitch] * spaces]
        self.cells = [
            Box(x - w / 2, y + below - row_pitch, w, row_pitch)
            for (x, y), w in zip(self.stones, widths, strict=True)
        ]
        x, y = self.stones[-1]
        onward = (x, y), (x + (-pitch if rows % 2 else pitch), y)
        self.legs = [*(_leg(a, b, sizes) for a, b in pairwise(self.stones)), onward]
        """The path from each space to the next. The last leg runs on past the end."""
        lines = [seats // 2, seats - seats // 2] if sizes is _NARROW else [seats]
        self.panels = list(_panels(lines, self.lawn_height + _GAP, sizes))
        self.height = round(self.panels[-1].y) + sizes.panel_height + _GAP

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


def _leg(start: Point, end: Point, sizes: _Measures) -> tuple[Point, ...]:
    if start[1] == end[1]:
        return start, end
    side = 1 if start[0] > sizes.width / 2 else -1
    radius = 36 * sizes.scale
    x = start[0] + side * sizes.swing
    down = arc_points(x, start[1] + radius, side * radius, radius, -90, 0)
    back = arc_points(x, end[1] - radius, side * radius, radius, 0, 90)
    return (start, *down, *back, end)


def _panels(lines: list[int], top: int, sizes: _Measures) -> Iterator[Box]:
    """`lines` says how many panels stand side by side in each."""
    for line, count in enumerate(lines):
        pitch, y = (sizes.width - _GAP) // count, top + (sizes.panel_height + _GAP) * line
        for i in range(count):
            yield Box(_GAP + pitch * i, y, pitch - _GAP, sizes.panel_height)


@cache
def layout(spaces: int, seats: int, narrow: bool) -> Layout:
    return Layout(spaces, seats, _NARROW if narrow else _WIDE)
