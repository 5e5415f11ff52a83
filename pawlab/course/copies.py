"""The copies of a notebook in a learner's folder, and adding one without touching anyone's work."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from pawlab.course.earlier_handouts import name_now
from pawlab.course.editions import edition_in, handed_out
from pawlab.course.folders import LessonFolder, read_notebook
from pawlab.course.listing import HANDED_OUT
from pawlab.support.errors import FileError

_FRESH = re.compile(r"_fresh(_\d+)?(?=\.\w+$)")


def copies_of(path: Path) -> list[Path]:
    beside = sorted(path.parent.glob(f"*{path.suffix}"))
    return [it for it in beside if path.name in (it.name, copied_from(it.name))]


def copied_from(name: str) -> str:
    """The name of the file of which this is a fresh copy, or an earlier release's."""
    return name_now(without_fresh(name))


def without_fresh(name: str) -> str:
    return _FRESH.sub("", name)


def edition_at(path: Path) -> str | None:
    """None for a file that is no notebook."""
    with suppress(FileError):
        return edition_in(read_notebook(path))
    return None


def put_beside(path: Path, data: bytes) -> Path:
    """Under the first free name: its own, then NAME_fresh, NAME_fresh_2, ..."""
    endings = chain(["", "_fresh"], (f"_fresh_{number}" for number in count(2)))
    targets = (path.with_stem(path.stem + ending) for ending in endings)
    return next(target for target in targets if create(target, data))


def create(target: Path, data: bytes) -> bool:
    """Write a new file, or return False if its name is taken."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(target):  # Windows would follow a dead link, or deny a folder's name.
            return False
        with suppress(FileExistsError):
            _write_new(target, data)
            return True
        return False
    except (FileExistsError, NotADirectoryError):
        raise FileError(
            f"A file is in the way of the folder {target.parent}: choose another name."
        ) from None
    except OSError as error:
        raise FileError(
            f"{target} cannot be written ({error.strerror}): choose another folder."
        ) from None


def _write_new(target: Path, data: bytes) -> None:
    file = target.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        target.unlink()  # Half a lesson would pass for a learner's work, and be kept for ever.
        raise


def newest_copy(folder: Path, lesson: LessonFolder) -> Path | None:
    """The one that has the edition which a teacher handed out last."""
    copies = copies_of(folder / lesson.file_name)
    return next((it for it in copies if edition_at(it) == edition_in(lesson.notebook)), None)


def put_newest_copy(folder: Path, lesson: LessonFolder) -> Path:
    """With any file of hers that it needs and the folder lacks."""
    files = handed_out(lesson)
    notebook = files.pop(lesson.file_name)
    for name, data in files.items():
        if not name.startswith(f"{HANDED_OUT}/"):
            create(folder / name, data)
    return newest_copy(folder, lesson) or put_beside(folder / lesson.file_name, notebook)
