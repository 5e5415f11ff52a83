"""Copying the lessons into a folder, without touching anyone's work."""

import json
import os
import re
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from pawlab.course.copies import (
    copied_from,
    copies_of,
    create,
    edition_at,
    put_beside,
    without_fresh,
)
from pawlab.course.earlier_handouts import is_earlier_name
from pawlab.course.editions import as_bytes, edition_in, solution, used_files
from pawlab.course.folders import EDITION, LessonFolder, is_lesson, read
from pawlab.course.installed import lessons_folder
from pawlab.course.listing import HANDED_OUT, Course, installed_course
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import decode, write_atomically
from pawlab.support.shapes import fits
from pawlab.support.words import counted, listed
from pawlab.teacher.editing.added import GUIDE, SOLUTIONS, Added, Addition, read_added
from pawlab.teacher.progress_notebook import PROGRESS, beside_the_lessons
from pawlab.workbook.documents import tag

_RECORD = f"{HANDED_OUT}/handed-out.json"
"""A tag of each file of the teacher's, which shows whether anyone has changed it since."""
_IDEA = re.compile(r"(?m)^\*\*Idea\.\*\* +(.*)")
_TITLE = re.compile(r"\A\s*# .*")
_CODE_OR_HEADING = re.compile(r"(?ms)^```.*?^```|^(#+ )")


def hand_out(arguments: Namespace) -> None:
    """`pawlab lessons`."""
    handout = Handout(arguments.folder, read_added(arguments.add).each)
    handout.take_back(arguments.remove)
    if (chosen := arguments.fresh) is not None:
        lesson = handout.hers.course.choose(chosen)
        if arguments.add:
            handout.copy()
        print(f"A fresh copy of lesson {chosen} is in {handout.fresh_copy(lesson)}.")
        return
    handout.copy(solutions=arguments.solutions)
    for lesson in handout.outdated() if arguments.newer else ():
        print(f"The newer lesson {lesson.place} is in {handout.fresh_copy(lesson)}.")
    handout.tell_of_changes()
    if handout.copied or not arguments.add:
        print(f"Copied {counted(handout.copied, 'file')} into {arguments.folder}.")
    if handout.kept and not arguments.add:
        print(
            f"Left {counted(len(handout.kept), 'file')} there unchanged. "
            "For a new copy of one lesson, add --fresh and its place, such as A6."
        )
    handout.tell_of_newer_editions()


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
        self._folder, self._added, self._earlier = folder, Added(added), Added.kept_in(folder)
        self._ours = {it.file_name: original(it.name).read_bytes() for it in installed_course()}
        self._ours[PROGRESS] = as_bytes(beside_the_lessons())
        self._tags = _read_record(folder / _RECORD)
        self.hers = Added(self._earlier.each, added)
        self.copied, self.kept = 0, set[str]()

    def take_back(self, names: Sequence[str]) -> None:
        """Of her files, only those that nobody has changed. `copy` must follow."""
        plain = {copied_from(it) for it in self._tags if Path(it).name == it} - {GUIDE}
        plain -= self._earlier.files().keys()
        before = Added(self._earlier.each, (Addition(it, {it: b""}) for it in sorted(plain)))
        left = before.without(names, "folder")
        self.hers = Added((it for it in left if it.lesson), self._added.each)
        gone = before.files().keys() - Added(left).files().keys() - self.hers.files().keys()
        first = {it: copied_from(it.removeprefix(f"{SOLUTIONS}/")) for it in self._tags}
        for name in (it for it in first if first[it] in gone):
            if _tag_at(path := self._folder / name) == self._tags.pop(name):
                _delete(path)
                print(f"Removed {path}, which nobody had changed.")
            elif path.exists():
                print(f"{path} has been changed, so it stays.")

    def copy(self, *, solutions: bool = False) -> None:
        ours, hers = dict(self._ours), self.hers.files()
        if solutions:
            ours |= _for_teachers(installed_course(), installed_course())
            hers |= _for_teachers(own, self._added.course) if (own := self._added.lessons) else {}
            for lesson in installed_course():
                name = f"{SOLUTIONS}/{lesson.file_name}"
                if name not in hers and self._is_hers(lesson.file_name):
                    del ours[name]
                    print(
                        f"Left out pawlab's solution to {lesson.place}, since the lesson here is "
                        "your own. For yours, give --add and its folder with --solutions."
                    )
        for name in self._earlier.files().keys() - hers.keys():
            if name.startswith(f"{HANDED_OUT}/"):
                _delete(self._folder / name)
        for name, data in (ours | hers).items():
            path = self._folder / name
            if name.startswith(f"{HANDED_OUT}/"):
                _write(path, data)
            elif name in hers:
                self._update(name, data, ours.get(name))
            elif _has_earlier_copy(path) or not create(path, data):
                self.kept.add(name)
            else:
                self.copied += 1
        if self._tags != _read_record(record := self._folder / _RECORD):
            _write(record, json.dumps({"version": 1, "files": self._tags}, indent=1).encode())

    def fresh_copy(self, lesson: LessonFolder) -> Path:
        self.copied += 1
        data = (self._ours | self.hers.files())[lesson.file_name]
        return put_beside(self._folder / lesson.file_name, data)

    def outdated(self) -> Iterator[LessonFolder]:
        """Those of pawlab's lessons of which the folder holds only older editions."""
        for lesson in installed_course():
            editions = set(map(edition_at, copies_of(self._folder / lesson.file_name))) - {None}
            is_older = editions and edition_at(original(lesson.name)) not in editions
            if is_older and not self._is_hers(lesson.file_name):
                yield lesson

    def tell_of_changes(self) -> None:
        """In what was added again. It follows `copy`."""
        earlier = {one.name: _lessons_own(one) for one in self._earlier.each}
        for one in self._added.each:
            before, now = earlier.get(one.name, {}), _lessons_own(one)
            if changed := sorted({name for name, _ in before.items() ^ now.items() if before}):
                words = ("the notebook" if it == EDITION else it for it in changed)
                print(f"Updated {listed(words)} of {one.name}.")
                if EDITION not in changed:
                    print("Every copy there has the change when it is next run from the top.")
            elif one.name in self.kept and before == now:
                print(
                    f"For learners, {one.name} is the same as last time. "
                    "If you have changed it, save your files and add it again."
                )

    def tell_of_newer_editions(self) -> None:
        if places := [lesson.place for lesson in self.outdated()]:
            print(
                f"There is a newer edition of lesson{'s' * (len(places) > 1)} {listed(places)}. "
                "Yours are left as they are. To put the newer ones beside them, run: "
                f'pawlab lessons "{self._folder}" --newer'
            )

    def _is_hers(self, name: str) -> bool:
        copies = copies_of(self._folder / name)
        return name in self.hers.names or any(it.name in self._tags for it in copies)

    def _update(self, name: str, data: bytes, ours: bytes | None) -> None:
        path = self._folder / name
        copies = {it: _tag_at(it) for it in copies_of(path)}
        is_to_work_in = name.endswith(".ipynb") and not name.startswith(f"{SOLUTIONS}/")
        is_there = is_to_work_in and edition_in(json.loads(data)) in map(edition_at, copies)
        if is_there or _tag(data) in copies.values():
            self.kept.add(name)
            return
        untouched = {*self._tags.values(), ours and _tag(ours)} - {None}
        if target := next((it for it in copies if copies[it] in untouched), None):
            write_atomically(target, data)
            print(f"Replaced {target}, which nobody had changed.")
        elif (target := put_beside(path, data)) != path:
            print(f"{path} has been changed, so it stays. The new one is {target.name}.")
        self.copied += 1
        self._tags[target.relative_to(self._folder).as_posix()] = _tag(data)


def _lessons_own(added: Addition) -> dict[str, str]:
    """A tag of each file in its folder for kernels, by its name there."""
    inside = (name for name in added.files if name.startswith(f"{HANDED_OUT}/"))
    return {name.split("/", 2)[2]: _tag(added.files[name]) for name in inside}


def _has_earlier_copy(path: Path) -> bool:
    return any(is_earlier_name(without_fresh(it.name)) for it in copies_of(path))


def _for_teachers(lessons: Iterable[LessonFolder], course: Course) -> dict[str, bytes]:
    files = {GUIDE: whole_guide(course).encode()}
    for lesson in lessons:
        own = used_files(lesson.path, lesson.notebook["cells"]).beside
        own[lesson.file_name] = as_bytes(solution(lesson))
        files |= {f"{SOLUTIONS}/{name}": data for name, data in own.items()}
    return files


def whole_guide(course: Course) -> str:
    """As Markdown."""
    pages = {lesson: _page(lesson) for lesson in course}
    parts = [(lessons_folder() / "teachers_guide.md").read_text("utf-8").strip(), "## The route"]
    for unit, lessons in groupby(course, lambda lesson: lesson.unit):
        route = [[f"- **{it.heading}**", *_IDEA.findall(pages[it])[:1]] for it in lessons]
        parts += [f"### {unit or 'Your own lessons'}", "\n".join(map(" – ".join, route))]
    parts += [f"## {lesson.heading}\n\n{page}" for lesson, page in pages.items() if page]
    return "\n\n".join(parts) + "\n"


def _page(lesson: LessonFolder) -> str:
    """Without its title, and with its headings one level down."""
    if not (path := lesson.path / "guide.md").is_file():
        return ""
    text = _TITLE.sub("", "\n".join(decode(read(path)).splitlines()))
    return _CODE_OR_HEADING.sub(lambda it: f"#{it[1]}" if it[1] else it[0], text).strip()


def _read_record(path: Path) -> dict[str, str]:
    """Without it nothing counts as unchanged, so nothing is lost."""
    with suppress(FileError, ValueError, RecursionError):
        record = json.loads(read(path))
        if fits(record, {"version": range(1, 2), "files": dict}):
            return {name: str(value) for name, value in record["files"].items()}
    return {}


def _tag(data: bytes) -> str:
    return tag(data.replace(b"\r\n", b"\n"))  # As git may check it out on Windows.


def _tag_at(path: Path) -> str | None:
    with suppress(FileError):
        return _tag(read(path))
    return None


def _write(path: Path, data: bytes) -> None:
    if not create(path, data) and _tag_at(path) != _tag(data):
        write_atomically(path, data)


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path} cannot be removed: {error.strerror}.") from None
