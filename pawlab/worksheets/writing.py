"""Sentences with blanks in them, measured in the font that the PDF is drawn with."""

import re
from dataclasses import dataclass, field
from functools import cache

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from pawlab.drawing.line_art import BLACK
from pawlab.drawing.shapes import Align, Element, Text, line, placed
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

WIDTH = 180
"""Of the column, which fits either paper."""
SIZE = 3.7
SMALL = 3.2
ANSWER_INK = "#a01818"
HAND = 7.5
"""The height of a line of handwriting."""

_SQUEEZE = 0.9  # As `pawlab.drawing.raster` draws every text.
_MINUS = re.compile(r"^-(?=\d)")
_BLANK = re.compile(r"⟦(\d+)\|(.*?)⟧")
_MARKUP = re.compile(
    r"(?<![\w)])\*\*[^\s*][^*]*\*\*(?![\w(])"  # Bold, and not a power.
    r"|(?<!\w)\$(?![ )⟦])[^$]+(?<![ (])\$(?![\d⟦])"  # Mathematics, and not two prices.
    r"|(?:\\[a-z]|[\a\b\f\v])[a-z]+\{\S*"  # Such as \frac{1}{9}, with or without its r.
)


@dataclass
class Block:
    """A part of a sheet, which keeps its answers apart. Its origin is its top left."""

    width: float = WIDTH
    height: float = 0
    marks: list[Element] = field(default_factory=list)
    answers: list[Element] = field(default_factory=list)

    def put(self, other: "Block", x: float, y: float) -> None:
        self.marks += placed(other.marks, x, y)
        self.answers += placed(other.answers, x, y)
        self.height = max(self.height, y + other.height)


def stacked(*blocks: Block, gap: float = 1.5) -> Block:
    whole = Block(max((block.width for block in blocks), default=0))
    for index, block in enumerate(blocks):
        whole.put(block, 0, whole.height + (gap if index else 0))
    return whole


def blank(answer: object = "", width: float = 17) -> str:
    """A place to write, `width` long, as a text to put in a sentence or a table.

    The key shows its `answer`, a decimal to two places at most. The learner's own data has none.
    """
    if isinstance(answer, float):
        answer = f"{answer:.2f}".rstrip("0").rstrip(".")
    return f"⟦{round(width)}|{_MINUS.sub('−', ' '.join(str(answer).split()))}⟧"


def answer_in(cell: str) -> str | None:
    """The answer, if the text is one blank and nothing else."""
    found = _BLANK.fullmatch(cell)
    return found[2] if found and "⟦" not in found[2] else None


@cache
def _advance(letter: str, bold: bool) -> float:
    face = font_manager.FontProperties(family=["DejaVu Sans"], weight="bold" if bold else "normal")
    font = FT2Font(font_manager.findfont(face))
    font.set_size(100, 72)
    return font.load_char(ord(letter)).linearHoriAdvance / 65536 / 100


def width_of(text: str, size: float = SIZE, bold: bool = False) -> float:
    return _SQUEEZE * size * sum(_advance(letter, bold) for letter in text)


def _plain(text: str) -> str:
    if markup := _MARKUP.search(text):
        raise OptionError(
            f"A worksheet's text is plain, so {brief(markup[0])} would be printed as it is typed: "
            "leave out Markdown and LaTeX, and write a fraction as 1/9."
        )
    return text


def label(
    x: float, y: float, text: str, size: float = SIZE, align: Align = "left", bold: bool = False
) -> Text:
    return Text(x, y, _plain(text), size, BLACK, align, bold, width_of(text, size, bold))


def answer_label(x: float, y: float, text: str, align: Align = "center") -> Text:
    """Bold as well as red, for a printer with only black."""
    return Text(x, y, _plain(text), SMALL, ANSWER_INK, align, True, width_of(text, SMALL, True))


def rule(left: float, right: float, y: float) -> Element:
    return line([(left, y), (right, y)], BLACK, 0.12)


def _room_for(word: str, size: float, bold: bool) -> float:
    blanks = sum(int(width) for width, _ in _BLANK.findall(word))
    return blanks + width_of(_BLANK.sub("", word), size, bold)


def lines_of(text: str, width: float, size: float = SIZE, bold: bool = False) -> list[str]:
    """Broken between words, and never inside a blank."""
    lines: list[str] = []
    for word in re.findall(r"(?:⟦.*?⟧|\S)+", _plain(text)):
        if lines and _room_for(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def one_line(text: str, bold: bool = False) -> Block:
    """Its words are centred 2.4 above its foot. A line with a blank is taller."""
    block = Block(0, HAND if _BLANK.search(text) else 4.8)
    y = block.height - 2.4
    for part in re.split(r"(⟦.*?⟧)", text):
        x, room = block.width, _room_for(part, SIZE, bold)
        if (answer := answer_in(part)) is not None:
            block.marks.append(rule(x, x + room, y + 1.9))
            if answer:
                block.answers.append(answer_label(x + room / 2, y - 0.2, answer))
        elif words := part.strip():
            indent = width_of(part[: len(part) - len(part.lstrip())], SIZE, bold)
            block.marks.append(label(x + indent, y, words, bold=bold))
        block.width += room
    return block


def paragraph(text: str, width: float = WIDTH, bold: bool = False) -> Block:
    block = Block(width)
    for words in lines_of(text, width, bold=bold):
        block.put(one_line(words, bold), 0, block.height)
    return block


def ruled(answer: str, count: int) -> Block:
    """Lines to write a sentence on."""
    feet = [HAND * (number + 1) for number in range(count)]
    block = Block(WIDTH, feet[-1], [rule(0, WIDTH, y) for y in feet])
    for number, words in enumerate(lines_of(answer, WIDTH, SMALL, True)):
        block.answers.append(answer_label(0, HAND * (number + 1) - 2.2, words, "left"))
    return block
