"""Predictions: kept, shown again later, and never marked."""

from pawlab.course.message_box import MessageBox
from pawlab.course.number_parsing import is_blank, readings
from pawlab.course.records import JOURNAL
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy

_LONGEST = 200


def predict(name: str, value: object = ...) -> MessageBox:
    """Keep a guess, to set beside the truth later. It is never marked.

    Args:
        name: A short name for the guess, in quotes.
        value: A number, a text such as "30%", or a few words.

    Example:
        >>> pawlab.predict("my_guess", "30%")
        Your prediction: 30%
        It is not marked. We will come back to it.
    """
    key = _key(name)
    guesses = JOURNAL.predictions.setdefault(key, [])
    text = None if is_blank(value) else _as_text(value)
    if text is not None:
        guesses[1:] = [text]
        title, message = f"Your prediction: {text}", "It is not marked. We will come back to it."
    elif is_blank(value):
        title = "No new prediction." if guesses else "No prediction yet."
        message = "Put your guess in place of the `...` and run the cell again. Any guess will do."
    else:
        title = "I cannot read that prediction."
        message = 'Words need quotes around them, like `"yes"`. A number, like `0.5`, needs none.'
    first, latest = (guesses[0], guesses[-1]) if guesses else (None, None)
    record = JOURNAL.record("prediction", question=key, value=latest, first_value=first)
    return MessageBox("plain", title, (message,), "", record)._show()


def prediction(name: str) -> str | None:
    """The latest guess that was kept under a name, as text. It is None if there is none.

    Args:
        name: The name that was given to `predict`.

    Example:
        >>> kept = pawlab.predict("my_guess", 0.3)
        >>> pawlab.prediction("my_guess")
        '0.3'
    """
    guesses = JOURNAL.predictions.get(_key(name))
    return guesses[-1] if guesses else None


def _key(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(tidy(name)) <= _LONGEST:
        raise OptionError(
            f"A prediction's name must be a short text such as 'my_guess', not {brief(name)}."
        )
    return tidy(name).replace(" ", "_")


def _as_text(value: object) -> str | None:
    if isinstance(value, str):
        return " ".join(value.split())[:_LONGEST].encode(errors="replace").decode()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not (numbers := readings(value)):
        return None
    number = numbers[0]
    if number.step:
        return f"{float(number.value):.6g}" if number.step < 1 else str(number.value)
    return str(number.value) if number.value.denominator < 10**9 else f"{float(number.value):.6g}"
