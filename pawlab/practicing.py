"""Write practice, in which each learner has their own numbers.

A kind of practice is a function. It is given a `Draws`, and returns a Chance, a Number or a Choice,
or one of those in a `Problem` with a picture. List it in KINDS in a lesson's practice.py, or give
it to `pawlab.practice`. If a mistake would round to the right answer, pawlab draws again.

Example:
    >>> from pawlab.practicing import Draws, Problem, card_row
    >>> def a_one(draws):
    ...     cards = draws.deck()
    ...     answer = f"{cards.count(1)}/{len(cards)}"
    ...     return Problem(pawlab.questions.Chance("a_one", "A 1?", answer=answer), card_row(cards))
    >>> problem = a_one(Draws(7))
"""

import typing as _typing
from collections.abc import Iterable
from fractions import Fraction

from pawlab.exercises.practice.draws import Draws
from pawlab.exercises.practice.problem import Problem
from pawlab.support.lazy import public_names as _public_names
from pawlab.support.signatures import hide_annotations as _hide_annotations

__all__ = [
    "NAMES",
    "Draws",
    "Problem",
    "bone_row",
    "card_row",
    "die_row",
    "mean",
    "number_row",
    "player_row",
    "yard_row",
]

if _typing.TYPE_CHECKING:
    from pawlab.exercises.practice.figures import (
        bone_row,
        card_row,
        die_row,
        number_row,
        player_row,
        yard_row,
    )
else:
    __getattr__, __dir__ = _public_names(
        __name__,
        {"exercises.practice.figures": "bone_row card_row die_row number_row player_row yard_row"},
    )

NAMES = ("Mia", "Tom", "Zoe", "Max", "Priya", "Ben", "Dot", "Pip", "Ana", "Leo")


def mean(values: Iterable[int | Fraction]) -> Fraction:
    """The exact mean of some `values`, which are whole numbers or fractions."""
    numbers = list(values)
    return Fraction(sum(numbers)) / len(numbers)


_hide_annotations([Draws, Problem, mean])
