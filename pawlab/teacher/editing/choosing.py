"""Which of the paths that `--add` is given go to learners, once they are found sound."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pawlab.course.editions import (
    named_edition,
)
from pawlab.course.finding import HANDED_OUT
from pawlab.course.folders import (
    EDITION,
    notebook_in,
    read_notebook,
)
from pawlab.course.used_files import LITTER
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import as_path
from pawlab.support.words import counted
from pawlab.teacher.editing.added import (
    GUIDE,
    SOLUTIONS,
    Addition,
    addition_at,
    is_lesson,
    is_notebook,
)
from pawlab.workbook.hand_in_format import ENDING
from pawlab.workbook.records import source_of

# It marks its answers, or else saves nothing.
_OF_A_WORKED_COPY = re.compile(r"# (BLANK|BEGIN SOLUTION)\b|pawlab\.start\(.*\bsave\s*=\s*False")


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
    notebook = read_notebook(path) if is_notebook(path) else {"cells": []}
    code = "\n".join(source_of(it) for it in notebook["cells"] if it["cell_type"] == "code")
    is_secret = path.name in (GUIDE, SOLUTIONS) or path.resolve().parent.name == SOLUTIONS
    if is_secret or _OF_A_WORKED_COPY.search(code):
        return "solutions and the guide never go to learners."
    if named_edition(notebook):
        return "it is a copy of a lesson, and only the lesson's folder can be added."
    if not is_named and not is_notebook(path):  # A folder may also hold marks or a class list.
        return "a folder gives only its notebooks and lessons. To add this, name it."
    return ""
