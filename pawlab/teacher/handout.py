"""Copying the lessons into a folder, without touching anyone's work."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pawlab.course.copies import copies_of, create, edition_at, put_beside
from pawlab.course.editions import as_bytes, edition_in, solution
from pawlab.course.finding import HANDED_OUT
from pawlab.course.folders import MOST_BYTES, LessonFolder
from pawlab.course.guide import whole_guide
from pawlab.course.installed import lessons_folder
from pawlab.course.listing import installed_course
from pawlab.course.used_files import used_files
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import read_bytes, write_atomically
from pawlab.support.shapes import fits
from pawlab.teacher.editing.added import (
    GUIDE,
    SOLUTIONS,
    Addition,
    course_with,
    files_of,
    is_lesson,
    lessons_kept_in,
    merged,
)
from pawlab.workbook.documents import tag

_RECORD = f"{HANDED_OUT}/handed-out.json"
"""A tag of each file of the teacher's, which shows whether anyone has changed it since."""


def original(lesson: int | str) -> Path:
    """The learners' edition of one of pawlab's lessons."""
    return lessons_folder() / installed_course().choose(lesson).file_name


class Handout:
    """It puts pawlab's files only where they are missing, and keeps a teacher's up to date."""

    def __init__(self, folder: Path, added: Sequence[Addition] = ()) -> None:
        if Path(os.path.realpath(folder)).is_relative_to(lessons_folder().resolve()):
            raise OptionError(
                f"{folder} is where pawlab keeps its originals: choose another folder."
            )
        if is_lesson(folder):
            raise OptionError(f"{folder} has your answers in it: give learners another folder.")
        self._folder, self._added, self._earlier = folder, added, list(lessons_kept_in(folder))
        self._course = course_with(every := merged(self._earlier, added))
        self._hers = files_of(every)
        self._ours = {it.file_name: original(it.name).read_bytes() for it in installed_course()}
        self._tags = _read_record(folder / _RECORD)
        self.copied: list[Path] = []
        self.kept: list[Path] = []
        """Files that were there already."""
        self.news: list[str] = []

    def copy(self, *, solutions: bool = False) -> None:
        ours, hers, tags = dict(self._ours), dict(self._hers), dict(self._tags)
        if solutions:
            ours |= _for_teachers(installed_course().lessons, [])
            own = [it.lesson for it in self._added if it.lesson]
            hers |= _for_teachers(own, self._added) if own else {}
        for name in files_of(self._earlier).keys() - hers.keys():
            if name.startswith(f"{HANDED_OUT}/"):
                (self._folder / name).unlink(missing_ok=True)
        for name, data in (ours | hers).items():
            path = self._folder / name
            if name.startswith(f"{HANDED_OUT}/"):
                if not create(path, data) and _tag_at(path) != _tag(data):
                    write_atomically(path, data)
            elif name in hers:
                self._update(name, data, ours.get(name))
            else:
                is_renamed = not path.exists() and any(map(_has_an_old_name, copies_of(path)))
                (self.copied if not is_renamed and create(path, data) else self.kept).append(path)
        if self._tags != tags:
            record = json.dumps({"version": 1, "files": self._tags}, indent=1).encode()
            if not create(self._folder / _RECORD, record):
                write_atomically(self._folder / _RECORD, record)

    def fresh_copy(self, lesson: int | str) -> Path:
        name = self._course.choose(lesson).file_name
        if self._added:
            self.copy()
        return put_beside(self._folder / name, (self._ours | self._hers)[name])

    def outdated(self) -> list[LessonFolder]:
        """Those of pawlab's lessons of which the folder holds only older editions."""
        found = []
        for lesson in installed_course():
            copies = copies_of(self._folder / lesson.file_name)
            editions = {edition_at(it) for it in copies} - {None}
            is_hers = any(it.name in self._tags for it in copies)
            if editions and not is_hers and edition_at(original(lesson.name)) not in editions:
                found.append(lesson)
        return found

    def first_lesson(self) -> str:
        path = self._folder / self._course.lessons[0].file_name
        return (path if path.exists() else copies_of(path)[-1]).name

    def _update(self, name: str, data: bytes, ours: bytes | None) -> None:
        path = self._folder / name
        copies = {it: _tag_at(it) for it in copies_of(path)}
        is_to_work_in = name.endswith(".ipynb") and not name.startswith(f"{SOLUTIONS}/")
        is_there = is_to_work_in and edition_in(json.loads(data)) in map(edition_at, copies)
        if is_there or _tag(data) in copies.values():
            self.kept.append(path)
            return
        untouched = {*self._tags.values(), ours and _tag(ours)} - {None}
        if target := next((it for it in copies if copies[it] in untouched), None):
            write_atomically(target, data)
            self.news.append(f"Replaced {target}, which nobody had changed.")
        elif (target := put_beside(path, data)) != path:
            self.news.append(f"{path} has been changed, so it stays. The new one is {target.name}.")
        self.copied.append(target)
        self._tags[target.relative_to(self._folder).as_posix()] = _tag(data)


def _for_teachers(lessons: Sequence[LessonFolder], added: Sequence[Addition]) -> dict[str, bytes]:
    files = {GUIDE: whole_guide(course_with(added)).encode()}
    for lesson in lessons:
        own = used_files(lesson.path, lesson.notebook["cells"]).beside
        own[lesson.file_name] = as_bytes(solution(lesson))
        files |= {f"{SOLUTIONS}/{name}": data for name, data in own.items()}
    return files


def _has_an_old_name(copy: Path) -> bool:
    return copy.name[0].isdigit()


def _read_record(path: Path) -> dict[str, str]:
    """Without it nothing counts as unchanged, so nothing is lost."""
    with suppress(FileError, ValueError, RecursionError):
        record = json.loads(read_bytes(path, MOST_BYTES))
        if fits(record, {"version": range(1, 2), "files": dict}):
            return {name: str(value) for name, value in record["files"].items()}
    return {}


def _tag(data: bytes) -> str:
    return tag(data.replace(b"\r\n", b"\n"))  # As git may check it out on Windows.


def _tag_at(path: Path) -> str | None:
    with suppress(FileError):
        return _tag(read_bytes(path, MOST_BYTES))
    return None
