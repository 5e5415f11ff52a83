"""The history of K-9 Capers, read as cards, rolls and turns."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pawlab.games.capers.steps import CapersStep
from pawlab.games.core.history import History, Part, Turn


@dataclass(frozen=True)
class Flips:
    """What some flips in a row showed."""

    needed: int
    """The number that the player needed before them."""
    spots: list[int]
    cards: list[int]
    """The number on each of those spots. A joker is 0."""
    collected: list[int]
    turned_back: list[int]


@dataclass(frozen=True)
class Roll(Flips, Part):
    """One roll of the die, and its flips."""

    turn: int
    die: int
    lucky_dog: bool
    """Whether it earned another roll. The winning roll never does."""
    is_over: bool
    """False while it has flips left."""


@dataclass(frozen=True)
class CapersTurn(Flips, Turn):
    """One player's turn, with the flips of all its rolls."""


class CapersHistory(History):
    __doc__ = History.__doc__

    @property
    def cards(self) -> list[int]:
        """The number on every card that was turned over, in order. A joker is 0.

        Example:
            >>> game = pawlab.new_game("capers", 1, deal=[2, 1, 1, 2], rolls=[1, 2])
            >>> for move in ["roll", "flip 0", "roll", "flip 0", "flip 3"]:
            ...     step = game.play(move)
            >>> game.history.cards
            [2, 2, 2]
        """
        return [step.rank for step in self if step.rank is not None]

    @property
    def new_cards(self) -> list[int]:
        """The same as `cards`, but a card that was turned over again counts only the first time.

        Example:
            >>> game = pawlab.new_game("capers", 1, deal=[2, 1, 1, 2], rolls=[1, 2])
            >>> for move in ["roll", "flip 0", "roll", "flip 0", "flip 3"]:
            ...     step = game.play(move)
            >>> game.history.new_cards
            [2, 2]
        """
        return list({step.spot: step.rank for step in self if step.rank is not None}.values())

    @property
    def rolls(self) -> list[Roll]:
        """Every roll, with its `die`, `cards`, `spots`, `needed`, `collected` and `lucky_dog`.

        A roll with flips left has its cards so far, and its `is_over` is False. The winning roll
        is over at once, and is never a Lucky Dog.

        Example:
            >>> game = pawlab.new_game("capers", 1, deal=[2, 1, 1, 2], rolls=[2])
            >>> for move in ["roll", "flip 0", "flip 3"]:
            ...     step = game.play(move)
            >>> roll = game.history.rolls[0]
            >>> roll.die, roll.cards, roll.collected, roll.lucky_dog
            (2, [2, 2], [], False)
        """
        starts = [at for at, step in enumerate(self) if step.rank is None or not at]
        return [_roll(self[start:end]) for start, end in pairwise([*starts, len(self)])]

    def _turn(self, steps: tuple[CapersStep, ...]) -> Turn:
        return CapersTurn(**vars(super()._turn(steps)), **_flips(steps))


def _roll(steps: tuple[CapersStep, ...]) -> Roll:
    last = steps[-1]
    return Roll(
        _steps=steps,
        seat=last.seat,
        turn=last.turn,
        die=last.roll,
        lucky_dog=last.lucky_dog,
        is_over=last.lucky_dog or last.ends_turn,
        **_flips(steps),
    )


def _flips(steps: tuple[CapersStep, ...]) -> dict[str, Any]:
    first = steps[0]
    return {
        "needed": first.scores[first.seat] - len(first.collected) + 1,
        "spots": [step.spot for step in steps if step.rank is not None],
        "cards": [step.rank for step in steps if step.rank is not None],
        "collected": [rank for step in steps for _, rank in step.collected],
        "turned_back": [rank for _, rank in steps[-1].turned_back],
    }
