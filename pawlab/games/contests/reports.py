"""A tournament's figures as a table, as sentences and as charts."""

import math
from collections.abc import Iterable
from itertools import count

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Cells, Levels, Plot, Range, Ranges
from pawlab.drawing.lettering import shortened
from pawlab.games.contests.standings import Figures
from pawlab.support.words import counted, listed

_MOST_NAMED, _MOST_RUNS = 4, 4
_NAME_WIDTH = 150


def table(figures: Figures) -> tuple[list[str], list[list[str]]]:
    rows = []
    for entry, line in zip(figures.order, figures.standings, strict=True):
        best, worst = figures.could_be(entry)
        rows.append(
            [
                f"{line.place}. {line.name}",
                _figure(figures, figures.means[entry]),
                " to ".join(_figure(figures, end) for end in line.interval),
                f"{best} to {worst}" if worst > best else str(best),
                f"{line.forfeits:,}",
            ]
        )
    measure = "Mean turns" if figures.is_trial else "Wins"
    return ["Entry", measure, "95% interval", "Could be place", "Forfeits"], rows


def _figure(figures: Figures, value: float) -> str:
    return f"{value:,.2f}" if figures.is_trial else f"{value:.1%}"


def verdicts(figures: Figures) -> list[str]:
    if not figures.deals:
        return []
    games, sentences = figures.games, _who_is_level(figures)
    given_up = int((games.is_played & ~games.is_finished & ~games.forfeited.any(axis=1)).sum())
    cap = counted(games.contest.max_turns, "turn")
    if figures.is_trial and (given_up or games.forfeited.any()):
        sentences.append(f"A game that was forfeited or never finished counts as {cap}.")
    elif given_up:
        sentences.append(f"Unfinished after {cap}, and split: {counted(given_up, 'game')}.")
    return sentences


def _who_is_level(figures: Figures) -> list[str]:
    winner, *others = figures.standings
    if not others:
        return []
    if not figures.apart.any():
        return ["No two entries can be told apart: the order could be luck."]
    if not winner.level_with:
        top = f"{winner.name} is clearly the best."
    elif len(winner.level_with) > _MOST_NAMED:
        top = f"{winner.name} cannot be told apart from {len(winner.level_with)} others."
    else:
        top = f"{winner.name} cannot be told apart from {listed(winner.level_with, 'or')}."
    runs = [
        f"{it.start + 1} {'to' if len(it) > 2 else 'and'} {it.stop}" for it in figures.level_runs()
    ]
    if not runs:
        return [f"{top} Every place can be told from the next."]
    more = "; and others, as the table shows" * (len(runs) > _MOST_RUNS)
    return [f"{top} Places that cannot be told apart: {'; '.join(runs[:_MOST_RUNS])}{more}."]


def forfeits(figures: Figures) -> list[str]:
    most_first = sorted(figures.standings, key=lambda line: -line.forfeits)
    counts = [f"{line.name} {line.forfeits:,}" for line in most_first if line.forfeits]
    return [f"Games forfeited, which count as lost: {listed(counts)}."] if counts else []


def pairs_chart(figures: Figures, title: str | None) -> Chart:
    order, names = figures.order, [line.name for line in figures.standings]
    shares = [
        [None if math.isnan(share) else share for share in figures.beats[entry][order].tolist()]
        for entry in order
    ]
    y = Axis("Row's wins, in %", _rows(figures, count(1)), percent=True)
    x = Axis("Opponent", tuple(names)) if len(names) <= 6 else _numbered(len(names))
    cells = Cells(tuple(map(tuple, shares[::-1])), "The row wins more", "The row loses more")
    title = title or f"Who beats whom at {figures.games.contest.rules.title}"
    plot = Plot(title, x, y, (cells,), _height(len(names), 46))
    rows = [(name, *row) for name, row in zip(names, shares, strict=True)]
    chart = chart_of(plot, ["Entry", *names], rows)
    if figures.is_trial:
        chart.caveats.append("To win is to take fewer turns on the same deal.")
    chart.caveats.append(
        f"Each square rests on {counted(figures.deals, 'deal')}, so luck alone can move it by "
        f"about {min(50, round(100 / math.sqrt(figures.deals)))} percentage points."
    )
    return chart


def _numbered(entries: int) -> Axis:
    return Axis("Opponent, by its row's number", tuple(str(n) for n in range(1, entries + 1)))


def standings_chart(figures: Figures, title: str | None) -> Chart:
    rows = [
        (line.name, figures.means[entry], *line.interval)
        for entry, line in zip(figures.order, figures.standings, strict=True)
    ]
    ranges = tuple(
        Range(place, middle, low, high, _figure(figures, middle))
        for place, (_, middle, low, high) in enumerate(rows[::-1])
    )
    measure = "Mean turns" if figures.is_trial else "Games won"
    x = Axis(f"{measure}, with 95% interval", percent=not figures.is_trial)
    even = [] if figures.is_trial else [Levels("Half of the games", (0.5,), 0, upright=True)]
    y = Axis(
        "Best first", _rows(figures, (line.place for line in figures.standings)), percent=x.percent
    )
    title = title or f"Standings at {figures.games.contest.rules.title}"
    plot = Plot(title, x, y, (*even, Ranges(ranges)), _height(len(rows), 34))
    chart = chart_of(plot, ["Entry", measure, "95% interval from", "to"], rows)
    chart.caveats += verdicts(figures)
    return chart


def _rows(figures: Figures, numbers: Iterable[int]) -> tuple[str, ...]:
    """An axis of names counts from the bottom."""
    names = (shortened(line.name, _NAME_WIDTH, 13) for line in figures.standings)
    return tuple(f"{n}. {name}" for n, name in zip(numbers, names, strict=False))[::-1]


def _height(rows: int, tallest_row: int) -> int:
    return rows * max(16, min(tallest_row, 480 // rows))


CHARTS = {"pairs": pairs_chart, "standings": standings_chart}
