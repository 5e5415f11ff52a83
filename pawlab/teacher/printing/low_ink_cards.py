"""Both decks in line art. A card's origin is its top left, and its edges are the cuts.

No face has a solid area larger than a nose, since that is what shows through thin paper.
"""

from functools import cache

from pawlab.drawing.line_art import BLACK, outlined
from pawlab.drawing.palette import WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Drawing
from pawlab.drawing.shapes import Element, Text, circle, line, path, placed, rect
from pawlab.games.capers.art import heads
from pawlab.games.capers.options import COPIES
from pawlab.games.dig.art.dogs import BREEDS, dog
from pawlab.games.dig.art.emblems import bone, bowl, emblem
from pawlab.games.dig.art.garden import doghouse
from pawlab.games.dig.cards import Bone, YardCard, full_deck

WIDTH, HEIGHT = 100, 120
_MIDDLE = WIDTH / 2
_PEN = 0.7
_MARGIN = 8  # A back printed slightly off still shows only itself.
_MESH = 8

# Each number with its dog from the show. One stroke of a pen is thinner than any font's.
_NUMBERS = (
    ("M-6 -9 L2 -15 L2 15", heads.beagle),
    ("M-9 -8 C-8 -18 10 -17 9 -6 C8 1 -4 7 -9 15 L10 15", heads.poodle),
    ("M-8 -11 C0 -20 16 -10 4 -2 L-2 -1 C16 -2 11 22 -9 12", heads.pug),
    ("M5 15 L5 -15 L-11 7 L11 7", heads.dachshund),
    ("M8 -15 L-6 -15 L-8 -2 C14 -10 16 23 -9 13", heads.collie),
    ("M6 -15 C-12 -14 -14 15 0 15 C13 15 12 -4 0 -3 Q-6 -3 -9 4", heads.dalmatian),
    ("M-9 -15 L10 -15 L-3 15", heads.corgi),
    (
        "M0 -1 C-12 -4 -10 -15 0 -15 C10 -15 12 -4 0 -1 C-14 2 -11 15 0 15 C11 15 14 2 0 -1",
        heads.husky,
    ),
    ("M-6 15 C12 14 14 -15 0 -15 C-13 -15 -12 4 0 3 Q6 3 9 -4", heads.retriever),
)


def _drawn(elements: Drawing, x: float, y: float, scale: float) -> list[Element]:
    return placed(outlined(elements, _PEN / scale), x, y, scale)


def _name(text: str, y: float = 105, x: float = _MIDDLE, size: float = 13) -> Text:
    return Text(x, y, text, size, BLACK, bold=False, max_width=WIDTH - 2 * _MARGIN)


def _symbol(color: str, x: float, y: float, scale: float) -> list[Element]:
    return _drawn(emblem(color, WHITE), x, y, scale)


def _ground(masked: bool) -> list[Element]:
    """A back's frame. With `masked`, a mesh hides the lines of a face on the same paper."""
    left, top, right, bottom = _MARGIN, _MARGIN, WIDTH - _MARGIN, HEIGHT - _MARGIN
    width, height = right - left, bottom - top
    frame = rect(left, top, width, height, None, BLACK, _PEN, radius=0 if masked else 7)
    if not masked:
        return [frame]
    mesh: list[Element] = []
    for start in range(_MESH - height, width, _MESH):
        ends = [(x, x - start) for x in (max(start, 0), min(start + height, width))]
        mesh.append(line([(left + x, top + y) for x, y in ends], BLACK, 0.45))
        mesh.append(line([(right - x, top + y) for x, y in ends], BLACK, 0.45))
    return [frame, *mesh]


@cache
def _back(title: str, masked: bool) -> Art:
    if masked:  # A title or a larger paw would be a window in the mesh.
        return Art([*_ground(masked), *_drawn(paw(WHITE), _MIDDLE, 54, 1.1)])
    return Art([*_ground(masked), *_drawn(paw(WHITE), _MIDDLE, 52, 2), _name(title, 96, size=11)])


@cache
def _scented_back(scent: tuple[str, ...], masked: bool) -> Art:
    """Made from the scent alone, so it cannot tell the color."""
    drawing = _ground(masked)
    for color, x in zip(scent, (29, 71), strict=True):
        drawing += [circle(x, 30, 16, WHITE, BLACK, _PEN), *_symbol(color, x, 30, 1.1)]
    if masked:
        drawing.append(rect(_MARGIN, 52, WIDTH - 2 * _MARGIN, 16, WHITE, BLACK, _PEN))
    else:
        drawing += _drawn(paw(WHITE), _MIDDLE, 88, 1.4)
    return Art([*drawing, _name(" or ".join(scent), 60, size=10.5)])


def framed(face: Art) -> Art:
    """A face with its edge drawn, to show on a page that is not cut."""
    return Art([rect(0, 0, WIDTH, HEIGHT, None, BLACK, _PEN, radius=7), *face.elements])


def capers_cards(masked: bool) -> list[tuple[Art, Art]]:
    """(face, back) for each card."""
    faces = [
        Art(
            [
                *placed([path(numeral, None, BLACK, 1.7)], _MIDDLE, 25, 1.05),
                *_drawn([*head()], _MIDDLE, 85, 1.12),
            ]
        )
        for numeral, head in _NUMBERS
    ]
    return [(face, _back("K-9 Capers", masked)) for face in faces] * COPIES


def _yard_face(card: YardCard) -> Art:
    color = str(card.color)
    if isinstance(card, Bone):
        # Every bone is drawn alike, and what tells them apart lies behind the back's mesh.
        drawing = [*_drawn(bone(), _MIDDLE, 30, 1.1), *_symbol(color, _MIDDLE, 80, 1.2)]
        return Art([*drawing, _name(f"{color} bone", size=12)])
    return Art([*_drawn(bowl(color), _MIDDLE, 72, 1.02), _name(f"{color} bowl", 98)])


def dig_cards(scents: bool, masked: bool) -> list[tuple[Art, Art]]:
    """(face, back) for the bones, the bowls, the dogs and the doghouse."""
    plain = _back("DIG", masked)
    yard = [
        (
            _yard_face(card),
            _scented_back(card.scent, masked) if isinstance(card, Bone) and scents else plain,
        )
        for card in full_deck(scents)
    ]
    others = [
        Art([*_drawn([*dog(seat)], _MIDDLE, 93, 0.74), _name(breed)])
        for seat, breed in enumerate(BREEDS)
    ]
    others.append(Art([*_drawn(doghouse(), _MIDDLE, 88, 0.6), _name("doghouse")]))
    return [*yard, *((face, plain) for face in others)]
