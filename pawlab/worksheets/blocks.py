"""The parts of a worksheet, which keep their answers apart from what the learner sees."""

from dataclasses import dataclass, field

from pawlab.drawing.shapes import Element, placed

WIDTH = 180
"""Of the column, which fits either paper."""


@dataclass
class Block:
    """Its origin is its top left."""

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
