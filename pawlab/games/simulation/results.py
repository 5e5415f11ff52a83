"""What came of a simulation."""

from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.games.core.randomness import game_seed
from pawlab.games.engine.game import Game
from pawlab.games.simulation.intervals import Interval
from pawlab.games.simulation.result_charts import results_chart
from pawlab.games.simulation.statistics import Statistics
from pawlab.support.arguments import whole_number
from pawlab.support.errors import BotError, OptionError
from pawlab.support.files import PathLike
from pawlab.support.number_tables import escaped, html_table, text_table
from pawlab.support.spreadsheets import import_pandas, write_csv
from pawlab.support.words import Named, counted, no_such_field


class Results(Named, Statistics):
    """The games that `simulate` played. Players are in the order given, and intervals are 95%.

    Every array and average covers the finished games only.

    Example:
        >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
        >>> results.win_rates
        (0.01, 0.99)
    """

    _noun, _way_to_game = "a simulation's results", "results.game(0)"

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
        return results_chart(self, kind, mine, title)

    def to_frame(self) -> Any:
        """A pandas DataFrame whose row i is `game(i)`. An unfinished game's figures are missing.

        Example:
            >>> results = pawlab.simulate("capers", ["easy", "hard"], games=200, seed=1)
            >>> results.to_frame().shape
            (200, 8)
        """
        pd = import_pandas("to_csv, .turns, .scores and .wins")
        frame = pd.DataFrame({"seed": self._seeds()}).join(
            pd.DataFrame({name: pd.Series(array) for name, array in self._arrays().items()})
        )
        return frame.rename_axis("game")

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
            [
                name,
                f"{rate:.1%}",
                f"{rates.low:.1%} to {rates.high:.1%}",
                f"{score:.2f}",
                self._span(scores),
            ]
            for name, rate, rates, score, scores in zip(self.names, *figures, strict=True)
        ]

    def _span(self, of_mean: Interval) -> str:
        return (
            f"{of_mean.low:.2f} to {of_mean.high:.2f}" if len(self.turns) > 1 else "needs 2 games"
        )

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
