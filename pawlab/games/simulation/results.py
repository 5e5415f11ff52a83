"""What came of a simulation: its arrays, means and intervals, as a table and as charts."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import zip_longest
from numbers import Real
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from pawlab.charts.basic import MAX_BARS, histogram, levels_note, levels_of
from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Bar, Bars, Plot
from pawlab.games.core.batch_contract import Outcomes
from pawlab.games.core.randomness import Seed, game_seed
from pawlab.games.engine.game import Game, state_of
from pawlab.games.simulation.executors import Played
from pawlab.games.simulation.intervals import Interval, mean, mean_interval, share_interval
from pawlab.games.simulation.job import Job
from pawlab.support.arguments import items_of, one_of, whole_number
from pawlab.support.errors import BotError, OptionError
from pawlab.support.files import PathLike
from pawlab.support.lazy import np
from pawlab.support.number_tables import escaped, html_table, text_table
from pawlab.support.signatures import without_annotations
from pawlab.support.spreadsheets import import_pandas, write_csv
from pawlab.support.words import Named, brief, counted, no_such_field

if TYPE_CHECKING:
    from numpy.typing import NDArray

_FIGURE_OF: dict[str, Callable[[Game], float]] = {
    "turns": lambda game: game.turns,
    "wins": lambda game: (0 in game.winners) / len(game.winners),
    "scores": lambda game: game.scores[0],
}


@without_annotations
class Results(Named):
    """The games that `simulate` played. Players are in the order given, and intervals are 95%.

    Every array and average covers the finished games only.

    Example:
        >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
        >>> results.win_rates
        (0.01, 0.99)
    """

    _noun, _way_to_game = "a simulation's results", "results.game(0)"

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
    def turns(self) -> "NDArray[np.int64]":
        """How long each game took, all seats' turns together."""
        return _read_only(self._finished.turns.astype(np.int64))

    @cached_property
    def scores(self) -> "NDArray[np.int64]":
        """A row for each game and a column for each player."""
        return _read_only(self._finished.scores.astype(np.int64))

    @cached_property
    def wins(self) -> "NDArray[np.float64]":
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
    def _order(self) -> "NDArray[np.intp]":
        return np.argsort(~self._is_finished, kind="stable")

    @cached_property
    def _numbers(self) -> "NDArray[np.int64]":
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

    def game(self, index: int) -> Game:
        """One of the games, played again so that you can look into it.

        Args:
            index: Which game, counted from 0: the one that took `turns[index]`. Unfinished
                games come last, at -1.

        Example:
            >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
            >>> longest = results.game(results.turns.argmax())
            >>> longest.turns
            25
        """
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
        """A chart of the games.

        Args:
            kind: "turns", "wins" or "scores". By default it is wins, or turns for a lone
                player.
            mine: Your own games, to mark on it: a game, a table, a number, a list of those, or
                `{name: games}`.
            title: Your own title.

        Example:
            >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
            >>> results.plot("turns", mine=21).title
            'Turns in 200 games of K-9 Capers'
        """
        if not len(self.turns):
            raise OptionError("No game was finished, so there is nothing to plot: simulate again.")
        alone = len(self.names) == 1
        kind = ("turns" if alone else "wins") if kind is None else one_of("plot", kind, _FIGURE_OF)
        marks, left_out = self._own_figures(kind, mine)
        games = f"{counted(len(self.turns), 'game')} of {self._job.rules.title}"
        if kind == "wins":
            chart = self._wins_chart(title or f"Wins in {games}", marks)
        elif kind == "scores":
            scores = dict(zip(self.names, self.scores.T, strict=True))
            chart = histogram(scores, title or f"Scores in {games}", "Score", "Games", marks=marks)
        else:
            turns = {f"{' v '.join(self.names)} (mean {self.mean_turns:.2f})": self.turns}
            x_label = "Turns to finish" if alone else "Turns to finish, all players together"
            chart = histogram(turns, title or f"Turns in {games}", x_label, "Games", marks=marks)
        chart.caveats += [*self._caveats(), *left_out]
        return chart

    def _own_figures(self, kind: str, mine: Any) -> tuple[dict[str, Any], list[str]]:
        """The figures to mark, by name, and a sentence for each reason that a game is left out."""
        marks, left_out = {}, []
        for name, given in (mine if isinstance(mine, Mapping) else {"You": mine}).items():
            several = isinstance(given, Iterable) and not isinstance(given, str)
            figures: list[Any] = []
            samples = 0
            for item in items_of("mine", given, MAX_BARS, "[game]") if several else [given]:
                game = getattr(item, "game", item)
                if isinstance(item, Real) and kind == "wins" and not 0 <= float(item) <= 1:
                    left_out.append("Not shown: a number that is not a share of wins, from 0 to 1.")
                elif isinstance(item, Real):
                    figures.append(item)
                elif isinstance(game, Game):
                    if reason := self._why_not(game):
                        left_out.append(f"Not shown: a game that {reason}.")
                    else:
                        figures.append(_FIGURE_OF[kind](game))
                        samples += game.is_sample
                elif item is not None and item is not ...:
                    problem = f"such as mine=table.game, not {brief(item)}"
                    raise OptionError(f"mine must be games or numbers, {problem}.")
            if samples:
                is_only = samples == len(figures) and not isinstance(mine, Mapping)
                name = "Sample game" if is_only else f"{name} ({counted(samples, 'sample game')})"
            if figures:
                marks[name] = fmean(figures) if kind == "wins" else figures
        return marks, list(dict.fromkeys(left_out))

    def _why_not(self, game: Game) -> str:
        ours = self._job.rules.start(self._job.names, 0, 0, self._job.run.options)
        options = state_of(game).position.options_for_another()
        if game.name != self._job.name or options != ours.options_for_another():
            return "has other rules"
        if len(game.names) != len(self.names):
            return f"has {counted(len(game.names), 'player')}, not {len(self.names)}"
        return "" if game.is_over else "is not finished yet"

    def _wins_chart(self, title: str, marks: dict[str, Any]) -> Chart:
        levels, rates, spans = levels_of(marks, percent=True), self.win_rates, self.win_intervals
        bars = tuple(Bar(i, rate, i, f"{rate:.1%}", spans[i]) for i, rate in enumerate(rates))
        y = Axis("Games won, with 95% interval", percent=True)
        plot = Plot(title, Axis("Player", self.names), y, (Bars("", 0.6, bars), *levels))
        columns = ["Player", "Wins", "95% interval from", "to"]
        rows = [(name, rates[i], *spans[i]) for i, name in enumerate(self.names)]
        return chart_of(plot, columns, rows, levels_note(levels))

    def to_frame(self) -> Any:
        """A pandas DataFrame whose row i is `game(i)`. An unfinished game's figures are missing.

        Example:
            >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
            >>> results.to_frame().shape
            (200, 8)
        """
        pd = import_pandas("to_csv, .turns, .scores and .wins")
        figures = pd.DataFrame({name: pd.Series(array) for name, array in self._arrays().items()})
        return pd.DataFrame({"seed": self._seeds()}).join(figures).rename_axis("game")

    def to_csv(self, path: PathLike) -> Path:
        """Write the rows of `to_frame` to a CSV file, and return its path. It needs no pandas.

        Args:
            path: A name for the file, such as "games.csv". A file of that name is replaced.

        Example:
            >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
            >>> results.to_csv("games.csv").name
            'games.csv'
        """
        arrays = self._arrays()
        lists = (array.tolist() for array in arrays.values())
        rows = zip_longest(range(self.games), self._seeds(), *lists)
        return write_csv(path, ["game", "seed", *arrays], rows)

    def _seeds(self) -> list[str]:
        seed = self._job.run.seed
        return [game_seed(seed, number) for number in self._numbers[self._order].tolist()]

    def _arrays(self) -> dict[str, Any]:
        """Columns by name. The figures stop short of the unfinished games, which come last."""
        arrays = {
            "first": self._job.run.first(self._numbers[self._order]),
            "finished": self._is_finished[self._order],
            "turns": self.turns,
        }
        for seat, name in enumerate(self.names):
            arrays[f"{name} score"] = self.scores[:, seat]
            arrays[f"{name} win"] = self.wins[:, seat]
        return arrays

    def _heading(self) -> str:
        return f"{self._job.rules.title}: {counted(self.games, 'game')}, seed {self.seed!r}"

    def _table(self) -> tuple[list[str], list[list[str]]]:
        if len(self.names) == 1:
            row = [self.names[0], f"{self.mean_turns:.2f}", self._span(self.turns_interval)]
            row += [f"{self.turns.min():,}", f"{self.turns.max():,}"]
            return ["Player", "Mean turns", "95% interval", "Fewest", "Most"], [row]
        figures = self.win_rates, self.win_intervals, self.mean_scores, self.score_intervals
        return ["Player", "Wins", "95% interval", "Mean score", "95% interval"], [
            [name, f"{rate:.1%}", f"{low:.1%} to {high:.1%}", f"{score:.2f}", self._span(scores)]
            for name, rate, (low, high), score, scores in zip(self.names, *figures, strict=True)
        ]

    def _span(self, of_mean: Interval) -> str:
        low, high = of_mean
        return f"{low:.2f} to {high:.2f}" if len(self.turns) > 1 else "needs 2 games"

    def _notes(self) -> list[str]:
        if len(self.names) == 1 or not len(self.turns):
            return self._caveats()
        span = self._span(self.turns_interval)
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
            raise no_such_field(self, name, "Results have", "they have")


def _read_only(array: "NDArray[Any]") -> "NDArray[Any]":
    array.flags.writeable = False
    return array
