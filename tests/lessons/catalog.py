"""The installed lessons' questions, for tests."""

from pawlab.course.listing import find_question, installed_course
from pawlab.course.outline import quizzes_in

TAUGHT = [one for one in installed_course() if not quizzes_in(one.code)]
"""All but the units' quizzes."""


def folder(lesson):
    return installed_course().choose(lesson)


def of_lesson(lesson):
    return list(folder(lesson).questions().values())


def by_lesson():
    return {one.key: of_lesson(one.name) for one in TAUGHT}


def find(name, lesson=None):
    return find_question(name, {} if lesson is None else folder(lesson).questions())
