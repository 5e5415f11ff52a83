"""Cutting art to a convex outline, since a painter knows no clipping."""

import math
from collections.abc import Iterable, Sequence

from pawlab.drawing.shapes import Point, Shape, arc_points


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
