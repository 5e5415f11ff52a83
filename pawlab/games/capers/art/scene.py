"""The dog show that nine cards make when they lie side by side.

Every card has a dog of its own, below where its number goes, and something crosses every edge.
The two ends match, so that a longer row can start the scene again. A prop that stands has its
origin on the ground.
"""

from functools import cache

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.shapes import Shape, arc_points, circle, ellipse, path, placed, polygon, rect
from pawlab.games.capers.art import dogs
from pawlab.games.capers.art.colors import AMBER, BLUE, CORAL, CREAM, DEEP_CORAL, PINK, TEAL, VIOLET
from pawlab.games.capers.art.motifs import paired, ribbon, sparkle, star, stroke, symmetric

SLICES = 9
WIDTH, HEIGHT = 100, 140
"""Of one slice."""

_LENGTH = SLICES * WIDTH
_GROUND = 131
_PARTY = (CORAL, GOLD, "#9173ff", TEAL, PINK)


def bunting(start: float, end: float, y: float, sag: float, flags: int, cord: str) -> list[Shape]:
    def along(share: float) -> tuple[float, float]:
        return start + (end - start) * share, y + 4 * sag * share * (1 - share)

    shapes = [ribbon([along(i / 12) for i in range(13)], cord, 1.4)]
    for i in range(flags):
        (ax, ay), (bx, by) = along((i + 0.12) / flags), along((i + 0.88) / flags)
        tip = (ax + bx) / 2 - (by - ay), (ay + by) / 2 + (bx - ax) * 1.05
        shapes.append(polygon([(ax, ay), (bx, by), tip], _PARTY[i % len(_PARTY)]))
    return shapes


def _cloud() -> list[Shape]:
    puffs = circle(-7, -6, 10, WHITE), circle(8, -4, 8, WHITE)
    return [rect(-24, -6, 48, 12, WHITE, radius=6), *puffs]


def _tree() -> list[Shape]:
    crown = ((-12, -22, 13), (12, -22, 13), (0, -35, 15), (0, -20, 12))
    return [rect(-2.5, -14, 5, 14, "#4b8f72"), *(circle(*part, "#62bd8b") for part in crown)]


def _tent(color: str) -> list[Shape]:
    shapes = [
        rect(-0.8, -66, 1.6, 16, INK),
        polygon([(0.8, -66), (13, -62), (0.8, -58)], GOLD),
        rect(-38, -30, 76, 30, CREAM),
        symmetric("M0 -27 Q4 -10 14 0 L0 0", color),
    ]
    for i in range(7):
        x, fill = -42 + 12 * i, WHITE if i % 2 else color
        shapes.append(polygon([(0, -54), *arc_points(x + 6, -29, 6, 5, 0, 180)], fill))
    return shapes


def _balloons() -> list[Shape]:
    shapes: list[Shape] = []
    for x, y, color in ((-12, -41, GOLD), (12, -39, VIOLET), (0, -52, CORAL)):
        shapes.append(stroke(f"M0 0 Q0 -18 {x} {y + 9}", WHITE, 1))
        shapes += ellipse(x, y, 8.5, 10.5, color), ellipse(x - 3, y - 4, 1.6, 2.6, WHITE, tilt=25)
    return shapes


def _tunnel(length: float) -> list[Shape]:
    """From its origin leftward. The mouth is drawn apart, so that a dog can come between."""
    ribs = round(length / 12)
    shapes: list[Shape] = []
    for i in range(ribs):
        x = -length * i / ribs
        near = arc_points(x, -19, 7, 19, 90, 270)
        far = arc_points(x - length / ribs - 1, -19, 7, 19, 270, 90)
        shapes.append(polygon([*near, *far], GOLD if i % 2 else BLUE))
    return shapes


def _tunnel_mouth() -> list[Shape]:
    return [ellipse(0, -19, 9, 19.5, BLUE), ellipse(-0.5, -19, 7, 16.5, INK)]


def _hurdle() -> list[Shape]:
    stripes = [rect(x, y, 9, 4.5, CORAL) for x in (-22.5, -4.5, 13.5) for y in (-21, -11)]
    bars = [rect(-30, y, 60, 4.5, WHITE) for y in (-21, -11)]
    posts = paired(rect(28, -27, 6, 27, VIOLET, radius=2), rect(24, -3, 14, 4, VIOLET, radius=2))
    return [*bars, *stripes, *posts]


def _hoop(start: int) -> list[Shape]:
    """Half of a striped ring around the origin, clockwise from an angle."""
    stripes = []
    for a in range(start, start + 180, 30):
        edges = arc_points(0, 0, 19, 34, a, a + 31) + arc_points(0, 0, 12, 27, a + 31, a)
        stripes.append(polygon(edges, GOLD if a // 30 % 2 else CORAL))
    return stripes


def _plank() -> list[Shape]:
    return [rect(-62, 0, 124, 6, VIOLET, radius=3), *paired(rect(40, 0, 22, 6, GOLD, radius=3))]


def _ball() -> list[Shape]:
    return [circle(0, -6, 6, "#eaf54a"), stroke("M-4 -10 Q2 -7 -2 -1", WHITE, 1.2)]


def _podium_step(width: float, height: float) -> list[Shape]:
    top = rect(-2, -height, width + 4, 4.5, WHITE, radius=2)
    return [rect(0, -height, width, height, DEEP_CORAL), top]


def _trophy() -> list[Shape]:
    return [
        *paired(stroke("M9 -31 C21 -34 19 -19 6 -18", AMBER, 2.8)),
        symmetric("M0 -35 L12 -35 C12 -20 8 -16 2.5 -14 Q2 -8 7 -5 L0 -5", GOLD),
        rect(-13.5, -37, 27, 3.5, AMBER, radius=1.7),
        rect(-9.5, -6, 19, 6, INK, radius=1.5),
        star(0, -25.5, 5.5, WHITE),
    ]


def _flower(color: str) -> list[Shape]:
    leaves = path("M-4 0 L-6 -6 L-1.5 -3 L0 -9 L1.5 -3 L6 -6 L4 0 Z", "#3f9e4a")
    return [leaves, circle(0, -9, 2.6, color)]


def _sky() -> list[Shape]:
    sun = circle(400, 40, 24, "#c4ecf5"), circle(400, 40, 16, GOLD)
    shapes = [rect(0, 0, _LENGTH, 100, "#8fd8fb"), *sun]
    for x, y, scale in ((192, 40, 0.9), (424, 50, 0.8), (585, 38, 1), (752, 36, 0.7)):
        shapes += placed(_cloud(), x, y, scale)
    hills = "M0 72 Q80 52 170 70 Q270 50 380 72 Q480 54 580 70 Q700 48 790 68 Q850 80 900 72"
    shapes.append(path(f"{hills} L900 100 L0 100 Z", "#a3e2b4"))
    for x, scale in ((27, 1), (205, 0.8), (492, 0.85), (606, 0.9)):
        shapes += placed(_tree(), x, 88, scale)
    for x, color in ((98, CORAL), (303, VIOLET), (702, TEAL)):
        shapes += placed(_tent(color), x, 90)
    for x in range(0, _LENGTH, 180):
        shapes += bunting(x, x + 180, 1, 12, 10, WHITE)
    return shapes


def _ring() -> list[Shape]:
    shapes = [rect(0, 88, _LENGTH, HEIGHT - 88, "#5fc252")]
    for x in range(20, _LENGTH - 50, 90):
        stripe = (x + 20, 88), (x + 65, 88), (x + 45, HEIGHT), (x, HEIGHT)
        shapes.append(polygon(stripe, "#6fce5c"))
    for x in range(-30, _LENGTH + 1, 60):
        rope = stroke(f"M{x} 83 Q{x + 30} 94 {x + 60} 83", WHITE, 1.6)
        shapes += rope, rect(x - 1.5, 80, 3, 17, WHITE, radius=1.5)
    shadows = ((46, 34), (150, 32), (300, 78), (452, 40), (540, 30), (660, 52))
    return shapes + [ellipse(x, _GROUND, reach, 4, "#45a848") for x, reach in shadows]


def _parade() -> list[Shape]:
    return [
        *placed(dogs.beagle(), 46, _GROUND),
        *placed(_ball(), 100, _GROUND + 3),
        *placed(dogs.poodle(), 150, _GROUND),
        *placed(_tunnel_mouth(), 318, _GROUND + 1),
        *placed(dogs.dachshund(138), 352, _GROUND),
        *placed(_tunnel(82), 318, _GROUND + 1),
        *placed(dogs.pug(), 258, _GROUND + 5, 0.95),
    ]


def _agility() -> list[Shape]:
    seesaw = [*_plank(), *placed(dogs.corgi(), -14, 0)]
    return [
        *placed(_hurdle(), 436, _GROUND + 2),
        *placed(dogs.collie(), 443, 94, 0.95, tilt=-4),
        rect(533, 118, 5, 13, BLUE),
        rect(521, 128, 29, 4.5, BLUE, radius=2),
        *placed(_hoop(270), 535, 88),
        *placed(dogs.dalmatian(), 536, 95, tilt=4),
        *placed(_hoop(90), 535, 88),
        polygon([(657, 119), (668, _GROUND + 3), (646, _GROUND + 3)], DEEP_CORAL),
        *placed(seesaw, 657, 117, tilt=-9),
    ]


def _podium() -> list[Shape]:
    floor = _GROUND + 5
    confetti = (
        (822, 34, WHITE),
        (868, 30, GOLD),
        (886, 56, WHITE),
        (845, 27, PINK),
        (728, 50, WHITE),
    )
    return [
        *placed(_balloons(), 797, 92),
        *(sparkle(x, y, 5.5, color) for x, y, color in confetti),
        *placed(_podium_step(70, 11), 726, floor),
        *placed(_podium_step(102, 19), 790, floor),
        *(star(x, floor - 7, 5, GOLD) for x in (826, 841, 856)),
        *placed(dogs.husky(), 755, floor - 10, 0.95),
        *placed(dogs.retriever(), 836, floor - 18, 0.95),
        *placed(_trophy(), 876, floor - 18, 0.95),
    ]


@cache
def scene() -> tuple[Shape, ...]:
    flowers = ((10, WHITE), (191, GOLD), (388, WHITE), (499, PINK), (580, GOLD), (700, WHITE))
    bed = [shape for x, color in flowers for shape in placed(_flower(color), x, HEIGHT - 2)]
    return *_sky(), *_ring(), *_parade(), *_agility(), *_podium(), *bed
