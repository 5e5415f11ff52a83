"""The course in teaching order, and finding a lesson's folder: a teacher's, or else pawlab's."""

import os
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from pathlib import Path

from pawlab.course.folders import LessonFolder, notebook_in
from pawlab.course.installed import LIST, lessons_folder
from pawlab.exercises.question import Question
from pawlab.support.errors import FileError, OptionError
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.words import brief, did_you_mean, tidy
from pawlab.workbook.documents import file_name
from pawlab.workbook.page import LessonName, number_or_name

HANDED_OUT = "pawlab-course"
"""The folder, beside learners' notebooks, with the lessons that their teacher changed or wrote."""

_opened: dict[str, LessonFolder] = {}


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
        by_place = (one for one in self if one.place and tidy(one.place) == words)
        if found := self.get(number_or_name(words)) or next(by_place, None):
            return found
        first, names = self.lessons[0], [one.name for one in self]
        raise OptionError(
            f"There is no lesson {brief(lesson)}{did_you_mean(words, names)}: give its place, such "
            f"as {first.place}, or its name, such as {first.name}."
        )

    def key_of(self, lesson: LessonName) -> LessonName:
        """What stored work calls a lesson, which need not be in the course."""
        return found.key if (found := self.get(lesson)) else lesson

    def place_of(self, lesson: LessonName) -> str:
        """For a sentence. A lesson that has none keeps its name."""
        return ((found := self.get(lesson)) and found.place) or str(lesson)

    def at(self, path: Path) -> LessonFolder:
        """A teacher's folder, in the place of the lesson of its name."""
        same = self.get((folder := LessonFolder.at(path)).key)
        return replace(same, path=path, original=same.original or same) if same else folder

    def with_added(self, folders: Iterable[LessonFolder]) -> "Course":
        """Each replaces the lesson of its name, or else joins at the end."""
        return Course(tuple({tidy(str(one.key)): one for one in (*self, *folders)}.values()))


@cache
def installed_course() -> Course:
    lessons, source = [], lessons_folder() / "source"
    for letter, unit in tomllib.loads((lessons_folder() / LIST).read_text("utf-8")).items():
        for number, it in enumerate(unit["lessons"], 1):
            place = f"{letter}{number}"
            lessons.append(LessonFolder(source / it["name"], **it, place=place, unit=unit["title"]))
    return Course(tuple(lessons))


def handed_out_in(folder: Path, lesson: LessonName) -> Path:
    """Where a teacher's lesson goes, among the notebooks that she hands out."""
    ours = installed_course().get(lesson)
    return folder / HANDED_OUT / file_name(tidy(ours.name if ours else str(lesson)))


def folder_for(lesson: LessonName) -> LessonFolder | None:
    """None for a lesson that is only a notebook."""
    course, here = installed_course(), beside_the_notebook("")
    shared = here / os.path.expanduser(os.environ.get("PAWLAB_COURSE", ""))  # noqa: PTH111
    places = here, *(handed_out_in(it, lesson) for it in (shared, here, here.parent))
    if notebook_in(here):  # A teacher's quiz may draw on another lesson of hers, beside this one.
        places += (here.absolute().parent / file_name(tidy(str(lesson))),)
    for path in filter(notebook_in, places):
        try:
            found = next((one for one in course if one.path == path), None) or course.at(path)
        except FileError:
            if path == here:  # It only looks like a lesson's folder.
                continue
            raise
        if Course((found,)).get(lesson):
            # The same object until its files change, so that an edit shows when `start` runs again.
            return found if found in course else _opened.setdefault(found.version, found)
    return course.get(lesson)


def find_question(name: object, near: dict[str, Question]) -> Question:
    """One of those that are `near`, or else any lesson's, loading as few as it can."""
    key = tidy(name).replace(" ", "_") if isinstance(name, str) else None
    names = []
    for questions in chain([near], (lesson.questions() for lesson in installed_course())):
        for question in questions.values():
            if question.name == key:
                return question
            names.append(question.name)
    raise OptionError(
        f"There is no question called {brief(name)}{did_you_mean(key, names)}: "
        "copy its name, in quotes, from the lesson."
    )
