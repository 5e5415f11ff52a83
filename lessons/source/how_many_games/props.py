"""How many games?"""

import random
from collections.abc import Mapping
from math import ceil, sqrt
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import DOTS_BASE, Axis, Dots, Layer, Levels, Line, Plot
from pawlab.games.engine.game import Game
from pawlab.lesson.props import Lesson
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.codes.entries import result_text
from pawlab.sharing.experiments import Experiment
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted

from ..does_going_first_matter import props as lesson08

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

_FULL, _MOST_GAMES, _MOST_ROWS, _DOTS = 9, 200_000, 6, 200
_TRIAL = 40_000
_FAIR = Levels("Fair", (0.5,), 0, upright=True)


class Props(Lesson):
    def games(self, table: Any) -> list[Game]:
        """Your finished games from lesson 8 and from this table, or else ten sample games."""
        return lesson08.quick_games([*self._earlier_games(8), *lesson08.finished_at(table)])

    def pool(self) -> "PoolCard":
        """Your class's games from lesson 8, with your own and the codes that you pasted there."""
        like = Experiment(lesson08.EXPERIMENT, [True])
        return self._earlier_codes_pool(8, like, lesson08.pretend_class, lesson08.sides_chart)

    def fair_wins(self, games: int) -> int:
        """Toss a coin for each of this many games, and count the starter's wins."""
        return random.getrandbits(whole_number("games", games, 1, _MOST_GAMES)).bit_count()

    def bot_wins(self, games: int) -> int:
        """Let two equal bots play this many full games, and count the starter's wins."""
        return sum(lesson08.bot_record(whole_number("games", games, 1, _MOST_GAMES), _FULL))

    def show_margins(self, shares: Mapping[int, list[float]]) -> Chart:
        """Draw a row of dots for each length of match, and measure its margin."""
        if not isinstance(shares, Mapping) or not 0 < len(shares) <= _MOST_ROWS:
            raise OptionError(
                f"shares must be a dictionary of 1 to {_MOST_ROWS} lists, not {brief(shares)}."
            )
        layers: list[Layer] = [_FAIR]
        names, rows = [], []
        for row, (games, values) in enumerate(reversed(list(shares.items()))):
            numbers = lesson08.numbers_in("Each length's shares", values)
            margin = sorted(abs(n - 0.5) for n in numbers)[ceil(0.95 * len(numbers)) - 1]
            dots = tuple(
                (x, row + DOTS_BASE + n / 2 / _DOTS) for n, x in enumerate(numbers[:_DOTS])
            )
            layers.append(Dots(row, dots, 0, 0.5 + margin, f"margin {margin:.1%}"))
            under = row + DOTS_BASE - 0.08
            layers.append(Line("", ((0.5 - margin, under), (0.5 + margin, under)), 1, 0))
            names.append(counted(whole_number("games", games, 1, _MOST_GAMES), "game"))
            rows.append((names[-1], f"{margin:.1%}"))
        title = "Fair matches (simulated): a dot for each of the first 200"
        return chart_of(_rows_plot(title, names, layers), ["Match", "Margin"], rows[::-1])

    def verdicts(self, games: list[Game], everyone: "PoolCard") -> Reveal:
        """Draw the intervals of your games, your class's and some bots', after Exercise 2."""
        mine, pool = lesson08.record_of(games), lesson08.pool_of(everyone)
        samples = {
            "Sample games" if mine.is_sample else "Your games": list(mine),
            pool.label: pool.values,
            "Simulation": list(map(int, lesson08.bot_record(20_000, lesson08.QUICK))),
        }
        records = {label: (sum(wins), len(wins)) for label, wins in samples.items()}
        added = getattr(everyone, "added", None)

        def chart() -> Chart:
            drawn = _intervals("Is the quick game fair?", records)
            if added and added.values != mine.values:
                counts = f"the class counts what you added in Lesson 8: {result_text(added)}"
                drawn.caveats.append(f"Of your games, {counts}.")
            return drawn

        return self._after("could_be_fair", show=chart)

    def verdict(self, wins: int, games: int) -> Reveal:
        """Draw the interval of a trial of the full game, if it is big enough for the judge."""
        games = whole_number("games", games, 1, _MOST_GAMES)
        record = {"Simulation": (whole_number("wins", wins, 0, games), games)}

        def show() -> Chart | str:
            if games >= _TRIAL:
                return _intervals("Is the full game fair?", record)
            # To show a small trial, and then ask for a bigger one, would be to peek.
            return (
                f"The judge will not look yet. With {counted(games, 'game')} the margin is "
                f"{1 / sqrt(games):.2%}, and she wants 0.5%. Make trial_games bigger."
            )

        return self._after("games_to_settle", "could_be_fair", show=show)


def _intervals(title: str, records: Mapping[str, tuple[int, int]]) -> Chart:
    layers: list[Layer] = [_FAIR]
    names, rows = [], []
    for row, (label, (wins, games)) in enumerate(reversed(list(records.items()))):
        share, margin = wins / games, 1 / sqrt(games)
        low, high = max(0, share - margin), min(1, share + margin)
        # In whole numbers, so that rounding never decides a share on the edge.
        verdict = "Could be fair" if (2 * wins - games) ** 2 <= 4 * games else "Not fair"
        layers.append(Line("", ((low, row), (high, row)), 0, 1))
        layers.append(Dots(row, (), 0, share, f"{share:.1%}: {verdict.lower()}"))
        names.append(f"{label}\n{wins:,} of {games:,}")
        rows.append((label, f"{wins:,} of {games:,}", f"{low:.1%} to {high:.1%}", verdict))
    columns = ["Games", "The starter won", "Interval", "Verdict"]
    chart = chart_of(_rows_plot(title, names, layers), columns, rows[::-1])
    chart.caveats.append("From dot to dot is a 95% confidence interval. The triangle is the share.")
    return chart


def _rows_plot(title: str, names: list[str], layers: list[Layer]) -> Plot:
    x = Axis("The starter's share of the wins", percent=True, include=(0.47, 0.55))
    return Plot(title, x, Axis("", tuple(names)), tuple(layers), height=20 + 80 * len(names))
