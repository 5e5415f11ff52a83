"""Pages of cards to cut out.

A back lies at its face's mirror image across the middle of the page. That puts it behind the face
both when the sheet is folded and when it is printed on both sides.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pawlab.drawing.palette import INK
from pawlab.drawing.paper import RULE, Paper
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Element, Text, line

CARD_WIDTH = 41
BORDER = 2
"""White around each card, so that a back printed slightly off still shows only itself."""

_ROWS = 4
_GUTTER = 3  # Beside the fold: a creased edge would tell some cards from the others.
FOLD = "Fold on the dashes with the pictures outside, glue, then cut along the lines."
DUPLEX = "Print on both sides, flipping on the long edge. Cut along the lines."


class PrintedDeck(NamedTuple):
    title: str
    cards: Sequence[tuple[Art, Art]]
    size: tuple[float, float]


def card_pages(deck: PrintedDeck, paper: Paper, duplex: bool) -> Iterator[Picture]:
    scale = CARD_WIDTH / deck.size[0]
    width, height = CARD_WIDTH + 2 * BORDER, deck.size[1] * scale + 2 * BORDER
    columns = 4 if duplex else 2
    left = paper.width / 2 - 2 * width - (0 if duplex else _GUTTER)
    top = (paper.height - _ROWS * height) / 2 + 2
    starts = range(0, len(deck.cards), columns * _ROWS)
    for number, start in enumerate(starts, 1):
        cards = deck.cards[start : start + columns * _ROWS]
        faces, backs = [], []
        for index, (face, back) in enumerate(cards):
            row, column = divmod(index, columns)
            x, y = left + column * width + BORDER, top + row * height + BORDER
            faces.append(Piece(face, x, y, scale))
            backs.append(Piece(back, paper.width - x - CARD_WIDTH, y, scale))
        xs = [left + column * width for column in range(columns + 1)]
        ys = [top + row * height for row in range(-(-len(cards) // columns) + 1)]
        title = f"{deck.title}, sheet {number} of {len(starts)}"
        words = f"{title}. {DUPLEX if duplex else FOLD}"
        caption = Text(paper.width / 2, top - 8, words, 3, INK, bold=False, max_width=180)
        guides = [caption, *_cut_lines(xs, ys)]
        if duplex:
            yield paper.page([Piece(Art(guides)), *faces], title)
            yield paper.page(backs, f"{title}, backs")
        else:
            guides += dashes(paper.width / 2, top - 4, top + _ROWS * height + 4)
            yield paper.page([Piece(Art(guides)), *faces, *backs], title)


def _cut_lines(xs: list[float], ys: list[float]) -> list[Element]:
    """On the faces' side only: the remains of a line would mark a back."""
    down = [line([(x, ys[0] - 4), (x, ys[-1] + 4)], RULE, 0.15) for x in xs]
    across = [line([(xs[0] - 4, y), (xs[-1] + 2, y)], RULE, 0.15) for y in ys]
    return [*down, *across]


def dashes(x: float, top: float, bottom: float, ink: str = INK) -> list[Element]:
    return [line([(x, y), (x, y + 2)], ink, 0.3) for y in range(int(top), int(bottom) - 1, 4)]
