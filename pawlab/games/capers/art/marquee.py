"""The show's sign, and the dogs that watch a game from where the players leave room."""

from functools import lru_cache

from pawlab.drawing.palette import GOLD, WHITE
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Shape, ellipse, placed, polygon, rect
from pawlab.games.capers.art import dogs
from pawlab.games.capers.art.colors import AMBER, CORAL, DEEP_CORAL, DEEP_VIOLET, HOLE, LILAC
from pawlab.games.capers.art.motifs import cut, paw, sparkle, stroke
from pawlab.games.capers.art.scene import bunting

# The title is drawn, so that it looks the same whatever fonts there are. Letters are 20 high.
_LETTERS = {
    "K": ("M0 0 L0 20", "M12 0 L1 11", "M5 8 L13 20"),
    "-": ("M2 11 L9 11",),
    "9": ("M13 6.5 C13 -2.5 0 -2.5 0 6.5 C0 14.5 13 14.5 13 6.5", "M13 6.5 C13.5 16 10 21 3 20"),
    "C": ("M13 2.5 C6 -3 0 2 0 10 C0 18 6 23 13 17.5",),
    "A": ("M-1 20 L6.5 0", "M6.5 0 L14 20", "M2 14.5 L11 14.5"),
    "P": ("M1 0 L1 20", "M1 0 L5 0 C16 0 16 12 5 12 L1 12"),
    "E": ("M1 0 L1 20", "M1 0 L12 0", "M1 10 L10 10", "M1 20 L12 20"),
    "R": ("M0 0 L0 20", "M0 0 L4 0 C15 0 15 11.5 4 11.5 L0 11.5", "M6 12 L12.5 20"),
    "S": ("M12 1.5 C2 -4 -4 7 6.5 10 C17 13 11 24 1 18.5",),
}
_PITCH = 20.5


def _word(word: str, color: str, shade: str) -> list[Shape]:
    """Bouncing letters, centred on the origin."""
    shapes: list[Shape] = []
    for ink, drop in ((shade, 2), (color, 0)):
        for i, letter in enumerate(word):
            strokes = placed([stroke(data, ink, 5.4) for data in _LETTERS[letter]], -6.5, -10)
            x, swing = (i - (len(word) - 1) / 2) * _PITCH, 1 if i % 2 else -1
            shapes += placed(strokes, x, drop + 0.7 * swing, tilt=3 * swing)
    return shapes


def title() -> list[Shape]:
    """The game's name on two lines, 124 wide and 64 high, centred on the origin."""
    paws = [*paw(-50, -17, 8, CORAL, -20), *paw(50, -17, 8, CORAL, 20)]
    top, bottom = _word("K-9", WHITE, LILAC), _word("CAPERS", GOLD, AMBER)
    return [*placed(top, 0, -17, 1.1), *placed(bottom, 0, 16), *paws]


@lru_cache(maxsize=16)
def marquee(width: float, height: float) -> Art:
    middle = width / 2
    shapes = [rect(0, 0, width, height, DEEP_VIOLET)]
    for i in range(-7, 8, 2):
        beam = [(middle, height + 60), (middle + 90 * i - 45, -60), (middle + 90 * i + 45, -60)]
        shapes.append(polygon(beam, "#5d40ce"))
    for x in (0, middle):
        shapes += bunting(x, x + middle, 0, 10, 15, LILAC)
    for across, down in ((0.05, 0.3), (0.23, 0.36), (0.77, 0.33), (0.95, 0.33)):
        shapes.append(sparkle(across * width, down * height, 6, LILAC))
    shapes.append(rect(0, height - 14, width, 14, DEEP_CORAL))
    floor, scale = height - 7, min(1.5, (height - 30) / 78, width / 400)
    for across, dog, mirror in ((0.13, dogs.beagle(), False), (0.87, dogs.corgi(), True)):
        shadow = ellipse(0, 0, 34, 3, "#a12942")
        shapes += placed([shadow, *dog], across * width, floor, scale, mirror=mirror)
    shapes += placed(title(), middle, height / 2 + 5, min((height - 52) / 64, width / 280))
    return Art(cut(shapes, rect(0, 0, width, height, radius=14)))


@lru_cache(maxsize=4)
def onlookers(width: float) -> Art:
    """Two dogs under bunting, 140 high. The origin is on the floor between them."""
    shapes = bunting(12 - width / 2, width / 2 - 12, -136, 14, 13, LILAC)
    for x, dog in ((-width / 4, dogs.beagle()), (width / 4, dogs.corgi())):
        shapes += placed([ellipse(0, 0, 36, 4, HOLE), *dog], x, -14, 1.15, mirror=x > 0)
    return Art(shapes)
