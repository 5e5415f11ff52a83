"""Write practice, in which each learner has their own numbers.

A kind of practice is a function. It is given a `Draws`, and returns a Chance, a Number or a Choice,
or one of those in a `Problem` with a picture. List it in KINDS in a lesson's practice.py, or give
it to `pawlab.practice`. If a mistake would round to the right answer, pawlab draws again.
"""

from collections.abc import Iterable
from fractions import Fraction

from pawlab.exercises.practice.draws import Draws
from pawlab.exercises.practice.figures import (
    bone_row,
    card_row,
    die_row,
    number_row,
    player_row,
    yard_row,
)
from pawlab.exercises.practice.problem import Problem
from pawlab.support.signatures import hide_annotations as _hide_annotations
from pawlab.support.words import listed

__all__ = [
    "NAMES",
    "Draws",
    "Problem",
    "bone_row",
    "card_row",
    "die_row",
    "listed",
    "mean",
    "number_row",
    "player_row",
    "yard_row",
]

NAMES = ("Mia", "Tom", "Zoe", "Max", "Priya", "Ben", "Dot", "Pip", "Ana", "Leo")


def mean(values: Iterable[int | Fraction]) -> Fraction:
    """The exact mean, as a fraction.

    Args:
        values: Whole numbers or fractions.

    Example:
        >>> print(pawlab.practicing.mean([1, 1, 2]))
        4/3
    """
    numbers = list(values)
    return Fraction(sum(numbers)) / len(numbers)


_hide_annotations(globals()[name] for name in __all__)
