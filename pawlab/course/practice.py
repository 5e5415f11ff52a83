"""Which lessons have practice, and a learner's nth question on one."""

from functools import lru_cache

from pawlab.course.finding import folder_for
from pawlab.course.folders import LessonFolder
from pawlab.course.listing import installed_course
from pawlab.exercises.practice.problem import Draws, Problem, can_be_told_apart, problem_from
from pawlab.support.errors import FileError, OptionError
from pawlab.support.words import brief, did_you_mean
from pawlab.workbook.page import lesson_name

_MOST_DRAFTS = 500


def lesson_with_practice(lesson: object) -> LessonFolder:
    folder = folder_for(lesson_name(lesson))
    if folder is None:
        near = did_you_mean(str(lesson), [one.name for one in installed_course()])
        raise OptionError(
            f"There is no lesson {brief(lesson)}{near}: give the name that it gives to `start`."
        )
    if not folder.practice_kinds:
        raise OptionError(f"{folder.heading} has no practice: choose another lesson.")
    return folder


@lru_cache(maxsize=64)
def problem_for(lesson: LessonFolder, seed: int, number: int) -> Problem:
    """The kinds take turns, so that a short homework meets them all."""
    kind = lesson.practice_kinds[(number - 1) % len(lesson.practice_kinds)]
    try:
        for draft in range(_MOST_DRAFTS):
            problem = problem_from(kind, Draws(seed, f"practice {lesson.key} {number} {draft}"))
            if can_be_told_apart(problem.question):
                return problem
    except Exception as error:
        raise FileError(lesson.fault(error, "practice.py")) from None
    raise FileError(
        f"{lesson.path / 'practice.py'}, line {problem.question.made_at.line}: whatever is drawn, "
        f"the answer and the mistakes of {problem.question.name} cannot all be told apart."
    )
