"""What range an axis covers, and where its ticks stand."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pawlab.charts.plot import Axis, Bars, Bins, Dots, Layer, Levels, Plot

_SLACK = 1e-9  # So that a platform's last digit never adds or removes a tick.


class Span(NamedTuple):
    low: float
    high: float

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def axis_spans(plot: Plot) -> tuple[Span, Span]:
    extents = [_extent(layer) for layer in plot.layers]
    xs, ys = ([value for extent in extents for value in extent[side]] for side in (0, 1))
    bars = (bar for layer in plot.layers if isinstance(layer, Bars) for bar in layer.bars)
    margin = 0.14 if any(bar.text for bar in bars) else 0.07
    return _span(plot.x, xs, 0.025, False), _span(plot.y, ys, margin, plot.has_bars)


def _extent(layer: Layer) -> tuple[Iterable[float], Iterable[float]]:
    """The x values and the y values that must be in view."""
    if isinstance(layer, Bars):
        ends = (end for bar in layer.bars for end in (bar.base, bar.height, *(bar.interval or ())))
        return [bar.place for bar in layer.bars], [0, *ends]
    if isinstance(layer, Bins):
        return layer.edges, [0, *layer.heights]
    if isinstance(layer, Levels):
        return (layer.values, []) if layer.upright else ([], layer.values)
    ys = [layer.row] if isinstance(layer, Dots) else [y for _, y in layer.points]
    return [x for x, _ in layer.points], ys


def _span(axis: Axis, values: list[float], margin: float, stands_on_zero: bool) -> Span:
    if axis.names:
        return Span(-0.55, len(axis.names) - 0.4)
    low, high = min([*values, *axis.include]), max([*values, *axis.include])
    if high - low <= max(abs(low) * 1e-12, 1e-290):
        if not low:
            return Span(0, 1)
        return Span(low - abs(low) / 10, high + abs(low) / 10)
    room = margin * (high - low)
    keeps_zero = stands_on_zero or 0 in axis.include
    return Span(
        low if keeps_zero and not low else low - room,
        high if keeps_zero and not high else high + room,
    )


def ticks(axis: Axis, span: Span, most: int) -> list[tuple[float, str]]:
    """Round values with their texts, in steps of 1, 2 or 5 times a power of ten."""
    rough = max((span.high - span.low) / most, 1 if axis.whole else 0)
    power = math.floor(math.log10(rough) + _SLACK)
    size = next(size for size in (1, 2, 5, 10) if size * 10.0**power >= rough * (1 - _SLACK))
    size, power = (1, power + 1) if size == 10 else (size, power)
    step = size * 10.0**power
    counts = range(math.ceil(span.low / step - _SLACK), math.floor(span.high / step + _SLACK) + 1)
    if axis.percent:
        return [(n * step, f"{_text(100 * n * step, power + 2)}%") for n in counts]
    return [(n * step, _text(n * step, power)) for n in counts]


def _text(value: float, power: int) -> str:
    text = f"{value:,.{max(0, -power)}f}" if -8 < power < 10 else f"{value:.13g}"
    return text.replace("-", "−", value < 0)
