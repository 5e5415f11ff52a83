"""What `--add` is given: lessons' folders, plain notebooks and data files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pawlab.course.editions import (
    as_one_line,
    for_kernels,
    for_learners,
    named_edition,
    notebook_of,
    unrun,
)
from pawlab.course.finding import HANDED_OUT, handed_out_in
from pawlab.course.folders import (
    EDITION,
    MOST_BYTES,
    WORKED,
    LessonFolder,
    notebook_in,
    read_notebook,
)
from pawlab.course.listing import Course, installed_course
from pawlab.course.used_files import LITTER
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import as_path, read_bytes
from pawlab.support.words import counted
from pawlab.workbook.documents import tag
from pawlab.workbook.hand_in_format import ENDING
from pawlab.workbook.records import source_of

GUIDE, SOLUTIONS = "teachers_guide.md", "solutions"

# It marks its answers, or else saves nothing.
_OF_A_WORKED_COPY = re.compile(r"# (BLANK|BEGIN SOLUTION)\b|pawlab\.start\(.*\bsave\s*=\s*False")


class Addition(NamedTuple):
    name: str
    """Of its notebook or data file, among the learners' notebooks."""
    files: dict[str, bytes]
    """That one, and all that it needs."""
    lesson: LessonFolder | None = None


def read_added(paths: Sequence[str | Path]) -> list[Addition]:
    """It says what it leaves out, and raises one error with every mistake that it can find."""
    found = list(dict.fromkeys(path for given in paths for path in _chosen(as_path(given))))
    faults = [fault for path in found if path.is_dir() for fault in _faults_of(path)]
    if faults:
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
    return added


def addition_at(path: Path) -> Addition:
    if path.is_dir():
        lesson = installed_course().placed(LessonFolder.at(path))
        (notebook, beside), home = for_learners(lesson), handed_out_in(Path(), lesson.key)
        kept = {(home / name).as_posix(): data for name, data in for_kernels(lesson).items()}
        return Addition(lesson.file_name, {lesson.file_name: notebook} | beside | kept, lesson)
    if not _is_notebook(path):
        return Addition(path.name, {path.name: read_bytes(path, MOST_BYTES)})
    name, cells = installed_course().name_now(f"{path.stem}.ipynb"), read_notebook(path)["cells"]
    cells = [unrun(cell, tag((name, place))) for place, cell in enumerate(cells)]
    return Addition(name, {name: as_one_line(notebook_of(cells))})


def lessons_kept_in(folder: Path) -> Iterator[Addition]:
    """Those that were added to a folder of lessons before. They need nothing outside it."""
    for path in sorted(folder.glob(f"{HANDED_OUT}/*/{EDITION}")):
        try:
            yield addition_at(path.parent)
        except FileError as error:
            print(f"Left out {path.parent}: {error}")


def merged(*lists: Iterable[Addition]) -> list[Addition]:
    """A later one replaces an earlier one of its name."""
    return list({one.name.casefold(): one for added in lists for one in added}.values())


def files_of(added: Iterable[Addition]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for one in added:
        for name, data in one.files.items():
            if files.setdefault(name, data) != data:
                raise OptionError(f"Two different files are added as {name}: rename one.")
    return files


def course_with(added: Iterable[Addition]) -> Course:
    return installed_course().with_added(one.lesson for one in added if one.lesson)


def _faults_of(folder: Path) -> list[str]:
    from pawlab.teacher.editing.notebook_checks import faults_of

    if notebook_in(folder) == folder / EDITION:  # It was checked when it was handed out.
        return []
    print(f"Trying the lesson in {folder}.", flush=True)
    return faults_of(folder)


def _chosen(given: Path) -> Iterator[Path]:
    """Learners see all of it, so it takes neither what is for teachers nor anyone's work."""
    if not given.exists():
        raise FileError(f"There is no file or folder {given}: check its name.")
    if notebook_in(given.parent) == given and is_lesson(given.parent):
        given = given.parent
    inside = [*given.glob("*"), *given.glob(f"{HANDED_OUT}/*/")]
    for path in sorted(inside) if given.is_dir() and not is_lesson(given) else [given]:
        if path != given and path.name.startswith((*LITTER, HANDED_OUT)):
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
    code = "\n".join(source_of(it) for it in notebook["cells"] if it["cell_type"] == "code")
    is_secret = path.name in (GUIDE, SOLUTIONS) or path.resolve().parent.name == SOLUTIONS
    if is_secret or _OF_A_WORKED_COPY.search(code):
        return "solutions and the guide never go to learners."
    if named_edition(notebook):
        return "it is a copy of a lesson, and only the lesson's folder can be added."
    if not is_named and not _is_notebook(path):  # A folder may also hold marks or a class list.
        return "a folder gives only its notebooks and lessons. To add this, name it."
    return ""


def is_lesson(path: Path) -> bool:
    """A folder of plain notebooks may happen to have a worked.ipynb or a questions.py."""
    if not path.is_dir() or not notebook_in(path):
        return False
    if (questions := path / "questions.py").is_file():
        return b"QUESTIONS" in read_bytes(questions, MOST_BYTES) or (path / WORKED).exists()
    return len(list(path.glob("*.ipynb"))) <= 1


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and not path.is_dir()
