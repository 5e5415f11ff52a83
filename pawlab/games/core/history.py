"""A game's steps, and the turns that they make up. Each game adds its own ways to read them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, Any, Self

from pawlab.support.words import no_such_field


@dataclass(frozen=True)
class Part:
    """Steps in a row by one player. `game.before` and `game.after` take one."""

    _steps: tuple[Any, ...] = field(repr=False)
    seat: int

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise no_such_field(self, name, "This part of the history has", "it has")


@dataclass(frozen=True)
class Turn(Part):
    """One player's turn."""

    number: int
    """Counted from 1, all seats' turns together."""
    is_over: bool


class History(tuple[Any, ...]):
    """Every step of a game, oldest first. It prints as the table's log, which keeps secrets.

    Example:
        >>> game = pawlab.new_game("capers", ["Mia"], deal=[2, 1, 1, 2], rolls=[1])
        >>> step = game.play("roll")
        >>> game.history
        Turn 1: Mia rolls 1.
    """

    _names: tuple[str, ...]

    def __new__(cls, steps: Iterable[Any] = (), names: tuple[str, ...] = ()) -> Self:
        history = super().__new__(cls, steps)
        history._names = names
        return history

    @property
    def turns(self) -> list[Any]:
        """Every turn that has begun, each with its `number`, `seat` and whether it `is_over`.

        Example:
            >>> game = pawlab.new_game("dig")
            >>> step = game.play("move 3")
            >>> game.history.turns
            [Turn(seat=0, number=1, is_over=False)]
        """
        return [self._turn(steps) for steps in self._by_turn()]

    def _turn(self, steps: tuple[Any, ...]) -> Turn:
        return Turn(steps, steps[0].seat, steps[0].turn, steps[-1].ends_turn)

    def _by_turn(self) -> Iterator[tuple[Any, ...]]:
        return (tuple(steps) for _, steps in groupby(self, key=lambda step: step.turn))

    def __repr__(self) -> str:
        lines = [
            f"Turn {steps[0].turn}: {' '.join(step.story(self._names) for step in steps)}"
            for steps in self._by_turn()
        ]
        return "\n".join(lines) or "No moves yet."

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise no_such_field(self, name, "This game's history has", "it has")
