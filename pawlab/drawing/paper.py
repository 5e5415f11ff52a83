"""Sheets of paper, and writing on them."""

from textwrap import wrap
from typing import NamedTuple

from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Element, Text, line, rect

RULE = "#77737f"
_TINT = "#eeecf3"
_LETTER_WIDTH = 0.46  # Of an average letter, as a share of the type's size.


class Paper(NamedTuple):
    width: float
    height: float

    def page(self, pieces: list[Piece], description: str) -> Picture:
        return Picture(self.width, self.height, WHITE, tuple(pieces), description=description)


PAPERS = {"A4": Paper(210, 297), "Letter": Paper(215.9, 279.4)}


class Writer:
    """Fills a page from the top down, within a column that fits either paper."""

    WIDTH = 180

    def __init__(self, paper: Paper, title: str) -> None:
        self._paper, self._title = paper, title
        self._left = (paper.width - self.WIDTH) / 2
        heading = Text(self._left, 18, title, 8, INK, "left", True, self.WIDTH)
        self._elements: list[Element] = [heading]
        self._pictures: list[Piece] = []
        self._y = 25.0

    def heading(self, text: str) -> None:
        self._elements.append(Text(self._left, self._y + 5, text, 5, INK, "left", True, self.WIDTH))
        self._y += 9.5

    def paragraph(self, text: str, width: float = WIDTH, size: float = 4) -> None:
        for words in wrap(text, int(width / (size * _LETTER_WIDTH))):
            y = self._y + size / 2
            self._elements.append(Text(self._left, y, words, size, INK, "left", False, width))
            self._y += 1.3 * size
        self._y += 1.6

    def blanks(self, *labels: str) -> None:
        """Labelled lines to write on, side by side."""
        width = (self.WIDTH + 4) / len(labels)
        for index, label in enumerate(labels):
            x, y = self._left + index * width, self._y + 6.5
            self._elements.append(line([(x, y), (x + width - 4, y)], RULE, 0.2))
            self._elements.append(Text(x, y - 2, label, 3.2, INK, "left", False, width - 4))
        self._y += 9

    def table(self, widths: list[float], rows: list[list[str]], height: float = 8) -> None:
        """A grid with a shaded first row. `widths` are shares, and short rows end in blanks."""
        for number, row in enumerate(rows):
            x = self._left
            for column, share in enumerate(widths):
                width = share * self.WIDTH / sum(widths)
                fill = None if number else _TINT
                self._elements.append(rect(x, self._y, width, height, fill, RULE, 0.2))
                if column < len(row):
                    middle = (x + width / 2, self._y + height / 2)
                    cell = Text(*middle, row[column], 3.2, INK, "center", not number, width - 2)
                    self._elements.append(cell)
                x += width
            self._y += height
        self._y += 3

    def beside(self, art: Art, scale: float) -> None:
        """A picture at the right, level with what is written next."""
        x = self._left + self.WIDTH - art.box.w * scale
        self._pictures.append(Piece(art, x, self._y, scale))

    def page(self) -> Picture:
        return self._paper.page([Piece(Art(self._elements)), *self._pictures], self._title)
