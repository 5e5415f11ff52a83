"""Whole dogs, facing right. Each stands on its origin, or leaps with its body around it."""

from pawlab.drawing.palette import GOLD, WHITE
from pawlab.drawing.shapes import Shape, circle, ellipse, path, placed
from pawlab.games.capers.art import heads
from pawlab.games.capers.art.colors import BLUE, CORAL, CREAM, TEAL, VIOLET
from pawlab.games.capers.art.motifs import paired, rosette, stroke, symmetric


def _leg(data: str, coat: str, sock: str, width: float = 9) -> list[Shape]:
    x, y = path(data).points[-1]
    return [stroke(data, coat, width, width * 0.7), ellipse(x + 1.2, y + 0.4, 5, 3.6, sock)]


def _collared(head: list[Shape], collar: str) -> list[Shape]:
    return [stroke("M-12 15 Q0 26 12 15", collar, 5), circle(0, 25, 3, GOLD), *head]


def _sitting(coat: str, shade: str, bib: str) -> list[Shape]:
    """A body seen from the front, for a head 42 units up."""
    return [
        *paired(ellipse(13, -10, 8.5, 10, shade), ellipse(18, -2.5, 6, 3.2, bib)),
        symmetric("M0 -36 L11 -34 C16 -24 15 -10 12 -3 L0 -3", coat),
        symmetric("M0 -32 L9 -30 Q9 -16 0 -10", bib),
        symmetric("M0 -11 Q2 -8 2 -2 L0 -2", shade),
        *paired(ellipse(7, -2.2, 5.6, 3.8, bib)),
    ]


def _leaping(coat: str, shade: str, sock: str) -> list[Shape]:
    return [
        *_leg("M-16 2 Q-22 14 -32 17", shade, sock),
        *_leg("M14 2 Q26 2 37 8", shade, sock),
        stroke("M-17 0 Q0 -2 13 -1", coat, 20, 25),
        *_leg("M-18 1 Q-27 9 -39 8", coat, sock, 13),
        *_leg("M12 4 Q22 9 30 17", coat, sock, 11),
    ]


def beagle() -> list[Shape]:
    return [
        stroke("M-24 -29 Q-34 -36 -32 -49", heads.DARK_TAN, 6.5, 4.5),
        stroke("M-32.3 -46 Q-32.2 -50 -31 -53", WHITE, 5, 3.5),
        *_leg("M-14 -22 Q-12 -12 -8 -4", heads.DARK_TAN, heads.SNOW_SHADE),
        *_leg("M14 -22 Q28 -22 28 -12", heads.SNOW_SHADE, heads.SNOW_SHADE),
        stroke("M-16 -25 L10 -26", heads.TAN, 22, 25),
        path("M-20 -35.3 L2 -38 Q4 -21 -9 -22 Q-19 -23 -20 -35.3 Z", heads.SOOT),
        *_leg("M-20 -22 Q-22 -12 -27 -4", heads.TAN, WHITE, 12),
        ellipse(14, -25, 9, 11, WHITE),
        *_leg("M11 -21 L9 -4", WHITE, WHITE, 10),
        *placed(_collared(heads.beagle(), CORAL), 15, -51, tilt=-7),
    ]


def poodle() -> list[Shape]:
    legs: list[Shape] = []
    for hip, foot in ((-13, -10), (14, 19), (-20, -24), (7, 6)):
        legs += _leg(f"M{hip} -28 L{foot} -3.5", heads.BLUSH, heads.BLUSH, 6)
        legs.append(circle(foot, -9.5, 5.4, heads.ROSE))
    puffs = ((-18, -31, 10), (3, -32, 11), (16, -30, 10), (9, -25, 9), (-33, -50, 7.5))
    return [
        stroke("M-22 -34 Q-31 -38 -33 -48", heads.BLUSH, 3.5),
        *legs,
        stroke("M-16 -31 L8 -31", heads.BLUSH, 14),
        *(circle(x, y, r, heads.ROSE) for x, y, r in puffs),
        *placed(_collared(heads.poodle(), TEAL), 11, -53, 0.92, tilt=8),
    ]


def pug() -> list[Shape]:
    return [
        stroke("M17 -12 C32 -12 31 -27 24 -25 Q20 -23 24 -19", heads.FAWN, 5.5, 3.5),
        *placed(_sitting(heads.FAWN, heads.DARK_FAWN, CREAM), scale=0.85),
        *placed(_collared(heads.pug(), VIOLET), 0, -39, tilt=-9),
    ]


def dachshund(length: float) -> list[Shape]:
    """Its front legs stand on the origin, and the hind ones `length` behind."""
    hind = [
        stroke("M-6 -19 Q-17 -22 -18 -36", heads.RUST, 6, 2.5),
        *_leg("M5 -12 L8 -4", heads.DARK_RUST, heads.TAN),
        *_leg("M-3 -13 L-7 -4", heads.RUST, heads.TAN, 11),
    ]
    return [
        *placed(hind, -length),
        *_leg("M7 -13 L15 -5", heads.DARK_RUST, heads.TAN),
        stroke(f"M{-length} -17 L4 -18", heads.RUST, 19, 22),
        *_leg("M-1 -13 L-3 -4", heads.RUST, heads.TAN, 10),
        *placed(_collared(heads.dachshund(), TEAL), 10, -42, tilt=7),
    ]


def collie() -> list[Shape]:
    return [
        stroke("M-23 -4 Q-34 -6 -41 -16", heads.SOOT, 6, 10),
        path("M-45.5 -13.5 Q-49 -22 -45 -28 Q-38 -24 -36.5 -17 Z", WHITE),
        *_leaping(heads.SOOT, heads.DARK_SOOT, WHITE),
        ellipse(16, -2, 10, 11, WHITE),
        *placed(_collared(heads.collie(), CORAL), 20, -19, 0.92, tilt=8),
    ]


def dalmatian() -> list[Shape]:
    spots = (-19, -3, 3), (-9, 3, 2.6), (-5, -6, 2.4), (4, 3, 3), (-27, 6, 2), (19, 9, 1.9)
    return [
        stroke("M-24 -4 Q-37 -7 -41 -20", WHITE, 6, 3),
        *_leaping(WHITE, heads.SNOW_SHADE, WHITE),
        *(circle(x, y, r, heads.SOOT) for x, y, r in spots),
        *placed(_collared(heads.dalmatian(), CORAL), 21, -21, 0.95, tilt=-10),
    ]


def corgi() -> list[Shape]:
    return [
        ellipse(-30, -27, 5, 7, WHITE, tilt=-35),
        *_leg("M-13 -12 L-10 -4", heads.DARK_GINGER, heads.SNOW_SHADE),
        *_leg("M16 -12 L22 -5", heads.SNOW_SHADE, heads.SNOW_SHADE),
        stroke("M-18 -18 L10 -18", heads.GINGER, 23),
        stroke("M-8 -8.5 L10 -10", WHITE, 5, 8),
        *_leg("M-21 -14 L-24 -4", heads.GINGER, WHITE, 12),
        ellipse(14, -17, 9.5, 10, WHITE),
        *_leg("M9 -12 L8 -4", WHITE, WHITE),
        *placed(_collared(heads.corgi(), BLUE), 14, -37, 0.92, tilt=9),
    ]


def husky() -> list[Shape]:
    return [
        stroke("M-16 -7 C-33 -8 -36 -22 -29 -30", heads.SLATE, 8, 11),
        circle(-28.5, -30.5, 5.6, WHITE),
        *_sitting(heads.SLATE, heads.DARK_SLATE, WHITE),
        *placed(_collared(heads.husky(), CORAL), 0, -43, 0.95, tilt=7),
    ]


def retriever() -> list[Shape]:
    return [
        path("M-16 -4 C-36 -4 -40 -22 -33 -35 C-29 -24 -24 -17 -14 -15 Z", heads.HONEY),
        *_sitting(heads.HONEY, heads.DARK_HONEY, heads.PALE_HONEY),
        *placed(_collared(heads.retriever(), BLUE), 0, -44, tilt=-6),
        *rosette(11, -21, 8, BLUE),
    ]
