"""From a lesson's worked notebook to the one that learners get."""

import copy
import json
import re
from typing import Any

from pawlab.course.blanks import BlankError, blanked, with_edition
from pawlab.course.folders import EDITION, VERSION, LessonFolder
from pawlab.course.outline import code_of, is_for_learners, started_in
from pawlab.course.used_files import used_files
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.workbook.documents import tag
from pawlab.workbook.records import source_of

Notebook = dict[str, Any]
Cell = dict[str, Any]

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_NAMED_EDITION = re.compile(r'(?m)^[^#\n]*\bpawlab\.start\(.*\bedition="(\w+)"')


def learners_edition(lesson: LessonFolder) -> Notebook:
    """With blanks, and with no outputs or worked answers. Its metadata names the edition."""
    cells = []
    for number, cell in enumerate(lesson.notebook["cells"], 1):
        try:
            if is_for_learners(cell):
                cells.append(_blank_cell(cell, tag((lesson.name, number))))
        except BlankError as error:
            raise FileError(f"{lesson.notebook_path}, cell {number}, {error}") from None
    _put_place(cells, lesson)
    # A teacher's is never taken for ours, even if she has changed only the questions.
    edition = edition_of(cells) if lesson.is_installed else tag(("added", edition_of(cells)))
    _name_edition(cells, lesson, edition)
    return notebook_of(cells, lesson=lesson.name, edition=edition)


def solution(lesson: LessonFolder) -> Notebook:
    """The worked notebook, to run beside the learners' own."""
    worked = copy.deepcopy(lesson.notebook)
    worked["cells"] = [cell | {"source": source_of(cell)} for cell in worked["cells"]]
    _put_place(worked["cells"], lesson)
    _name_edition(worked["cells"], lesson, edition_in(learners_edition(lesson)))
    return worked | {"metadata": METADATA}


def for_learners(lesson: LessonFolder) -> tuple[bytes, dict[str, bytes]]:
    """A teacher's edition, and the files that go beside it."""
    edition = learners_edition(lesson)
    return as_one_line(edition), used_files(lesson.path, edition["cells"]).beside


def for_kernels(lesson: LessonFolder) -> dict[str, bytes]:
    """The files of its folder that a learner's kernel needs, by name."""
    edition = learners_edition(lesson)
    return used_files(lesson.path, edition["cells"]).every | {EDITION: as_bytes(edition)}


def notebook_of(cells: list[Cell], **about: object) -> Notebook:
    about = {"pawlab": {"version": VERSION, "edition": edition_of(cells), **about}}
    return {"cells": cells, "metadata": METADATA | about, "nbformat": 4, "nbformat_minor": 5}


def edition_of(cells: list[Cell]) -> str:
    """It changes with the text or the pictures of any cell."""
    pictures = [
        json.dumps(it["attachments"], sort_keys=True) for it in cells if it.get("attachments")
    ]
    return tag([*(with_edition(source_of(cell), "") for cell in cells), *pictures])


def edition_in(notebook: Notebook) -> str:
    """The one that it was handed out as. It is empty if that is not known."""
    is_noted = fits(notebook, {"metadata": {"pawlab": {"edition": str}}})
    return named_edition(notebook) or (
        notebook["metadata"]["pawlab"]["edition"] if is_noted else ""
    )


def named_edition(notebook: Notebook) -> str:
    """What a teacher's edition gives to `start`."""
    return found[1] if (found := _NAMED_EDITION.search("\n".join(code_of(notebook)))) else ""


def as_bytes(notebook: Notebook) -> bytes:
    """As Jupyter saves it, so that git shows only what has changed."""
    cells = [it | {"source": source_of(it).splitlines(keepends=True)} for it in notebook["cells"]]
    text = json.dumps(notebook | {"cells": cells}, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode(errors="replace")


def as_one_line(notebook: Notebook) -> bytes:
    """On a hub git merges by lines, and could give half of a teacher's changes to a notebook.

    With one line, a learner who has saved theirs keeps all of it, with its older edition.
    """
    return f"{json.dumps(notebook)}\n".encode()


def unrun(cell: Cell, spare_id: str) -> Cell:
    """Without its outputs, which hold the teacher's own name and answers."""
    cell = {"id": spare_id, "metadata": {}} | cell | {"source": source_of(cell)}
    return cell | ({"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {})


def _blank_cell(cell: Cell, spare_id: str) -> Cell:
    kept = {name: cell[name] for name in ("id", "cell_type", "attachments") if name in cell}
    source = blanked(source_of(cell)) if cell["cell_type"] == "code" else source_of(cell)
    return unrun(kept | {"source": source}, spare_id)


def _put_place(cells: list[Cell], lesson: LessonFolder) -> None:
    """Only the course's list knows it."""
    for cell in cells if lesson.place else ():
        if cell["cell_type"] == "markdown" and re.search(r"(?m)^# +\S", cell["source"]):
            heading = re.compile(r"(?m)^# +(?:[A-Z]\d+: )?")
            cell["source"] = heading.sub(f"# {lesson.place}: ", cell["source"], count=1)
            return


def _name_edition(cells: list[Cell], lesson: LessonFolder, edition: str) -> None:
    """So that a teacher's notebook never runs with other questions than hers."""
    for cell in () if lesson.is_installed else cells:
        if cell["cell_type"] == "code" and started_in([cell["source"]]) is not None:
            cell["source"] = with_edition(cell["source"], edition)
            return
