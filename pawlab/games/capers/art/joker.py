"""The joker: a pug in a jester's cap. It is in a card's units."""

from functools import cache

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Shape, Text, circle, path, placed, polygon, rect, spikes
from pawlab.games.capers.art import heads
from pawlab.games.capers.art.colors import AMBER, CORAL, CREAM, DEEP_VIOLET, TEAL, VIOLET
from pawlab.games.capers.art.motifs import cut, stroke, symmetric
from pawlab.games.capers.art.scene import HEIGHT, WIDTH

_CORNER = 8


def _harlequin() -> list[Shape]:
    diamonds = (
        polygon([(x, y - 17.5), (x + 12.5, y), (x, y + 17.5), (x - 12.5, y)], "#ffdf9e")
        for x in range(0, WIDTH + 1, 25)
        for y in range(0, HEIGHT + 1, 35)
    )
    window = rect(1, 1, WIDTH - 2, HEIGHT - 2, CREAM, radius=_CORNER)
    return [window, *cut(diamonds, window)]


def _cap() -> list[Shape]:
    """For a head that is centred on the origin."""
    horn = "M1 -13 C5 -33 24 -38 29 -22 C22 -27 16 -22 16 -10 Z"
    bells = [circle(x, y, 3.4, GOLD, AMBER, 1) for x, y in ((-28, -20), (28, -20), (0, -39))]
    return [
        symmetric("M0 -39 C5 -32 9 -24 9 -13 L0 -13", VIOLET),
        path(horn, TEAL),
        *placed([path(horn, CORAL)], mirror=True),
        stroke("M-15 -12 Q0 -19 15 -12", GOLD, 4.5),
        *bells,
    ]


def _jester() -> list[Shape]:
    ruff = [polygon(spikes(0, 8, 25, 17, 10), CORAL), polygon(spikes(0, 7, 21, 16, 10), WHITE)]
    return placed([*ruff, *heads.pug(), *_cap()], 50, 66, 1.38, -6)


@cache
def face() -> Art:
    band = rect(7, 108, WIDTH - 14, 25, DEEP_VIOLET, radius=7)
    word = Text(50, 121, "JOKER", 20, WHITE, max_width=78)
    edge = rect(1.5, 1.5, WIDTH - 3, HEIGHT - 3, None, WHITE, 3, _CORNER - 0.5)
    return Art([*_harlequin(), *_jester(), band, word, edge])


@cache
def standing_for(rank: int) -> Art:
    """Once it is collected."""
    number = Text(50, 116, str(rank), 38 if rank < 10 else 30, INK, max_width=36)
    return Art([*_harlequin(), *_jester(), circle(50, 115, 21, WHITE, INK, 2.5), number])
