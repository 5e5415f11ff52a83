"""Which kinds of question each lesson has, and a learner's nth question."""

from functools import lru_cache
from itertools import count

from pawlab.course.practice.kinds import (
    backward,
    bayes,
    binomial,
    bowls,
    complements,
    conditions,
    counting,
    expectation,
    experiments,
    margins,
    payoffs,
    shuffles,
    slots,
    spread,
    waiting,
)
from pawlab.course.practice.problem import Draws, Kind, Problem, can_be_told_apart
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import spans

KINDS: dict[int, tuple[Kind, ...]] = {
    1: counting.KINDS,
    2: complements.KINDS,
    3: conditions.KINDS,
    4: waiting.KINDS,
    5: expectation.KINDS,
    6: slots.KINDS,
    7: backward.KINDS,
    8: binomial.KINDS,
    9: payoffs.KINDS,
    10: bayes.KINDS,
    11: experiments.KINDS,
    13: spread.KINDS,
    15: margins.KINDS,
    16: bowls.KINDS,
    17: shuffles.KINDS,
}
_NOTHING_TO_WORK_OUT = (0, 12, 14)


def lesson_with_practice(lesson: object) -> int:
    number = whole_number("lesson", lesson, 0, 999)
    if number not in KINDS:
        fault = (
            f"Lesson {number} has nothing to work out, so it has no practice"
            if number in _NOTHING_TO_WORK_OUT
            else f"pawlab has no lesson {number}"
        )
        raise OptionError(f"{fault}: choose lesson {spans(KINDS, 'or')}.")
    return number


@lru_cache(maxsize=64)
def problem_for(lesson: int, seed: int, number: int) -> Problem:
    """The kinds take turns, so that a short homework meets them all."""
    kind = KINDS[lesson][(number - 1) % len(KINDS[lesson])]
    drafts = (kind(Draws(seed, f"practice {lesson} {number} {draft}")) for draft in count())
    return next(draft for draft in drafts if can_be_told_apart(draft.question))
