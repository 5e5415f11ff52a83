"""The die, the flips that it has left, and the Lucky Dog banner."""

from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Element, Text, circle, line, placed, polygon, rect
from pawlab.games.capers.art.colors import AMBER, CORAL, HOLE, LILAC, STONE, VIOLET
from pawlab.games.capers.art.motifs import paw, star

DIE_SIZE = 80
"""The side of the square that a die and its glow stay in, centred on the origin."""

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def _cube(top: str, side: str) -> list[Element]:
    return [rect(-30, -28, 60, 61, side, radius=13), rect(-30, -32, 60, 59, top, radius=13)]


@lru_cache(maxsize=128)
def rolled_die(roll: int) -> Art:
    elements = _cube(WHITE, LILAC)
    if roll in _PIPS:
        radius, color = (9, CORAL) if roll == 1 else (6, INK)
        elements += [circle(15 * x, 15 * y - 2.5, radius, color) for x, y in _PIPS[roll]]
    else:
        elements.append(Text(0, -1, str(roll), 34, INK, max_width=48))
    return Art(placed(elements, tilt=-6 if roll in _PIPS else 0))


@cache
def waiting_die(clickable: bool) -> Art:
    if not clickable:
        return Art([*_cube(WHITE, LILAC), *paw(0, -3, 17, VIOLET)])
    word = Text(0, 13, "ROLL", 17, INK, max_width=48)
    return Art([*_cube(GOLD, AMBER), *paw(0, -13, 12, INK), word])


@cache
def die_pointed_at() -> Art:
    ring = rect(-37, -38, 74, 76, None, GOLD, 4, 18)
    return Art([ring, polygon([(-39, -39), (-19, -39), (-29, -20)], GOLD, INK, 2)])


@cache
def flip_token(spent: bool) -> Art:
    """A little card for each flip of the roll, centred on the origin."""
    if spent:
        tick = line([(-4, 0), (-1, 4), (4, -4)], LILAC, 2.2)
        return Art([rect(-9, -12, 18, 24, HOLE, STONE, 1.2, 3), tick])
    return Art([rect(-9, -12, 18, 24, VIOLET, WHITE, 1.6, 3), *paw(0, -0.5, 6, GOLD)])


@cache
def pennant(title: str, width: float) -> Art:
    """The banner for an upright bar, a word to a line. It hangs from its origin."""
    words, half = title.split(), width / 2
    foot = 18 * len(words) + 44
    cloth = polygon([(-half, 0), (half, 0), (half, foot), (0, foot + 16), (-half, foot)], GOLD)
    lines = [Text(0, 16 + 18 * i, w, 14, INK, max_width=width - 4) for i, w in enumerate(words)]
    return Art([cloth, *lines, star(0, foot - 14, 15, CORAL)])


@lru_cache(maxsize=64)
def banner(title: str, subtitle: str, width: float) -> Art:
    """A gold ribbon that starts at its origin and is centred on it vertically."""
    middle = width / 2
    elements: list[Element] = []
    for edge, inward in ((0.0, 1), (width, -1)):
        tail = [(0, -22), (30, -22), (30, 33), (0, 33), (10, 5.5)]
        elements.append(polygon([(edge + inward * x, y) for x, y in tail], AMBER))
    elements.append(rect(12, -32, width - 24, 58, GOLD, radius=5))
    room = width - 32
    elements.append(Text(middle, -13, title, min(26, 1.6 * room / len(title)), INK, max_width=room))
    elements.append(Text(middle, 12, subtitle, 17, INK, max_width=room))
    return Art(elements)
