"""What is laid over the grid. Frames are in a card's units, and labels in the picture's."""

from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Element, Text, arc_points, circle, line, polygon, rect, spikes
from pawlab.games.capers.art.cards import CORNER
from pawlab.games.capers.art.colors import AMBER, CORAL, NIGHT
from pawlab.games.capers.art.motifs import sparkle
from pawlab.games.capers.art.scene import HEIGHT, WIDTH


@lru_cache(maxsize=256)
def plate(width: float, height: float, fill: str, radius: float) -> Art:
    return Art([rect(0, 0, width, height, fill, radius=radius)])


@lru_cache(maxsize=2048)
def tag(number: int, size: float) -> Art:
    """A small number that can be read on top of the scene."""
    text = str(number)
    width, height = size * (0.7 + 0.6 * len(text)), size * 1.3
    pill = rect(-width / 2, -height / 2, width, height, NIGHT, radius=height / 2)
    return Art([pill, Text(0, 0.5, text, size, WHITE)])


@lru_cache(maxsize=1024)
def note(text: str, width: float, size: float) -> Art:
    """A sticker of one or two lines, standing on its origin."""
    lines = text.splitlines()[:2]
    step = size + 1
    height = step * len(lines) + 4
    elements: list[Element] = [rect(-width / 2, -height, width, height, PAPER, radius=4)]
    for i, words in enumerate(lines):
        elements.append(
            Text(0, 2.5 - height + step * (i + 0.5), words, size, INK, max_width=width - 3)
        )
    return Art(elements)


@lru_cache(maxsize=256)
def remembered(rank: int, above_note: bool) -> Art:
    """A number as if seen through the back of its card."""
    y, size = (26, 38) if above_note else (54, 58)
    return Art([Text(50, y, str(rank), size, "#ffffffb8", max_width=72)])


@cache
def turning_back() -> Art:
    """A curling arrow, for a card that the next move will hide."""
    curl = line(arc_points(0, 1, 7, 7, -90, 150), WHITE, 3.6)
    head = polygon([(1, -12), (1, 0), (-7.5, -6)], WHITE)
    return Art([circle(0, 0, 16, CORAL, WHITE, 2.5), curl, head])


@lru_cache(maxsize=512)
def collected(rank: int, seat: int) -> Art:
    """A burst in the hole that a card has just left."""
    return Art(
        [
            polygon(spikes(50, 54, 39, 31, 12), AMBER),
            circle(50, 54, 26, SEAT_COLORS[seat]),
            Text(50, 55, str(rank), 36, WHITE, max_width=42),
            circle(76, 82, 14, WHITE),
            line([(69, 82), (74, 88), (83, 77)], INK, 4),
            sparkle(16, 16, 8, GOLD),
        ]
    )


@cache
def pointed_at() -> Art:
    frame = rect(0, 0, WIDTH, HEIGHT, None, GOLD, 8, CORNER)
    return Art([frame, polygon([(-6, -8), (26, -8), (10, 24)], GOLD, INK, 3)])
