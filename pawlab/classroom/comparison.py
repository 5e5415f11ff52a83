"""The chart that ends an experiment: guess, own data, simulation and exact answer."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Bar, Bars, Plot
from pawlab.classroom.pooling.pool import Pool
from pawlab.course import predictions
from pawlab.course.number_parsing import is_blank, readings
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.number_tables import number_text
from pawlab.support.words import brief


class _Figure(NamedTuple):
    label: str
    value: float | None
    detail: str = ""


class _LeftOut:
    def __repr__(self) -> str:
        return "<left out>"


_LEFT_OUT = _LeftOut()


def compare(
    title: str,
    *,
    prediction: str | None = None,
    mine: Any = _LEFT_OUT,
    pooled: Any = _LEFT_OUT,
    simulated: Any = _LEFT_OUT,
    exact: Any = _LEFT_OUT,
    unit: str | None = None,
    sample: bool = False,
    pooled_label: str | None = None,
) -> Chart:
    """A chart of a prediction, your data, the class's, a simulation and the exact answer.

    Each bar is a number, or a list whose mean is drawn. One that is given as None, or is
    still blank, keeps an empty place.

    Args:
        title: The chart's title.
        prediction: The name that was given to `predict`.
        mine: Your own results.
        pooled: The class's results, such as a pool.
        simulated: The numbers from a simulation, such as `results.turns`.
        exact: The exact answer.
        unit: What the numbers count, such as "turns". Without it they are chances.
        sample: True labels `mine` as sample data.
        pooled_label: The name of the class's bar. For a number that you worked out from a
            pool, give the pool's `.label`.

    Example:
        >>> pawlab.compare("Will I find a 1?", mine=[True, False, False], exact=4 / 36)
        Chart: Will I find a 1?
        Where the number comes from  Chance
        Your data (1 of 3)            33.3%
        Exact                         11.1%
    """
    chance = unit is None
    bars = {} if prediction is None else {0: _predicted(prediction, chance)}
    own = "Sample data" if true_or_false("sample", sample) else "Your data"
    whose = "Simulated class" if getattr(pooled, "simulated", False) else "Your class"
    pooled = pooled.values if isinstance(pooled, Pool) else pooled
    given = {own: mine, str(pooled_label or whose): pooled, "Simulation": simulated, "Exact": exact}
    for style, (label, data) in enumerate(given.items(), 1):
        if data is not _LEFT_OUT:
            bars[style] = _measured(label, data, chance)
    if not bars:
        raise OptionError("compare needs something to draw, such as mine=[True, False].")

    drawn = tuple(
        Bar(place, value or 0, style, "?" if value is None else number_text(value, chance))
        for place, (style, (_, value, _)) in enumerate(bars.items())
    )
    y_label = "Chance" if unit is None else str(unit)[:1].upper() + str(unit)[1:]
    rows = [(f"{b.label} ({b.detail})" if b.detail else b.label, b.value) for b in bars.values()]
    source = "Where the number comes from"
    x = Axis(source, tuple(f"{bar.label}\n{bar.detail}".strip() for bar in bars.values()))
    plot = Plot(str(title), x, Axis(y_label, percent=chance), (Bars("", 0.6, drawn),))
    return chart_of(plot, [source, y_label], rows)


def _predicted(name: str, chance: bool) -> _Figure:
    label, text = "Your prediction", predictions.prediction(name)
    if text is None:
        return _Figure(label, None, "not made")
    numbers = readings(text if chance else text.removeprefix("about ").split()[0])
    if not numbers:
        return _Figure(label, None, "not a number")
    value = float(numbers[0].value)
    if chance and 1 < value <= 100 and not numbers[0].percent:
        return _Figure(label, value / 100, "read as percent")
    if chance and not 0 <= value <= 1:
        return _Figure(label, None, "not a chance")
    return _Figure(label, value)


def _measured(label: str, data: Any, chance: bool) -> _Figure:
    if is_blank(data):
        return _Figure(label, None, "not yet")
    if numbers := readings(data):
        bar = _Figure(label, float(numbers[0].value))
    else:
        bar = _mean(label, data, chance)
    if chance and bar.value is not None and not 0 <= bar.value <= 1:
        raise OptionError(
            f"{label} comes to {bar.value:g}, but a chance lies between 0 and 1: "
            "for another kind of number, give a unit, such as unit='turns'."
        )
    return bar


def _mean(label: str, data: Any, chance: bool) -> _Figure:
    refusal = OptionError(f"{label} must be a number or a list of numbers, not {brief(data)}.")
    if isinstance(data, str | bytes | dict | set) or not isinstance(data, Iterable):
        raise refusal
    try:
        items = data if isinstance(data, np.ndarray) else [v for v in data if not is_blank(v)]
        values = np.asarray(items, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise refusal from None
    if not values.size:
        return _Figure(label, None, "not yet")
    if values.ndim != 1 or not math.isfinite(mean := float(values.mean())):
        raise refusal
    if chance and np.isin(values, (0, 1)).all():
        return _Figure(label, mean, f"{int(values.sum()):,} of {values.size:,}")
    return _Figure(label, mean, f"mean of {values.size:,}" if values.size > 1 else "one result")
