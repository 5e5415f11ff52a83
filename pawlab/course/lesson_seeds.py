"""Each learner's own luck."""

import secrets
import unicodedata

from pawlab.core.randomness import Stream
from pawlab.course.message_box import MessageBox
from pawlab.course.number_parsing import is_blank
from pawlab.course.records import JOURNAL
from pawlab.support.arguments import MAX_NAME_LENGTH, person_name, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

_SEEDS = 10**9


def lesson_seed(lesson: int, name: str = "", class_code: str | int = "") -> int:
    """A learner's seed for a lesson, the same on any machine. It also signs the notebook.

    Args:
        lesson: The lesson's number.
        name: The learner's name. Case and spaces do not matter. Without one, the seed is
            drawn at random, once for each kernel.
        class_code: A word from the teacher, such as "9B", so that each class gets other
            cards.

    Example:
        >>> pawlab.lesson_seed(1, "Mia", "9B")
        817999600
    """
    lesson = whole_number("lesson", lesson, 0, 999)
    name = "" if is_blank(name) else person_name(name)
    code = _class_code(class_code)
    JOURNAL.name, JOURNAL.class_code, JOURNAL.lesson = name, code, lesson
    if name:
        who = _plain(name)
        title, message = f"Hello, {name}!", "Your cards are shuffled just for you."
    else:
        if JOURNAL.unnamed_seed is None:
            JOURNAL.unnamed_seed = secrets.randbits(64)
        who = str(JOURNAL.unnamed_seed)
        title = "Hello! What is your name?"
        message = "Type it between the quotes and run the cell again, so that this work is yours."
    MessageBox(
        "good" if name else "plain", title, (message,), "", JOURNAL.record("learner")
    )._show()
    return Stream(f"{lesson} {_plain(code)} {who}", "lesson").bits(0) % _SEEDS


def _class_code(value: object) -> str:
    if is_blank(value):
        return ""
    try:
        return person_name(brief(value) if isinstance(value, int) else value)
    except OptionError:
        raise OptionError(
            f"A class code must be text of up to {MAX_NAME_LENGTH} characters, such as '9B', "
            f"not {brief(value)}."
        ) from None


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
