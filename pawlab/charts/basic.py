"""Bars, lines and histograms in one readable line."""

import math
import textwrap
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from pawlab.charts.chart import COLORS, DASHES, HATCHES, LABEL_BACKING, MARKERS, Chart, number_text
from pawlab.drawing.palette import INK
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_BARS, MAX_POINTS, MAX_VALUES = 500, 100_000, 50_000_000
_MOST_BINS = 80
_MOST_LABELLED = 16

Series = dict[str, dict[Any, Any]]
Marks = Mapping[str, Any] | None


def bars(
    data: Any,
    title: str = "Bar chart",
    x_label: str = "Item",
    y_label: str = "Value",
    *,
    percent: bool = False,
    marks: Marks = None,
) -> Chart:
    """A bar for each item of `{label: number}`, or groups for `{name: {label: number}}`.

    `percent` shows 0.25 as 25%. `marks={"my guess": 0.3}` draws labelled levels across the chart.
    """
    series, levels = _series(data, MAX_BARS), checked_marks(marks)
    keys = _keys(series)

    def draw(axes: "Axes") -> None:
        width = 0.8 / len(series)
        for index, (name, values) in enumerate(series.items()):
            shift = (index - (len(series) - 1) / 2) * width
            drawn = axes.bar(
                [keys.index(key) + shift for key in values], list(map(float, values.values())),
                width, label=name, color=COLORS[index], hatch=HATCHES[index], edgecolor="white",
            )  # fmt: skip
            if len(keys) * len(series) <= _MOST_LABELLED:
                texts = [number_text(value, percent) for value in values.values()]
                axes.bar_label(drawn, texts, fontsize=8, padding=3, color=INK, bbox=LABEL_BACKING)
        axes.margins(y=0.15)
        name_ticks(axes, keys)
        draw_marks(axes.axhline, levels, percent)

    return _chart(title, x_label, y_label, draw, series, percent, marks_note(levels, percent))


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
    """A line through `{x: y}` or a list of y (x counts from 1), or one for each of `{name: ...}`.

    `percent` shows 0.25 as 25%. `marks={"exact": 0.21}` draws labelled levels across the chart.
    `from_zero` keeps 0 on the y axis, so that a flat line's noise does not fill the chart.
    """
    from_zero = true_or_false("from_zero", from_zero)
    series, levels = _series(data, MAX_POINTS), checked_marks(marks)
    keys = _keys(series)
    numeric = all(map(_is_number, keys))
    places = {key: float(key) if numeric else index for index, key in enumerate(keys)}

    def draw(axes: "Axes") -> None:
        for index, (name, values) in enumerate(series.items()):
            xs, ys = zip(*sorted((places[x], float(y)) for x, y in values.items()), strict=True)
            axes.plot(
                xs, ys, label=name, color=COLORS[index], linestyle=DASHES[index], markersize=4.5,
                marker=MARKERS[index] if len(xs) <= 60 or len(series) > 1 else "",
                markevery=1 if len(xs) <= 60 else len(xs) // 15,
            )  # fmt: skip
        if not numeric:
            name_ticks(axes, keys)
        elif all(key == int(key) for key in keys):
            axes.locator_params(axis="x", integer=True)
        draw_marks(axes.axhline, levels, percent)
        if from_zero:
            low, high = axes.get_ylim()
            axes.set_ylim(min(0, low), max(0, 1.35 * high))

    return _chart(title, x_label, y_label, draw, series, percent, marks_note(levels, percent))


def histogram(
    data: Any,
    title: str = "Histogram",
    x_label: str = "Value",
    y_label: str = "Share of all",
    *,
    marks: Marks = None,
) -> Chart:
    """How often each value comes up in a list of numbers, or in each of `{name: list}`.

    `marks={"my game": 14, "Tom": [11, 19]}` draws labelled lines at those values.
    """
    named = data if isinstance(data, Mapping) else {"": data}
    _check_series_count(named)
    samples = {str(name): _sample(values) for name, values in named.items()}
    places = checked_marks(marks)
    edges, labels = _bins(list(samples.values()))
    shares = {name: np.histogram(v, edges)[0] / len(v) for name, v in samples.items()}

    def draw(axes: "Axes") -> None:
        for index, (name, heights) in enumerate(shares.items()):
            color = COLORS[index]
            if len(shares) > 2:  # More filled shapes would hide each other.
                middles = (edges[:-1] + edges[1:]) / 2
                style: Any = {"linestyle": DASHES[index], "marker": MARKERS[index], "markersize": 4}
                axes.plot(middles, heights, label=name, color=color, **style)
                axes.set_ylim(0, 1.08 * max(map(np.max, shares.values())))
                continue
            axes.stairs(
                heights, edges, label=name, fill=True, edgecolor=color, linewidth=1.3,
                facecolor=color + ("b0" if len(shares) == 1 else "38"), hatch=HATCHES[index],
            )  # fmt: skip
        axes.locator_params(axis="x", integer=bool(edges[1] - edges[0] >= 1))
        draw_marks(axes.axvline, places, False)

    series = {name: dict(zip(labels, v.tolist(), strict=True)) for name, v in shares.items()}
    return _chart(title, x_label, y_label, draw, series, True, marks_note(places, False))


def name_ticks(axes: "Axes", keys: list[Any]) -> None:
    """Name the places 0, 1, 2, ... of the x axis, as many as fit."""
    places = range(0, len(keys), math.ceil(len(keys) / 20))
    texts = [number_text(keys[place]) for place in places]
    room = 68 // len(texts)
    if max(len(word) for text in texts for word in [*text.split(), ""]) <= room:
        axes.set_xticks(places, [textwrap.fill(text, room) for text in texts])
    else:
        short = [text if len(text) <= 24 else f"{text[:23]}…" for text in texts]
        axes.set_xticks(places, short, rotation=35, ha="right", rotation_mode="anchor")


def _chart(
    title: str, x_label: str, y_label: str, draw: Any, series: Series, percent: bool, note: str
) -> Chart:
    keys = _keys(series)
    if len(keys) > MAX_BARS:
        step = math.ceil(len(keys) / 100)
        keys = keys[::-step][::-1]
        note = f"One point in every {step:,} is listed. {note}".strip()
    rows = [(key, *(values.get(key) for values in series.values())) for key in keys]
    columns = [x_label, *(name or y_label for name in series)]
    percent = true_or_false("percent", percent)
    return Chart(title, x_label, y_label, draw, columns, rows, percent=percent, note=note)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and abs(value) < 1e300  # type: ignore[operator]


def _number(value: Any) -> Any:
    value = value.item() if isinstance(value, np.generic) else value
    if not _is_number(value):
        raise OptionError(f"A chart needs numbers, such as 3 or 0.25, not {brief(value)}.")
    return value + 0  # True counts as 1.


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _check_series_count(named: Mapping[Any, Any]) -> None:
    if not 0 < len(named) <= len(COLORS):
        raise OptionError(f"A chart holds 1 to {len(COLORS)} sets of numbers, not {len(named):,}.")


def _series(data: Any, most: int) -> Series:
    several = isinstance(data, Mapping) and data and all(map(_is_collection, data.values()))
    named = data if several else {"": data}
    _check_series_count(named)
    return {str(name): _points(values, most) for name, values in named.items()}


def _points(values: Any, most: int) -> dict[Any, Any]:
    if hasattr(values, "items"):
        points = dict(values.items())
    else:
        points = (
            dict(zip(range(1, most + 2), values, strict=False)) if _is_collection(values) else {}
        )
    if not 0 < len(points) <= most:
        raise OptionError(
            f"This chart needs 1 to {most:,} numbers, such as {{1: 0.5, 2: 0.25}}, "
            f"not {brief(values)}."
        )
    return {key: _number(value) for key, value in points.items()}


def _keys(series: Series) -> list[Any]:
    keys = list(dict.fromkeys(key for values in series.values() for key in values))
    return sorted(keys) if all(map(_is_number, keys)) else keys


def _sample(values: Any) -> NDArray[np.float64]:
    if isinstance(values, np.ndarray) and values.dtype.kind in "iub":
        sample = values.astype(float).ravel()
    else:
        read = zip(range(MAX_VALUES + 1), values, strict=False) if _is_collection(values) else ()
        sample = np.array([float(_number(value)) for _, value in read])
    if not 0 < len(sample) <= MAX_VALUES:
        raise OptionError(
            f"A histogram needs a list of 1 to {MAX_VALUES:,} numbers, such as [9, 12, 9], "
            f"not {brief(values)}."
        )
    return sample


def _bins(samples: list[NDArray[np.float64]]) -> tuple[NDArray[np.float64], list[Any]]:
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


def checked_marks(marks: Marks) -> dict[str, list[Any]]:
    if marks is not None and (not isinstance(marks, Mapping) or len(marks) > len(MARKERS)):
        raise OptionError(
            f"marks must name up to {len(MARKERS)} values, such as {{'my game': 14}}, "
            f"not {brief(marks)}."
        )
    return {
        str(name): list(
            _points(value, MAX_BARS).values() if _is_collection(value) else [_number(value)]
        )
        for name, value in (marks or {}).items()
        if value is not None and value is not ...  # A prediction that was left blank.
    }


def _mark_text(name: str, values: list[Any], percent: bool) -> str:
    texts = [number_text(value, percent) for value in values]
    return f"{name}: {', '.join(texts if len(texts) <= 8 else [*texts[:8], '...'])}"


def marks_note(marks: dict[str, list[Any]], percent: bool) -> str:
    texts = [_mark_text(name, values, percent) for name, values in marks.items()]
    return f"Marked: {'; '.join(texts)}." if texts else ""


def draw_marks(line: Any, marks: dict[str, list[Any]], percent: bool) -> None:
    for index, (name, values) in enumerate(marks.items()):
        for value in values:
            line(
                float(value), label=_mark_text(name, values, percent), linewidth=1.6,
                color=INK if index < 4 else COLORS[1], linestyle=("--", ":", "-.", "-")[index % 4],
            )  # fmt: skip
