"""predict and prediction."""

import contextlib

from pawlab.exercises.kinds.unmarked import ANY_GUESS, Prediction, as_typed
from pawlab.exercises.question import KEPT, name_key
from pawlab.exercises.reading.number_parsing import adds_to, is_blank
from pawlab.notebook.checking import borrowed
from pawlab.notebook.exercises import Exercise, exercise_for
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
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
    if isinstance(name, Prediction):
        return exercise_for(name)
    key = name_key(name, "A prediction")
    with contextlib.suppress(OptionError):
        if isinstance((known := exercise_for(key)).question, Prediction):
            return known
    return Exercise(NOTEBOOK.lesson, Prediction(key, ANY_GUESS))
