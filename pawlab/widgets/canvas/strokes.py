"""Strokes as filled outlines, so that a whole board can go to the canvas as one batch."""

import math
from collections.abc import Sequence

from pawlab.drawing.shapes import Point, Shape

_GENTLE_TURN = 0.45  # Radians. Below this a sharp corner cannot be told from a round one.


def stroke_outline(shape: Shape) -> list[Point]:
    """The polygon that a shape's stroke covers, to be filled by the nonzero rule."""
    points = [p for i, p in enumerate(shape.points) if i == 0 or p != shape.points[i - 1]]
    if shape.closed and len(points) > 1 and math.dist(points[0], points[-1]) < 1e-9:
        points.pop()
    radius = shape.width / 2
    if len(points) == 1:
        return _arc(points[0], radius, 0, 2 * math.pi)
    if not shape.closed:
        # Going there and back makes each end a half turn, which is a round cap.
        return _offset([*points, *points[-2:0:-1]], radius)
    one_side, other_side = _offset(points, radius), _offset(points[::-1], radius)
    return [*one_side, one_side[0], *other_side, other_side[0]]


def _offset(loop: Sequence[Point], radius: float) -> list[Point]:
    """One side of a stroke around a loop."""
    side: list[Point] = []
    for index, (x, y) in enumerate(loop):
        (ax, ay), (bx, by) = loop[index - 1], loop[(index + 1) % len(loop)]
        normal = math.atan2(y - ay, x - ax) - math.pi / 2
        turn = math.remainder(math.atan2(by - y, bx - x) - math.pi / 2 - normal, math.tau)
        if turn < 1e-6 - math.pi:
            turn = math.pi
        if turn > _GENTLE_TURN:
            side += _arc((x, y), radius, normal, turn)
            continue
        room = min(math.hypot(x - ax, y - ay), math.hypot(bx - x, by - y))
        if radius * math.tan(-turn / 2) <= room / 2:
            side.append(_toward((x, y), radius / math.cos(turn / 2), normal + turn / 2))
        else:
            # In a tight inner corner the two edges cross; passing the centre leaves no hole.
            side += _toward((x, y), radius, normal), (x, y), _toward((x, y), radius, normal + turn)
    return side


def _toward(point: Point, distance: float, angle: float) -> Point:
    return point[0] + distance * math.cos(angle), point[1] + distance * math.sin(angle)


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    count = math.ceil(sweep / (_GENTLE_TURN if radius > 2 else 2 * _GENTLE_TURN))
    return [_toward(centre, radius, start + sweep * i / count) for i in range(count + 1)]
