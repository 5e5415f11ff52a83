"""The pen that the scene is drawn with, and small emblems, each around its own centre.

All of it is filled outlines, which can be cut at a card's edge, since a painter knows no clipping.
"""

import math
from collections.abc import Iterable, Sequence

from pawlab.drawing.palette import GOLD
from pawlab.drawing.shapes import Point, Shape, arc_points, circle, ellipse, path, placed, spikes
from pawlab.games.capers.art.colors import AMBER


def ribbon(points: Sequence[Point], fill: str | None, width: float, end: float = 0) -> Shape:
    """A smooth line with round ends as a filled outline, tapering to `end` if that is given."""
    last = len(points) - 1
    left: list[Point] = []
    right: list[Point] = []
    caps: list[list[Point]] = []
    for i, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[max(i - 1, 0)], points[min(i + 1, last)]
        heading = math.atan2(by - ay, bx - ax)
        radius = (width + ((end or width) - width) * i / last) / 2
        dx, dy = radius * math.sin(heading), -radius * math.cos(heading)
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
        if i in (0, last):
            start = math.degrees(heading) + (-90 if i else 90)
            caps.append(arc_points(x, y, radius, radius, start, start + 180)[1:-1])
    return Shape((*caps[0], *left, *caps[1], *reversed(right)), fill)


def _inside(points: Sequence[Point], a: Point, b: Point) -> list[Point]:
    """The part of a polygon to the right of the line from a to b."""
    sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x, y in points]
    kept: list[Point] = []
    for i, (x, y) in enumerate(points):
        if (sides[i] < 0) != (sides[i - 1] < 0):
            px, py = points[i - 1]
            share = sides[i - 1] / (sides[i - 1] - sides[i])
            kept.append((px + (x - px) * share, py + (y - py) * share))
        if sides[i] >= 0:
            kept.append((x, y))
    return kept


def cut(shapes: Iterable[Shape], window: Shape) -> list[Shape]:
    """What shows of filled, unstroked shapes through a convex, clockwise window."""
    corners = window.points
    left, right = min(corners)[0], max(corners)[0]
    edges = [(corners[i - 1], corner) for i, corner in enumerate(corners)]
    shown: list[Shape] = []
    for shape in shapes:
        points: Sequence[Point] = shape.points
        if max(points)[0] <= left or min(points)[0] >= right:
            continue
        (x0, x1), (y0, y1) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
        for (ax, ay), (bx, by) in edges:
            # Most edges pass a shape by, which one corner of its box is enough to show.
            x, y = (x1 if by > ay else x0), (y0 if bx > ax else y1)
            if (bx - ax) * (y - ay) < (by - ay) * (x - ax):
                points = _inside(points, (ax, ay), (bx, by))
        if len(points) > 2:
            shown.append(Shape(tuple(points), shape.fill))
    return shown


def paired(*shapes: Shape) -> list[Shape]:
    """Shapes and their mirror images."""
    return [*shapes, *placed(shapes, mirror=True)]


def symmetric(half: str, fill: str) -> Shape:
    """An outline from the path of its right half."""
    points = path(half).points
    return Shape((*points, *((-x, y) for x, y in reversed(points))), fill)


def stroke(data: str, color: str, width: float, end: float = 0) -> Shape:
    """A brush stroke along a path. Unlike a line, it can be cut at a card's edge."""
    return ribbon(path(data).points, color, width, end)


def star(x: float, y: float, radius: float, fill: str) -> Shape:
    return Shape(spikes(x, y, radius, radius * 0.48, 5), fill)


def sparkle(x: float, y: float, radius: float, fill: str) -> Shape:
    return Shape(spikes(x, y, radius, radius * 0.32, 4), fill)


def paw(x: float, y: float, radius: float, fill: str, tilt: float = 0) -> list[Shape]:
    pad = symmetric("M0 -1 C4 -1 8.8 6 8 9.2 C7 12.8 2.8 10.6 0 10.6", fill)
    toes = ellipse(3.8, -7.4, 3.2, 4.4, fill, tilt=10), ellipse(10, -1.4, 2.8, 3.8, fill, tilt=28)
    return placed([pad, *paired(*toes)], x, y, radius / 13, tilt)


def rosette(x: float, y: float, radius: float, color: str) -> list[Shape]:
    tails = paired(Shape(((0, 2), (7, 0), (11, 19), (6.5, 16.5), (3.5, 21)), color))
    head = [Shape(spikes(0, 0, 11, 9, 12), color), circle(0, 0, 7, GOLD), star(0, 0, 5.4, AMBER)]
    return placed([*tails, *head], x, y, radius / 11)
