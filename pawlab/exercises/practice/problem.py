"""One practice question, and whether it is fit to be asked."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import count, permutations
from typing import Any, NamedTuple, TypeVar

from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Chance, Number
from pawlab.exercises.reading.number_parsing import TypedNumber
from pawlab.games.core.randomness import Stream
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

T = TypeVar("T")


class Figure(NamedTuple):
    description: str
    """All that the picture shows, in words."""
    html: Callable[[], str]
    """Drawn only for a question that is asked."""


class Problem(NamedTuple):
    question: Number | Choice
    figure: Figure = Figure("", str)
    facts: Mapping[str, Any] = {}
    """What the learner is given, as data from which the answer can be checked."""


class Draws:
    """The random choices that make a question. They are the same on every machine."""

    def __init__(self, seed: int, name: str) -> None:
        self._stream, self._index = Stream(seed, name), count()

    def pick(self, items: Sequence[T]) -> T:
        return self._stream.pick(items, next(self._index))

    def between(self, low: int, high: int) -> int:
        return self.pick(range(low, high + 1))

    def several(self, how_many: int, low: int, high: int) -> list[int]:
        return [self.between(low, high) for _ in range(how_many)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._stream.bits(next(self._index)))


Kind = Callable[[Draws], Problem | Number | Choice]


def problem_from(kind: Kind, draws: Draws) -> Problem:
    made = kind(draws)
    problem = made if isinstance(made, Problem) else Problem(made)
    if not isinstance(problem.question, Number | Choice):
        raise OptionError(
            f"{brief(kind)} must return a Chance, a Number or a Choice, not {brief(made)}."
        )
    return problem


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
