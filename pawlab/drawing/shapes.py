"""Vector art as plain data: outlines and text, with y growing downward.

Curves are flattened into points here, so that a painter only has to know polygons.
Colors are '#rrggbb' or '#rrggbbaa'.
"""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeVar, cast

Point = tuple[float, float]
Align = Literal["left", "center", "right"]
Paint = str | None

TILE = 8
_TOLERANCE = 0.06  # How far a flattened curve may stray, in the art's own units.


@dataclass(frozen=True)
class Shape:
    """An outline, filled or stroked or both. Strokes have round ends and joins."""

    points: tuple[Point, ...]
    fill: Paint = None
    stroke: Paint = None
    width: float = 1
    closed: bool = True
    dashes: tuple[float, ...] = ()
    """Lengths of ink and gap in turn. Only SVG draws them, and the pattern."""
    pattern: tuple["Shape", ...] = ()
    """Shapes in a square of side TILE, repeated over the fill."""


@dataclass(frozen=True)
class Text:
    """One line of plain text, centred vertically on y and squeezed to fit `max_width`."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    align: Align = "center"
    bold: bool = True
    max_width: float | None = None
    tilt: float = 0
    """Degrees clockwise around (x, y). Only SVG draws it."""


Element = Shape | Text
_Kind = TypeVar("_Kind", bound=Element)


def polygon(
    points: Iterable[Point], fill: Paint = None, stroke: Paint = None, width: float = 1
) -> Shape:
    return Shape(tuple(points), fill, stroke, width)


def line(points: Iterable[Point], stroke: str, width: float = 1) -> Shape:
    return Shape(tuple(points), None, stroke, width, closed=False)


def arc_points(
    x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360
) -> list[Point]:
    """Points along an ellipse, between angles in degrees, clockwise from the right."""
    step = 2 * math.acos(1 - _TOLERANCE / max(rx, ry, 2 * _TOLERANCE))
    count = max(2, math.ceil(math.radians(abs(end - start)) / step))
    angles = (math.radians(start + (end - start) * i / count) for i in range(count + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def spikes(x: float, y: float, outer: float, inner: float, count: int) -> tuple[Point, ...]:
    """The corners of a star with so many tips, the first pointing up."""
    angles = [math.pi * i / count for i in range(2 * count)]
    corners = zip(angles, [outer, inner] * count, strict=True)
    return tuple((x + r * math.sin(angle), y - r * math.cos(angle)) for angle, r in corners)


def ellipse(
    x: float,
    y: float,
    rx: float,
    ry: float,
    fill: Paint = None,
    stroke: Paint = None,
    width: float = 1,
    tilt: float = 0,
) -> Shape:
    points = _transformed(arc_points(0, 0, rx, ry)[:-1], x, y, 1, tilt, mirror=False)
    return Shape(points, fill, stroke, width)


def circle(
    x: float, y: float, radius: float, fill: Paint = None, stroke: Paint = None, width: float = 1
) -> Shape:
    return ellipse(x, y, radius, radius, fill, stroke, width)


def rect(
    x: float,
    y: float,
    w: float,
    h: float,
    fill: Paint = None,
    stroke: Paint = None,
    width: float = 1,
    radius: float = 0,
) -> Shape:
    r = min(radius, w / 2, h / 2)
    if r <= 0:
        return Shape(((x, y), (x + w, y), (x + w, y + h), (x, y + h)), fill, stroke, width)
    corners = (x + r, y + r), (x + w - r, y + r), (x + w - r, y + h - r), (x + r, y + h - r)
    points = [
        point
        for quarter, (cx, cy) in enumerate(corners)
        for point in arc_points(cx, cy, r, r, 180 + 90 * quarter, 270 + 90 * quarter)
    ]
    return Shape(tuple(points), fill, stroke, width)


def _bezier(controls: list[Point]) -> Iterator[Point]:
    length = sum(map(math.dist, controls, controls[1:]))
    count = max(2, math.ceil(math.sqrt(length / _TOLERANCE) / 2))
    for i in range(1, count + 1):
        t, row = i / count, controls
        while len(row) > 1:
            row = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(row)]
        yield row[0]


def path(data: str, fill: Paint = None, stroke: Paint = None, width: float = 1) -> Shape:
    """One outline in SVG's absolute M, L, Q, C and Z commands."""
    points: list[Point] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "L" or (command == "M" and not points):
            points.extend(pairs)
        elif command in "QC":
            size = 2 if command == "Q" else 3
            for start in range(0, len(pairs), size):
                points.extend(_bezier([points[-1], *pairs[start : start + size]]))
        elif command != "Z":
            raise ValueError(f"A path is one M, then L, Q, C and Z; {command} cannot be drawn.")
    return Shape(tuple(points), fill, stroke, width, closed=data.rstrip().endswith("Z"))


def _transformed(
    points: Iterable[Point], x: float, y: float, scale: float, tilt: float, mirror: bool
) -> tuple[Point, ...]:
    cos, sin = scale * math.cos(math.radians(tilt)), scale * math.sin(math.radians(tilt))
    side = -1 if mirror else 1
    return tuple(
        (x + side * px * cos - py * sin, y + side * px * sin + py * cos) for px, py in points
    )


def placed(
    elements: Iterable[_Kind],
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    tilt: float = 0,
    mirror: bool = False,
) -> list[_Kind]:
    """Elements mirrored, scaled and tilted about the origin, then moved. Text stays upright."""
    result: list[Element] = []
    for element in cast(Iterable[Element], elements):
        if isinstance(element, Shape):
            points = _transformed(element.points, x, y, scale, tilt, mirror)
            result.append(replace(element, points=points, width=element.width * scale))
        else:
            [(tx, ty)] = _transformed([(element.x, element.y)], x, y, scale, tilt, mirror)
            limit = element.max_width and element.max_width * scale
            result.append(replace(element, x=tx, y=ty, size=element.size * scale, max_width=limit))
    return cast(list[_Kind], result)


def thinned(points: tuple[Point, ...], tolerance: float) -> tuple[Point, ...]:
    """Without every other point of a curve, where that moves it by less than the tolerance."""
    kept = list(points[:1])
    dropped = False
    for (x, y), (bx, by) in pairwise(points[1:]):
        ax, ay = kept[-1]
        area = abs((bx - ax) * (y - ay) - (by - ay) * (x - ax))
        onward = (x - ax) * (bx - x) + (y - ay) * (by - y) > 0
        # A long edge keeps its ends, or it would be seen to slant.
        chord = math.hypot(bx - ax, by - ay)
        dropped = not dropped and onward and area < tolerance * chord and chord < 200 * tolerance
        if not dropped:
            kept.append((x, y))
    return (*kept, *points[1:][-1:])
