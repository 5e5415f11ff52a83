"""Whether a lesson's core fits a period, and can be read by someone who is new to Python."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from nbformat import NotebookNode

from pawlab.course.folders import LessonFolder
from pawlab.course.outline import parsed

FURTHER = "## Going further"
MOST_CELLS, MOST_WORDS, MOST_LINES = 30, 880, 12
PROJECTS = {"best_bot", "your_own_game"}
"""They take two periods, of which much goes on the learner's own work: half as long again."""

_TOO_CLEVER = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda, ast.Starred)
_HEADING = re.compile(r"#+ .*")
_ASKED = re.compile(r'pawlab\.ask\("(\w+)"')


class Shape(NamedTuple):
    cells: int
    """But for those that only name a step."""
    words: int
    """Of the text, and of the cards' prompts and options. A formula is one word."""
    lines: int


def core_of(notebook: NotebookNode) -> list[NotebookNode]:
    ends = [n for n, cell in enumerate(notebook.cells) if FURTHER in cell.source]
    return notebook.cells[: ends[0]] if ends else notebook.cells


def shape_of(learners_edition: NotebookNode, lesson: LessonFolder) -> Shape:
    core = core_of(learners_edition)
    code = "\n".join(cell.source for cell in core if cell.cell_type == "code")
    texts = [cell.source for cell in core if cell.cell_type == "markdown"]
    for question in (lesson.questions()[name] for name in _ASKED.findall(code)):
        texts += [question.prompt, *(getattr(question, "options", None) or {}).values()]
    prose = re.sub(r"\$\$.*?\$\$|\$.*?\$", " x ", " ".join(texts), flags=re.S)
    words = [word for word in re.sub(r"<[^>]+>", " ", prose).split() if re.search(r"\w", word)]
    headings = [it for it in core if it.cell_type == "markdown" and _HEADING.fullmatch(it.source)]
    return Shape(len(core) - len(headings), len(words), len(_lines(code)))


def faults_of_shape(learners_edition: NotebookNode, lesson: LessonFolder) -> Iterator[str]:
    shape, core = shape_of(learners_edition, lesson), core_of(learners_edition)
    room = 1.5 if lesson.name in PROJECTS else 1
    cells, words = int(room * MOST_CELLS), int(room * MOST_WORDS)
    if shape.cells > cells or shape.words > words:
        yield f"Its core is {shape}: the limits are {cells} cells and {words} words."
    if "pawlab.hand_in()" not in {core[-1].source} & {learners_edition.cells[-1].source}:
        yield "Its core, and the whole of it, must end with pawlab.hand_in()."
    for cell in learners_edition.cells:
        if cell.cell_type != "code":
            continue
        where = f"The cell that starts {first_line(cell)!r}"
        if '"""' in cell.source:
            yield f"{where} has triple quotes."
        if len(_lines(cell.source)) > MOST_LINES + 4 * (cell not in core):
            yield f"{where} is too long: move its plumbing into the lesson's props."
        nodes = ast.walk(parsed(cell.source) or ast.Pass())
        if cell in core and any(isinstance(node, _TOO_CLEVER) for node in nodes):
            yield f"{where} is in the core, and has a comprehension, a lambda or a star."
    for name in _ASKED.findall("\n".join(cell.source for cell in learners_edition.cells)):
        if lesson.questions()[name].stretch == any(f'ask("{name}"' in cell.source for cell in core):
            yield f"{name} must have stretch=True if, and only if, it is under {FURTHER!r}."


def first_line(cell: NotebookNode) -> str:
    """The first that tells it from other cells."""
    return str(cell.source.removeprefix("%%live\n").splitlines()[0])


def _lines(code: str) -> list[str]:
    return [line for line in code.splitlines() if line.strip()]
