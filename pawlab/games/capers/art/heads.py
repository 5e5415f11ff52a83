"""Nine dogs' heads, seen from the front, about 40 units wide and centred on the origin."""

from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.shapes import Shape, circle, ellipse, path, placed
from pawlab.games.capers.art.colors import CORAL, PINK, TEAL
from pawlab.games.capers.art.motifs import paired, stroke, symmetric

TAN, DARK_TAN = "#dd9143", "#8a4a22"
ROSE, DEEP_ROSE, BLUSH = "#ff8fbd", "#ec6aa3", "#ffd9e6"
FAWN, DARK_FAWN, MASK = "#f3d3a0", "#d3a96c", "#55424a"
RUST, DARK_RUST = "#ad5426", "#73331a"
SOOT, DARK_SOOT = "#3d3852", "#27233a"
SNOW_SHADE = "#d6d9ea"
GINGER, DARK_GINGER = "#f58a2e", "#cf661a"
SLATE, DARK_SLATE = "#66738f", "#4a5570"
HONEY, DARK_HONEY, PALE_HONEY = "#f5b547", "#d4862a", "#ffe2a3"


def _skull(fill: str) -> Shape:
    return symmetric("M0 -18 C12 -18 18 -11 19 -1 C21 11 11 18 0 18", fill)


def _eyes(rim: str | None = None, apart: float = 8.5, size: float = 3) -> list[Shape]:
    shapes: list[Shape] = []
    for x in (-apart, apart):
        if rim:
            shapes.append(circle(x, -3.5, size + 0.8, rim))
        shapes += circle(x, -3.5, size, INK), circle(x + 0.9, -4.6, size / 3, WHITE)
    return shapes


def _snout(fill: str, tongue: bool = True) -> list[Shape]:
    shapes = [ellipse(0, 9.5, 10.5, 9, fill), ellipse(0, 11, 6.8, 5, INK)]
    if tongue:
        shapes.append(symmetric("M0 12 L3.6 12.5 C4.6 18 3 21 0 21", CORAL))
    lips = paired(ellipse(4.4, 7.4, 5.2, 4.2 if tongue else 5.6, fill))
    return [*shapes, *lips, symmetric("M0 1 C6 1 5.5 5 0 7.6", INK)]


def _blaze(fill: str) -> Shape:
    return symmetric("M0 -18 L3.4 -17.7 Q1 -4 8 4 L0 8", fill)


def _floppy_ears(fill: str) -> list[Shape]:
    return paired(path("M9 -17 C22 -20 30 -2 28 9 C27 19 17 18 16.5 8 C16 0 16 -10 9 -17 Z", fill))


def beagle() -> list[Shape]:
    return [_skull(TAN), _blaze(WHITE), *_floppy_ears(DARK_TAN), *_eyes(), *_snout(WHITE)]


def poodle() -> list[Shape]:
    ears = paired(circle(19, -3, 7.5, DEEP_ROSE), circle(21, 8, 9.5, DEEP_ROSE))
    curls = [*paired(circle(10, -15, 7.5, ROSE)), circle(0, -19, 10, ROSE)]
    lashes = paired(stroke("M4.5 -2 Q7.5 -6.5 11 -2", INK, 2))
    bow = [*paired(path("M0 0 L7 -4.5 Q9 0 7 4.5 Z", TEAL)), circle(0, 0, 2.2, WHITE)]
    face = ellipse(0, 1, 16, 17, BLUSH)
    return [*ears, face, *curls, *lashes, *_snout(WHITE, False), *placed(bow, 12, -19, tilt=30)]


def pug() -> list[Shape]:
    ears = paired(path("M10 -17 Q22 -21 26 -11 Q25 -3 21 -2 Q17 -10 10 -17 Z", MASK))
    wrinkles = [
        stroke(f"M-{w} {y} Q0 {y - 3} {w} {y}", DARK_FAWN, 1.4) for w, y in ((6, -12), (3, -8))
    ]
    patches = paired(circle(10.5, -2.8, 6.6, MASK))
    skull = symmetric("M0 -18 C15 -18 21 -11 21 1 C22 14 11 18 0 18", FAWN)
    return [skull, *ears, *wrinkles, *patches, *_snout("#7a6468"), *_eyes(WHITE, 10.5, 3.8)]


def dachshund() -> list[Shape]:
    ear = path("M8 -17 C22 -19 29 4 26 16 C23 26 14 21 14.5 10 C15 0 15 -10 8 -17 Z", DARK_RUST)
    skull = symmetric("M0 -18 C12 -18 17 -11 17 -1 C17 10 9 19 0 19", RUST)
    brows = paired(ellipse(7, -10.5, 2.6, 1.6, HONEY))
    snout = placed(_snout("#eda563"), 0, 1.5)
    return [skull, *paired(ear), *brows, *_eyes(TAN, 7.5, 3.1), *snout]


def collie() -> list[Shape]:
    upright = path("M5 -16 Q12 -27 21 -29 Q24 -16 18 -5 Z", SOOT)
    lining = path("M11 -15 L19 -23.5 Q20 -16 17 -10 Z", PINK)
    folded = path("M-6 -17 Q-18 -27 -26 -17 Q-29 -9 -26 -4 L-17 -9 Z", DARK_SOOT)
    ruff = symmetric("M0 -18 C12 -18 18 -11 19 -2 L24 7 L19 8 L20 13 Q10 19 0 18", SOOT)
    face = [_blaze(WHITE), *_eyes(SNOW_SHADE, 9.5, 3.1), *_snout(WHITE)]
    return [upright, lining, ruff, folded, *face]


def dalmatian() -> list[Shape]:
    spots = [circle(x, y, r, SOOT) for x, y, r in ((-5, -13, 2.2), (2, -14.5, 1.4), (-14, 6, 1.8))]
    patch = [ellipse(9.5, -4, 7, 8, SOOT, tilt=-15), circle(8.5, -3.5, 3.9, WHITE)]
    ears = paired(path("M9 -17 C20 -22 30 -10 28 1 C26 9 18 6 17 -2 Q16 -11 9 -17 Z", DARK_SOOT))
    return [_skull(WHITE), *spots, *patch, *ears, *_eyes(), *_snout("#ecedf7")]


def corgi() -> list[Shape]:
    ears = paired(
        path("M3 -16 C8 -28 18 -36 23 -34 C27 -28 24 -13 18 -4 Z", GINGER),
        path("M9 -16 C12 -24 18 -30 20.5 -29 C22 -24 20 -15 17 -10 Z", BLUSH),
    )
    cheeks = symmetric("M0 0 Q10 5 19.3 2.5 C19 12 10 18 0 18", WHITE)
    return [*ears, _skull(GINGER), _blaze(WHITE), cheeks, *_eyes(), *_snout(WHITE)]


def husky() -> list[Shape]:
    ears = paired(
        path("M3 -16 Q9 -27 16 -32 Q22 -20 18 -6 Z", SLATE),
        path("M9 -16 L15 -25.5 Q17.5 -19 16 -12 Z", BLUSH),
    )
    ruff = symmetric("M0 -18 C12 -18 18 -11 19 -3 L24 6 L20 7 L21 12 Q10 20 0 18", SLATE)
    mask = symmetric("M0 -3 C3 -15 14 -14 15 -3 L19 7 Q13 18 0 18", WHITE)
    return [*ears, ruff, mask, *_eyes("#56c1f5", 8, 2.9), *_snout(WHITE)]


def retriever() -> list[Shape]:
    brows = paired(stroke("M6 -10 Q8.5 -12 11 -10", DARK_HONEY, 1.5))
    return [_skull(HONEY), *_floppy_ears(DARK_HONEY), *brows, *_eyes(), *_snout(PALE_HONEY)]
