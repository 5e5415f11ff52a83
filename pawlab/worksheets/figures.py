"""Tables, trees and sample spaces to fill in."""

from collections.abc import Collection, Sequence
from typing import Any

from pawlab.drawing.line_art import BLACK, outlined
from pawlab.drawing.palette import WHITE
from pawlab.drawing.shapes import line, placed, rect
from pawlab.games.dig.art.emblems import emblem
from pawlab.games.dig.cards import COLORS
from pawlab.support.errors import OptionError
from pawlab.worksheets.writing import (
    ANSWER_INK,
    HAND,
    SMALL,
    WIDTH,
    Block,
    answer_in,
    answer_label,
    label,
    one_line,
    paragraph,
    rule,
    stacked,
    width_of,
)

_PEN = 0.15
_GAP = 6

Branch = tuple[object, str, Any]


def table(*rows: Sequence[object], width: float = WIDTH, height: float = HAND) -> Block:
    """A table of `rows`, each a list. Its first row and first column are headings.

    A cell may be a `blank`, and a short row ends in empty cells. `width` is the table's, and
    `height` is of each row under the first.
    """
    if not rows or any(isinstance(row, str) or isinstance(row[0], list) for row in rows):
        raise OptionError('Give a table each row as a list: table(["Try", 1, 2], ["My roll"]).')
    columns = max(2, *map(len, rows))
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


def beside(figure: Block, *texts: str) -> Block:
    """A `figure` that is narrower than the page, with `texts` as paragraphs at its right."""
    left = figure.width + _GAP
    block = Block()
    block.put(figure, 0, 0)
    block.put(stacked(*(paragraph(text, WIDTH - left) for text in texts)), left, 0)
    return block


def listing(code: str, width: float) -> Block:
    """The lines of some `code`, in a frame of this `width`."""
    block = Block(width)
    for number, text in enumerate(code.splitlines()):
        indent = 1.5 * (len(text) - len(text.lstrip()))
        block.marks.append(label(3 + indent, 4 + 5 * number, text.strip()))
        block.height = 8 + 5 * number
    block.marks.append(rect(0, 0, width, block.height, None, BLACK, _PEN, radius=2))
    return block


def sample_space(
    outcomes: Sequence[object],
    columns: int,
    size: tuple[float, float] = (7, 9),
    ringed: Collection[int] = (),
) -> Block:
    """A little card for each of the `outcomes`, in `columns`. `size` is its width and height.

    An outcome may hold a `blank`, and DIG's colors get their symbols. The key rings those whose
    places in the list, counted from 0, are in `ringed`.
    """
    width, height = size
    block = Block(columns * (width + 2), -(-len(outcomes) // columns) * (height + 2))
    for index, outcome in enumerate(map(str, outcomes)):
        x, y = 1 + index % columns * (width + 2), 1 + index // columns * (height + 2)
        block.marks.append(rect(x, y, width, height, None, BLACK, _PEN, radius=1.2))
        block.put(_face(outcome), x + width / 2, y + height / 2)
        if index in ringed:
            ring = rect(x - 0.5, y - 0.5, width + 1, height + 1, None, ANSWER_INK, 0.6, radius=2.5)
            block.answers.append(ring)
    return block


def _face(outcome: str) -> Block:
    """Around its middle."""
    if outcome in COLORS:
        symbol = placed(outlined(emblem(outcome, WHITE), 0.8), 0, -1.7, 0.22)
        return Block(marks=[*symbol, label(0, 2.7, outcome, 3, "center")])
    face, words = Block(), one_line(outcome)
    face.put(words, -words.width / 2, 2.4 - words.height)
    return face


def number_line(name: str, values: Sequence[int], height: float = 14) -> Block:
    """Room of this `height` for a dot plot, with the `values` along it and a `name` at its left."""
    left = 30
    step = (WIDTH - left) / len(values)
    block = Block(WIDTH, height + 5, [label(0, height - 2, name), rule(left, WIDTH, height)])
    for index, value in enumerate(values):
        x = left + step * (index + 0.5)
        block.marks.append(line([(x, height), (x, height + 1)], BLACK, _PEN))
        block.marks.append(label(x, height + 3.2, str(value).replace("-", "−"), SMALL, "center"))
    return block


def tree(branches: Sequence[Branch], step: float = 48) -> Block:
    """A tree from left to right, whose `branches` are `step` long and have a box for a chance.

    Each is `(chance, name, then)`. The key shows the chance, and a choice has None. `then` is a
    list of the next branches, or the text at the end of the path.
    """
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
