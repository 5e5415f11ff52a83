"""The installed lessons' questions, for tests."""

from pawlab.course.listing import find_question, installed_course


def folder(lesson):
    return installed_course().choose(lesson)


def of_lesson(lesson):
    return list(folder(lesson).questions().values())


def by_lesson():
    return {one.key: of_lesson(one.name) for one in installed_course()}


def find(name, lesson=None):
    return find_question(name, {} if lesson is None else folder(lesson).questions())
