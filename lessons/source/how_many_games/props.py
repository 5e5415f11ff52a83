"""The pictures of margins and intervals."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from typing import Any

from pawlab import OptionError, Results
from pawlab.charts import Chart
from pawlab.feedback import counted, shown
from pawlab.props import Lesson, items_of, number_lines, numbers_in, whole_number

_MOST_GAMES, _MOST_ROWS, _DOTS = 200_000, 6, 200
_TRIAL = 40_000


class Props(Lesson):
    def show_margins(self, shares: Mapping[int, list[float]]) -> Chart:
        """Draw a row of dots for each length of match, and measure its margin.

        Args:
            shares: For each length of match, a list of the starter's share in each match, such
                as `{25: [0.48, 0.6], 100: [0.53, 0.5]}`.
        """
        _require_rows("shares", shares)
        rows, table = {}, [("Match", "Margin")]
        for games, values in shares.items():
            numbers = numbers_in("Each length's shares", values)
            margin = sorted(abs(n - 0.5) for n in numbers)[ceil(0.95 * len(numbers)) - 1]
            name = counted(whole_number("games", games, 1, _MOST_GAMES), "game")
            rows[name] = {
                "dots": [(x, n / 2 / _DOTS) for n, x in enumerate(numbers[:_DOTS])],
                "flag": (0.5 + margin, f"margin {margin:.1%}"),
                "span": (0.5 - margin, 0.5 + margin),
            }
            table.append((name, f"{margin:.1%}"))
        return _chart("Fair matches (simulated): a dot for each of the first 200", rows, table)

    def show_intervals(self, witnesses: Mapping[str, Sequence[bool]]) -> Chart | str:
        """Draw each witness's share, with one margin on either side of it.

        Args:
            witnesses: For each name, a list of whether the starter won each game, such as
                `{"You": [True, False, True]}`.
        """
        _require_rows("witnesses", witnesses)
        records, absent = {}, []
        for name, record in witnesses.items():
            wins = items_of("Each record", record, _MOST_GAMES, "[True, False]")
            if not all(win in (0, 1) for win in wins):
                raise OptionError(f"A record holds only True and False, not {shown(record)}.")
            if wins:
                records[name] = int(sum(wins)), len(wins)
            else:
                absent.append(f"{name}: no games yet.")
        if not records:
            return "Play a game to its end."
        chart = _intervals("Is the quick game fair?", records)
        chart.caveats += absent
        return chart

    def show_trial(self, trial: Results) -> Chart | str:
        """Draw the interval of a trial of the full game, if it is big enough for the judge.

        Args:
            trial: What `pawlab.simulate` gave for two bots, of whom the first always started.
        """
        if not isinstance(trial, Results):
            raise OptionError(f"trial must come from pawlab.simulate, not {shown(trial)}.")
        wins, games = int(trial.wins[:, 0].sum()), len(trial.wins)
        if games >= _TRIAL:
            return _intervals("Is the full game fair?", {"Simulation": (wins, games)})
        # To show a small trial, and then ask for a bigger one, would be to peek.
        return (
            f"The judge will not look yet. With {counted(games, 'game')} the margin is "
            f"{1 / sqrt(max(games, 1)):.2%}, and she wants 0.5%. Make trial_games bigger."
        )


def _require_rows(what: str, rows: object) -> None:
    if not isinstance(rows, Mapping) or not 0 < len(rows) <= _MOST_ROWS:
        raise OptionError(
            f"{what} must be a dictionary of 1 to {_MOST_ROWS} lists, not {shown(rows)}."
        )


def _intervals(title: str, records: Mapping[str, tuple[int, int]]) -> Chart:
    rows, table = {}, [("Games", "The starter won", "Margin", "Interval", "Verdict")]
    for label, (wins, games) in records.items():
        share, margin = wins / games, 1 / sqrt(games)
        low, high = max(0, share - margin), min(1, share + margin)
        # In whole numbers, so that rounding never decides a share on the edge.
        verdict = "Could be fair" if (2 * wins - games) ** 2 <= 4 * games else "Not fair"
        won, flag = f"{wins:,} of {games:,}", (share, f"{share:.1%}")
        name = f"{label}\n{won}\nmargin {margin:.1%}\n{verdict}"
        rows[name] = {"flag": flag, "span": (low, high)}
        table.append((label, won, f"{margin:.1%}", f"{low:.1%} to {high:.1%}", verdict))
    chart = _chart(title, rows, table)
    chart.caveats.append(
        "The triangle is the share, and each dot is one margin from it, or at 0% or 100%."
    )
    return chart


def _chart(title: str, rows: dict[str, Any], table: list[Any]) -> Chart:
    axis, marks = "The starter's share of the wins", {"Fair": 0.5}
    return number_lines(title, axis, rows, table, marks=marks, percent=True, include=(0.47, 0.55))
