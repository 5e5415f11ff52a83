"""What every kind of question has."""

import inspect
import linecache
import re
import sys
import traceback
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pawlab.drawing.picture import Picture
from pawlab.support.arguments import items_of, true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from
from pawlab.support.words import Named, brief, tidy

RESULTS = ("right", "almost", "wrong", "error", "unreadable", "blank")
"""Of a marked question, best first."""
KEPT = "kept"
"""The result of a prediction or a written answer, which is never marked."""
LONGEST_NAME = 200

_MOST_ITEMS = 50


class Verdict(NamedTuple):
    result: str
    message: str
    misconception: str | None = None
    code: str = ""
    reading: str = ""
    """How a typed number was read."""
    misconception_id: str | None = None
    picture: Picture | None = None
    """The board on which a function went wrong."""


class MadeAt(NamedTuple):
    """Where a question was written."""

    file: str
    line: int
    origin: str
    """It changes with the text of that file or cell, and with the lines that led here."""


class Misconception(NamedTuple):
    """A wrong idea. Call it with a wrong answer and a message, to make a `Mistake`.

    Args:
        id: A short name, such as "chances_add". Marks count by it, so the words can change.
        words: What you read in the marks, and the learner on the card.

    Example:
        >>> CHANCES_ADD = pawlab.questions.Misconception("chances_add", "Chances add")
        >>> slip = CHANCES_ADD("2/6", "Is a second six easier?")
    """

    id: str
    words: str

    def __call__(self, answer: Any, message: str) -> "Mistake":
        return Mistake(self, answer, message)

    def each(self, answers: Iterable[Any], message: str) -> list["Mistake"]:
        """A `Mistake` for each of a list of wrong `answers`, all with the same `message`."""
        return [self(one, message) for one in items_of("answers", answers, _MOST_ITEMS, "[2, 4]")]


@dataclass(frozen=True, init=False)
class Mistake:
    """A known wrong answer, and what to tell a learner who gives it.

    Args:
        misconception: A `Misconception`, or just a few words, such as "Chances add". Then its
            id is made from them.
        answer: The wrong answer, or a function that computes it. For a `Coding` question it
            is a wrong function.
        message: What the learner is told. Do not give the right answer away.

    Example:
        >>> slip = pawlab.questions.Mistake("Chances add", "2/6", "Is a second six easier?")
    """

    misconception: str
    answer: Any
    message: str
    id: str

    def __init__(self, misconception: Misconception | str, answer: Any, message: str) -> None:
        words = misconception.words if isinstance(misconception, Misconception) else misconception
        require_text("A mistake's misconception", words, LONGEST_NAME)
        require_text("A mistake's message", message)
        id = misconception.id if isinstance(misconception, Misconception) else id_for(words)
        id = name_key(id, "A misconception")
        vars(self).update(misconception=words, answer=answer, message=message, id=id)

    def verdict(self) -> Verdict:
        return Verdict("wrong", self.message, self.misconception, misconception_id=self.id)


@dataclass(frozen=True, eq=False, repr=False)
class Question(Named, ABC):
    """What every kind of question takes.

    Args:
        name: A short name for the marks. Keep it once learners have answered.
        prompt: The question, in Markdown, with mathematics between dollar signs.
        title: The card's heading. By default it is made from the name.
        hints: A list of hints, the gentlest first.
        solution: The working, shown after two real tries. The answer is added to it.
        explanation: What the answer teaches. It opens only after an attempt.
        stretch: True makes the question optional.
    """

    name: str
    prompt: str
    _: KW_ONLY
    title: str = ""
    hints: Sequence[str] = ()
    solution: str = ""
    explanation: str = ""
    stretch: bool = False
    made_at: MadeAt = field(init=False)

    _noun = "a question"

    def __post_init__(self) -> None:
        self._set(name=name_key(self.name, "A question"))
        self._set(title=self.title or title_for(self.name), made_at=_caller())
        require_text(f"The title of {self.name}", self.title, LONGEST_NAME)
        require_text(f"The prompt of {self.name}", self.prompt)
        hints = [self.hints] if isinstance(self.hints, str) else self.hints
        self._set(hints=tuple(items_of("hints", hints, _MOST_ITEMS, "['Count the cards.']")))
        for text in (*self.hints, self.solution or "none", self.explanation or "none"):
            require_text(f"A hint, solution or explanation of {self.name}", text)
        true_or_false("stretch", self.stretch)
        # Markdown would take the indentation of a triple-quoted text for code.
        texts = {"prompt": self.prompt, "solution": self.solution, "explanation": self.explanation}
        self._set(**{part: inspect.cleandoc(text or "") for part, text in texts.items()})

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    def _set(self, **fields: object) -> None:
        vars(self).update(fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__} question {self.name!r}: show it with pawlab.ask."

    @abstractmethod
    def mark(self, given: Any) -> Verdict:
        """Judge an answer that is not blank. The message never quotes a typed text."""

    def reading_of(self, given: Any) -> str:
        """How a text is read, which says nothing of whether it is right."""
        return ""


@args_from(Question)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Marked(Question):
    """A question with a right answer.

    Args:
        mistakes: A list of `Mistake`s: the wrong answers that you expect.
        praise: What a learner is told with a right answer.
    """

    answer: Any
    mistakes: Sequence[Mistake] = ()
    praise: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._set(mistakes=mistakes_in("mistakes", self.mistakes))
        require_text(f"The praise of {self.name}", self.praise or "none")
        # A slip in a plain value shows at once. A function waits, since it may be slow.
        for answer in (self.answer, *(mistake.answer for mistake in self.every_mistake)):
            if not callable(answer):
                self._worked_out(answer)

    @property
    def every_mistake(self) -> Sequence[Mistake]:
        """All that a verdict may name."""
        return self.mistakes

    @cached_property
    def right_answer(self) -> Any:
        return self._worked_out(self.answer)

    @cached_property
    def wrong_answers(self) -> list[tuple[Mistake, Any]]:
        return [(mistake, self._worked_out(mistake.answer)) for mistake in self.mistakes]

    @abstractmethod
    def _worked_out(self, answer: Any) -> Any:
        """An author's answer as it is compared, or an OptionError."""

    @abstractmethod
    def answer_text(self) -> str:
        """The right answer as text."""


def mistakes_in(option: str, given: Any) -> tuple[Mistake, ...]:
    example = "[Mistake('Chances add', 2 / 6, 'Look again.')]"
    given = [given] if isinstance(given, Mistake) else given
    mistakes = tuple(items_of(option, given, _MOST_ITEMS, example))
    if not all(isinstance(mistake, Mistake) for mistake in mistakes):
        raise OptionError(f"{option} must be a list such as {example}.")
    return mistakes


def title_for(name: str) -> str:
    return name.replace("_", " ").capitalize()


def id_for(words: str) -> str:
    """For a misconception that has only words."""
    return "_".join(re.findall(r"\w+", words.casefold()))[:LONGEST_NAME] or tidy(words)


def _caller() -> MadeAt:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_code.co_name in ("__post_init__", "__init__"):
        frame = frame.f_back
    file = frame.f_code.co_filename
    linecache.checkcache(file)
    text = "".join(linecache.getlines(file, frame.f_globals))
    calls = [line for it, line in traceback.walk_stack(frame) if it.f_code.co_filename == file]
    origin = zlib.crc32(f"{calls} {text}".encode(errors="replace"))
    return MadeAt(file, frame.f_lineno, f"{origin:x}" if text else "")


def name_key(name: object, whose: str) -> str:
    """A question's name, whatever its capitals and spaces."""
    if not isinstance(name, str) or not 0 < len(tidy(name)) <= LONGEST_NAME:
        raise OptionError(
            f"{whose}'s name must be a short text such as 'my_guess', not {brief(name)}."
        )
    return tidy(name).replace(" ", "_")


def require_text(what: str, value: object, longest: int = 10_000) -> None:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
        raise OptionError(
            f"{what} must be text of up to {longest:,} characters, not {brief(value)}."
        )
