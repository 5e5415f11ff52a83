"""Decks, dice, people and sums that several kinds of question use."""

from collections.abc import Iterable
from fractions import Fraction

from pawlab.exercises.practice.problem import Draws
from pawlab.games.capers.odds.situation import Situation

NAMES = ("Mia", "Tom", "Zoe", "Max", "Priya", "Ben", "Dot", "Pip", "Ana", "Leo")


def small_deck(draws: Draws, most_ranks: int = 5) -> list[int]:
    """From 6 to 20 cards, with two to four of each number."""
    copies = draws.several(draws.between(3, most_ranks), 2, 4)
    return [rank for rank, number in enumerate(copies, 1) for _ in range(number)]


def uneven_die(draws: Draws, highest: int, sides: int = 6) -> list[int]:
    """It has at least two different faces."""
    while len(set(die := sorted(draws.several(sides, 1, highest)))) < 2:
        continue
    return die


def situation(cards: list[int], needed: int, die: Iterable[int]) -> Situation:
    """For the engine's odds: all of the cards are face down, and none is remembered."""
    ranks = max(cards)
    unknown = tuple(cards.count(rank) for rank in range(ranks + 1))
    return Situation(needed, ranks, unknown, frozenset(), (), tuple(die), 0, False)


def shrinking(top: int, bottom: int, flips: int) -> str:
    """'5/8 × 4/7'."""
    return " × ".join(f"{top - flip}/{bottom - flip}" for flip in range(flips))


def added(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))


def mean(values: Iterable[int | Fraction]) -> Fraction:
    numbers = list(values)
    return Fraction(sum(numbers), len(numbers))


def decimal(value: Fraction) -> str:
    return f"{float(value):g}"
