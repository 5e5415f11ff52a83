"""The code of the notebook that this kernel serves, from its file. No kernel is told it."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from pawlab.course.folders import read_notebook
from pawlab.course.listing import installed_course
from pawlab.course.outline import code_of, mentions_in, started_in
from pawlab.support.errors import FileError
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.notebooks import request, shell
from pawlab.workbook.page import LessonName, lesson_folder

_NAMES_OF_THE_FILE = ("__vsc_ipynb_file__", "__session__")
_MOST_READ = 100


def own_code(lesson: LessonName, first_cell: str) -> tuple[str, ...] | None:
    """None unless it is plain which of the notebooks here is running."""
    if not request():
        return None
    here = beside_the_notebook("")
    named = [here / Path(str(shell().user_ns.get(name, ""))).name for name in _NAMES_OF_THE_FILE]
    found = _starting(lesson, [path for path in named if path.suffix == ".ipynb"])
    if not found and len(beside := list(here.glob("*.ipynb"))) <= _MOST_READ:
        found = _starting(lesson, beside)
        found = [code for code in found if first_cell.strip() in map(str.strip, code)] or found
    asked = {tuple(mention.name for mention in mentions_in(code)) for code in found}
    return found[0] if len(asked) == 1 else None


def part_of(code: Sequence[str], lesson: LessonName) -> tuple[str, ...]:
    """A notebook's cells if it starts this lesson, but for any part that starts another."""
    starts = [started_in([cell]) for cell in code]
    current, part = next((it for it in starts if it is not None), None), []
    for cell, started in zip(code, starts, strict=True):
        current = current if started is None else started
        key = None if current is None else installed_course().key_of(current)
        part += [cell] * (key is not None and lesson_folder(key) == lesson_folder(lesson))
    return tuple(part)


def _starting(lesson: LessonName, paths: list[Path]) -> list[tuple[str, ...]]:
    found = []
    for path in paths:
        with contextlib.suppress(FileError):
            found.append(part_of(code_of(read_notebook(path)), lesson))
    return list(filter(None, found))
