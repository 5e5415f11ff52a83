"""The exercises: each `lessonNN.py` here lists its own in `QUESTIONS`."""

import importlib
import pkgutil
import re

from pawlab.course.choice_questions import Choice
from pawlab.course.coding_questions import Coding
from pawlab.course.number_questions import Chance, Number
from pawlab.course.question_types import Mistake, Question
from pawlab.course.unmarked_questions import Prediction, Written
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, did_you_mean, tidy

__all__ = ["Chance", "Choice", "Coding", "Mistake", "Number", "Prediction", "Question", "Written"]


def of_lesson(lesson: int) -> list[Question]:
    questions: list[Question] = importlib.import_module(f"{__name__}.lesson{lesson:02}").QUESTIONS
    return questions


def by_lesson() -> dict[int, list[Question]]:
    return {lesson: of_lesson(lesson) for lesson in _lessons()}


def find(name: object, likely_lesson: int | None = None) -> Question:
    """The question that a text names, loading no more lessons than it takes."""
    key = tidy(name).replace(" ", "_") if isinstance(name, str) else None
    names = []
    for lesson in sorted(_lessons(), key=lambda lesson: lesson != likely_lesson):
        for question in of_lesson(lesson):
            if question.name == key:
                return question
            names.append(question.name)
    raise OptionError(
        f"There is no question called {brief(name)}{did_you_mean(key, names)}: "
        "copy its name, in quotes, from the lesson."
    )


def _lessons() -> list[int]:
    modules = (module.name for module in pkgutil.iter_modules(__path__))
    return sorted(int(name[-2:]) for name in modules if re.fullmatch(r"lesson\d\d", name))
