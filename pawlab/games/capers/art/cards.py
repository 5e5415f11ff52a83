"""Cards, with the origin at their top left."""

from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Art, Box, Piece
from pawlab.drawing.shapes import Shape, Text, circle, placed, polygon, rect, spikes
from pawlab.games.capers.art.colors import DEEP_VIOLET, HOLE, LILAC, STONE, VIOLET
from pawlab.games.capers.art.marquee import title
from pawlab.games.capers.art.motifs import cut, paw, sparkle
from pawlab.games.capers.art.scene import HEIGHT, SLICES, WIDTH, scene
from pawlab.games.capers.options import COPIES, RANKS

CARD_SIZE = (WIDTH, HEIGHT)
CORNER = 9
_GROUND = (
    rect(0, 0, WIDTH, HEIGHT, LILAC, radius=CORNER),
    rect(4, 4, WIDTH - 8, HEIGHT - 8, VIOLET, radius=CORNER - 3),
)
PLAIN_BACK = Art(_GROUND)
"""A back without its emblem, to write on."""
EMPTY_SPOT = Art([rect(2, 2, WIDTH - 4, HEIGHT - 4, HOLE, radius=CORNER)])


def slice_of(rank: int, ranks: int) -> int:
    """The part of the scene that a number shows. A row of any length ends at the podium."""
    return (rank - ranks - 1) % SLICES


def _scenery(index: int, window: Shape) -> list[Shape]:
    return placed(cut(scene(), *placed([window], index * WIDTH)), -index * WIDTH)


@cache
def scene_slice(index: int) -> Art:
    """A card as it lies in a row. It reaches under the next one, so that no seam shows."""
    return Art(_scenery(index, rect(0, 0, WIDTH + 2, HEIGHT)))


@lru_cache(maxsize=256)
def face(rank: int, index: int) -> Art:
    scenery = _scenery(index, rect(1, 1, WIDTH - 2, HEIGHT - 2, radius=CORNER - 1))
    edge = rect(1.5, 1.5, WIDTH - 3, HEIGHT - 3, None, WHITE, 3, CORNER - 1.5)
    number = Text(50, 30, str(rank), 46 if rank < 10 else 36, INK, max_width=42)
    return Art([*scenery, edge, circle(50, 29, 25, WHITE, INK, 2.5), number])


def on(card: Box, art: Art) -> Piece:
    """Art in a card's units, laid in a card's place."""
    return Piece(art, card.x, card.y, card.w / WIDTH)


@cache
def back() -> Art:
    """The back on the table, with room at its foot for the spot's number."""
    rosette = polygon(spikes(50, 57, 37, 31, 12), DEEP_VIOLET)
    return Art([*_GROUND, rosette, *paw(50, 56, 22, GOLD)])


def printed_cards() -> list[tuple[Art, Art]]:
    """The face and the back of each card of the standard deck, a whole scene at a time."""
    corners = [sparkle(x, y, 5, LILAC) for x in (15, 85) for y in (15, 125)]
    rosette = polygon(spikes(50, 92, 31, 27, 16), DEEP_VIOLET), circle(50, 92, 23, None, LILAC, 0.8)
    name = placed(title(), 50, 37, 0.62)
    reverse = Art([*_GROUND, *corners, *rosette, *paw(50, 91, 16, GOLD), *name])
    # A face has a white edge, so on paper it needs a line to cut along.
    edge = rect(0.2, 0.2, WIDTH - 0.4, HEIGHT - 0.4, None, STONE, 0.4, CORNER)
    faces = [face(rank, slice_of(rank, RANKS)) for rank in range(1, RANKS + 1)]
    return [(Art([*front.elements, edge]), reverse) for front in faces] * COPIES
