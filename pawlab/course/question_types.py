"""Questions that are answered with a number or a choice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from pawlab.course.number_parsing import TypedNumber, readings
from pawlab.support.words import brief, listed, tidy

RESULTS = ("right", "almost", "wrong", "error", "unreadable", "blank")
"""Best first."""


class Verdict(NamedTuple):
    result: str
    message: str
    misconception: str | None = None
    code: str = ""


@dataclass(frozen=True)
class Mistake:
    """A known wrong answer, and what to tell a learner who gives it."""

    misconception: str
    """A few words that a teacher reads in the marks, such as 'Chances add'."""
    answer: Any
    """The wrong value or a function that computes it; for Coding, a wrong function."""
    message: str

    def verdict(self) -> Verdict:
        return Verdict("wrong", self.message, self.misconception)


@dataclass(frozen=True)
class Question(ABC):
    name: str
    _: KW_ONLY
    answer: Callable[..., Any]
    """Computes the right answer when it is first needed; for Coding, a right function."""
    hints: Sequence[str]
    """A nudge first, then more."""
    solution: str
    """The reasoning. `solution()` adds the answer itself."""
    mistakes: Sequence[Mistake] = ()
    praise: str = ""
    """What a right answer has shown, without the answer."""

    @cached_property
    def right(self) -> Any:
        return self.answer()

    @cached_property
    def wrong(self) -> list[tuple[Mistake, Any]]:
        return [(m, m.answer() if callable(m.answer) else m.answer) for m in self.mistakes]

    @abstractmethod
    def mark(self, given: Any) -> Verdict:
        """Judge an answer that is not blank."""

    @abstractmethod
    def reveal(self) -> str:
        """The right answer as text."""


@dataclass(frozen=True, kw_only=True)
class Number(Question):
    """A count, a mean, a payoff: any number that is not a chance."""

    digits: int = 2
    """The fewest significant digits that a rounded answer needs."""
    within: float = 0
    """For an answer that learners estimate: how far off theirs may be."""

    _EXAMPLES = 'a number such as `12`, `2.5` or `"7/4"`'

    def mark(self, given: Any) -> Verdict:
        verdicts = [self._mark_reading(typed) for typed in readings(given)]
        if verdicts:
            return min(verdicts, key=lambda v: (RESULTS.index(v.result), not v.misconception))
        comma = " Write a decimal with a point, not a comma." if isinstance(given, tuple) else ""
        return Verdict("unreadable", f"I need {self._EXAMPLES}, not {brief(given)}.{comma}")

    def _mark_reading(self, typed: TypedNumber) -> Verdict:
        right = Fraction(self.right)
        if typed.equals(right) or abs(typed.value - right) <= self.within:
            return Verdict("right", self.praise)
        wrong = sorted(self.wrong, key=lambda pair: abs(Fraction(pair[1]) - typed.value))
        fitting = [
            mistake
            for mistake, value in wrong
            if typed.fits(Fraction(value)) or abs(typed.value - Fraction(value)) <= self.within
        ]
        if not typed.fits(right):
            # One digit cut short fits too much to blame a mistake: 1/2 is not a try at 5/9.
            gap = abs(Fraction(wrong[0][1]) - typed.value) if wrong else Fraction(0)
            is_guess = typed.digits < 2 and gap > typed.step / 2 and gap > self.within
            if fitting and not is_guess:
                return fitting[0].verdict()
            return Verdict("wrong", "Look over your steps.")
        # Python turns 4/20 into 0.2, so what is exactly a known mistake was probably meant.
        if wrong and typed.equals(Fraction(wrong[0][1])):
            verdict = wrong[0][0].verdict()
            return verdict._replace(message=f"{verdict.message} If you rounded, give more digits.")
        lost_its_decimals = typed.step == 1 and not typed.percent and typed.digits < 4
        if fitting or typed.digits < self.digits or lost_its_decimals:
            why = "a common wrong answer rounds to that too" if fitting else "that is too rough"
            return Verdict("almost", f"Give more digits, or a fraction: {why}.")
        return Verdict("right", self.praise)

    def reveal(self) -> str:
        right = Fraction(self.right)
        if right.denominator == 1:
            return f"{right.numerator:,}"
        decimal = f"{float(right):.4g}" if abs(right) < 1000 else f"{float(right):,.1f}"
        if isinstance(self.right, float) or right.denominator > 10**7:
            return f"about {decimal}"
        return f"{right}, or {'' if Fraction(decimal) == right else 'about '}{decimal}"


@dataclass(frozen=True, kw_only=True)
class Chance(Number):
    """A probability, as a fraction, a decimal or a percentage."""

    _EXAMPLES = 'a chance such as `3/8`, `0.375` or `"37.5%"`'

    def _mark_reading(self, typed: TypedNumber) -> Verdict:
        if self._may_be_percentage(typed):
            return Verdict(
                "almost",
                "A chance is never more than 1. Is that a percentage? "
                'Then put it in quotes with its sign, like `"37.5%"`.',
            )
        if not 0 <= typed.value <= 1:
            return Verdict("wrong", "A chance lies between 0 (never) and 1 (always).")
        never_or_always = typed.step == 1
        return super()._mark_reading(TypedNumber(typed.value) if never_or_always else typed)

    def _may_be_percentage(self, typed: TypedNumber) -> bool:
        """Whether a number over 1 would make sense with a % sign, as 16/9 seldom would."""
        if not 1 < typed.value <= 100 or not typed.step or typed.percent:
            return False
        share = TypedNumber(typed.value / 100, typed.step / 100, typed.digits)
        right = Fraction(self.right)
        is_known = any(share.fits(Fraction(value)) for _, value in self.wrong)
        is_round = typed.step == 1 and typed.value >= 10
        return is_known or is_round or right / 2 <= share.value <= right * 2


@dataclass(frozen=True, kw_only=True)
class Choice(Question):
    """One of a few options, given by its key or its text."""

    options: Mapping[str, str] | Sequence[str]
    """Words such as ("dig", "deliver"), or letters with their texts."""

    @cached_property
    def _texts(self) -> Mapping[str, str]:
        options = self.options
        return options if isinstance(options, Mapping) else {key: key for key in options}

    def mark(self, given: Any) -> Verdict:
        spelt = {True: "yes", False: "no"}[given] if isinstance(given, bool) else given
        text = _bare(spelt if isinstance(spelt, str) else brief(spelt))
        for key, option in self._texts.items():
            if text in (_bare(key), _bare(option)):
                if key == self.right:
                    return Verdict("right", self.praise)
                known = (mistake.verdict() for mistake, wrong in self.wrong if wrong == key)
                return next(known, Verdict("wrong", "Read the question once more."))
        keys = listed((f'`"{key}"`' for key in self._texts), "or")
        return Verdict("unreadable", f"Choose {keys}, with the quotes, not {brief(given)}.")

    def reveal(self) -> str:
        text = self._texts[self.right]
        return f'"{text}"' if text == self.right else f'"{self.right}" ({text.rstrip(".")})'


def _bare(text: str) -> str:
    return tidy(text).strip("().! ")
