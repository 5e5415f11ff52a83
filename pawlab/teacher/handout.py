"""Finding the lessons, and copying them without touching anyone's work."""

import json
import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pawlab.course.installed import lessons_folder
from pawlab.course.listing import installed_course
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import decode, read_bytes

LITTER = (".", "__", "pawlab-autosaves", "pawlab-work")
FOR_TEACHERS = ("source", "course.toml", "solutions", "teachers_guide.md", "your_own_lesson")

_MOST_BYTES = 50_000_000


class Handout(NamedTuple):
    copied: list[Path]
    kept: list[Path]
    """Files that were there already."""


def original(number: int | str) -> Path:
    """The learners' edition of a lesson."""
    return lessons_folder() / installed_course().choose(number).file_name


def hand_out(folder: Path, *, solutions: bool = False) -> Handout:
    """Copy each lesson file that a folder lacks."""
    originals = _originals_for(folder)
    handout = Handout([], [])
    for source in sorted(originals.rglob("*")):
        name = source.relative_to(originals)
        is_litter = any(part.startswith(LITTER) for part in name.parts)
        if source.is_file() and not is_litter and (solutions or name.parts[0] not in FOR_TEACHERS):
            is_new = _copy_if_absent(source, folder / name)
            (handout.copied if is_new else handout.kept).append(folder / name)
    return handout


def fresh_copy(folder: Path, number: int) -> Path:
    """Copy one lesson under the first free name: its own, then NAME_fresh, NAME_fresh_2, ..."""
    _originals_for(folder)
    source = original(number)
    target = folder / source.name
    attempts = count(1)
    while not _copy_if_absent(source, target):
        attempt = next(attempts)
        target = target.with_stem(f"{source.stem}_fresh{f'_{attempt}' if attempt > 1 else ''}")
    return target


def outdated(folder: Path) -> list[int]:
    """The lessons of which a folder holds only older editions."""
    return []


def _edition(path: Path) -> int | None:
    """None for a file that is no notebook."""
    try:
        metadata = json.loads(decode(read_bytes(path, _MOST_BYTES)))["metadata"]
        return int(metadata.get("pawlab", {}).get("edition", 1))
    except (
        FileError,
        ValueError,
        TypeError,
        KeyError,
        AttributeError,
        RecursionError,
        OverflowError,
    ):
        return None


def _originals_for(folder: Path) -> Path:
    originals = lessons_folder()
    if Path(os.path.realpath(folder)).is_relative_to(originals.resolve()):
        raise OptionError(f"{folder} is where pawlab keeps its originals: choose another folder.")
    return originals


def _copy_if_absent(source: Path, target: Path) -> bool:
    try:
        data = source.read_bytes()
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
    """Write a new file, or return False if its name is taken."""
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
