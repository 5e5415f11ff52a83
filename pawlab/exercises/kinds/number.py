"""Questions that are answered with a number."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any

from pawlab.exercises.question import (
    Marked,
    Misconception,
    Mistake,
    Verdict,
    mistakes_in,
    require_text,
)
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import TypedNumber, readings, the_number
from pawlab.exercises.reading.number_spelling import OddsError
from pawlab.exercises.reading.number_units import Wanted
from pawlab.support.arguments import true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from
from pawlab.support.words import brief

_LOOK_AGAIN = Verdict("wrong", "Look over your steps.")
_OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
_OPPOSITE = "Have you worked out the opposite? Read again which outcomes the question asks about."
_A_CHANCE = "a chance such as `3/8`, `0.375` or `37.5%`"
_A_NUMBER = "a number such as `12`, `2.5` or `7/4`"


def unread(error: UnreadableError, given: object, as_chance: bool) -> Verdict:
    """What to tell a learner whose answer is no number."""
    if as_chance and isinstance(error, OddsError):
        first, second = error.first, error.second
        return Verdict(
            "unreadable",
            f"Do you mean odds, or a chance? For {first} out of {second}, write "
            f"`{first}/{second}`. For odds of {first} to {second}, write "
            f"`{first}/({first} + {second})`.",
        )
    wanted = _A_CHANCE if as_chance else _A_NUMBER
    comma = " Write a decimal with a point, not a comma." if isinstance(given, tuple) else ""
    return Verdict("unreadable", str(error) or f"I need {wanted}.{comma}")


def number_in_words(number: Any) -> str:
    exact = Fraction(number)
    if exact.denominator == 1:
        return f"{exact.numerator:,}"
    decimal = f"{float(exact):.4g}" if abs(exact) < 1000 else f"{float(exact):,.1f}"
    if isinstance(number, float) or exact.denominator > 10**7:
        return decimal if float(decimal.replace(",", "")) == exact else f"about {decimal}"
    is_same = Fraction(decimal.replace(",", "")) == exact
    return f"{exact}, or {'' if is_same else 'about '}{decimal}"


def _nearest(wrong: list[tuple[Mistake, Any]], typed: TypedNumber) -> Verdict | None:
    """Of the mistakes that fit. One digit fits too much, so it must be exact."""
    fits = typed.fits if typed.digits > 1 else typed.equals
    in_order = sorted(wrong, key=lambda pair: abs(Fraction(pair[1]) - typed.value))
    return next((mistake.verdict() for mistake, value in in_order if fits(Fraction(value))), None)


@args_from(Marked)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Number(Marked):
    """A question whose answer is a count, a mean, a payoff: any number that is not a chance.

    Args:
        answer: The exact answer, or a function that computes it.
        digits: The fewest significant digits that a rounded answer needs.
        within: For an answer that learners estimate, how far off theirs may be.
        unit: What the answer counts, such as "turns", which learners may then type after it.
            By default it is what the prompt asks "how many" of.
        whole: True says that the prompt plainly asks for a count, so that `1,600` and `1.600`
            are both read as 1600, and not asked about.
        more_mistakes: `Mistake`s that are tried last, on an answer that is wrong anyway. They
            change no mark and no draw of practice, so they may lie close to the answer.

    Example:
        >>> mean = pawlab.questions.Number("mean_roll", "What is a die's mean?", answer=3.5)
        >>> pawlab.check(mean, "3 1/2").correct
        True
    """

    digits: int = 2
    within: float = 0
    unit: str = ""
    whole: bool = False
    more_mistakes: Sequence[Mistake] = ()

    _IS_CHANCE = False

    def __post_init__(self) -> None:
        true_or_false("whole", self.whole)
        require_text("unit", self.unit or "none", 60)
        self._set(more_mistakes=mistakes_in("more_mistakes", self.more_mistakes))
        super().__post_init__()
        whole_number("digits", self.digits, 1, 15)
        if not isinstance(self.within, Real) or not float(self.within) >= 0:
            raise OptionError(f"within must be a number of 0 or more, not {brief(self.within)}.")

    @property
    def every_mistake(self) -> Sequence[Mistake]:
        return (*self.mistakes, *self.more_mistakes)

    @cached_property
    def more_wrong_answers(self) -> list[tuple[Mistake, Fraction]]:
        last = self.every_mistake[len(self.mistakes) :]
        return [(mistake, Fraction(self._worked_out(mistake.answer))) for mistake in last]

    @cached_property
    def wanted(self) -> Wanted:
        return Wanted.by(self.prompt, self.unit, self._IS_CHANCE)._replace(is_whole=self.whole)

    def _worked_out(self, answer: Any) -> Any:
        value = answer() if callable(answer) else answer
        if not (numbers := readings(value, self.wanted)):
            raise OptionError(f"An answer of {self.name} must be a number, not {brief(value)}.")
        if len(numbers) > 1 and "," in value:
            raise OptionError(
                f"The answer {brief(value)} has two meanings: write it with no comma."
            )
        return value if isinstance(value, float) else numbers[0].value

    def mark(self, given: Any) -> Verdict:
        try:
            typed = self.number_in(given)
        except UnreadableError as error:
            return unread(error, given, self._IS_CHANCE)
        verdict = self._mark_reading(typed)
        is_text = isinstance(given, str)
        if not is_text and self._was_a_wrong_fraction(given, typed, verdict):
            verdict = _LOOK_AGAIN
        if verdict.result == "wrong" and (not verdict.misconception or self._is_loose(typed)):
            verdict = _nearest(self.more_wrong_answers, typed) or verdict
        return verdict._replace(reading=typed.shown(self._IS_CHANCE)) if is_text else verdict

    def _is_loose(self, typed: TypedNumber) -> bool:
        """A lone 1 may be the mistake 1.5 cut short, but a mistake of exactly 1 is likelier."""
        is_known = any(typed.equals(Fraction(value)) for _, value in self.wrong_answers)
        return typed.step == 1 and typed.digits == 1 and not is_known

    def number_in(self, given: object) -> TypedNumber:
        return the_number(given, self.wanted)

    def _was_a_wrong_fraction(self, given: object, typed: TypedNumber, verdict: Verdict) -> bool:
        """Python hands over 1/5 as 0.2, and nobody rounds 1/4 to that."""
        right = Fraction(self.right_answer)
        is_short = typed.digits < 2 and typed.step < 1 and not isinstance(given, Decimal)
        is_far = abs(typed.value - right) > min(abs(right) / 9, Fraction(1, 25))
        return verdict.result == "almost" and is_short and is_far

    def reading_of(self, given: Any) -> str:
        meanings = [typed.shown(self._IS_CHANCE) for typed in readings(given, self.wanted)]
        return " or ".join([*meanings[:1], *(text.removeprefix("= ") for text in meanings[1:])])

    def _mark_reading(self, typed: TypedNumber) -> Verdict:
        right = Fraction(self.right_answer)
        if typed.equals(right) or abs(typed.value - right) <= self.within:
            return Verdict("right", self.praise)
        wrong = sorted(self.wrong_answers, key=lambda pair: abs(Fraction(pair[1]) - typed.value))
        fitting = [
            mistake
            for mistake, value in wrong
            if typed.fits(Fraction(value)) or abs(typed.value - Fraction(value)) <= self.within
        ]
        if not typed.fits(right):
            # One digit cut short fits too much to blame a mistake: 1/2 is not a try at 5/9.
            gap = abs(Fraction(wrong[0][1]) - typed.value) if wrong else Fraction(0)
            is_guess = typed.digits < 2 and gap > typed.step / 2 and gap > self.within
            return fitting[0].verdict() if fitting and not is_guess else _LOOK_AGAIN
        # Python turns 4/20 into 0.2, so what is exactly a known mistake was probably meant.
        if wrong and typed.equals(Fraction(wrong[0][1])):
            verdict = wrong[0][0].verdict()
            more = " If you rounded, give more digits." * (typed.step < 1)
            return verdict._replace(message=verdict.message + more)
        lost_its_decimals = typed.step == 1 and not typed.percent and typed.digits < 4
        if fitting or typed.digits < self.digits or lost_its_decimals:
            why = "a common wrong answer rounds to that too" if fitting else "that is too rough"
            return Verdict("almost", f"Give more digits, or a fraction: {why}.")
        return Verdict("right", self.praise)

    def answer_text(self) -> str:
        return number_in_words(self.right_answer)


@args_from(Number)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Chance(Number):
    """A question whose answer is a probability, typed as a fraction, decimal or percentage.

    Args:
        answer: The exact chance, from 0 to 1, or a function that computes it.
        unit: What it is a share of, such as "cards", for an answer like "4 out of 36 cards".
        whole: Leave it out, since a chance is no count.

    Example:
        >>> six = pawlab.questions.Chance("six", "How likely is a six?", answer="1/6")
        >>> pawlab.check(six, "about 17%").correct
        True
    """

    _IS_CHANCE = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if not callable(self.answer) and not 0 <= self.right_answer <= 1:
            raise OptionError(
                f"The answer of {self.name} must lie between 0 and 1, not {brief(self.answer)}: "
                "for another kind of number, use Number."
            )

    @property
    def every_mistake(self) -> Sequence[Mistake]:
        return (*super().every_mistake, _OPPOSITE_EVENT(lambda: 1 - self.right_answer, _OPPOSITE))

    def _mark_reading(self, typed: TypedNumber) -> Verdict:
        if 0 <= typed.value <= 1:
            never_or_always = typed.step == 1
            return super()._mark_reading(TypedNumber(typed.value) if never_or_always else typed)
        if self._may_be_percentage(typed):
            return Verdict(
                "almost",
                "A chance is never more than 1. Is that a percentage? "
                "Then give it its sign, like `37.5%`.",
            )
        sign = " A percentage needs its sign." * (typed.step == 1 and 10 <= typed.value <= 100)
        out_of_range = Verdict("wrong", f"A chance lies between 0 (never) and 1 (always).{sign}")
        return _nearest(self.wrong_answers, typed) or out_of_range

    def _may_be_percentage(self, typed: TypedNumber) -> bool:
        """Whether a number over 1 would make sense with a % sign, as 16/9 seldom would."""
        if not 1 < typed.value <= 100 or not typed.step or typed.percent:
            return False
        share = TypedNumber(typed.value / 100, typed.step / 100, typed.digits)
        right = Fraction(self.right_answer)
        is_known = any(share.fits(Fraction(value)) for _, value in self.wrong_answers)
        return is_known or right / 2 <= share.value <= right * 2
