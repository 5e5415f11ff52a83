"""predict and prediction."""

import contextlib

from pawlab.course.checking import borrowed
from pawlab.course.exercises import Exercise
from pawlab.course.journal import JOURNAL
from pawlab.course.message_box import MessageBox
from pawlab.course.number_parsing import adds_to, is_blank
from pawlab.course.question_types import KEPT, name_key
from pawlab.course.questions import Prediction, find
from pawlab.course.unmarked_questions import as_typed
from pawlab.support.errors import OptionError


def predict(name: str | Prediction, value: object = ...) -> MessageBox:
    """Keep a guess, to set beside the truth later. It is never marked.

    Args:
        name: A short name for the guess, in quotes, or a `Prediction` of your own.
        value: A number, a text such as "30%", or a few words.

    Example:
        >>> pawlab.predict("my_guess", "30%")
        Your prediction: 30%
        It is not marked. We will come back to it.
    """
    guess = guess_for(name)
    text = None if is_blank(value) else as_typed(value)
    paragraphs: list[str]
    if text is not None:
        if (verdict := guess.answer_from_code(text)) is None:
            return borrowed(guess, "prediction")
        title = "I cannot read that prediction."
        paragraphs = [verdict.message]
        if verdict.result == KEPT:
            title = f"Your prediction: {guess.values[-1]}"
            if adds_to(text, verdict.reading):
                paragraphs.insert(0, verdict.reading)
    elif is_blank(value):
        title = "No new prediction." if guess.values else "No prediction yet."
        paragraphs = [
            "Put your guess in place of the `...` and run the cell again. Any guess will do."
        ]
    else:
        title = "I cannot read that prediction."
        paragraphs = [
            'Words need quotes around them, like `"yes"`. A number, like `0.5`, needs none.'
        ]
    paragraphs += guess.lesson.problems(guess.key)
    return MessageBox("plain", title, tuple(paragraphs), "", guess.record("prediction"))._show()


def prediction(name: str | Prediction) -> str | None:
    """The latest guess that was kept under a name, as text. It is None if there is none.

    Args:
        name: The name that was given to `predict` or `ask`.

    Example:
        >>> kept = pawlab.predict("my_guess", 0.3)
        >>> pawlab.prediction("my_guess")
        '0.3'
    """
    return guess_for(name).latest_answer


def guess_for(name: object) -> Exercise:
    """The prediction of that name in the open lesson. Any other name makes one that takes all."""
    lesson = JOURNAL.open
    if isinstance(name, Prediction):
        lesson.questions[name.name] = name
        return Exercise(lesson, name)
    key = name_key(name, "A prediction")
    with contextlib.suppress(OptionError):
        if isinstance(known := find(key, lesson.lesson, lesson.questions), Prediction):
            return Exercise(lesson, known)
    return Exercise(lesson, Prediction(key, "Your prediction."))
