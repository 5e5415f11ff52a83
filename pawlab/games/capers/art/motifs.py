"""Small emblems, each around its own centre, and the pen that the scene is drawn with."""

from collections.abc import Iterable
from typing import cast

from pawlab.drawing.palette import GOLD
from pawlab.drawing.shapes import Shape, circle, ellipse, path, placed, polygon, spikes
from pawlab.games.capers.art.colors import AMBER
from pawlab.games.capers.art.cutting import ribbon


def put(
    shapes: Iterable[Shape],
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    tilt: float = 0,
    mirror: bool = False,
) -> list[Shape]:
    """`placed`, for art without text."""
    return cast(list[Shape], placed(shapes, x, y, scale, tilt, mirror))


def paired(*shapes: Shape) -> list[Shape]:
    """Shapes and their mirror images."""
    return [*shapes, *put(shapes, mirror=True)]


def symmetric(half: str, fill: str) -> Shape:
    """An outline from the path of its right half."""
    points = path(half).points
    return polygon([*points, *((-x, y) for x, y in reversed(points))], fill)


def stroke(data: str, color: str, width: float, end: float = 0) -> Shape:
    """A brush stroke along a path. Unlike a line, it can be cut at a card's edge."""
    return ribbon(path(data).points, color, width, end)


def star(x: float, y: float, radius: float, fill: str) -> Shape:
    return polygon(spikes(x, y, radius, radius * 0.48, 5), fill)


def sparkle(x: float, y: float, radius: float, fill: str) -> Shape:
    return polygon(spikes(x, y, radius, radius * 0.32, 4), fill)


def paw(x: float, y: float, radius: float, fill: str, tilt: float = 0) -> list[Shape]:
    pad = symmetric("M0 -1 C4 -1 8.8 6 8 9.2 C7 12.8 2.8 10.6 0 10.6", fill)
    toes = paired(
        ellipse(3.8, -7.4, 3.2, 4.4, fill, tilt=10), ellipse(10, -1.4, 2.8, 3.8, fill, tilt=28)
    )
    return put([pad, *toes], x, y, radius / 13, tilt)


def rosette(x: float, y: float, radius: float, color: str) -> list[Shape]:
    tails = paired(polygon([(0, 2), (7, 0), (11, 19), (6.5, 16.5), (3.5, 21)], color))
    head = [polygon(spikes(0, 0, 11, 9, 12), color), circle(0, 0, 7, GOLD), star(0, 0, 5.4, AMBER)]
    return put([*tails, *head], x, y, radius / 11)
