"""A whole deck on one sheet. As in `card_pages`, a back lies at its face's mirror image."""

from collections.abc import Sequence

from pawlab.drawing.line_art import BLACK
from pawlab.drawing.paper import Paper
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Element, Text, line
from pawlab.teacher.printing.card_pages import DUPLEX, FOLD, dashes
from pawlab.teacher.printing.low_ink_cards import HEIGHT, WIDTH

FOLDED_WIDTH, DUPLEX_WIDTH = 23, 31
_GUTTER = 2


def deck_sheet(
    title: str, cards: Sequence[tuple[Art, Art]], paper: Paper, duplex: bool
) -> list[Picture]:
    """One page to fold, or the sheet's two sides."""
    width, columns = (DUPLEX_WIDTH, 6) if duplex else (FOLDED_WIDTH, 4)
    scale = width / WIDTH
    height, rows = HEIGHT * scale, -(-len(cards) // columns)
    left = paper.width / 2 - (columns * width / 2 if duplex else columns * width + _GUTTER)
    top = (paper.height - rows * height) / 2 + 3
    right, bottom = left + columns * width, top + rows * height
    faces, backs = [], []
    for index, (face, back) in enumerate(cards):
        row, column = divmod(index, columns)
        x, y = left + column * width, top + row * height
        faces.append(Piece(face, x, y, scale))
        backs.append(Piece(back, paper.width - x - width, y, scale))
    words = f"{title}. {DUPLEX if duplex else FOLD}"
    guides: list[Element] = [
        Text(paper.width / 2, top - 6, words, 3, BLACK, bold=False, max_width=180)
    ]
    for x in (left + column * width for column in range(columns + 1)):
        guides.append(line([(x, top), (x, bottom)], BLACK, 0.1))
    for y in (top + row * height for row in range(rows + 1)):
        guides.append(line([(left, y), (right, y)], BLACK, 0.1))
    if duplex:
        return [
            paper.page([Piece(Art(guides)), *faces], title),
            paper.page(backs, f"{title}, backs"),
        ]
    guides += dashes(paper.width / 2, top, bottom, BLACK)
    return [paper.page([Piece(Art(guides)), *faces, *backs], title)]
