"""The course: its lessons, in teaching order."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from pawlab.course.folders import LessonFolder
from pawlab.course.installed import LIST, lessons_folder
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, did_you_mean, tidy
from pawlab.workbook.page import LessonName


@dataclass(frozen=True)
class Course:
    lessons: tuple[LessonFolder, ...]

    def __iter__(self) -> Iterator[LessonFolder]:
        return iter(self.lessons)

    def get(self, lesson: LessonName | None) -> LessonFolder | None:
        """By its name or its number, which both last."""
        wanted = tidy(str(lesson))
        return next((one for one in self if wanted in (tidy(one.name), str(one.key))), None)

    def choose(self, lesson: LessonName) -> LessonFolder:
        """For a command, which takes a place such as A6 too."""
        words = tidy(str(lesson))
        wanted = int(words) if words.isdecimal() and len(words) < 4 else words
        by_place = (one for one in self if one.place and tidy(one.place) == words)
        if found := self.get(wanted) or next(by_place, None):
            return found
        first, names = self.lessons[0], [one.name for one in self]
        raise OptionError(
            f"There is no lesson {brief(lesson)}{did_you_mean(words, names)}: give its place, such "
            f"as {first.place}, or its name, such as {first.name}."
        )

    def key_of(self, lesson: LessonName) -> LessonName:
        """What stored work calls a lesson, which need not be in the course."""
        return found.key if (found := self.get(lesson)) else lesson

    def name_now(self, file_name: str) -> str:
        """Of a notebook that earlier releases named by its number, as in 04_am_i_due.ipynb."""
        same = (one for one in self if file_name == f"{one.number or 0:02}_{one.name}.ipynb")
        return next((one.file_name for one in same), file_name)

    def place_of(self, lesson: LessonName) -> str:
        """For a sentence. A lesson that has none keeps its name."""
        return ((found := self.get(lesson)) and found.place) or str(lesson)

    def placed(self, folder: LessonFolder) -> LessonFolder:
        """A teacher's folder, in the place of the lesson of its name."""
        same = self.get(folder.key)
        return replace(same, path=folder.path) if same else folder

    def with_added(self, folders: Iterable[LessonFolder]) -> "Course":
        """Each replaces the lesson of its name, or else joins at the end."""
        every = [*self, *map(self.placed, folders)]
        return Course(tuple({tidy(str(one.key)): one for one in every}.values()))


@cache
def installed_course() -> Course:
    folder = lessons_folder()
    units = tomllib.loads((folder / LIST).read_text("utf-8"))
    return Course(
        tuple(
            LessonFolder(
                folder / "source" / it["name"], **it, place=f"{letter}{place}", unit=unit["title"]
            )
            for letter, unit in units.items()
            for place, it in enumerate(unit["lessons"], 1)
        )
    )
