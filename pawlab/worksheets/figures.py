"""Tables, trees and sample spaces to fill in."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from pawlab.drawing.line_art import BLACK, outlined
from pawlab.drawing.palette import WHITE
from pawlab.drawing.shapes import Element, line, placed, rect
from pawlab.games.dig.art.emblems import emblem
from pawlab.worksheets.blocks import WIDTH, Block, stacked
from pawlab.worksheets.writing import (
    ANSWER_INK,
    HAND,
    SMALL,
    answer_in,
    answer_label,
    blank,
    label,
    one_line,
    paragraph,
    rule,
    width_of,
)

_PEN = 0.15
_GAP = 6


def table(rows: Sequence[Sequence[object]], width: float = WIDTH, height: float = HAND) -> Block:
    """The first row and the first column are headings. Short rows end in empty cells."""
    columns = len(rows[0])
    first = 4 + max(width_of(str(row[0]), SMALL, row is rows[0]) for row in rows)
    step = (width - first) / (columns - 1)
    xs = [0, *(first + step * column for column in range(columns))]
    ys = [0, *(5.5 + height * row for row in range(len(rows)))]
    block = Block(width, ys[-1], [rule(0, width, y) for y in ys])
    block.marks += [line([(x, 0), (x, ys[-1])], BLACK, _PEN) for x in xs]
    for number, row in enumerate(rows):
        for column, cell in enumerate(map(str, row)):
            x, y = (xs[column] + xs[column + 1]) / 2, (ys[number] + ys[number + 1]) / 2
            if answer := answer_in(cell):
                block.answers.append(answer_label(x, y, answer))
            elif cell:
                block.marks.append(label(x, y, cell, SMALL, "center", bold=not number))
    return block


def record(heading: str, tries: int, *rows: str) -> Block:
    """An empty table with a column for each try."""
    return table([[heading, *range(1, tries + 1)], *([row] for row in rows)])


def blanks(answers: Iterable[object]) -> list[str]:
    return [blank(answer) for answer in answers]


def beside(figure: Block, *texts: str) -> Block:
    """A figure with paragraphs at its right."""
    left = figure.width + _GAP
    block = Block()
    block.put(figure, 0, 0)
    block.put(stacked(*(paragraph(text, WIDTH - left) for text in texts)), left, 0)
    return block


def listing(code: str, width: float) -> Block:
    """Lines of a program, in a frame."""
    block = Block(width)
    for number, text in enumerate(code.splitlines()):
        indent = 1.5 * (len(text) - len(text.lstrip()))
        block.marks.append(label(3 + indent, 4 + 5 * number, text.strip()))
        block.height = 8 + 5 * number
    block.marks.append(rect(0, 0, width, block.height, None, BLACK, _PEN, radius=2))
    return block


def _tiles(
    faces: Sequence[Callable[[float, float], list[Element]]],
    columns: int,
    size: tuple[float, float],
    ringed: Collection[int],
) -> Block:
    width, height = size
    block = Block(columns * (width + 2), -(-len(faces) // columns) * (height + 2))
    for index, face in enumerate(faces):
        x, y = 1 + index % columns * (width + 2), 1 + index // columns * (height + 2)
        block.marks.append(rect(x, y, width, height, None, BLACK, _PEN, radius=1.2))
        block.marks += face(x + width / 2, y + height / 2)
        if index in ringed:
            ring = rect(x - 0.5, y - 0.5, width + 1, height + 1, None, ANSWER_INK, 0.6, radius=2.5)
            block.answers.append(ring)
    return block


def sample_space(
    outcomes: Sequence[object],
    columns: int,
    size: tuple[float, float] = (7, 9),
    ringed: Collection[int] = (),
) -> Block:
    """A little card for each outcome. The key rings those whose indexes are in `ringed`."""

    def face(outcome: object) -> Callable[[float, float], list[Element]]:
        return lambda x, y: [label(x, y, str(outcome), align="center")]

    return _tiles([face(outcome) for outcome in outcomes], columns, size, ringed)


def color_cards(colors: Sequence[str], columns: int) -> Block:
    """A little card for each of DIG's bones or bowls, with its symbol and its color's name."""

    def face(color: str) -> Callable[[float, float], list[Element]]:
        symbol = outlined(emblem(color, WHITE), 0.8)
        return lambda x, y: [
            *placed(symbol, x, y - 1.7, 0.22),
            label(x, y + 2.7, color, 3, "center"),
        ]

    return _tiles([face(color) for color in colors], columns, (13, 10), ())


def filled_cards(cards: Sequence[tuple[str, object]], columns: int) -> Block:
    """A sample space across the page, with a blank for each outcome's value."""
    step = WIDTH / columns
    block = Block()
    for index, (outcome, answer) in enumerate(cards):
        x, y = index % columns * step, index // columns * (HAND + 1.5)
        block.marks.append(rect(x, y, step - 2, HAND + 0.3, None, BLACK, _PEN, radius=1.2))
        block.marks.append(label(x + 2, y + 4.2, outcome))
        block.put(one_line(blank(answer, 9)), x + step - 13, y - 0.5)
    block.height += 1
    return block


def number_line(name: str, values: Sequence[int], height: float = 14) -> Block:
    """Room for a dot plot."""
    left = 30
    step = (WIDTH - left) / len(values)
    block = Block(WIDTH, height + 5, [label(0, height - 2, name), rule(left, WIDTH, height)])
    for index, value in enumerate(values):
        x = left + step * (index + 0.5)
        block.marks.append(line([(x, height), (x, height + 1)], BLACK, _PEN))
        block.marks.append(label(x, height + 3.2, str(value).replace("-", "−"), SMALL, "center"))
    return block


class Branch(NamedTuple):
    chance: object
    """For the learner to find. A branch that is a choice has None."""
    name: str
    then: "Sequence[Branch] | str"
    """The next branches, or what stands at the end of the path."""


def tree(branches: Sequence[Branch], step: float = 48) -> Block:
    """From left to right, with a box on each branch for its chance."""
    block = Block()
    _grow(block, branches, 0, step)
    return block


def _grow(block: Block, branches: Sequence[Branch], left: float, step: float) -> float:
    """Add the branches below what is there, and return the height of their fork."""
    ys = []
    for chance, name, then in branches:
        start = left + (8 if chance is None else 24)
        end = start + width_of(name) + 1.5
        if isinstance(then, str):
            y = block.height + 4.5
            block.put(one_line(then), max(end + 2, left + step), y - 5.1)
            block.height = y + 4
        else:
            y = _grow(block, then, left + step, step)
            block.marks.append(rule(end, left + step, y))
        block.marks.append(label(start, y, name))
        if chance is not None:
            block.marks.append(rect(left + 7, y - 3.4, 15, 6.8, None, BLACK, _PEN, radius=1))
            block.answers.append(answer_label(left + 14.5, y, str(chance)))
        ys.append(y)
    fork = (ys[0] + ys[-1]) / 2
    block.marks += [line([(left, fork), (left + 7, y)], BLACK, 0.2) for y in ys]
    return fork
