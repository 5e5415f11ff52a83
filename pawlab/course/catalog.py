"""Every installed lesson's questions."""

from pawlab.course.listing import installed_course
from pawlab.exercises.question import Question


def of_lesson(lesson: int | str) -> list[Question]:
    return list(found.questions().values()) if (found := installed_course().get(lesson)) else []


def by_lesson() -> dict[int, list[Question]]:
    numbers = sorted(one.number for one in installed_course() if one.number is not None)
    return {number: of_lesson(number) for number in numbers}


def retired_from(lesson: int) -> list[Question]:
    return getattr(installed_course().choose(lesson).module("questions"), "RETIRED", [])
