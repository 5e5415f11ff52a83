"""Questions whose answers are kept and never marked."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any

from pawlab.exercises.kinds.choice import Options, chosen, no_such_option, option_texts
from pawlab.exercises.kinds.number import unread
from pawlab.exercises.question import KEPT, Question, Verdict, require_text
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import TypedNumber, readings, the_number
from pawlab.exercises.reading.number_units import ANY_NUMBER, Wanted
from pawlab.support.arguments import items_of, true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from
from pawlab.support.words import brief

LONGEST_WRITING = 4000
ANY_GUESS = "Your prediction."
"""The prompt of a prediction that has only a name."""

_RANGE = re.compile(
    r"[a-z ~]*(\d+(?:[.,]\d+)?) ?%? ?[-–—] ?(\d+(?:[.,]\d+)?) ?%?[a-z ]*", re.IGNORECASE
)
_ROUND_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d\d0)(?![\d.,]| ?%)")


class UnclearChanceError(UnreadableError):
    """A number that is no chance, or that could be either of two."""


def predicted_number(given: object, wanted: Wanted = ANY_NUMBER) -> TypedNumber:
    if isinstance(given, str):
        if not wanted.is_chance:  # Nobody guesses a decimal as precise as 1,500.
            given = _ROUND_THOUSANDS.sub(r"\1\2", given)
        if ends := _RANGE.fullmatch(given):
            low, high = (float(end.replace(",", ".")) for end in ends.groups())
            if low < high:
                raise UnreadableError("Give one number, not a range: your best guess.")
    return the_number(given, wanted)


def predicted_chance(given: object, wanted: Wanted = ANY_NUMBER) -> Fraction:
    """A guess at a chance. Nobody means more than certain, so 70 is 70%."""
    typed = predicted_number(given, wanted._replace(is_chance=True, units=()))
    is_bare = bool(typed.step) and not typed.percent
    if is_bare and typed.value == typed.step == 1:
        raise UnclearChanceError("Do you mean 1%, or certain? Write `1%` or `100%`.")
    value = typed.value / 100 if is_bare and typed.value > 1 else typed.value
    if not 0 <= value <= 1:
        raise UnclearChanceError("A chance lies between 0% (never) and 100% (always).")
    return value


@dataclass(frozen=True)
class Truth:
    """How a prediction turns out, for the teacher's report. The learner's card never shows it.

    Args:
        value: A number or an option, or a quick function that computes it. None says that there
            is no one truth.
        source: A sentence on where it comes from, or on why there is none.
        label: What the report's chart calls it, such as "Simulated".

    Example:
        >>> truth = pawlab.questions.Truth(1 / 36, "One of the 36 ways is two sixes.")
    """

    value: Any
    source: str = ""
    label: str = "Exact"


@args_from(Question)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Prediction(Question):
    """A guess to set beside the truth later. It is never marked, and its first value is kept.

    With none of `chance`, `unit`, `between` and `options`, it takes a number or a few words.

    Args:
        name: A short name, which `compare` and `prediction` take too.
        solution: Leave it out, since a prediction has none.
        explanation: Something to read once the guess is made.
        chance: True asks for a chance, with a slider from 0% to 100%.
        unit: Asks for a number of these, such as "turns".
        between: Asks for a number, with a slider between two ends: `(0, 30)`.
        options: Asks for one of a list of texts.
        truth: How it turns out, for your report: a number, an option or a `Truth`.
        log_scale: True spreads the class's guesses over powers of ten, in the report.

    Example:
        >>> guess = pawlab.questions.Prediction("rain", "Will it rain?", chance=True)
        >>> pawlab.predict(guess, "two in three")
        Your prediction: two in three
        = 66.7%
        It is not marked. We will come back to it.
    """

    chance: bool = False
    unit: str = ""
    between: tuple[float, float] | None = None
    options: Options | None = None
    truth: Any = None
    log_scale: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        require_text("unit", self.unit or "none", 60)
        true_or_false("log_scale", self.log_scale)
        is_a_number = bool(self.unit) or self.between is not None
        kinds = true_or_false("chance", self.chance), is_a_number, self.options is not None
        if sum(kinds) > 1:
            raise OptionError(
                f"{self.name} can ask for a chance, a number or an option, but only for one."
            )
        if self.options is not None:
            self._set(options=option_texts(self.options))
        if self.between is not None:
            ends = items_of("between", self.between, 2, "(0, 30)")
            are_numbers = all(isinstance(end, Real) and math.isfinite(end) for end in ends)
            if not (len(ends) == 2 and are_numbers and ends[0] < ends[1]):
                raise OptionError(
                    f"between must be two rising numbers, such as (0, 30), not {brief(ends)}."
                )
        if not callable(getattr(self.truth, "value", self.truth)):
            self.outcome  # noqa: B018 - A slip in a plain value shows at once.

    @cached_property
    def outcome(self) -> Truth | None:
        """Its truth, with a number or an option's key as the value."""
        if self.truth is None:
            return None
        truth = self.truth if isinstance(self.truth, Truth) else Truth(self.truth)
        for text in (truth.source or "none", truth.label):
            require_text(f"The source and label of the truth of {self.name}", text)
        if (given := truth.value() if callable(truth.value) else truth.value) is None:
            return truth
        value: str | float | None
        if isinstance(self.options, dict):
            value = chosen(self.options, given)
        else:
            value = next((float(one.value) for one in readings(given, self.wanted)), None)
        if value is None:
            wanted = "one of its options" if self.options else "a number"
            raise OptionError(f"The truth of {self.name} must be {wanted}, not {brief(given)}.")
        return Truth(value, truth.source, truth.label)

    @cached_property
    def wanted(self) -> Wanted:
        return Wanted.by(self.prompt, self.unit, self.chance)

    def number_in(self, given: object) -> TypedNumber:
        if self.chance:
            return TypedNumber(predicted_chance(given, self.wanted))
        return predicted_number(given, self.wanted)

    def mark(self, given: Any) -> Verdict:
        kept = Verdict(KEPT, "It is not marked. We will come back to it.")
        if isinstance(self.options, dict):
            return no_such_option(self.options) if chosen(self.options, given) is None else kept
        try:
            self.number_in(given)
        except UnreadableError as error:
            if self.chance or self.unit or self.between is not None:
                return unread(error, given, self.chance)
        return kept._replace(reading=self.reading_of(given))

    def reading_of(self, given: Any) -> str:
        try:
            return "" if self.options else self.number_in(given).shown(self.chance)
        except UnreadableError:
            return ""


@args_from(Question)
@dataclass(frozen=True, eq=False, repr=False)
class Written(Question):
    """A question that is answered in a few sentences. They are kept for you, and never marked.

    Args:
        name: A short name. Keep it once learners have answered.
        solution: A model answer, shown after a real try.
        explanation: Something to read once an answer is written.

    Example:
        >>> why = pawlab.questions.Written("why", "Why are ten tries too few?")
        >>> pawlab.check(why, "Luck can swamp them.").result
        'kept'
    """

    def mark(self, given: Any) -> Verdict:
        if not isinstance(given, str):
            return Verdict("unreadable", "Write your answer as words, between quotes.")
        return Verdict(KEPT, "It is not marked. You can still change it.")


def as_typed(value: object) -> str | None:
    """A guess as text, or None if it is neither a number nor words."""
    if isinstance(value, str):
        return value.strip().encode(errors="replace").decode()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not (numbers := readings(value)):
        return None
    number = numbers[0]
    if number.step:
        return f"{float(number.value):.6g}" if number.step < 1 else str(number.value)
    return str(number.value) if number.value.denominator < 10**9 else f"{float(number.value):.6g}"
