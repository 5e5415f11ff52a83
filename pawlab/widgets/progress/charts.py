"""The charts of one kind of game: memory over time, luck, and DIG's lead."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Bar, Bars, Line, Plot
from pawlab.widgets.progress.series import LATELY, Series

_MOST_BARS, _MOST_LEADS = 6, 30
_HEIGHT = 170


def charts_of(series: Series) -> dict[str, Chart]:
    if not series.has_flips:
        return {"lead": lead_chart(series)}
    memory = {"memory": memory_chart(series)} if series.tests_memory else {}
    return memory | {"luck": luck_chart(series)}


def memory_chart(series: Series) -> Chart:
    """Games are taken together as they grow in number, so that the intervals shrink."""
    count, cards = len(series.games), len(series.games[0].kept.save.luck["deal"])
    blocks = min(count, _MOST_BARS)
    bars, rows = [], []
    for place, (start, end) in enumerate(pairwise(count * n // blocks for n in range(blocks + 1))):
        memory = series.estimate(series.games[start:end])
        high = cards if memory.high is None else memory.high
        if memory.cards is None:
            height, text = memory.low, f"{memory.low}+" if memory.low else "?"
        else:
            height, text = memory.cards, str(memory.cards)
        # Side by side, or the bar's number would stand at the top of its interval.
        bars.append(Bar(place - 0.15, height, 0, text))
        bars.append(Bar(place + 0.26, 0, 0, interval=(memory.low, high)))
        name = str(end) if end == start + 1 else f"{start + 1}–{end}"
        rows.append([name, text, memory.low, "every card" if memory.high is None else high])
    x = Axis("Your games, oldest first", tuple(str(row[0]) for row in rows))
    y, layers = Axis("Slots: cards kept in mind"), (Bars("", 0.45, tuple(bars)),)
    return chart_of(
        Plot("Your memory over time", x, y, layers, _HEIGHT),
        ["Games", "Slots", "At least", "At most"],
        rows,
        "The line beside each bar is a 95% interval.",
    )


def luck_chart(series: Series) -> Chart:
    games = series.games[-LATELY:]
    rows, title = [series.row(game) for game in games], "How much was luck"
    if all(row.luck is not None for row in rows):
        fair = [game.turns - (row.luck or 0) for game, row in zip(games, rows, strict=True)]
        turns = [game.turns for game in games]
        lines: dict[str, Sequence[float]] = {
            "Turns you took": turns,
            "With the luck taken out": fair,
        }
        return _lines(series, title, "Turns (fewer is better)", lines)
    if all(row.win_luck is not None for row in rows):
        points = [100 * (row.win_luck or 0) for row in rows]
        return _bars(series, title, "Points that luck added to your chance", points)
    flips = [series.flips(game) for game in games]
    found, expected = [it["found"] for it in flips], [it["expected"] for it in flips]
    lines = {"You found": found, "With average luck": expected}
    return _lines(series, title, "New cards that you needed", lines)


def lead_chart(series: Series) -> Chart:
    leads = [game.lead for game in series.games[-_MOST_LEADS:]]
    return _bars(series, "Your lead at the end", "Points ahead (below 0 is behind)", leads)


def _latest(series: Series, count: int) -> Axis:
    numbers = range(len(series.games) - count + 1, len(series.games) + 1)
    return Axis("Game", tuple(map(str, numbers)))


def _lines(series: Series, title: str, label: str, lines: Mapping[str, Sequence[float]]) -> Chart:
    columns = [[round(value, 1) for value in values] for values in lines.values()]
    x, named = _latest(series, len(columns[0])), enumerate(zip(lines, columns, strict=True))
    layers = tuple(Line(name, tuple(enumerate(it)), style, 1) for style, (name, it) in named)
    plot = Plot(title, x, Axis(label, include=(0,)), layers, _HEIGHT)
    return chart_of(plot, ["Game", *lines], list(zip(x.names, *columns, strict=True)))


def _bars(series: Series, title: str, label: str, values: Sequence[float]) -> Chart:
    x, whole = _latest(series, len(values)), list(map(round, values))
    texts = (f"{value:+}".replace("-", "−") if value else "0" for value in whole)
    bars = tuple(Bar(n, whole[n], 0, text) for n, text in enumerate(texts))
    plot = Plot(title, x, Axis(label), (Bars("", 0.7, bars),), _HEIGHT)
    return chart_of(plot, ["Game", label], list(zip(x.names, whole, strict=True)))
