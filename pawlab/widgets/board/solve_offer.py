"""A long solve on a board: it starts at a button, shows its progress, and can be stopped.

It runs in slices on the page's clock, so the kernel answers other cells and boards meanwhile.
"""

from collections.abc import Iterator
from time import monotonic

from pawlab.games.core.preparation import Preparation
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.controls import Control, button

_SLICE = 0.4
"""Seconds."""


class SolveOffer:
    def __init__(self, preparation: Preparation) -> None:
        self.preparation = preparation
        self._steps: Iterator[float] | None = None
        self._share, self._slices = 0.0, 0

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def act(self, action: str) -> bool:
        """Whether the action was for this."""
        if action == "solve":
            if not self.is_running:
                self._steps, self._share = self.preparation.steps(), 0.0
        elif action == "stop solving":
            self._steps = None
        elif action == "tick" and self._steps is not None:
            steps, self._steps = self._steps, None  # After an error it cannot go on.
            self._slices += 1
            pause = monotonic() + _SLICE
            for share in steps:
                self._share += share
                if monotonic() >= pause:
                    self._steps = steps
                    break
        else:
            return False
        return True

    def controls(self) -> list[Control]:
        if not self.is_running:
            return [button("solve", "Solve the game", primary=True)]
        share = min(self._share, 1)
        progress = Control("progress", "", f"Solving the game: {int(100 * share)}%", share)
        return [progress, button("stop solving", "Stop")]

    def keep_going(self, screen: Screen) -> None:
        """Have the page ask for the next slice. It ticks once for each version."""
        if self.is_running:
            screen.wait, screen.version = 0, -1 - self._slices
