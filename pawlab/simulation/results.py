"""What came of a simulation."""

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from pawlab.charts.chart import Chart
from pawlab.core.batch_contract import Outcomes
from pawlab.core.randomness import Seed, game_seed
from pawlab.engine.game import Game
from pawlab.simulation.executors import Played
from pawlab.simulation.intervals import Interval, mean, mean_interval, share_interval
from pawlab.simulation.job import Job
from pawlab.simulation.result_charts import results_chart
from pawlab.support.arguments import whole_number
from pawlab.support.errors import BotError, OptionError, PawlabError
from pawlab.support.number_tables import escaped, html_table, text_table
from pawlab.support.words import counted, did_you_mean


class Results:
    """The games of a simulation. Players are in the order given, and intervals are 95%.

    Every array and average covers the finished games only.
    """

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
        return mean_interval(self.turns)

    @property
    def mean_scores(self) -> tuple[float, ...]:
        return tuple(map(mean, self._finished.scores.T))

    @property
    def score_intervals(self) -> tuple[Interval, ...]:
        return tuple(map(mean_interval, self._finished.scores.T))

    def game(self, index: int) -> Game:
        """The game that took `turns[index]`, played again. Unfinished games come last, at -1."""
        if not self.games:
            raise OptionError("No game was played, so there is none to show: simulate again.")
        row = self._order[whole_number("The game's number", index, -self.games, self.games - 1)]
        game = self._job.game(int(self._numbers[row]))
        if (game.turns, list(game.scores)) != (self._all.turns[row], list(self._all.scores[row])):
            raise BotError(
                f"Game {index} went differently this time, so a bot has changed or uses more than "
                "its view and the random module: simulate again with a bot that does not."
            )
        return game

    def plot(self, kind: str | None = None, *, mine: Any = None, title: str | None = None) -> Chart:
        """A chart of "turns", "wins" or "scores": by default wins, or turns for a lone player.

        `mine` marks your own games on it: a game, a table, a number, a list, or `{name: games}`.
        """
        return results_chart(self, kind, mine, title)

    def to_frame(self) -> Any:
        """A pandas DataFrame whose row i is `game(i)`. An unfinished game's figures are missing."""
        try:
            import pandas as pd
        except ImportError:
            raise PawlabError(
                "to_frame needs pandas: run %pip install pandas, or use .turns, .scores and .wins."
            ) from None
        figures = {"turns": pd.Series(self.turns)}
        for seat, name in enumerate(self.names):
            figures[f"{name} score"] = pd.Series(self.scores[:, seat])
            figures[f"{name} win"] = pd.Series(self.wins[:, seat])
        numbers, run = self._numbers[self._order], self._job.run
        about = {
            "seed": [game_seed(run.seed, number) for number in numbers.tolist()],
            "first": run.first(numbers),
            "finished": self._is_finished[self._order],
        }
        return pd.DataFrame(about).join(pd.DataFrame(figures)).rename_axis("game")

    @cached_property
    def _order(self) -> NDArray[np.intp]:
        return np.argsort(~self._is_finished, kind="stable")

    @cached_property
    def _numbers(self) -> NDArray[np.int64]:
        return np.concatenate([np.arange(s.start, s.stop) for s in [range(0), *self._stretches]])

    def _heading(self) -> str:
        return f"{self._job.rules.title}: {counted(self.games, 'game')}, seed {self.seed!r}"

    def _table(self) -> tuple[list[str], list[list[str]]]:
        if len(self.names) == 1:
            row = [self.names[0], f"{self.mean_turns:.2f}", _span(self.turns_interval, ".2f")]
            row += [f"{self.turns.min():,}", f"{self.turns.max():,}"]
            return ["Player", "Mean turns", "95% interval", "Fewest", "Most"], [row]
        figures = self.win_rates, self.win_intervals, self.mean_scores, self.score_intervals
        return ["Player", "Wins", "95% interval", "Mean score", "95% interval"], [
            [name, f"{rate:.1%}", _span(rates, ".1%"), f"{score:.2f}", _span(scores, ".2f")]
            for name, rate, rates, score, scores in zip(self.names, *figures, strict=True)
        ]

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

    def _notes(self) -> list[str]:
        if len(self.names) == 1 or not len(self.turns):
            return self._caveats()
        span = _span(self.turns_interval, ".2f")
        return [f"Mean turns: {self.mean_turns:.2f} (95% interval {span}).", *self._caveats()]

    def __repr__(self) -> str:
        table = [text_table(*self._table())] if len(self.turns) else []
        return "\n".join([self._heading(), *table, *self._notes()])

    def _repr_html_(self) -> str:
        if len(self.turns):
            top = html_table(*self._table(), self._heading())
        else:
            top = f"<p><b>{escaped(self._heading())}</b></p>"
        return f"<div>{top}{''.join(f'<p>{escaped(note)}</p>' for note in self._notes())}</div>"

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            fields = sorted(known for known in dir(self) if not known.startswith("_"))
            raise AttributeError(
                f"Results have no {name!r}{did_you_mean(name, fields)}: "
                f"they have {', '.join(fields)}."
            )


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def _span(interval: Interval, style: str) -> str:
    if math.isinf(interval.high):
        return "needs 2 games"
    return f"{interval.low:{style}} to {interval.high:{style}}"
