"""Which lessons have practice, and a learner's nth question on one."""

import inspect
from functools import lru_cache

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import folder_for, installed_course
from pawlab.exercises.practice.draws import Draws, Kind
from pawlab.exercises.practice.problem import Problem, can_be_told_apart
from pawlab.exercises.question import title_for
from pawlab.support.errors import FileError, OptionError
from pawlab.support.words import brief, did_you_mean
from pawlab.workbook.page import LessonName, lesson_name

_MOST_DRAFTS = 500

Practiced = LessonFolder | Kind
"""A lesson's kinds, or one that a notebook defines."""


def to_practice(lesson: object) -> Practiced:
    if inspect.isfunction(lesson):
        return lesson
    if (folder := folder_for(lesson_name(lesson))) is None:
        near = did_you_mean(str(lesson), [one.name for one in installed_course()])
        raise OptionError(
            f"There is no lesson {brief(lesson)}{near}: give the name that it gives to `start`."
        )
    if not folder.practice_kinds:
        raise OptionError(f"{folder.heading} has no practice: choose another lesson.")
    return folder


def key_of(practiced: Practiced) -> LessonName:
    """What stored work calls it."""
    return practiced.key if isinstance(practiced, LessonFolder) else short_name(practiced)


def short_name(practiced: Practiced) -> str:
    if isinstance(practiced, LessonFolder):
        return practiced.place or practiced.title
    return title_for(practiced.__name__)


@lru_cache(maxsize=64)
def problem_for(practiced: Practiced, seed: int, number: int) -> Problem:
    """A lesson's kinds take turns, so that a short homework meets them all."""
    name = f"practice {key_of(practiced)} {number}"
    if not isinstance(practiced, LessonFolder):
        return _fair_draft(practiced, seed, name)
    kinds = practiced.practice_kinds
    try:
        return _fair_draft(kinds[(number - 1) % len(kinds)], seed, name)
    except Exception as error:
        raise FileError(practiced.fault(error, "practice.py")) from None


def _fair_draft(kind: Kind, seed: int, name: str) -> Problem:
    for draft in range(_MOST_DRAFTS):
        made = kind(Draws(seed, f"{name} {draft}"))
        problem = made if isinstance(made, Problem) else Problem(made)
        if can_be_told_apart(problem.question):
            return problem
    raise OptionError(
        f"Whatever is drawn, the answer and the mistakes of {problem.question.name}, at line "
        f"{problem.question.made_at.line}, cannot all be told apart."
    )
