"""The course's lessons, as the report names and orders them."""

from collections.abc import Iterable

from pawlab.course.listing import installed_course
from pawlab.workbook.documents import tag
from pawlab.workbook.page import LessonName

TITLES: dict[LessonName, str] = {it.key: it.title for it in installed_course()}
"""In teaching order."""


def in_teaching_order(lessons: Iterable[LessonName]) -> list[LessonName]:
    """A teacher's own come last, in the order given."""
    given = list(lessons)
    return [it for it in TITLES if it in given] + [it for it in given if it not in TITLES]


def lesson_id(lesson: LessonName) -> str:
    return f"lesson-{lesson}" if isinstance(lesson, int) else f"lesson-own{tag(lesson)}"


def short_name(lesson: LessonName) -> str:
    return f"Lesson {lesson}" if isinstance(lesson, int) else lesson or "No lesson"
