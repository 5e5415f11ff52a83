"""The charts of a simulation, with a learner's own games marked on them."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from statistics import fmean
from typing import Any

from pawlab.charts.basic import MAX_BARS, histogram, levels_note, levels_of
from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Bar, Bars, Plot
from pawlab.games.core.options import LUCK
from pawlab.games.engine.game import Game
from pawlab.games.simulation.statistics import Statistics
from pawlab.support.arguments import items_of, one_of
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted

_FIGURE_OF: dict[str, Callable[[Game], float]] = {
    "turns": lambda game: game.turns,
    "wins": lambda game: (0 in game.winners) / len(game.winners),
    "scores": lambda game: game.scores[0],
}


def results_chart(results: Statistics, kind: str | None, mine: Any, title: str | None) -> Chart:
    if not len(results.turns):
        raise OptionError("No game was finished, so there is nothing to plot: simulate again.")
    alone = len(results.names) == 1
    kind = ("turns" if alone else "wins") if kind is None else one_of("plot", kind, _FIGURE_OF)
    marks, left_out = _own_figures(results, kind, mine)
    games = f"{counted(len(results.turns), 'game')} of {results._job.rules.title}"
    if kind == "wins":
        chart = _wins_chart(results, title or f"Wins in {games}", marks)
    elif kind == "scores":
        scores = dict(zip(results.names, results.scores.T, strict=True))
        chart = histogram(scores, title or f"Scores in {games}", "Score", "Games", marks=marks)
    else:
        turns = {f"{' v '.join(results.names)} (mean {results.mean_turns:.2f})": results.turns}
        x_label = "Turns to finish" if alone else "Turns to finish, all players together"
        chart = histogram(turns, title or f"Turns in {games}", x_label, "Games", marks=marks)
    chart.caveats += [*results._caveats(), *left_out]
    return chart


def _own_figures(results: Statistics, kind: str, mine: Any) -> tuple[dict[str, Any], list[str]]:
    """The figures to mark, by name, and a sentence for each reason that a game is not marked."""
    marks, left_out = {}, []
    for name, given in (mine if isinstance(mine, Mapping) else {"You": mine}).items():
        several = isinstance(given, Iterable) and not isinstance(given, str)
        figures: list[Any] = []
        for item in items_of("mine", given, MAX_BARS, "[game]") if several else [given]:
            game = getattr(item, "game", item)
            if isinstance(item, Real) and kind == "wins" and not 0 <= float(item) <= 1:
                left_out.append("Not shown: a number that is not a share of wins, from 0 to 1.")
            elif isinstance(item, Real):
                figures.append(item)
            elif isinstance(game, Game):
                if reason := _why_not(game, results):
                    left_out.append(f"Not shown: a game that {reason}.")
                else:
                    figures.append(_FIGURE_OF[kind](game))
            elif item is not None and item is not ...:
                raise OptionError(
                    f"mine must be games or numbers, such as mine=table.game, not {brief(item)}."
                )
        if figures:
            marks[name] = fmean(figures) if kind == "wins" else figures
    return marks, list(dict.fromkeys(left_out))


def _why_not(game: Game, results: Statistics) -> str:
    options = {k: v for k, v in results._job.run.options.items() if k not in LUCK}
    if game.name != results._job.name or game.options != options:
        return "has other rules"
    if len(game.names) != len(results.names):
        return f"has {counted(len(game.names), 'player')}, not {len(results.names)}"
    return "" if game.is_over else "is not finished yet"


def _wins_chart(results: Statistics, title: str, marks: dict[str, Any]) -> Chart:
    levels = levels_of(marks, percent=True)
    figures = list(zip(results.names, results.win_rates, results.win_intervals, strict=True))
    bars = tuple(
        Bar(seat, rate, seat, f"{rate:.1%}", interval)
        for seat, (_, rate, interval) in enumerate(figures)
    )
    y = Axis("Games won, with 95% interval", percent=True)
    plot = Plot(title, Axis("Player", results.names), y, (Bars("", 0.6, bars), *levels))
    rows = [(name, rate, *interval) for name, rate, interval in figures]
    return chart_of(plot, ["Player", "Wins", "95% interval from", "to"], rows, levels_note(levels))
