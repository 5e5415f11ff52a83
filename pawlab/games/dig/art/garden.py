"""The scenery: lawn, fence, doghouse, and what stands on a space."""

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Drawing, cached_art
from pawlab.drawing.shapes import (
    Text,
    arc_points,
    circle,
    ellipse,
    line,
    path,
    placed,
    polygon,
    rect,
    spikes,
)
from pawlab.games.dig.art.emblems import IVORY, bone, bowl, scent_pair

LAWN = "#93d465"
MOWN = "#9fdc72"
TRAIL = "#85c85c"
LEAF = "#5fb452"
DEEP_LEAF = "#3f9a50"
SKY = "#a9e4fb"
SAND = "#f7dfa5"
SAND_EDGE = "#d9ad66"
EARTH = "#ad7346"
DARK_EARTH = "#7f5033"
LIGHT_EARTH = "#cf9a62"
_SOIL_LINE = "#563321"
_SHADE = "#2f7a3848"


def _bush(x: float, y: float, size: float, fill: str) -> Drawing:
    outline = "M-32 0 C-42 -12 -30 -27 -19 -21 C-17 -40 12 -41 15 -24 C30 -31 42 -12 32 0 Z"
    return placed([path(outline, fill)], x, y, size)


@cached_art
def skyline_art(width: int) -> Drawing:
    """Sky, hedge and picket fence, from the top down to y = 48."""
    yield rect(0, 0, width, 46, SKY)
    cloud = path("M-24 0 C-30 -9 -18 -13 -12 -9 C-8 -21 10 -20 12 -9 C24 -13 31 -3 24 0 Z", WHITE)
    for x in range(130, width, 237):
        yield from placed([cloud], x, 17)
    for i, x in enumerate(range(10, width + 30, 59)):
        yield from _bush(x, 46, (1.1, 0.8, 0.95, 0.7)[i % 4], (DEEP_LEAF, LEAF)[i % 2])
    yield from (rect(0, y, width, 4, "#e3d5bd") for y in (27, 38))
    yield rect(0, 46, width, 5, _SHADE)
    for x in range(4, width, 20):
        yield polygon([(x, 48), (x, 23), (x + 6, 17), (x + 12, 23), (x + 12, 48)], "#fffaf0")


def tuft(x: float, y: float) -> Drawing:
    blades = [(-5, 0), (-7, -7), (-2, -3), (0, -10), (2, -3), (7, -7), (5, 0)]
    return placed([polygon(blades, LEAF)], x, y)


def _daisy(x: float, y: float, height: float) -> Drawing:
    petals = polygon(spikes(0, 0, 6, 3, 6), WHITE, WHITE, 2.2)
    yield line([(x, y), (x, y - height)], DEEP_LEAF, 2)
    yield from placed([petals, circle(0, 0, 2.6, GOLD)], x, y - height)


@cached_art
def tuft_art() -> Drawing:
    return tuft(0, 0)


def _ball() -> Drawing:
    yield ellipse(0, -2, 12, 3, _SHADE)
    yield circle(0, -11, 9.5, "#e3f56a")
    yield path("M-7 -17 Q-1 -11 -7 -5", None, WHITE, 1.8)
    yield path("M7 -17 Q1 -11 7 -5", None, WHITE, 1.8)
    yield from tuft(17, 0)


def _butterfly() -> Drawing:
    wing = [ellipse(5.5, -3, 4.4, 6, "#ffb3c7", tilt=40), circle(4, 4, 3.4, WHITE)]
    insect = [*wing, *placed(wing, mirror=True), line([(0, -5), (0, 6)], DARK_EARTH, 2)]
    return [*placed(insect, 12, -36, tilt=20), *_daisy(-12, -4, 15), *tuft(-12, -2)]


def _shrub() -> Drawing:
    yield ellipse(0, -3, 31, 5, _SHADE)
    yield from _bush(0, -3, 0.85, DEEP_LEAF)
    yield from _bush(-3, -6, 0.68, LEAF)
    yield from (circle(x, y, 2.4, WHITE) for x, y in ((-14, -13), (-3, -23), (10, -14)))


@cached_art
def flowers_art(place: int) -> Drawing:
    """What grows where there is no yard, differing from one place to the next."""
    daisies = [*_daisy(-10, -4, 22), *_daisy(8, -2, 14), *tuft(-10, -2), *tuft(8, 0)]
    grass = [*tuft(-18, -14), *_daisy(12, -8, 17), *tuft(12, -6), *tuft(-4, 0)]
    plants = (daisies, _shrub(), grass, _butterfly(), _shrub(), daisies, grass)
    return _ball() if place == 20 else plants[place % len(plants)]


def doghouse() -> Drawing:
    """A doghouse standing on the origin, 136 wide and 110 high."""
    yield polygon([(-50, 0), (-50, -58), (0, -96), (50, -58), (50, 0)], "#f2b566")
    yield from (line([(-49, y), (49, y)], "#d4903f", 2) for y in (-14, -28, -42, -56))
    yield polygon([(-50, -48), (-50, -58), (0, -96), (50, -58), (50, -48), (0, -84)], "#d4903f")
    yield polygon([(-50, 0), (-50, -58), (0, -96), (50, -58), (50, 0)], None, INK, 2.4)
    yield polygon([(-25, 0), *arc_points(0, -28, 25, 25, 180, 360), (25, 0)], IVORY, INK, 2.2)
    yield polygon([(-19, 0), *arc_points(0, -28, 19, 19, 180, 360), (19, 0)], "#46304a", INK, 2)
    roof = [(0, -108), (68, -57), (60, -46), (0, -91), (-60, -46), (-68, -57)]
    yield polygon(roof, "#e2543e", INK, 2.4)
    yield line([(-58, -58), (-6, -97)], "#ff9078", 2.6)
    yield from placed(bone(WHITE, 3), 0, -66, 0.56)


@cached_art
def doghouse_art() -> Drawing:
    yield ellipse(0, 0, 88, 8, _SHADE)
    yield from _bush(-62, 0, 0.75, DEEP_LEAF)
    yield from _bush(64, 0, 0.6, DEEP_LEAF)
    yield from doghouse()


def mound(scent: tuple[str, ...], mirror: bool = False) -> Drawing:
    """A half-buried bone on the origin, 76 wide. Nothing but its scent hints at its color."""
    heap = (
        "M-41 -2 Q-39 -11 -32 -13 Q-30 -23 -22 -25 Q-20 -35 -11 -36 Q-7 -45 2 -42 Q10 -44 13 -35 "
        "Q22 -34 24 -24 Q32 -22 33 -13 Q40 -11 41 -2 Q0 6 -41 -2 Z"
    )
    ridge = "M-33 -12 Q-26 -18 -20 -15 Q-16 -25 -8 -22 Q-3 -32 5 -26 Q13 -28 15 -20 Q24 -21 26 -13"
    crumbs = ((-22, -7, 2), (-8, -13, 2.4), (3, -6, 1.8), (11, -14, 2), (24, -6, 2.4))
    # Scents cover the heap, so the bone lies on top of it.
    y, size, tilt = (-47, 0.92, -8) if scent else (-31, 1.08, -24)
    elements = [
        path(heap, DARK_EARTH, _SOIL_LINE, 2.2),
        *placed(bone(width=1.9, stroke=_SOIL_LINE), 0, y, size, tilt),
        path(f"{ridge} L38 -3.5 Q0 4 -38 -3.5 Z", EARTH),
        path(ridge, None, _SOIL_LINE, 2),
        *(circle(x, y, r, (DARK_EARTH, LIGHT_EARTH)[x % 2]) for x, y, r in crumbs),
        *tuft(-35, 3),
        *placed(tuft(0, 0), 31, 4, 0.8),
    ]
    return [*placed(elements, scale=0.92, mirror=mirror), *placed(scent_pair(scent), 0, -22)]


@cached_art
def mound_art(scent: tuple[str, ...], mirror: bool) -> Drawing:
    return [ellipse(0, 0, 41, 6, _SHADE), *mound(scent, mirror)]


@cached_art
def bowl_art(color: str) -> Drawing:
    return [ellipse(0, 0, 44, 7, _SHADE), *bowl(color)]


@cached_art
def worth_art(worth: int) -> Drawing:
    if worth > 9:  # No wider than a space on a phone.
        yield rect(-22.5, -8.5, 45, 17, WHITE, INK, 1.6, radius=8.5)
        yield Text(-8.5, 0.4, str(worth), 14 if worth < 100 else 11.5, INK, max_width=22)
        yield Text(3, 1, "pts", 10, INK, "left", max_width=16)
        return
    yield rect(-20, -8.5, 40, 17, WHITE, INK, 1.6, radius=8.5)
    yield Text(-10, 0.4, str(worth), 15, INK)
    yield Text(-3, 1, "pt" if worth == 1 else "pts", 11, INK, "left", max_width=18)


@cached_art
def hole_art() -> Drawing:
    clods = ((-36, -30, 3), (-25, -38, 2), (31, -34, 3.4), (39, -25, 2))
    yield ellipse(0, -13, 38, 15, LIGHT_EARTH, _SOIL_LINE, 2.2)
    yield ellipse(0, -14, 29, 9.5, DARK_EARTH)
    yield ellipse(0, -11.5, 25, 7, "#3d2622")
    yield from (circle(x, y, r, EARTH, _SOIL_LINE, 1.2) for x, y, r in clods)


@cached_art
def gate_art() -> Drawing:
    """The striped post where the yard ends."""
    stripes = [polygon([(-4, y), (4, y - 5), (4, y + 1), (-4, y + 6)], INK) for y in (-20, -8, 4)]
    yield ellipse(0, 17, 10, 3.5, _SHADE)
    yield rect(-4, -27, 8, 44, WHITE)
    yield from stripes
    yield rect(-4, -27, 8, 44, None, INK, 2, radius=2)
    yield circle(0, -30, 6, "#e2543e", INK, 2)
