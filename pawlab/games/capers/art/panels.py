"""The parts of a player's panel."""

from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Text, circle, polygon, rect, spikes
from pawlab.games.capers.art import heads
from pawlab.games.capers.art.colors import CORAL, SAND, STONE
from pawlab.games.capers.art.motifs import put, rosette
from pawlab.games.capers.art.scene import HEIGHT, WIDTH


@cache
def avatar(seat: int) -> Art:
    """A seat's own dog, in a disc of radius 30."""
    head = (heads.beagle, heads.husky, heads.corgi, heads.pug)[seat]()
    return Art([circle(0, 0, 30, "#bfe9fd", WHITE, 3), *put(head, 0, (-1, 4, 5, -1)[seat], 1.05)])


@lru_cache(maxsize=256)
def empty_slot(rank: int, seat: int | None, numbered: bool = True) -> Art:
    """Where a card will go. The one that `seat` needs next is ringed in its color."""
    if seat is None:
        slot = rect(4, 4, WIDTH - 8, HEIGHT - 8, SAND, radius=9)
        return Art([slot, *[Text(50, 71, str(rank), 38, STONE, max_width=76)] * numbered])
    color = SEAT_COLORS[seat]
    slot = rect(7, 7, WIDTH - 14, HEIGHT - 14, WHITE, color, 6, 9)
    return Art([slot, Text(50, 72, str(rank), 64 if numbered else 84, color, max_width=76)])


@cache
def just_collected() -> Art:
    """Over the cards that joined a row in the latest turn."""
    return Art([polygon(spikes(50, 22, 20, 10, 5), GOLD, INK, 3)])


@cache
def turn_flag(text: str) -> Art:
    """A gold pointer toward the name at its left. It ends at the origin."""
    outline = [(-84, 0), (-75, -8), (-2, -8), (-2, 8), (-75, 8)]
    return Art([polygon(outline, GOLD, GOLD, 4), Text(-38, 0.5, text, 12, INK, max_width=68)])


@cache
def prize() -> Art:
    return Art([*rosette(0, -3, 18, WHITE), *rosette(0, -2.5, 15, CORAL)])
