"""What is laid over the garden to explain it: numbers, frames, tags and arrows."""

from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, SEAT_COLORS, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import (
    Element,
    Text,
    arc_points,
    circle,
    ellipse,
    line,
    placed,
    polygon,
    rect,
)
from pawlab.games.dig.art.emblems import badge
from pawlab.games.dig.art.garden import SAND_EDGE

HINT = "#d6186f"
_NOTE_LENGTH = 40


@cache
def stone_art(space: int, in_yard: bool, in_reach: bool) -> Art:
    """A numbered stepping stone."""
    number = str(space)
    if in_reach:
        return Art(
            [
                ellipse(0, 3, 27, 15, "#c78d00", INK, 2.2),
                ellipse(0, -1, 27, 14.5, GOLD, INK, 2.2),
                Text(0, -0.5, number, 20, INK),
            ]
        )
    if not in_yard:
        return Art([ellipse(0, 0, 20, 12, "#b9e596"), Text(0, 0.5, number, 18.5, "#35692f")])
    return Art(
        [
            ellipse(0, 2, 22, 12, SAND_EDGE),
            ellipse(0, -0.5, 22, 12, "#fffaf0"),
            Text(0, 0, number, 18.5, "#6b4423"),
        ]
    )


@cache
def tag_art(text: str, fill: str = WHITE, ink: str = INK) -> Art:
    """A pill for the board's own short words."""
    width = 6.4 * len(text) + 11
    return Art(
        [
            rect(-width / 2, -8, width, 16, fill, INK, 1.4, radius=8),
            Text(0, 0.4, text, 11.5, ink, max_width=width - 6),
        ]
    )


@lru_cache(maxsize=512)
def note_art(text: str, room: float, fill: str, ink: str) -> Art:
    """Up to two lines in a bubble that hangs from the origin and points down."""
    lines = [row[:_NOTE_LENGTH] for row in text.strip().splitlines()[:2]]
    size = 12.5 if room > 80 else 11
    half = min(room, 0.6 * size * max(map(len, lines)) + 12) / 2
    foot = 4 + size * len(lines)
    bubble = rect(-half, 0, 2 * half, foot, radius=6).points
    tail = (4, foot), (0, foot + 3.5), (-4, foot)
    # The tail goes between the bottom right corner and the bottom left one.
    cut = 3 * len(bubble) // 4
    return Art(
        [
            polygon([*bubble[:cut], *tail, *bubble[cut:]], fill, ink, 1.2),
            *(
                Text(0, 2.2 + size * (i + 0.5), row, size, ink, max_width=2 * half - 3)
                for i, row in enumerate(lines)
            ),
        ]
    )


@cache
def glow_art(width: float, height: float) -> Art:
    """Behind a place that can be clicked."""
    return Art([rect(2, 2, width - 4, height - 4, "#ffffff60", WHITE, 2.4, radius=height / 8)])


@cache
def hint_art(width: float, height: float) -> Art:
    """A frame with an arrowhead, around a place that a hint points at."""
    return Art(
        [
            rect(0, 0, width, height, None, WHITE, 6, radius=height / 8),
            rect(0, 0, width, height, None, HINT, 3.5, radius=height / 8),
            *placed([polygon([(-9, -7), (9, -7), (0, 6)], HINT, WHITE, 1.8)], width / 2, -2),
        ]
    )


@cache
def thought_art(color: str) -> Art:
    """A thought bubble for a remembered bone."""
    return Art(
        [
            circle(-17, 14, 2.6, WHITE, INK, 1.4),
            circle(0, 0, 16, WHITE, INK, 1.6),
            *badge(color),
        ]
    )


@cache
def track_art(seat: int, heading: int) -> Art:
    """A paw print, heading so many degrees clockwise from the right."""
    return Art(placed(paw(SEAT_COLORS[seat]), scale=0.62, tilt=heading + 90))


@cache
def dot_art() -> Art:
    return Art([circle(0, 0, 3, WHITE, INK, 1.2)])


@cache
def arrowhead_art(heading: int) -> Art:
    return Art(
        placed([polygon([(-8, -8), (8, 0), (-8, 8), (-4, 0)], WHITE, INK, 1.6)], tilt=heading)
    )


@cache
def onward_art(heading: int) -> Art:
    """A chevron on the path that points away from the doghouse."""
    chevron: Element = line([(-2.5, -6), (3.5, 0), (-2.5, 6)], SAND_EDGE, 3)
    return Art(placed([chevron], tilt=heading))


@cache
def spotlight_art() -> Art:
    """Under the dog to move."""
    return Art([ellipse(0, -2, 45, 16, GOLD, INK, 3)])


@cache
def ghost_art() -> Art:
    """A dashed ring where a card lay before the refill."""
    dashes = (arc_points(0, -20, 37, 19, start, start + 16) for start in range(0, 360, 30))
    return Art([ellipse(0, -20, 37, 19, "#ffffff50"), *(line(dash, WHITE, 2.6) for dash in dashes)])


@cache
def start_art(seat: int) -> Art:
    """Around the stone that a dog set out from."""
    return Art([ellipse(0, 0.5, 25, 15, None, SEAT_COLORS[seat], 3)])
