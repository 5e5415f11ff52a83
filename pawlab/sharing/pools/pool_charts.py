"""A class's results, drawn beside the exact or simulated answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import comb
from numbers import Real
from statistics import fmean
from typing import Any, cast

from pawlab.charts.basic import MAX_VALUES, bars, histogram
from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import DOTS_BASE, Axis, Dots, Layer, Levels, Plot
from pawlab.charts.styles import STYLES
from pawlab.games.engine.catalog import GAMES
from pawlab.games.simulation.results import Results
from pawlab.games.simulation.simulate import simulate
from pawlab.sharing.codes.entries import AnyEntry, GameEntry, Setting, TypedEntry
from pawlab.sharing.same_rules import require_same_rules
from pawlab.support.arguments import items_of, one_of
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np
from pawlab.support.words import brief, counted

NO_BOTS = object()
"""For `simulated`, to draw the class by itself."""
_Tries = list[tuple[int, ...]]

# Enough for a smooth outline, and about a second's work where there is no NumPy batch.
_BATCH_GAMES, _SLOW_GAMES = 5_000, 200


def pool_chart(
    entries: Sequence[AnyEntry],
    label: str,
    kind: Any,
    exact: Any,
    simulated: Any,
    title: str | None,
) -> Chart:
    """With no `simulated`, bots play beside a pool of games."""
    if not entries:
        chart = chart_of(Plot(str(title or "No codes yet"), Axis(""), Axis(""), ()), [""], [])
        chart.caveats.append("Paste your class's codes into pool(...), and they will show here.")
        return chart
    setting = entries[0]._setting
    players = setting.players if isinstance(setting, Setting) else 0
    kinds = ("turns", "wins", "scores", "groups") if players else ("tries", "groups")
    if kind is None:
        is_grouped = len({entry.group for entry in entries}) > 1
        is_contest = players > 1 and any(map(_shares_of_win, entries))
        kind = "groups" if is_grouped else "wins" if is_contest else kinds[0]
    if kind in ("turns", "wins") and not players and all(entry.typed for entry in entries):
        raise OptionError("These rows could be any numbers: say which game, with pool(like=table).")
    kind = one_of("chart of this pool", kind, kinds)
    if kind == "groups":
        return _groups(entries, label, exact, title)
    if isinstance(setting, Setting):
        return _games(entries, label, kind, exact, simulated, title)
    draw = _yes_or_no if setting.yes_or_no else _numbers
    each = [entry.values for entry in entries]
    simulated = None if simulated is NO_BOTS else simulated
    return draw(each, label, exact, simulated, title or f"{label}: {setting.title}")


def _exact(value: Any, high: float = 1e9) -> float:
    if not isinstance(value, Real) or not 0 <= float(value) <= high:
        what = "a chance from 0 to 1" if high == 1 else "a number"
        raise OptionError(f"exact must be {what}, not {brief(value)}.")
    return float(value)


def _mean_marks(values: Sequence[int], exact: Any) -> dict[str, float]:
    marks = {"Class mean": fmean(values)}
    return marks if exact is None else marks | {"Exact mean": _exact(exact)}


def _perfect_bots(setting: Setting) -> Results | None:
    if setting.is_prepared:
        return None
    bots = [GAMES[setting.game].levels["medium"][0]] * setting.players
    few = simulate(setting.game, bots, 1, "pool", **setting.options)
    is_fast = GAMES[setting.game].batch_for(few._job.run) is not None
    games = _BATCH_GAMES if is_fast else _SLOW_GAMES
    return simulate(setting.game, bots, games, "pool", **setting.options)


def _shares_of_win(game: AnyEntry) -> list[float]:
    """By order of play. There are none for a typed row that does not say who won."""
    if isinstance(game, GameEntry):
        seats = [(game.first + place) % len(game.players) for place in range(len(game.players))]
        return [(seat in game.winners) / len(game.winners) for seat in seats]
    if isinstance(game, TypedEntry) and isinstance(game._setting, Setting):
        winner = 0 if game._setting.players == 1 else game.winner
        return [place == winner for place in range(game._setting.players) if winner is not None]
    return []


def _games(
    every: Sequence[AnyEntry], label: str, kind: str, exact: Any, simulated: Any, title: str | None
) -> Chart:
    setting, results, bots = cast(Setting, every[0]._setting), simulated, "Simulation"
    # A typed row has no score, and need not say who won.
    scores = [game.score for game in every if isinstance(game, GameEntry)]
    wins = list(filter(None, map(_shares_of_win, every))) if kind == "wins" else []
    values = scores if kind == "scores" else [game.values[0] for game in every]
    if not (count := len(wins if kind == "wins" else values)):
        raise OptionError(f"These typed rows give no {kind}: plot 'turns'.")
    if simulated is None or simulated is NO_BOTS:
        results = _perfect_bots(setting) if simulated is None else None
        bots = "Simulated bots with a perfect memory"
    elif not isinstance(results, Results) or len(results.names) != setting.players:
        raise OptionError(
            f"simulated must come from simulate(...) of {setting}, not {brief(results)}."
        )
    require_same_rules({label: setting, "Simulation": results})
    finished = len(results.turns) if results else 0
    ours, theirs = f"{label} ({counted(count, 'game')})", f"{bots} ({finished:,})"
    if kind == "wins":
        data: dict[str, Any] = {ours: _wins_by_order(wins, 0)}
        if finished:
            first = results._job.run.first(results._numbers[results._is_finished])
            data[theirs] = _wins_by_order(results.wins, first)
        marks = {} if exact is None else {"Exact, for the starter": _exact(exact, 1)}
        title = title or f"{label}: who won?"
        chart = bars(data, title, "Order of play", "Share of wins", percent=True, marks=marks)
    else:
        data = {ours: values}
        if finished:
            data[theirs] = results.turns if kind == "turns" else results.scores[:, 0]
        title = title or f"{label}: {kind} in {GAMES[setting.game].title}"
        marks = _mean_marks(values, exact)
        chart = histogram(data, title, kind.capitalize(), "Share of games", marks=marks)
    if lacking := len(every) - count:
        chart.caveats.append(f"Left out: {counted(lacking, 'typed game')} with no {kind} given.")
    if results is None and simulated is None:
        chart.caveats.append("A code does not hold a prepared deal: give plot your own simulated=.")
    return chart


def _wins_by_order(wins: Any, first: Any) -> dict[str, float]:
    """From each game's shares of the win by seat, and the seat that started it."""
    games, seats = np.shape(wins)
    order = (np.broadcast_to(first, games)[:, None] + np.arange(seats)) % seats
    shares = np.take_along_axis(np.asarray(wins), order, axis=1).mean(axis=0)
    return dict(zip(("First", "Second", "Third", "Fourth"), map(float, shares), strict=False))


def _shares(values: Sequence[int]) -> dict[int, float]:
    return {int(value): count / len(values) for value, count in Counter(values).items()}


def _simulated_tries(simulated: Any) -> list[Any]:
    tries = items_of("simulated", getattr(simulated, "turns", simulated), MAX_VALUES, "[1, 0, 0]")
    if not tries or not all(isinstance(value, Real | np.bool_) for value in tries):
        raise OptionError(f"simulated must list some numbers, not {brief(simulated)}.")
    return tries


def _yes_or_no(each: _Tries, label: str, exact: Any, simulated: Any, title: str) -> Chart:
    """How many learners had each number of yeses, beside what a chance makes likely."""
    lengths = Counter(map(len, each))
    data = {f"{label} ({counted(len(each), 'learner')})": _shares(list(map(sum, each)))}
    chances = {} if exact is None else {"Exact": _exact(exact, 1)}
    if simulated is not None:
        chances["Simulation"] = fmean(map(bool, _simulated_tries(simulated)))
    for name, chance in chances.items():
        expected: dict[int, float] = {}
        for tries, learners in lengths.items():
            for yeses in range(tries + 1):
                ways = comb(tries, yeses) * chance**yeses * (1 - chance) ** (tries - yeses)
                expected[yeses] = expected.get(yeses, 0) + ways * learners / len(each)
        visible = {yeses: share for yeses, share in expected.items() if share >= 0.0005}
        data[f"{name} (chance {chance:.1%})"] = visible
    tries_each = f"{min(lengths)} to {max(lengths)}" if len(lengths) > 1 else str(max(lengths))
    x_label = f"Successes in {tries_each} {'try' if tries_each == '1' else 'tries'}"
    chart = _whole_number_bars(data, title, x_label, "Share of learners")
    yeses, tries = sum(map(sum, each)), sum(map(len, each))
    chart.caveats.append(f"All together: {yeses:,} of {tries:,}, or {yeses / tries:.1%}.")
    return chart


def _numbers(each: _Tries, label: str, exact: Any, simulated: Any, title: str) -> Chart:
    values = [value for tries in each for value in tries]
    data = {f"{label} ({counted(len(values), 'try', 'tries')})": values}
    if simulated is not None:
        data["Simulation"] = _simulated_tries(simulated)
    if not isinstance(exact, Mapping):
        return histogram(data, title, "Result", "Share of tries", marks=_mean_marks(values, exact))
    shares = {name: _shares(tries) for name, tries in data.items()}
    chances = {int(_exact(value)): _exact(chance, 1) for value, chance in exact.items()}
    shares["Exact"] = {value: chance for value, chance in chances.items() if chance >= 0.0005}
    return _whole_number_bars(shares, title, "Result", "Share of tries")


def _whole_number_bars(
    data: dict[str, dict[int, float]], title: str, x_label: str, y_label: str
) -> Chart:
    seen = [value for shares in data.values() for value in shares]
    span = range(min(seen), max(seen) + 1)[:256]
    filled = {name: {n: shares.get(n, 0.0) for n in span} for name, shares in data.items()}
    return bars(filled, title, x_label, y_label, percent=True)


def _groups(entries: Sequence[AnyEntry], label: str, exact: Any, title: str | None) -> Chart:
    """A dot for each code, in a row for each group."""
    groups: dict[str, list[float]] = {}
    for entry in sorted(entries, key=lambda entry: entry.group):
        groups.setdefault(entry.group or "No group", []).append(fmean(entry.values))
    if len(groups) > len(STYLES):
        raise OptionError(f"A chart holds {len(STYLES)} groups, and this pool has {len(groups):,}.")
    step = min(0.13, 0.6 / max(max(Counter(values).values()) for values in groups.values()))
    layers: list[Layer] = []
    for style, values in enumerate(groups.values()):
        row, mean = len(groups) - 1 - style, fmean(values)  # The first group is at the top.
        piles = Counter(values).items()
        dots = tuple((x, row + DOTS_BASE + step * n) for x, count in piles for n in range(count))
        layers.append(Dots(row, dots, style, mean, f"mean {mean:.2f}"))
    if exact is not None:
        layers.insert(0, Levels(f"Exact: {_exact(exact):.4g}", (_exact(exact),), 0, upright=True))
    is_games = isinstance(entries[0]._setting, Setting)
    x = Axis("Turns" if is_games else "Each learner's mean", whole=is_games)
    y = Axis("Group", tuple(f"{group}\n({len(v):,})" for group, v in reversed(groups.items())))
    title = title or f"{label}: a dot for each {'game' if is_games else 'learner'}"
    rows = [(group, len(v), fmean(v), min(v), max(v)) for group, v in groups.items()]
    plot = Plot(str(title), x, y, tuple(layers), height=20 + 100 * len(groups))
    what = "Results" if any(entry.typed for entry in entries) else "Codes"
    return chart_of(plot, ["Group", what, "Mean", "Least", "Most"], rows)
