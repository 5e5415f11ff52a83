"""Pages of cards to cut out, and the cards that take little ink.

A back lies at its face's mirror image across the middle of the page. That puts it behind the face
both when the sheet is folded and when it is printed on both sides.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from pawlab.drawing.line_art import BLACK, outlined
from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.paper import RULE, Paper
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Drawing, Picture, Piece
from pawlab.drawing.shapes import Element, Text, circle, line, path, placed, rect
from pawlab.games.capers.art import heads
from pawlab.games.capers.options import COPIES
from pawlab.games.dig.art.dogs import BREEDS, dog
from pawlab.games.dig.art.emblems import bone, bowl, emblem
from pawlab.games.dig.art.garden import doghouse
from pawlab.games.dig.cards import Bone, YardCard, full_deck

_FOLD = "Fold on the dashes with the pictures outside, glue, then cut along the lines."
_DUPLEX = "Print on both sides, flipping on the long edge. Cut along the lines."

# Both decks in line art. A card's origin is its top left, and its edges are the cuts. No face has
# a solid area larger than a nose, since that is what shows through thin paper.
WIDTH, HEIGHT = 100, 120
_MIDDLE = WIDTH / 2
_PEN = 0.7
_MARGIN = 8  # A back printed slightly off still shows only itself.
_MESH = 8

# Each number with its dog from the show. One stroke of a pen is thinner than any font's.
NUMBERS = (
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


class Layout(NamedTuple):
    card_width: float
    columns: int
    rows: int = 0
    """On a sheet, or 0 for a whole deck on one."""
    border: float = 0
    """White around each card, so that a back printed slightly off still shows only itself."""
    gutter: float = 0
    """Beside the fold, if there is one: a creased edge would tell some cards from the others."""
    drop: float = 3
    """Below the page's middle, to leave room for the caption."""
    overhang: float = 0
    """Of the lines, past the cards."""
    ink: str = BLACK
    cut: tuple[str, float] = BLACK, 0.1


# Each by whether it is printed on both sides.
_LARGE = Layout(41, columns=4, rows=4, border=2, drop=2, overhang=4, ink=INK, cut=(RULE, 0.15))
IN_COLOR = {True: _LARGE, False: _LARGE._replace(columns=2, gutter=3)}
LOW_INK = {True: Layout(31, columns=6), False: Layout(23, columns=4, gutter=2)}


def card_pages(
    title: str,
    deck: Sequence[tuple[Art, Art]],
    size: tuple[float, float],
    layout: Layout,
    paper: Paper,
) -> Iterator[Picture]:
    columns, border, overhang = layout.columns, layout.border, layout.overhang
    rows, scale = layout.rows or ceil(len(deck) / columns), layout.card_width / size[0]
    width, height = layout.card_width + 2 * border, size[1] * scale + 2 * border
    middle, top = paper.width / 2, (paper.height - rows * height) / 2 + layout.drop
    left = middle - (columns * width + layout.gutter if layout.gutter else columns * width / 2)
    starts = range(0, len(deck), columns * rows)
    for number, start in enumerate(starts, 1):
        faces, backs = [], []
        for index, (face, back) in enumerate(deck[start : start + columns * rows]):
            row, column = divmod(index, columns)
            x, y = left + column * width + border, top + row * height + border
            faces.append(Piece(face, x, y, scale))
            backs.append(Piece(back, paper.width - x - layout.card_width, y, scale))
        name = f"{title}, sheet {number} of {len(starts)}" if layout.rows else title
        words, y = f"{name}. {_FOLD if layout.gutter else _DUPLEX}", top - 6 - overhang / 2
        guides: list[Element] = [Text(middle, y, words, 3, layout.ink, bold=False, max_width=180)]
        # The cuts are on the faces' side only: the remains of a line would mark a back.
        xs = [left + column * width for column in range(columns + 1)]
        ys = [top + row * height for row in range(ceil(len(faces) / columns) + 1)]
        cuts = [[(x, top - overhang), (x, ys[-1] + overhang)] for x in xs]
        cuts += [[(left - overhang, y), (xs[-1] + overhang / 2, y)] for y in ys]
        guides += [line(ends, *layout.cut) for ends in cuts]
        if layout.gutter:
            dashes = range(int(top - overhang), int(top + rows * height + overhang) - 1, 4)
            guides += [line([(middle, y), (middle, y + 2)], layout.ink, 0.3) for y in dashes]
            yield paper.page([Piece(Art(guides)), *faces, *backs], name)
        else:
            yield paper.page([Piece(Art(guides)), *faces], name)
            yield paper.page(backs, f"{name}, backs")


def _drawn(elements: Drawing, x: float, y: float, scale: float) -> list[Element]:
    return placed(outlined(elements, _PEN / scale), x, y, scale)


def _name(text: str, y: float = 105, x: float = _MIDDLE, size: float = 13) -> Text:
    return Text(x, y, text, size, BLACK, bold=False, max_width=WIDTH - 2 * _MARGIN)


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
        symbol = _drawn(emblem(color, WHITE), x, 30, 1.1)
        drawing += [circle(x, 30, 16, WHITE, BLACK, _PEN), *symbol]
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
    faces = []
    for numeral, head in NUMBERS:
        number = placed([path(numeral, None, BLACK, 1.7)], _MIDDLE, 25, 1.05)
        faces.append(Art([*number, *_drawn(head(), _MIDDLE, 85, 1.12)]))
    return [(face, _back("K-9 Capers", masked)) for face in faces] * COPIES


def _yard_face(card: YardCard) -> Art:
    color = str(card.color)
    if isinstance(card, Bone):
        # Every bone is drawn alike, and what tells them apart lies behind the back's mesh.
        symbol = _drawn(emblem(color, WHITE), _MIDDLE, 80, 1.2)
        return Art([*_drawn(bone(), _MIDDLE, 30, 1.1), *symbol, _name(f"{color} bone", size=12)])
    return Art([*_drawn(bowl(color), _MIDDLE, 72, 1.02), _name(f"{color} bowl", 98)])


def dig_cards(scents: bool, masked: bool) -> list[tuple[Art, Art]]:
    """(face, back) for the bones, the bowls, the dogs and the doghouse."""
    plain, yard = _back("DIG", masked), []
    for card in full_deck(scents):
        back = _scented_back(card.scent, masked) if isinstance(card, Bone) and scents else plain
        yard.append((_yard_face(card), back))
    others = [
        Art([*_drawn(dog(seat), _MIDDLE, 93, 0.74), _name(breed)])
        for seat, breed in enumerate(BREEDS)
    ]
    others.append(Art([*_drawn(doghouse(), _MIDDLE, 88, 0.6), _name("doghouse")]))
    return [*yard, *((face, plain) for face in others)]
