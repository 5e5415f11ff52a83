"""From a lesson's worked notebook to the one that learners get."""

import copy
import json
import re
from typing import Any

from pawlab.course.blanks import BlankError, blanked
from pawlab.course.folders import EDITION, LessonFolder
from pawlab.course.outline import is_for_learners
from pawlab.support.errors import FileError
from pawlab.workbook.documents import tag
from pawlab.workbook.records import source_of

Notebook = dict[str, Any]

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def learners_edition(lesson: LessonFolder) -> Notebook:
    """With blanks, and with no outputs or worked answers. Its metadata names the edition."""
    cells = []
    for number, cell in enumerate(lesson.notebook["cells"], 1):
        try:
            cells += (
                [_blank_cell(cell, tag((lesson.name, number)))] if is_for_learners(cell) else []
            )
        except BlankError as error:
            raise FileError(f"{lesson.notebook_path}, cell {number}, {error}") from None
    _put_place(cells, lesson)
    about = {"pawlab": {"lesson": lesson.name, "edition": edition_of(cells)}}
    return {"cells": cells, "metadata": METADATA | about, "nbformat": 4, "nbformat_minor": 5}


def for_kernels(lesson: LessonFolder) -> dict[str, bytes]:
    """The files of its folder that a learner's kernel needs, by name."""
    code = {it.name: it.read_bytes() for it in lesson.path.glob("*.py") if it.stem != "worksheet"}
    return code | {EDITION: as_bytes(learners_edition(lesson))}


def edition_of(cells: list[dict[str, Any]]) -> str:
    """It changes with the text of any cell."""
    return tag(list(map(source_of, cells)))


def as_bytes(notebook: Notebook) -> bytes:
    """As Jupyter saves it, so that git shows only what has changed."""
    cells = [it | {"source": source_of(it).splitlines(keepends=True)} for it in notebook["cells"]]
    text = json.dumps(notebook | {"cells": cells}, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode()


def _blank_cell(cell: dict[str, Any], spare_id: str) -> dict[str, Any]:
    kept = {name: copy.deepcopy(cell[name]) for name in ("id", "attachments") if name in cell}
    blank = {"id": spare_id, "cell_type": cell["cell_type"], "metadata": {}} | kept
    if cell["cell_type"] != "code":
        return blank | {"source": source_of(cell)}
    return blank | {"source": blanked(source_of(cell)), "outputs": [], "execution_count": None}


def _put_place(cells: list[dict[str, Any]], lesson: LessonFolder) -> None:
    """Only the course's list knows it."""
    for cell in cells if lesson.place else ():
        if cell["cell_type"] == "markdown" and re.search(r"(?m)^# +\S", cell["source"]):
            heading = re.compile(r"(?m)^# +(?:[A-Z]\d+: )?")
            cell["source"] = heading.sub(f"# {lesson.place}: ", cell["source"], count=1)
            return
