"""Questions that are answered with one of a few options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pawlab.exercises.question import Marked, Verdict, require_text
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from
from pawlab.support.words import brief, listed, tidy

_MOST_OPTIONS = 20

Options = Mapping[str, str] | Sequence[str]


def option_texts(options: object) -> dict[str, str]:
    """Each option's text by its key. In a list, a text is its own key."""
    if isinstance(options, Mapping):
        pairs = list(options.items())
    else:
        pairs = [(it, it) for it in items_of("options", options, _MOST_OPTIONS, "['yes', 'no']")]
    texts = {_as_text(key): _as_text(text) for key, text in pairs}
    for text in (*texts, *texts.values()):
        require_text("An option", text, 400)
    if not 2 <= len(set(map(tidy, texts))) == len(pairs) <= _MOST_OPTIONS:
        raise OptionError(f"options must hold 2 to {_MOST_OPTIONS} different texts.")
    return texts


def chosen(texts: Mapping[str, str], given: object) -> str | None:
    """The key of the option that an answer names, by its key or its text."""
    answer = _as_text(given)
    if answer in texts:
        return answer
    return next((k for k, text in texts.items() if _bare(answer) in (_bare(k), _bare(text))), None)


def no_such_option(texts: Mapping[str, str]) -> Verdict:
    keys = listed((f'`"{key}"`' for key in texts), "or")
    return Verdict("unreadable", f"Choose {keys}, with the quotes.")


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else brief(value)


def _bare(text: str) -> str:
    return tidy(text).strip("().! ")


@args_from(Marked)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Choice(Marked):
    """A question with options to click, one of which is right.

    Args:
        answer: The right option or its key, or a function that computes it.
        mistakes: A list of `Mistake`s, each with a wrong option as its answer.
        options: A list of texts, or texts by their keys: `{"a": "Dig.", "b": "Deliver."}`.

    Example:
        >>> from pawlab.questions import Choice
        >>> due = Choice("due", "Is a six due?", options=["yes", "no"], answer="no")
        >>> pawlab.check(due, "No").correct
        True
    """

    options: Options

    def __post_init__(self) -> None:
        self._set(options=option_texts(self.options))
        super().__post_init__()

    @property
    def option_texts(self) -> Mapping[str, str]:
        assert isinstance(self.options, Mapping)
        return self.options

    def _worked_out(self, answer: Any) -> str:
        value = answer() if callable(answer) else answer
        if (key := chosen(self.option_texts, value)) is None:
            raise OptionError(
                f"An answer of {self.name} must be {listed(map(brief, self.option_texts), 'or')}, "
                f"not {brief(value)}."
            )
        return key

    def mark(self, given: Any) -> Verdict:
        if (key := chosen(self.option_texts, given)) is None:
            return no_such_option(self.option_texts)
        if key == self.right_answer:
            return Verdict("right", self.praise)
        known = (mistake.verdict() for mistake, wrong in self.wrong_answers if wrong == key)
        return next(known, Verdict("wrong", "Read the question once more."))

    def answer_text(self) -> str:
        key = self.right_answer
        text = self.option_texts[key]
        return f'"{text}"' if text == key else f'"{key}" ({text.rstrip(".")})'
