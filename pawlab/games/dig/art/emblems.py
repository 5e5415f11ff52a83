"""The five colors, each with a shape of its own, and the bones and bowls that wear them."""

from typing import NamedTuple

from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.picture import Drawing
from pawlab.drawing.shapes import arc_points, circle, ellipse, line, path, placed, polygon, spikes

IVORY = "#fff4dc"


class Tones(NamedTuple):
    main: str
    dark: str
    pale: str


TONES = {
    "red": Tones("#e8404a", "#a82333", "#ffdcd9"),
    "yellow": Tones("#ffd02e", "#c78d00", "#fff3bd"),
    "green": Tones("#1fa562", "#0f6e44", "#d2f3d9"),
    "blue": Tones("#2f8ff0", "#1a58ad", "#d6ebff"),
    "purple": Tones("#9455dd", "#5f2fa0", "#ebdcff"),
}


_OUTLINES = {
    "red": path("M0 9 C-15 -1 -8 -13 0 -4.5 C8 -13 15 -1 0 9 Z").points,
    "yellow": spikes(0, 0.8, 10.4, 4.9, 5),
    "green": [
        *arc_points(-4.9, 1.6, 4.4, 4.4, 35, 280),
        *arc_points(0, -5, 4.6, 4.6, 150, 390),
        *arc_points(4.9, 1.6, 4.4, 4.4, 260, 505),
        (2.6, 9.5),
        (-2.6, 9.5),
    ],
    "blue": [(0, -10.5), *arc_points(0, 2.6, 7, 7, -32, 212)],
    "purple": path("M2 -9.3 C-12 -9 -12 9 1 9.3 Q6.5 9 9 4 C0 7 -4.5 -3 2 -9.3 Z").points,
}


def emblem(color: str, fill: str, stroke: str | None = None) -> Drawing:
    """A heart, star, clover, drop or moon, 20 across."""
    return [polygon(_OUTLINES[color], fill, stroke, 1.4)]


def _emblem_on_own_color(color: str) -> Drawing:
    # White would vanish on yellow.
    return emblem(color, INK if color == "yellow" else WHITE)


def badge(color: str) -> Drawing:
    """A color's emblem on a disc, 26 across."""
    disc = circle(0, 0, 12.5, TONES[color].main, INK, 1.6)
    return [disc, *placed(_emblem_on_own_color(color), scale=0.86)]


def scent_pair(scent: tuple[str, ...], apart: float = 26) -> Drawing:
    for i, color in enumerate(scent):
        yield from placed(badge(color), (i - 0.5) * apart)


def bone(fill: str = IVORY, width: float = 2, stroke: str | None = INK) -> Drawing:
    """A bone lying flat, 60 long."""
    end = [*arc_points(22, -6.5, 8, 8, 190, 414), *arc_points(22, 6.5, 8, 8, 306, 530)]
    end = [(13.5, -5.5), *end, (13.5, 5.5)]
    shine = line(arc_points(-22, -6.5, 4.4, 4.4, 190, 280), "#ffffffb0", 1.8)
    return [polygon([*end, *((-x, -y) for x, y in end)], fill, stroke, width), shine]


def bowl(color: str) -> Drawing:
    """A bowl standing on the origin, 80 wide and 48 high."""
    main, dark, pale = TONES[color]
    body = "M-31 -39 L-39 -8 Q-40 -3 -33 -1 Q0 6 33 -1 Q40 -3 39 -8 L31 -39 Z"
    yield path(body, main)
    yield path("M-38 -11 Q0 1 38 -11 L39 -8 Q40 -3 33 -1 Q0 6 -33 -1 Q-40 -3 -39 -8 Z", dark)
    yield path(body, None, INK, 2.2)
    yield line([(-27, -27), (-30, -16)], "#ffffff90", 3)
    yield ellipse(0, -39, 32, 8.5, pale, INK, 2.2)
    yield ellipse(0, -38.6, 25.5, 5, dark)
    yield from placed(_emblem_on_own_color(color), 0, -17.5, 1.08)
