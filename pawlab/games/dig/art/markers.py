"""What is laid over the garden to explain it: numbers, frames, tags and arrows."""

from functools import lru_cache

from pawlab.drawing.palette import GOLD, INK, SEAT_COLORS, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Drawing, cached_art
from pawlab.drawing.shapes import Text, arc_points, circle, ellipse, line, placed, polygon, rect
from pawlab.games.dig.art.emblems import badge
from pawlab.games.dig.art.garden import SAND_EDGE

HINT = "#d6186f"
_NOTE_LENGTH = 40


@cached_art
def stone_art(space: int, in_yard: bool, in_reach: bool) -> Drawing:
    """A numbered stepping stone."""
    number = str(space)
    if in_reach:
        yield ellipse(0, 3, 27, 15, "#c78d00", INK, 2.2)
        yield ellipse(0, -1, 27, 14.5, GOLD, INK, 2.2)
        yield Text(0, -0.5, number, 20, INK)
    elif not in_yard:
        yield ellipse(0, 0, 20, 12, "#b9e596")
        yield Text(0, 0.5, number, 18.5, "#35692f")
    else:
        yield ellipse(0, 2, 22, 12, SAND_EDGE)
        yield ellipse(0, -0.5, 22, 12, "#fffaf0")
        yield Text(0, 0, number, 18.5, "#6b4423")


@cached_art
def tag_art(text: str, fill: str = WHITE, ink: str = INK) -> Drawing:
    """A pill for the board's own short words."""
    width = 6.4 * len(text) + 11
    yield rect(-width / 2, -8, width, 16, fill, INK, 1.4, radius=8)
    yield Text(0, 0.4, text, 11.5, ink, max_width=width - 6)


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
    outline = polygon([*bubble[:cut], *tail, *bubble[cut:]], fill, ink, 1.2)
    texts = [
        Text(0, 2.2 + size * (i + 0.5), row, size, ink, max_width=2 * half - 3)
        for i, row in enumerate(lines)
    ]
    return Art([outline, *texts])


@cached_art
def glow_art(width: float, height: float) -> Drawing:
    """Behind a place that can be clicked."""
    yield rect(2, 2, width - 4, height - 4, "#ffffff60", WHITE, 2.4, radius=height / 8)


@cached_art
def hint_art(width: float, height: float) -> Drawing:
    """A frame with an arrowhead, around a place that a hint points at."""
    yield rect(0, 0, width, height, None, WHITE, 6, radius=height / 8)
    yield rect(0, 0, width, height, None, HINT, 3.5, radius=height / 8)
    yield from placed([polygon([(-9, -7), (9, -7), (0, 6)], HINT, WHITE, 1.8)], width / 2, -2)


@cached_art
def thought_art(color: str) -> Drawing:
    """A thought bubble for a remembered bone."""
    yield circle(-17, 14, 2.6, WHITE, INK, 1.4)
    yield circle(0, 0, 16, WHITE, INK, 1.6)
    yield from badge(color)


@cached_art
def track_art(seat: int, heading: int) -> Drawing:
    """A paw print, heading so many degrees clockwise from the right."""
    return placed(paw(SEAT_COLORS[seat]), scale=0.62, tilt=heading + 90)


@cached_art
def dot_art() -> Drawing:
    yield circle(0, 0, 3, WHITE, INK, 1.2)


@cached_art
def arrowhead_art(heading: int) -> Drawing:
    return placed([polygon([(-8, -8), (8, 0), (-8, 8), (-4, 0)], WHITE, INK, 1.6)], tilt=heading)


@cached_art
def onward_art(heading: int) -> Drawing:
    """A chevron on the path that points away from the doghouse."""
    return placed([line([(-2.5, -6), (3.5, 0), (-2.5, 6)], SAND_EDGE, 3)], tilt=heading)


@cached_art
def spotlight_art() -> Drawing:
    """Under the dog to move."""
    yield ellipse(0, -2, 45, 16, GOLD, INK, 3)


@cached_art
def ghost_art() -> Drawing:
    """A dashed ring where a card lay before the refill."""
    yield ellipse(0, -20, 37, 19, "#ffffff50")
    for start in range(0, 360, 30):
        yield line(arc_points(0, -20, 37, 19, start, start + 16), WHITE, 2.6)


@cached_art
def start_art(seat: int) -> Drawing:
    """Around the stone that a dog set out from."""
    yield ellipse(0, 0.5, 25, 15, None, SEAT_COLORS[seat], 3)
