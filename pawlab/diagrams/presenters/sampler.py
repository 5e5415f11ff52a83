"""Running tries a few at a time. The page asks for each next few, so the kernel is never held."""

import math
from fractions import Fraction
from time import monotonic
from typing import Any

from pawlab.diagrams.drawings.sampler import draw_sampler, latest_text
from pawlab.diagrams.models.sources import number_text
from pawlab.diagrams.models.tally import Tally
from pawlab.diagrams.models.tries import Trial, TryError
from pawlab.diagrams.presenters.screen import Presenter, Screen, State
from pawlab.support.shapes import fits
from pawlab.support.shown_working import percent
from pawlab.support.words import counted
from pawlab.widgets.controls import button

MOST_TRIES = 1_000_000
SLICE_SECONDS = 0.1
REPLAY_SECONDS = 10.0
_BATCHES = (1, 10, 100, 1000, 10_000)
_FRAMES = 10


class SamplerPresenter(Presenter):
    buttons_first = True

    def __init__(
        self,
        trial: Trial,
        exact: Fraction | None,
        mark: Fraction | None,
        tries: int,
        unit: str,
        title: str,
        problem: str = "",
    ) -> None:
        self.trial, self.tally, self.title = trial, Tally(mark), title or trial.title
        self._exact, self._unit, self._first_tries, self._problem = exact, unit, tries, problem
        self.setup = "sampler", trial.setup, tries
        self._seed, self._round, self._waiting, self._stride, self._error = "", 0, 0, 1, ""

    def screen(self, width: float) -> Screen:
        if self._problem:
            return Screen(self._problem)
        count, summary = len(self.tally.results), self._summary()
        buttons = [
            button(f"try:{size}", f"Try {size:,}", enabled=count < MOST_TRIES, primary=size == 1)
            for size in _BATCHES
        ]
        again = button("again", "Start again", enabled=bool(count))
        buttons.append(button("stop", "Stop") if self._waiting else again)
        return Screen(
            "Try it once, and then many times. Watch the piles grow and the line settle.",
            draw_sampler(self.trial, self.tally, self._exact, self._unit, width),
            (summary, *self._history()),
            self._error or ("" if self._waiting else summary),
            "bad" if self._error else "unseen",
            tuple(buttons),
            is_busy=bool(self._waiting),
        )

    def act(self, action: str, value: Any = None) -> None:
        kind, _, size = action.partition(":")
        if kind == "again":
            self._restart(self._round + 1)
        elif kind == "stop":
            self._waiting = 0
        elif kind == "try":
            room = MOST_TRIES - len(self.tally.results)
            self._waiting, self._error = min(self._waiting + int(size), room), ""
            self._stride = math.ceil(self._waiting / _FRAMES)
        self._run(min(self._stride, self._waiting), SLICE_SECONDS)

    def state(self) -> State:
        return {"round": self._round, "tries": len(self.tally.results)}

    def begin(self, state: State, seed: str) -> None:
        """The tries are not stored: the same luck makes them again."""
        is_kept = fits(state, {"round": range(10**9), "tries": range(MOST_TRIES + 1)})
        self._seed = seed
        self._restart(state["round"] if is_kept else 0)
        if not self._problem:
            self._waiting = self._stride = state["tries"] if is_kept else self._first_tries
            self._run(self._waiting, REPLAY_SECONDS if is_kept else math.inf)

    def _restart(self, round_: int) -> None:
        self._round, self._waiting, self._error = round_, 0, ""
        self.tally = Tally(self.tally.mark)
        self.trial.restart(f"{self._seed} {round_}")

    def _run(self, tries: int, seconds: float) -> None:
        if not tries:
            return
        end = monotonic() + seconds
        try:
            with self.trial.running() as once:
                for _ in range(tries):
                    self.tally.add(once())
                    self._waiting -= 1
                    if monotonic() > end:
                        break
        except TryError as error:
            self._waiting, self._error = 0, str(error).strip()

    def _amount(self, value: Fraction | float) -> str:
        if self.tally.is_yes_or_no:
            return percent(value, 1)
        return f"{number_text(value)} {self._unit}".strip()

    def _summary(self) -> str:
        tally, count = self.tally, len(self.tally.results)
        if (mean := tally.mean) is None:
            return "No tries yet."
        said = f"{counted(count, 'try', 'tries')}. The latest: {latest_text(self.trial, tally)}. "
        name = f"{self.trial.outcomes[0]} in {tally.total:,}:" if tally.is_yes_or_no else "Mean:"
        said += f"{name} {self._amount(mean)}."
        if tally.mark is not None:
            share = percent(tally.as_big / count, 1)
            said += f" {number_text(tally.mark)} or more in {tally.as_big:,}: {share}."
        return said + (f" Exact: {self._amount(self._exact)}." if self._exact is not None else "")

    def _history(self) -> list[str]:
        firsts = {len(str(count)): (count, mean) for count, mean in reversed(self.tally.trail)}
        return [
            f"After {counted(count, 'try', 'tries')}: {self._amount(mean)}."
            for count, mean in sorted(firsts.values())
        ]
