"""Which folder a running notebook's lesson comes from: a teacher's if it has one, or pawlab's."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from pawlab.course.folders import LessonFolder, notebook_in
from pawlab.course.listing import Course, installed_course
from pawlab.exercises.question import Question
from pawlab.support.errors import FileError, OptionError
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.words import brief, did_you_mean, tidy
from pawlab.workbook.documents import file_name
from pawlab.workbook.page import LessonName

HANDED_OUT = "pawlab-course"
"""The folder, beside learners' notebooks, with the lessons that their teacher changed or wrote."""

_opened: dict[str, LessonFolder] = {}


def handed_out_in(folder: Path, lesson: LessonName) -> Path:
    """Where a teacher's lesson goes, among the notebooks that she hands out."""
    ours = installed_course().get(lesson)
    return folder / HANDED_OUT / file_name(tidy(ours.name if ours else str(lesson)))


def folder_for(lesson: LessonName) -> LessonFolder | None:
    """None for a lesson that is only a notebook."""
    course, here = installed_course(), beside_the_notebook("")
    shared = here / os.path.expanduser(os.environ.get("PAWLAB_COURSE", ""))  # noqa: PTH111
    for path in (here, *(handed_out_in(it, lesson) for it in (shared, here, here.parent))):
        found = _open(path, course, must_be_sound=path != here) if notebook_in(path) else None
        if found and Course((found,)).get(lesson):
            return found
    return course.get(lesson)


def _open(path: Path, course: Course, must_be_sound: bool) -> LessonFolder | None:
    """The same object until its files change, so that an edit shows when `start` runs again."""
    if ours := next((one for one in course if one.path == path), None):
        return ours
    with contextlib.nullcontext() if must_be_sound else contextlib.suppress(FileError):
        folder = course.placed(LessonFolder.at(path))
        return _opened.setdefault(folder.version, folder)
    return None


def find_question(name: object, near: dict[str, Question]) -> Question:
    """One of those that are `near`, or else any lesson's, loading as few as it can."""
    key = tidy(name).replace(" ", "_") if isinstance(name, str) else None
    names = []
    for question in _every_question(near):
        if question.name == key:
            return question
        names.append(question.name)
    raise OptionError(
        f"There is no question called {brief(name)}{did_you_mean(key, names)}: "
        "copy its name, in quotes, from the lesson."
    )


def _every_question(near: dict[str, Question]) -> Iterator[Question]:
    yield from near.values()
    for lesson in installed_course():
        yield from lesson.questions().values()
