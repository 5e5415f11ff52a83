"""What is laid over the grid and the players' panels.

Frames and slots are in a card's units, and labels in the picture's.
"""

from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art, Box, Piece
from pawlab.drawing.shapes import Text, arc_points, circle, line, placed, polygon, rect, spikes
from pawlab.games.capers.art import heads
from pawlab.games.capers.art.cards import CORNER
from pawlab.games.capers.art.colors import AMBER, CORAL, NIGHT, SAND, STONE
from pawlab.games.capers.art.motifs import rosette, sparkle
from pawlab.games.capers.art.scene import HEIGHT, WIDTH

PRIZE = Art([*rosette(0, -3, 18, WHITE), *rosette(0, -2.5, 15, CORAL)])
JUST_COLLECTED = Art([polygon(spikes(50, 22, 20, 10, 5), GOLD, INK, 3)])
"""Over the cards that joined a row in the latest turn."""
TICK = Art([circle(76, 82, 14, WHITE), line([(69, 82), (74, 88), (83, 77)], INK, 4)])


@lru_cache(maxsize=256)
def plate(box: Box, fill: str, radius: float) -> Piece:
    return Piece(Art([rect(0, 0, box.w, box.h, fill, radius=radius)]), box.x, box.y)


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
    lines, step = text.splitlines()[:2], size + 1
    height = step * len(lines) + 4
    written = (
        Text(0, 2.5 - height + step * (i + 0.5), words, size, INK, max_width=width - 3)
        for i, words in enumerate(lines)
    )
    return Art([rect(-width / 2, -height, width, height, PAPER, radius=4), *written])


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
    burst = polygon(spikes(50, 54, 39, 31, 12), AMBER), circle(50, 54, 26, SEAT_COLORS[seat])
    number = Text(50, 55, str(rank), 36, WHITE, max_width=42)
    return Art([*burst, number, *TICK.elements, sparkle(16, 16, 8, GOLD)])


@cache
def pointed_at() -> Art:
    frame = rect(0, 0, WIDTH, HEIGHT, None, GOLD, 8, CORNER)
    return Art([frame, polygon([(-6, -8), (26, -8), (10, 24)], GOLD, INK, 3)])


@cache
def avatar(seat: int) -> Art:
    """A seat's own dog, in a disc of radius 30."""
    head, drop = ((heads.beagle, -1), (heads.husky, 4), (heads.corgi, 5), (heads.pug, -1))[seat]
    return Art([circle(0, 0, 30, "#bfe9fd", WHITE, 3), *placed(head(), 0, drop, 1.05)])


@lru_cache(maxsize=256)
def empty_slot(rank: int, seat: int | None, numbered: bool = True) -> Art:
    """Where a card will go. The one that `seat` needs next is ringed in its color."""
    if seat is None:
        slot = rect(4, 4, WIDTH - 8, HEIGHT - 8, SAND, radius=9)
        return Art([slot, *[Text(50, 71, str(rank), 48, STONE, max_width=76)] * numbered])
    color = SEAT_COLORS[seat]
    slot = rect(7, 7, WIDTH - 14, HEIGHT - 14, WHITE, color, 6, 9)
    return Art([slot, Text(50, 72, str(rank), 64 if numbered else 84, color, max_width=76)])
