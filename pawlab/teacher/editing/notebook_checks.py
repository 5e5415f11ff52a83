"""Finding the mistakes in a teacher's lesson, by reading its notebook and running both editions."""

import ast
import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import from_dict

from pawlab.course.blanks import BlankError, blanked
from pawlab.course.copies import create
from pawlab.course.editions import Cell, notebook_of, unrun
from pawlab.course.folders import LessonFolder
from pawlab.course.outline import is_for_learners
from pawlab.course.used_files import files_in, links_in
from pawlab.support.errors import FileError, PawlabError
from pawlab.teacher.editing.added import addition_at
from pawlab.teacher.editing.running import run
from pawlab.workbook.records import Record, records_in, source_of

SECONDS = 60
"""For each cell."""

_FILE_CHECKS = "from pawlab.teacher.editing.file_checks import *\nFileChecks(Path.cwd())"
_PICTURE = re.compile(r"(?m)!\[.*?\]\((?!\w+:).*?\)")
_FAILED_LINE = re.compile(r"(?:-> |At line )(\d+)")

Fault = tuple[int, str]
"""The number of a cell, and what follows that in the message."""


def faults_of(folder: Path) -> list[str]:
    """Each begins with its file and line."""
    try:
        lesson = LessonFolder.at(folder)
    except FileError as error:
        return [str(error)]
    cells, (can_start, faults) = lesson.notebook["cells"], _of_the_files(lesson)
    found = {number: it for number, cell in enumerate(cells, 1) if (it := _misread(cell, folder))}
    if not re.search(r"(?m)^[^#\n]*\bhand_in\(", "\n".join(lesson.code)):
        faults.append(f"{lesson.notebook_path}: it needs a cell with pawlab.hand_in() at its end.")
    runs = [_of_the_worked(cells, folder), _of_the_learners(lesson)] if can_start else []
    for number, words in (fault for one in runs for fault in one):
        found.setdefault(number, words)
    faults += [f"{lesson.notebook_path}, cell {it}, {words}" for it, words in sorted(found.items())]
    first_at: dict[str, str] = {}  # One slip can show in several ways.
    for fault in faults:
        first_at.setdefault(fault.partition(": ")[0], fault)
    return list(first_at.values())


def _of_the_files(lesson: LessonFolder) -> tuple[bool, list[str]]:
    """Whether `start` can use them, and their faults."""
    cells: list[Cell] = [{"cell_type": "code", "source": _FILE_CHECKS}]
    if failures := list(_failures(cells, lesson.path, 5 * SECONDS)):
        return False, [f"{lesson.path}: its Python files cannot be tried, {failures[0][1]}"]
    can_start, faults = json.loads(cells[0]["outputs"][-1]["data"]["text/plain"])
    return can_start, [it.replace(str(lesson.path.resolve()), str(lesson.path)) for it in faults]


def _misread(cell: Cell, folder: Path) -> str:
    source = source_of(cell)
    if cell["cell_type"] == "code":
        try:
            blank_lines = source[: len(source) - len(source.lstrip("\n"))]
            ast.parse(blank_lines + TransformerManager().transform_cell(source))
            blanked(source if is_for_learners(cell) else "")
        except SyntaxError as error:
            return f"line {error.lineno}: SyntaxError: {error.msg}"
        except BlankError as error:
            return str(error)
    for picture in _PICTURE.finditer(source if cell["cell_type"] == "markdown" else ""):
        if missing := links_in(picture[0]) - files_in(folder).keys():
            line = source.count("\n", 0, picture.start()) + 1
            return f"line {line}: {folder} has no picture {min(missing)}."
    return ""


def _of_the_worked(cells: list[Cell], folder: Path) -> Iterator[Fault]:
    yield from _failures(cells := list(cells), folder, SECONDS)
    for name, (number, line, record) in _answers(cells).items():
        if record.get("result", "right") != "right":
            yield number, f"line {line}: the worked answer to {name} is not marked right."


def _of_the_learners(lesson: LessonFolder) -> Iterator[Fault]:
    """As it is handed out, with nothing else beside it."""
    worked = lesson.notebook["cells"]
    numbers = [number for number, cell in enumerate(worked, 1) if is_for_learners(cell)]
    if not lesson.learners_code:  # It cannot be blanked, and that has been said.
        return
    added = addition_at(lesson.path)
    cells = json.loads(added.files[added.name])["cells"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for name, data in added.files.items():
            create(Path(scratch, name), data)
        for number, words in _failures(cells, Path(scratch), SECONDS):
            yield numbers[number - 1], f"in the learner's edition, {words}"
    for name, (number, line, _) in _answers(cells).items():
        advice = "End the line that gives it with `# BLANK`."
        yield numbers[number - 1], f"line {line}: learners would get the answer to {name}. {advice}"


def _answers(cells: Iterable[Cell]) -> dict[str, tuple[int, int, Record]]:
    """The last one to each question that has any, with its cell and line."""
    found = {}
    for number, cell in enumerate(cells, 1):
        for record in records_in({"cells": [cell]}):
            is_given = record.get("result") not in (None, "", "blank") or record.get("value")
            if is_given and (name := record.get("question")):
                line = cell["source"][: max(cell["source"].rfind(f'"{name}"'), 0)].count("\n") + 1
                found[name] = number, line, record
    return found


def _failures(cells: list[Cell], folder: Path, seconds: int) -> Iterator[Fault]:
    """It runs the cells, and replaces them with copies that have outputs."""
    fresh: list[Cell] = [unrun(cell, "") | {"metadata": {}} for cell in cells]
    notebook, begun = from_dict(notebook_of(fresh)), [0]
    try:
        note = lambda cell, cell_index: begun.append(cell_index + 1)  # noqa: E731
        run(notebook, folder, seconds, allow_errors=True, on_cell_execute=note)
    except CellTimeoutError:
        yield begun[-1], f"it does not finish in {seconds} seconds: look for a loop with no end."
    except DeadKernelError:
        yield begun[-1], "it stops Python itself."
    except RuntimeError as why:
        raise PawlabError(f"Python did not start, to try the lesson: {why}. Try again.") from None
    cells[:] = notebook.cells
    for number, cell in enumerate(cells, 1):
        for error in (it for it in cell.get("outputs", []) if it["output_type"] == "error"):
            text = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error["traceback"]))
            line = found[1] if (found := _FAILED_LINE.search(text)) else 1
            own = re.findall(rf"{re.escape(folder.resolve().name)}[\\/](\w+\.py):(\d+)", text)
            where = "".join(f" (at line {at} of {file})" for file, at in own[-1:])
            yield number, f"line {line}: {error['ename']}: {error['evalue']}{where}"
