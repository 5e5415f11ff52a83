"""What a teacher adds for her learners: a lesson, a plain notebook or a data file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pawlab.course import editions
from pawlab.course.blanks import is_worked
from pawlab.course.earlier_handouts import name_now
from pawlab.course.folders import (
    EDITION,
    WORKED,
    LessonFolder,
    is_lesson,
    notebook_in,
    read,
    read_notebook,
)
from pawlab.course.listing import HANDED_OUT, installed_course
from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import as_path
from pawlab.support.words import brief, counted, listed
from pawlab.workbook.documents import tag
from pawlab.workbook.hand_in_format import ENDING

GUIDE, SOLUTIONS = "teachers_guide.md", "solutions"


class Addition(NamedTuple):
    name: str
    """Of its notebook or data file, among the learners' notebooks."""
    files: dict[str, bytes]
    """That one, and all that it needs."""
    lesson: LessonFolder | None = None


class Added:
    """All that a folder, a site or a class has of hers. A later one replaces one of its name."""

    def __init__(self, *lists: Iterable[Addition]) -> None:
        self.each = list({one.name.casefold(): one for each in lists for one in each}.values())
        self.names = [one.name for one in self.each]
        self.lessons = [one.lesson for one in self.each if one.lesson]
        self.course = installed_course().with_added(self.lessons)

    @staticmethod
    def kept_in(folder: Path) -> "Added":
        """The lessons that were added to a folder before. They need nothing outside it."""
        kept = []
        for path in sorted(folder.glob(f"{HANDED_OUT}/*/{EDITION}")):
            try:
                kept.append(addition_at(path.parent))
            except FileError as error:
                print(f"Left out {path.parent}: {error}")
        return Added(kept)

    def __str__(self) -> str:
        return listed(self.names) if self.names else "nothing"

    def files(self) -> dict[str, bytes]:
        files: dict[str, bytes] = {}
        for name, data in (it for one in self.each for it in one.files.items()):
            if files.setdefault(name, data) != data:
                raise OptionError(f"Two different files are added as {name}: rename one.")
        return files

    def without(self, names: Sequence[str], holder: str) -> list[Addition]:
        """Each name is a lesson's or a file's, or the folder that was added."""
        gone = set()
        for name in names:
            meant = {name_now(Path(name).name), f"{name}.ipynb"}
            with suppress(PawlabError):
                lesson = LessonFolder.at(Path(name)).key if notebook_in(Path(name)) else name
                meant.add(self.course.choose(lesson).file_name)
            if meant.isdisjoint(self.names):
                raise OptionError(
                    f"{brief(name)} was not added to this {holder}, which has {self} of yours."
                )
            gone |= meant
        return [one for one in self.each if one.name not in gone]


def addition_at(path: Path) -> Addition:
    if path.is_dir():
        lesson = installed_course().at(path)
        return Addition(lesson.file_name, editions.handed_out(lesson), lesson)
    if not _is_notebook(path):
        return Addition(path.name, {path.name: read(path)})
    name, cells = name_now(f"{path.stem}.ipynb"), read_notebook(path)["cells"]
    cells = [editions.unrun(cell, tag((name, place))) for place, cell in enumerate(cells)]
    return Addition(name, {name: editions.as_one_line(editions.notebook_of(cells))})


def read_added(paths: Sequence[str | Path]) -> Added:
    """It says what it leaves out, and raises one error with every mistake that it can find."""
    found = list(dict.fromkeys(path for given in paths for path in _chosen(as_path(given))))
    lessons = [path for path in found if path.is_dir()]
    if faults := [fault for path in lessons for fault in _faults_of(path, lessons)]:
        start = f"Nothing was added. Mend {counted(len(faults), 'mistake')}, and try again:"
        raise FileError("\n  ".join([start, *faults]))
    added, sources = list(map(addition_at, found)), dict[str, Path]()
    for path, one in zip(found, added, strict=True):
        if not (first := sources.setdefault(one.name.casefold(), path)).samefile(path):
            raise OptionError(f"{first} and {path} have one name, {one.name}: rename one.")
        beside = [name for name in one.files if not name.startswith(HANDED_OUT)]
        for name in beside:
            if re.search(r"[%#?:\\]", name) or not name.isprintable():
                raise OptionError(
                    f"{name} cannot be part of a link: rename it without % # ? : or \\."
                )
        if one.lesson:
            print(f"{one.lesson.heading} is ready. Learners get {', '.join(beside)}.")
    return Added(added)


def _faults_of(folder: Path, lessons: list[Path]) -> list[str]:
    from pawlab.teacher.editing.checks import faults_of

    if notebook_in(folder) == folder / EDITION:  # It was checked when it was handed out.
        return []
    print(f"Trying the lesson in {folder}.")
    return faults_of(folder, lessons)


def _chosen(given: Path) -> Iterator[Path]:
    """Learners see all of it, so it takes neither what is for teachers nor anyone's work."""
    if not given.exists():
        raise FileError(f"There is no file or folder {given}: check its name.")
    if notebook_in(given.parent) == given and is_lesson(given.parent):
        given = given.parent
    inside = [*given.glob("*"), *(it.parent for it in given.glob(f"{HANDED_OUT}/*/{EDITION}"))]
    for path in sorted(inside) if given.is_dir() and not is_lesson(given) else [given]:
        if path != given and path.name.startswith((*editions.LITTER, HANDED_OUT)):
            continue
        if reason := _why_not(path, is_named=path == given):
            print(f"Left out {path}: {reason}")
        else:
            yield path


def _why_not(path: Path, is_named: bool) -> str:
    if is_lesson(path):
        return ""
    if path.name.lower().endswith(ENDING):
        return "it is a learner's work."
    notebook = read_notebook(path) if _is_notebook(path) else {"cells": []}
    if path.name in (GUIDE, SOLUTIONS) or path.resolve().parent.name == SOLUTIONS:
        return "solutions and the guide never go to learners."
    if worked := [number for number, it in enumerate(notebook["cells"], 1) if is_worked(it)]:
        _refuse_if_renamed(path, notebook["cells"])
        return f"its cell {worked[0]} is a worked copy's, and solutions never go to learners."
    if editions.named_edition(notebook):
        return "it is a copy of a lesson, and only the lesson's folder can be added."
    if not is_named and not _is_notebook(path):  # A folder may also hold marks or a class list.
        return "a folder gives only its notebooks and lessons. To add this, name it."
    return ""


def _refuse_if_renamed(worked: Path, cells: list[editions.Cell]) -> None:
    """A plain notebook would import the questions.py beside it."""
    folder = worked.parent
    is_alone = (folder / "questions.py").is_file() and len(list(folder.glob("*.ipynb"))) == 1
    if is_alone and "questions.py" not in editions.used_files(folder, cells).beside:
        raise FileError(f"A lesson's notebook must be called {WORKED}: rename {worked}.")


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and not path.is_dir()
