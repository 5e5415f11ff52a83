"""One practice question, and whether it is fit to be asked."""

import math
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from typing import TYPE_CHECKING

from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Chance, Number
from pawlab.exercises.practice.figures import Row, figure_of
from pawlab.exercises.reading.number_parsing import TypedNumber
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

if TYPE_CHECKING:
    from pawlab.charts import Chart


class Problem:
    """A Chance, Number or Choice as the `question`, with rows or one chart `shown` beside it."""

    def __init__(self, question: object, *shown: "Row | Chart") -> None:
        if not isinstance(question, Number | Choice):
            raise OptionError(
                f"A kind of practice must return a Chance, a Number or a Choice, alone or in a "
                f"Problem, and not {brief(question)}."
            )
        self.question, self.figure = question, figure_of(shown)


def can_be_told_apart(question: Number | Choice) -> bool:
    """Whether the answer and each mistake stay distinct when a learner rounds them."""
    if isinstance(question, Choice):
        return all(key != question.right_answer for _, key in question.wrong_answers)
    values = [
        Fraction(question.right_answer),
        *(Fraction(value) for _, value in question.wrong_answers),
    ]
    is_chance = isinstance(question, Chance)
    # A whole number over 1 would be taken for a percentage without its sign.
    if is_chance and any(value > 1 and value.denominator == 1 for value in values):
        return False
    return not any(
        typed.fits(other)
        for value, other in permutations(values, 2)
        for typed in _as_typed(value, is_chance)
    )


def _as_typed(value: Fraction, is_chance: bool) -> Iterator[TypedNumber]:
    """Rounded and cut short: to two digits, and a chance also to a whole percentage."""
    size = (Decimal(value.numerator) / value.denominator).adjusted()
    two_digits = Fraction(10) ** min(size - 1, 0)
    for step in {two_digits, Fraction(1, 100)} if is_chance else {two_digits}:
        for steps in (math.trunc(value / step), math.floor(value / step + Fraction(1, 2))):
            yield TypedNumber(steps * step, step, 2)
