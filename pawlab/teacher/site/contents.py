"""What a site offers: the chosen lessons, the teacher's own files, and the two games."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pawlab.course.editions import unrun
from pawlab.course.folders import LessonFolder, title_of
from pawlab.course.listing import installed_course
from pawlab.course.outline import code_of, started_in
from pawlab.teacher.editing.added import Addition, course_with, files_of
from pawlab.teacher.handout import original
from pawlab.workbook.documents import tag
from pawlab.workbook.page import LessonName

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# A lesson says how to install pawlab, which nobody on a site needs to read.
_IMPORT_GUARD = re.compile(r"(?m)^try:\n +import pawlab\nexcept ModuleNotFoundError:\n +raise .*\n")
_GAMES = {"capers": "K-9 Capers", "dig": "DIG"}


class Notebook(NamedTuple):
    path: str
    kind: str
    """'lesson', 'game', or 'own' for one of the teacher's."""
    title: str
    lesson: LessonName | None
    """What it gives to `pawlab.start`."""
    content: dict[str, Any]
    is_added: bool = False
    """Whether it is the teacher's, which may have the name of a lesson or a game."""
    name: str = ""
    place: str = ""
    unit: str = ""
    """These three are its lesson's, if it is in the course."""

    def entry(self) -> dict[str, Any]:
        """Its line in the site's list. A learner's copy with another stamp is an older one."""
        about = {key: value for key, value in self._asdict().items() if key != "content"}
        return about | {"stamp": self.content["metadata"]["pawlab_site"]["stamp"]}


class Contents(NamedTuple):
    notebooks: list[Notebook]
    data: dict[str, bytes]


def gather(lessons: Sequence[LessonName] | None, added: Sequence[Addition]) -> Contents:
    """A teacher's notebook with the name of one of our lessons takes its place."""
    course, data = course_with(added), files_of(added)
    chosen = course if lessons is None else map(course.choose, lessons)
    cells = {
        one.file_name: json.loads(original(one.name).read_bytes())["cells"]
        for one in chosen
        if one.place
    }
    games = {f"play_{name}.ipynb": _game(name) for name in _GAMES}
    own = {
        it.name: json.loads(data.pop(it.name))["cells"]
        for it in added
        if it.name.endswith(".ipynb")
    }
    by_file = {one.file_name: one for one in course}
    notebooks = []
    for path, given in (cells | games | own).items():
        lesson = by_file.get(path)
        kind = "game" if path in games else "lesson" if lesson and lesson.place else "own"
        notebooks.append(_notebook(path, kind, given, lesson)._replace(is_added=path in own))
    return Contents(notebooks, data)


def _game(name: str) -> list[dict[str, Any]]:
    return [
        {"cell_type": "markdown", "source": f"# {_GAMES[name]}"},
        {"cell_type": "code", "source": f"import pawlab\n\ntable = pawlab.play_{name}()\ntable"},
    ]


def _notebook(
    path: str, kind: str, given: list[dict[str, Any]], lesson: LessonFolder | None
) -> Notebook:
    cells = [unrun(cell, tag((path, place))) for place, cell in enumerate(given)]
    for cell in cells:
        cell["source"] = _IMPORT_GUARD.sub("import pawlab\n", cell["source"])
    stamp = tag([cell["source"] for cell in cells])
    metadata = {"kernelspec": _KERNEL, "pawlab_site": {"version": 1, "stamp": stamp}}
    content = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    started = started_in(code_of(content))
    key = None if started is None else installed_course().key_of(started)
    notebook = Notebook(path, kind, title_of(content) or path.removesuffix(".ipynb"), key, content)
    if lesson is None:
        return notebook
    return notebook._replace(name=lesson.name, place=lesson.place, unit=lesson.unit)
