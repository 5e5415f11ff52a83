"""Bars, lines and histograms in one readable line."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise
from numbers import Real
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.following import following
from pawlab.charts.marks import value_to_mark
from pawlab.charts.plot import Axis, Bar, Bars, Bins, Layer, Levels, Line, Plot
from pawlab.charts.styles import LEVEL_STYLES, STYLES
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np
from pawlab.support.number_tables import number_text
from pawlab.support.signatures import args_from
from pawlab.support.words import brief

if TYPE_CHECKING:
    from numpy.typing import NDArray

MAX_BARS, MAX_POINTS, MAX_VALUES = 500, 100_000, 50_000_000
_MOST_BINS = 80
_MOST_LABELLED = 16

Series = dict[str, dict[Any, Any]]
Marks = Mapping[str, Any] | None


@args_from(Chart)
def bars(
    data: Any,
    title: str = "Bar chart",
    x_label: str = "Item",
    y_label: str = "Value",
    *,
    percent: bool = False,
    marks: Marks = None,
    count: bool = False,
) -> Chart:
    """A bar chart.

    Args:
        data: `{label: number}` for one bar each, or `{name: {label: number}}` for up to
            eight sets side by side.
        percent: True shows 0.25 as 25%.
        marks: Named levels to draw across the chart, such as `{"my guess": 0.3}`. In place of a
            number, a prediction's name draws that guess once it is made.
        count: True takes a plain list, and draws how often each of its items comes up.

    Example:
        >>> pawlab.charts.bars({"Mia": 12, "Tom": 9}, "Our games", "Player", "Turns")
        Chart: Our games
        Player  Turns
        Mia        12
        Tom         9
    """
    percent = true_or_false("percent", percent)
    if true_or_false("count", count) and not (data := _counts(data, percent)):
        return _nothing_to_count(title, x_label, y_label)
    series = _series(data, MAX_BARS)
    places = {key: place for place, key in enumerate(_keys(series))}
    width = 0.8 / len(series)
    is_labelled = len(places) * len(series) <= _MOST_LABELLED
    layers: list[Layer] = []
    for style, (name, values) in enumerate(series.items()):
        shift = (style - (len(series) - 1) / 2) * width
        drawn = (
            Bar(places[key] + shift, float(value), style, number_text(value, percent) * is_labelled)
            for key, value in values.items()
        )
        layers.append(Bars(name, width, tuple(drawn)))
    x, y = Axis(str(x_label), tuple(map(number_text, places))), Axis(str(y_label), percent=percent)
    return _marked(title, x, y, layers, series, marks)


@args_from(bars)
def lines(
    data: Any,
    title: str = "Line chart",
    x_label: str = "x",
    y_label: str = "y",
    *,
    percent: bool = False,
    marks: Marks = None,
    from_zero: bool = False,
) -> Chart:
    """A line chart.

    Args:
        data: `{x: y}`, or a list of y with x counted from 1. `{name: data}` draws up to
            eight lines.
        from_zero: True keeps 0 on the y axis, so that a flat line's noise does not fill the
            chart.

    Example:
        >>> pawlab.charts.lines([1, 0.5], "The long run", "Tries", "Share", percent=True)
        Chart: The long run
        Tries   Share
        1      100.0%
        2       50.0%
    """
    series, percent = _series(data, MAX_POINTS), true_or_false("percent", percent)
    keys = _keys(series)
    if all(map(_is_number, keys)):
        places = {key: float(key) for key in keys}
        x = Axis(str(x_label), whole=all(key == int(key) for key in keys))
    else:
        places = {key: place for place, key in enumerate(keys)}
        x = Axis(str(x_label), tuple(map(number_text, keys)))
    layers = []
    for style, (name, values) in enumerate(series.items()):
        points = tuple(sorted((places[key], float(value)) for key, value in values.items()))
        layers.append(_line(name, points, style, alone=len(series) == 1))
    y = Axis(str(y_label), percent=percent)
    if true_or_false("from_zero", from_zero):
        highest = max(height for layer in layers for _, height in layer.points)
        y = y._replace(include=(0, max(0, 1.25 * highest)))
    return _marked(title, x, y, layers, series, marks)


@args_from(bars)
def histogram(
    data: Any,
    title: str = "Histogram",
    x_label: str = "Value",
    y_label: str = "Share of all",
    *,
    marks: Marks = None,
) -> Chart:
    """A chart of how often each value comes up.

    Args:
        data: A list of numbers, or `{name: list}` for up to eight lists.
        marks: Named values to draw upright lines at, such as
            `{"my game": 14, "Tom": [11, 19]}`.

    Example:
        >>> pawlab.charts.histogram([9, 10, 10, 10], "Our games", "Turns", "Games")
        Chart: Our games
        Turns  Games
        9      25.0%
        10     75.0%
    """
    samples = {name: _sample(values) for name, values in _sets(data, isinstance(data, Mapping))}
    edges, labels = _bins(list(samples.values()))
    shares = {name: (np.histogram(v, edges)[0] / len(v)).tolist() for name, v in samples.items()}
    middles = [(left + right) / 2 for left, right in pairwise(edges.tolist())]
    layers = [
        Bins(name, tuple(edges.tolist()), tuple(heights), style, see_through=len(shares) > 1)
        if len(shares) <= 2  # More filled shapes would hide each other.
        else _line(name, tuple(zip(middles, heights, strict=True)), style, alone=False)
        for style, (name, heights) in enumerate(shares.items())
    ]
    step = float(edges[1] - edges[0])
    # A lone bin would fill the chart.
    around = (middles[0] - 2 * step, middles[0] + 2 * step) if len(middles) == 1 else ()
    x = Axis(str(x_label), whole=step >= 1, include=around)
    y = Axis(str(y_label), percent=True, include=(0,))
    series = {name: dict(zip(labels, heights, strict=True)) for name, heights in shares.items()}
    return _marked(title, x, y, layers, series, marks, upright=True)


def _counts(data: Any, as_shares: bool) -> dict[Any, float]:
    """Between whole numbers, one that never came up keeps its place."""
    refusal = OptionError(f"count=True needs a plain list, such as [3, 1, 3], not {brief(data)}.")
    if isinstance(data, Mapping) or not _is_collection(data):
        raise refusal
    try:
        counts = Counter(
            islice(data.tolist() if isinstance(data, np.ndarray) else data, MAX_VALUES)
        )
    except TypeError:
        raise refusal from None
    items: Iterable[Any] = counts
    if counts and all(type(item) is int for item in counts):
        span = range(min(counts), max(counts) + 1)
        items = counts if span[_MOST_BINS:] else span
    total = counts.total()
    return {
        str(item) if isinstance(item, bool) else item: counts[item] / total
        if as_shares
        else counts[item]
        for item in items
    }


def _nothing_to_count(title: str, x_label: str, y_label: str) -> Chart:
    chart = chart_of(Plot(str(title), Axis(""), Axis(""), ()), [x_label, y_label], [])
    chart.caveats.append("The list is empty, so there is nothing to count yet.")
    return chart


def _line(name: str, points: tuple[tuple[float, float], ...], style: int, alone: bool) -> Line:
    every = 1 if len(points) <= 60 else 0 if alone else len(points) // 15
    return Line(name, points, style, every)


def _marked(
    title: str,
    x: Axis,
    y: Axis,
    layers: Sequence[Layer],
    series: Series,
    marks: Marks,
    upright: bool = False,
) -> Chart:
    def draw() -> Chart:
        levels = levels_of(marks, (x if upright else y).percent, upright)
        return _chart(title, x, y, layers, levels, series)

    has_a_name = isinstance(marks, Mapping) and any(isinstance(it, str) for it in marks.values())
    return following(draw) if has_a_name else draw()


def _chart(
    title: str, x: Axis, y: Axis, layers: Iterable[Layer], levels: list[Levels], series: Series
) -> Chart:
    keys, note = _keys(series), levels_note(levels)
    if len(keys) > MAX_BARS:
        step = math.ceil(len(keys) / 100)
        keys = keys[::-step][::-1]
        note = f"One point in every {step:,} is listed. {note}".strip()
    rows = [(key, *(values.get(key) for values in series.values())) for key in keys]
    columns = [x.label, *(name or y.label for name in series)]
    return chart_of(Plot(str(title), x, y, (*layers, *levels)), columns, rows, note)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and abs(value) < 1e300  # type: ignore[operator]


def _number(value: Any) -> Any:
    value = value.item() if isinstance(value, np.generic) else value
    if not _is_number(value):
        raise OptionError(f"A chart needs numbers, such as 3 or 0.25, not {brief(value)}.")
    return value + 0  # True counts as 1.


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _sets(data: Any, are_several: bool) -> Iterable[tuple[str, Any]]:
    """Each set of numbers with its name. A lone set has none."""
    if are_several and not 0 < len(data) <= len(STYLES):
        raise OptionError(f"A chart holds 1 to {len(STYLES)} sets of numbers, not {len(data):,}.")
    return ((str(name), values) for name, values in data.items()) if are_several else [("", data)]


def _series(data: Any, most: int) -> Series:
    several = isinstance(data, Mapping) and data and all(map(_is_collection, data.values()))
    return {name: _points(values, most) for name, values in _sets(data, bool(several))}


def _points(values: Any, most: int) -> dict[Any, Any]:
    if hasattr(values, "items"):
        points = dict(values.items())
    else:
        points = dict(enumerate(islice(values, most + 1), 1)) if _is_collection(values) else {}
    if not 0 < len(points) <= most:
        raise OptionError(
            f"This chart needs 1 to {most:,} numbers, such as {{1: 0.5, 2: 0.25}}, "
            f"not {brief(values)}."
        )
    return {key: _number(value) for key, value in points.items()}


def _keys(series: Series) -> list[Any]:
    keys = list(dict.fromkeys(key for values in series.values() for key in values))
    return sorted(keys) if all(map(_is_number, keys)) else keys


def _sample(values: Any) -> "NDArray[np.float64]":
    if isinstance(values, np.ndarray) and values.dtype.kind in "iub":
        sample = values.astype(float).ravel()
    else:
        read = islice(values, MAX_VALUES + 1) if _is_collection(values) else ()
        sample = np.array([float(_number(value)) for value in read])
    if not 0 < len(sample) <= MAX_VALUES:
        raise OptionError(
            f"A histogram needs a list of 1 to {MAX_VALUES:,} numbers, such as [9, 12, 9], "
            f"not {brief(values)}."
        )
    return sample


def _bins(samples: "list[NDArray[np.float64]]") -> "tuple[NDArray[np.float64], list[Any]]":
    """Edges and their labels. Whole numbers get equally many to a bin, or it would look jagged."""
    low, high = min(map(np.min, samples)), max(map(np.max, samples))
    if max(-low, high) < 1e15 and all((sample == sample.round()).all() for sample in samples):
        width = math.ceil((high - low + 1) / _MOST_BINS)
        starts = range(int(low), int(high) + 1, width)
        labels = [n if width == 1 else f"{n:,} to {n + width - 1:,}" for n in starts]
        return np.array([*starts, starts[-1] + width]) - 0.5, labels
    margin = max(0.5, abs(low) / 100) if high - low <= abs(low) * 1e-9 else 0
    edges = np.linspace(low - margin, high + margin, 21)
    digits = next(d for d in range(3, 18) if len({f"{e:.{d}g}" for e in edges}) == len(edges))
    return edges, [f"{edges[i]:.{digits}g} to {edges[i + 1]:.{digits}g}" for i in range(20)]


def levels_of(marks: Marks, percent: bool = False, upright: bool = False) -> list[Levels]:
    """The lines that `marks={name: values}` asks for, each named with its values."""
    if marks is not None and (not isinstance(marks, Mapping) or len(marks) > len(LEVEL_STYLES)):
        raise OptionError(
            f"marks must name up to {len(LEVEL_STYLES)} values, such as {{'my game': 14}}, "
            f"not {brief(marks)}."
        )
    levels: list[Levels] = []
    for name, mark in (marks or {}).items():
        given = value_to_mark(mark)
        if given is None or given is ...:  # A prediction that was left blank.
            continue
        values = [*_points(given, MAX_BARS).values()] if _is_collection(given) else [_number(given)]
        texts = [number_text(value, percent) for value in values[:8]] + ["..."] * (len(values) > 8)
        label = f"{name}: {', '.join(texts)}"
        levels.append(Levels(label, tuple(map(float, values)), len(levels), upright))
    return levels


def levels_note(levels: list[Levels]) -> str:
    return f"Marked: {'; '.join(level.name for level in levels)}." if levels else ""
