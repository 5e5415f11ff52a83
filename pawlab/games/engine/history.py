"""The steps of a game so far."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from pawlab.games.core.contract import Step


class History(tuple[Any, ...]):
    """A tuple of steps that prints as the table's log, which keeps the players' secrets."""

    _names: tuple[str, ...]

    def __new__(cls, steps: Iterable[Step] = (), names: tuple[str, ...] = ()) -> "History":
        history = super().__new__(cls, steps)
        history._names = names
        return history

    def __repr__(self) -> str:
        turns = groupby(self, key=lambda step: step.turn)
        lines = [
            f"Turn {turn}: {' '.join(step.story(self._names) for step in steps)}"
            for turn, steps in turns
        ]
        return "\n".join(lines) or "No moves yet."
