"""The dog show that nine cards make when they lie side by side.

Every card has a dog of its own, below where its number goes, and something crosses every edge.
The two ends match, so that a longer row can start the scene again.
"""

from functools import cache

from pawlab.drawing.palette import GOLD, WHITE
from pawlab.drawing.shapes import Shape, circle, ellipse, path, polygon, rect
from pawlab.games.capers.art import dogs, props
from pawlab.games.capers.art.colors import BLUE, CORAL, DEEP_CORAL, PINK, TEAL, VIOLET
from pawlab.games.capers.art.motifs import put, sparkle, star, stroke

SLICES = 9
WIDTH, HEIGHT = 100, 140
"""Of one slice."""

_LENGTH = SLICES * WIDTH
_GROUND = 131


def _sky() -> list[Shape]:
    shapes = [
        rect(0, 0, _LENGTH, 100, "#8fd8fb"),
        circle(400, 40, 24, "#c4ecf5"),
        circle(400, 40, 16, GOLD),
    ]
    for x, y, scale in ((192, 40, 0.9), (424, 50, 0.8), (585, 38, 1), (752, 36, 0.7)):
        shapes += put(props.cloud(), x, y, scale)
    hills = "M0 72 Q80 52 170 70 Q270 50 380 72 Q480 54 580 70 Q700 48 790 68 Q850 80 900 72"
    shapes.append(path(f"{hills} L900 100 L0 100 Z", "#a3e2b4"))
    for x, scale in ((27, 1), (205, 0.8), (492, 0.85), (606, 0.9)):
        shapes += put(props.tree(), x, 88, scale)
    for x, color in ((98, CORAL), (303, VIOLET), (702, TEAL)):
        shapes += put(props.tent(color), x, 90)
    for x in range(0, _LENGTH, 180):
        shapes += props.bunting(x, x + 180, 1, 12, 10, WHITE)
    return shapes


def _ring() -> list[Shape]:
    shapes = [rect(0, 88, _LENGTH, HEIGHT - 88, "#5fc252")]
    for x in range(20, _LENGTH - 50, 90):
        shapes.append(
            polygon([(x + 20, 88), (x + 65, 88), (x + 45, HEIGHT), (x, HEIGHT)], "#6fce5c")
        )
    for x in range(-30, _LENGTH + 1, 60):
        shapes += (
            stroke(f"M{x} 83 Q{x + 30} 94 {x + 60} 83", WHITE, 1.6),
            rect(x - 1.5, 80, 3, 17, WHITE, radius=1.5),
        )
    shadows = ((46, 34), (150, 32), (300, 78), (452, 40), (540, 30), (660, 52))
    return shapes + [ellipse(x, _GROUND, reach, 4, "#45a848") for x, reach in shadows]


def _parade() -> list[Shape]:
    return [
        *put(dogs.beagle(), 46, _GROUND),
        *put(props.ball(), 100, _GROUND + 3),
        *put(dogs.poodle(), 150, _GROUND),
        *put(props.tunnel_mouth(), 318, _GROUND + 1),
        *put(dogs.dachshund(138), 352, _GROUND),
        *put(props.tunnel(82), 318, _GROUND + 1),
        *put(dogs.pug(), 258, _GROUND + 5, 0.95),
    ]


def _agility() -> list[Shape]:
    seesaw = [*props.plank(), *put(dogs.corgi(), -14, 0)]
    return [
        *put(props.hurdle(), 436, _GROUND + 2),
        *put(dogs.collie(), 443, 94, 0.95, tilt=-4),
        rect(533, 118, 5, 13, BLUE),
        rect(521, 128, 29, 4.5, BLUE, radius=2),
        *put(props.hoop(270), 535, 88),
        *put(dogs.dalmatian(), 536, 95, tilt=4),
        *put(props.hoop(90), 535, 88),
        polygon([(657, 119), (668, _GROUND + 3), (646, _GROUND + 3)], DEEP_CORAL),
        *put(seesaw, 657, 117, tilt=-9),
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
        *put(props.balloons(), 797, 92),
        *(sparkle(x, y, 5.5, color) for x, y, color in confetti),
        *put(props.podium_step(70, 11), 726, floor),
        *put(props.podium_step(102, 19), 790, floor),
        *(star(x, floor - 7, 5, GOLD) for x in (826, 841, 856)),
        *put(dogs.husky(), 755, floor - 10, 0.95),
        *put(dogs.retriever(), 836, floor - 18, 0.95),
        *put(props.trophy(), 876, floor - 18, 0.95),
    ]


@cache
def scene() -> tuple[Shape, ...]:
    flowers = ((10, WHITE), (191, GOLD), (388, WHITE), (499, PINK), (580, GOLD), (700, WHITE))
    bed = [shape for x, color in flowers for shape in put(props.flower(color), x, HEIGHT - 2)]
    return *_sky(), *_ring(), *_parade(), *_agility(), *_podium(), *bed
