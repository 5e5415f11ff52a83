"""The shape that every worksheet has, and its layout on a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from pawlab.drawing.line_art import BLACK, outlined
from pawlab.drawing.palette import WHITE
from pawlab.drawing.paper import Paper
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Element, circle, placed
from pawlab.support.errors import OptionError
from pawlab.support.shapes import fits
from pawlab.support.words import brief
from pawlab.worksheets.writing import (
    HAND,
    SMALL,
    WIDTH,
    Block,
    answer_label,
    blank,
    label,
    lines_of,
    one_line,
    paragraph,
    ruled,
    stacked,
    width_of,
)

MARGIN = 11
_LEAST_GAP, _MOST_GAP = 2, 7
_LEAST_LINES, _MOST_LINES = 2, 5


@dataclass(frozen=True)
class Sheet:
    """One page, under its lesson's title: a `story`, a `question` in bold, and four parts.

    `predict` is a text, `play` and `work` are lists of paragraphs and figures, and `exit_question`
    has lines to write on. Any of those may hold a `blank`. Only the key shows the `exit_answer`,
    and a `note` of two lines for the teacher. Every text is plain, with no Markdown or LaTeX.
    """

    story: str
    question: str
    predict: str
    play: list[Block | str]
    work: list[Block | str]
    exit_question: str
    exit_answer: str
    note: str = ""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            is_list = name in ("play", "work")
            if not fits(value, [(Block, str)] if is_list else str):
                wanted = "a list of texts and figures" if is_list else "a text"
                raise OptionError(f"A sheet's {name} must be {wanted}, not {brief(value)}.")


def page(heading: str, sheet: Sheet, paper: Paper, *, key: bool) -> Picture:
    """Spare room goes to the exit question's lines first, and then between the parts."""
    title = f"{'Key to ' * key}{heading}"
    parts = [
        _head(title, sheet.note if key else None),
        stacked(paragraph(sheet.story), paragraph(sheet.question, bold=True), gap=0.6),
        _part(1, "Predict", [sheet.predict]),
        _part(2, "Play", sheet.play),
        _part(3, "Work it out", sheet.work),
        _part(4, "Exit question", [sheet.exit_question]),
    ]
    gaps = len(parts) - 1
    spare = paper.height - 2 * MARGIN - sum(part.height for part in parts)
    lines = max(_LEAST_LINES, min(_MOST_LINES, int((spare - 3.5 * gaps) / HAND)))
    gap = max(_LEAST_GAP, min(_MOST_GAP, (spare - lines * HAND) / gaps))
    whole = stacked(stacked(*parts, gap=gap), ruled(sheet.exit_answer, lines), gap=0)
    if (over := whole.height - (paper.height - 2 * MARGIN)) > _LEAST_GAP:
        raise OptionError(f"The sheet is {over:.0f} mm too long for its page: cut something.")
    art = Art([*whole.marks, *(whole.answers if key else [])])
    return paper.page([Piece(art, (paper.width - WIDTH) / 2, MARGIN)], title)


def _head(title: str, note: str | None) -> Block:
    size = min(6, (WIDTH - 10) / width_of(title, 1, True))
    block = Block(WIDTH, 17, [label(0, 3.5, title, size, bold=True)])
    block.marks += placed(outlined(paw(WHITE), 0.7), WIDTH - 4, 3.6, 0.34)
    if note is None:
        block.put(one_line(f"Name {blank(width=96)} Class and date {blank(width=44)}"), 0, 9)
    else:
        for index, words in enumerate(lines_of(note, WIDTH, SMALL, True)):
            block.answers.append(answer_label(0, 10.5 + 4.2 * index, words, "left"))
    return block


def _part(number: int, heading: str, contents: Sequence[Block | str]) -> Block:
    marks: list[Element] = [
        circle(2.5, 2.5, 2.5, None, BLACK, 0.25),
        label(2.5, 2.5, str(number), SMALL, "center", True),
        label(7, 2.5, heading, 4.2, bold=True),
    ]
    blocks = [paragraph(part) if isinstance(part, str) else part for part in contents]
    return stacked(Block(WIDTH, 5, marks), stacked(*blocks, gap=1.8), gap=0.8)
