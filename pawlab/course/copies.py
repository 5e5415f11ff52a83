"""The copies of a notebook in a learner's folder, and adding one without touching anyone's work."""

import os
import re
from itertools import count
from pathlib import Path

from pawlab.course.editions import edition_in, for_learners
from pawlab.course.folders import LessonFolder, read_notebook
from pawlab.course.listing import installed_course
from pawlab.support.errors import FileError

_FRESH = re.compile(r"_fresh(_\d+)?(?=\.\w+$)")


def copies_of(path: Path) -> list[Path]:
    """Under its own name, a fresh copy's, or an earlier release's."""
    name_now = installed_course().name_now
    beside = sorted(path.parent.glob(f"*{path.suffix}"))
    return [it for it in beside if path.name in (it.name, name_now(_FRESH.sub("", it.name)))]


def edition_at(path: Path) -> str | None:
    """None for a file that is no notebook."""
    try:
        return edition_in(read_notebook(path))
    except FileError:
        return None


def put_beside(path: Path, data: bytes) -> Path:
    """Under the first free name: its own, then NAME_fresh, NAME_fresh_2, ..."""
    target, attempts = path, count(1)
    while not create(target, data):
        attempt = next(attempts)
        target = path.with_stem(f"{path.stem}_fresh{f'_{attempt}' if attempt > 1 else ''}")
    return target


def create(target: Path, data: bytes) -> bool:
    """Write a new file, or return False if its name is taken."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        return _create(target, data)
    except (FileExistsError, NotADirectoryError):
        raise FileError(
            f"A file is in the way of the folder {target.parent}: choose another name."
        ) from None
    except OSError as error:
        raise FileError(
            f"{target} cannot be written ({error.strerror}): choose another folder."
        ) from None


def _create(target: Path, data: bytes) -> bool:
    if os.path.lexists(target):  # Windows would follow a dead link, or deny a folder's name.
        return False
    try:
        file = target.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(data)
    except BaseException:
        target.unlink()  # Half a lesson would pass for a learner's work, and be kept for ever.
        raise
    return True


def newest_copy(folder: Path, lesson: LessonFolder) -> Path | None:
    """The one that has the edition which a teacher handed out last."""
    copies = copies_of(folder / lesson.file_name)
    return next((it for it in copies if edition_at(it) == edition_in(lesson.notebook)), None)


def put_newest_copy(folder: Path, lesson: LessonFolder) -> Path:
    """With any file of hers that it needs and the folder lacks."""
    notebook, beside = for_learners(lesson)
    for name, data in beside.items():
        create(folder / name, data)
    return newest_copy(folder, lesson) or put_beside(folder / lesson.file_name, notebook)
