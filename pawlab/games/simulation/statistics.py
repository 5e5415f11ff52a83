"""The numbers of a simulation: its arrays, means and intervals."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pawlab.games.core.batch_contract import Outcomes
from pawlab.games.core.randomness import Seed
from pawlab.games.simulation.executors import Played
from pawlab.games.simulation.intervals import Interval, mean, mean_interval, share_interval
from pawlab.games.simulation.job import Job
from pawlab.support.words import counted


class Statistics:
    """What `Results` prints, and what its charts are drawn from."""

    def __init__(self, job: Job, seed: Seed, asked: int, played: Played) -> None:
        self._job, self._asked = job, asked
        self._stretches = [stretch for stretch, _ in played]
        self._all = Outcomes.joined([Outcomes.blank(0, len(job.bots)), *(o for _, o in played)])
        self._is_finished = np.logical_or.reduce(list(self._all.won.T))
        self._finished = self._all if self._is_finished.all() else self._all.rows(self._is_finished)
        self.names = job.names
        self.seed = seed
        self.max_turns = job.run.max_turns
        self.games = len(self._is_finished)
        """How many were played, finished or not."""
        self.unfinished = self.games - len(self._finished.turns)
        """How many were given up after `max_turns` turns."""
        self.interrupted = self.games < asked

    @cached_property
    def turns(self) -> NDArray[np.int64]:
        """How long each game took, all seats' turns together."""
        return _read_only(self._finished.turns.astype(np.int64))

    @cached_property
    def scores(self) -> NDArray[np.int64]:
        """A row for each game and a column for each player."""
        return _read_only(self._finished.scores.astype(np.int64))

    @cached_property
    def wins(self) -> NDArray[np.float64]:
        """Laid out like `scores`: 1 for a win, 0 for a loss, and a shared win split."""
        won = self._finished.won
        return _read_only(won / np.count_nonzero(won, axis=1, keepdims=True))

    @cached_property
    def win_rates(self) -> tuple[float, ...]:
        return tuple(map(mean, self.wins.T))

    @property
    def win_intervals(self) -> tuple[Interval, ...]:
        return tuple(share_interval(rate, len(self.turns)) for rate in self.win_rates)

    @property
    def mean_turns(self) -> float:
        return mean(self.turns)

    @property
    def turns_interval(self) -> Interval:
        """For the mean, not for a single game."""
        return mean_interval(self.turns, 1, self.max_turns)

    @property
    def mean_scores(self) -> tuple[float, ...]:
        return tuple(map(mean, self._finished.scores.T))

    @property
    def score_intervals(self) -> tuple[Interval, ...]:
        top = self._job.top_score
        return tuple(mean_interval(scores, 0, top) for scores in self._finished.scores.T)

    @cached_property
    def _order(self) -> NDArray[np.intp]:
        return np.argsort(~self._is_finished, kind="stable")

    @cached_property
    def _numbers(self) -> NDArray[np.int64]:
        return np.concatenate([np.arange(s.start, s.stop) for s in [range(0), *self._stretches]])

    def _caveats(self) -> list[str]:
        caveats = []
        if self.unfinished:
            caveats.append(
                f"Unfinished after {counted(self.max_turns, 'turn')}, and left out of the figures: "
                f"{counted(self.unfinished, 'game')}. Look at one with .game(-1)."
            )
        if self.interrupted:
            caveats.append(f"Interrupted after {self.games:,} of {counted(self._asked, 'game')}.")
        return caveats


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array
