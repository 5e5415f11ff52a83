"""The show's equipment and decorations. What stands has its origin on the ground."""

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.shapes import Point, Shape, arc_points, circle, ellipse, path, polygon, rect
from pawlab.games.capers.art.colors import AMBER, BLUE, CORAL, CREAM, DEEP_CORAL, PINK, TEAL, VIOLET
from pawlab.games.capers.art.cutting import ribbon
from pawlab.games.capers.art.motifs import paired, star, stroke, symmetric

PARTY = (CORAL, GOLD, "#9173ff", TEAL, PINK)


def bunting(start: float, end: float, y: float, sag: float, flags: int, cord: str) -> list[Shape]:
    def along(share: float) -> Point:
        return start + (end - start) * share, y + 4 * sag * share * (1 - share)

    shapes = [ribbon([along(i / 12) for i in range(13)], cord, 1.4)]
    for i in range(flags):
        (ax, ay), (bx, by) = along((i + 0.12) / flags), along((i + 0.88) / flags)
        tip = (ax + bx) / 2 - (by - ay), (ay + by) / 2 + (bx - ax) * 1.05
        shapes.append(polygon([(ax, ay), (bx, by), tip], PARTY[i % len(PARTY)]))
    return shapes


def cloud() -> list[Shape]:
    return [
        rect(-24, -6, 48, 12, WHITE, radius=6),
        circle(-7, -6, 10, WHITE),
        circle(8, -4, 8, WHITE),
    ]


def tree() -> list[Shape]:
    crown = ((-12, -22, 13), (12, -22, 13), (0, -35, 15), (0, -20, 12))
    return [rect(-2.5, -14, 5, 14, "#4b8f72"), *(circle(*part, "#62bd8b") for part in crown)]


def tent(color: str) -> list[Shape]:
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


def balloons() -> list[Shape]:
    shapes: list[Shape] = []
    for x, y, color in ((-12, -41, GOLD), (12, -39, VIOLET), (0, -52, CORAL)):
        shapes.append(stroke(f"M0 0 Q0 -18 {x} {y + 9}", WHITE, 1))
        shapes += ellipse(x, y, 8.5, 10.5, color), ellipse(x - 3, y - 4, 1.6, 2.6, WHITE, tilt=25)
    return shapes


def tunnel(length: float) -> list[Shape]:
    """From its origin leftward. The mouth is drawn apart, so that a dog can come between."""
    ribs = round(length / 12)
    shapes: list[Shape] = []
    for i in range(ribs):
        x = -length * i / ribs
        near = arc_points(x, -19, 7, 19, 90, 270)
        far = arc_points(x - length / ribs - 1, -19, 7, 19, 270, 90)
        shapes.append(polygon([*near, *far], GOLD if i % 2 else BLUE))
    return shapes


def tunnel_mouth() -> list[Shape]:
    return [ellipse(0, -19, 9, 19.5, BLUE), ellipse(-0.5, -19, 7, 16.5, INK)]


def hurdle() -> list[Shape]:
    stripes = [rect(x, y, 9, 4.5, CORAL) for x in (-22.5, -4.5, 13.5) for y in (-21, -11)]
    bars = [rect(-30, y, 60, 4.5, WHITE) for y in (-21, -11)]
    posts = paired(rect(28, -27, 6, 27, VIOLET, radius=2), rect(24, -3, 14, 4, VIOLET, radius=2))
    return [*bars, *stripes, *posts]


def hoop(start: int) -> list[Shape]:
    """Half of a striped ring around the origin, clockwise from an angle."""
    return [
        polygon(
            [*arc_points(0, 0, 19, 34, a, a + 31), *arc_points(0, 0, 12, 27, a + 31, a)],
            GOLD if a // 30 % 2 else CORAL,
        )
        for a in range(start, start + 180, 30)
    ]


def plank() -> list[Shape]:
    return [rect(-62, 0, 124, 6, VIOLET, radius=3), *paired(rect(40, 0, 22, 6, GOLD, radius=3))]


def ball() -> list[Shape]:
    return [circle(0, -6, 6, "#eaf54a"), stroke("M-4 -10 Q2 -7 -2 -1", WHITE, 1.2)]


def podium_step(width: float, height: float) -> list[Shape]:
    return [
        rect(0, -height, width, height, DEEP_CORAL),
        rect(-2, -height, width + 4, 4.5, WHITE, radius=2),
    ]


def trophy() -> list[Shape]:
    return [
        *paired(stroke("M9 -31 C21 -34 19 -19 6 -18", AMBER, 2.8)),
        symmetric("M0 -35 L12 -35 C12 -20 8 -16 2.5 -14 Q2 -8 7 -5 L0 -5", GOLD),
        rect(-13.5, -37, 27, 3.5, AMBER, radius=1.7),
        rect(-9.5, -6, 19, 6, INK, radius=1.5),
        star(0, -25.5, 5.5, WHITE),
    ]


def flower(color: str) -> list[Shape]:
    return [
        path("M-4 0 L-6 -6 L-1.5 -3 L0 -9 L1.5 -3 L6 -6 L4 0 Z", "#3f9e4a"),
        circle(0, -9, 2.6, color),
    ]
