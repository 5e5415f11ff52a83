"""The exercises: each `lessonNN.py` here lists its own in `QUESTIONS`.

Those that only a released notebook still asks are in its `RETIRED`.
"""

import importlib
import pkgutil
import re
import sys
from collections.abc import Mapping
from functools import cache
from itertools import chain

from pawlab.course.choice_questions import Choice
from pawlab.course.coding_questions import Coding
from pawlab.course.number_questions import Chance, Number
from pawlab.course.question_types import Mistake, Question
from pawlab.course.unmarked_questions import Prediction, Written
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, did_you_mean, tidy

__all__ = ["Chance", "Choice", "Coding", "Mistake", "Number", "Prediction", "Question", "Written"]


def of_lesson(lesson: object) -> list[Question]:
    """In the order that they are asked. A teacher's own lesson has none here."""
    if lesson not in _lessons():
        return []
    questions: list[Question] = importlib.import_module(_module(lesson)).QUESTIONS
    return questions


def retired_from(lesson: int) -> list[Question]:
    """No lesson asks these now, but old notebooks check them by name."""
    return getattr(importlib.import_module(_module(lesson)), "RETIRED", [])


def by_lesson() -> dict[int, list[Question]]:
    return {lesson: of_lesson(lesson) for lesson in _lessons()}


def find(
    name: object, likely_lesson: object = None, met: Mapping[str, Question] | None = None
) -> Question:
    """The question that a text names: one already `met`, or ours, loading few lessons."""
    key = tidy(name).replace(" ", "_") if isinstance(name, str) else None
    names = []
    lessons = sorted(_lessons(), key=lambda lesson: lesson != likely_lesson)
    for question in chain((met or {}).values(), chain.from_iterable(map(_known, lessons))):
        if question.name == key:
            return question
        names.append(question.name)
    raise OptionError(
        f"There is no question called {brief(name)}{did_you_mean(key, names)}: "
        "copy its name, in quotes, from the lesson."
    )


def is_ours(question: Question) -> bool:
    """One of ours can only have come from a lesson that is loaded."""
    loaded = (lesson for lesson in _lessons() if _module(lesson) in sys.modules)
    return any(question in _known(lesson) for lesson in loaded)


def _known(lesson: int) -> list[Question]:
    return [*of_lesson(lesson), *retired_from(lesson)]


def _module(lesson: object) -> str:
    return f"{__name__}.lesson{lesson:02}"


@cache
def _lessons() -> list[int]:
    modules = (module.name for module in pkgutil.iter_modules(__path__))
    return sorted(int(name[-2:]) for name in modules if re.fullmatch(r"lesson\d\d", name))
