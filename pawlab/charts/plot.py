"""A chart's picture as data, with the range and the ticks of each axis.

`drawing.py` and `figure.py` both draw from it.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pawlab.drawing.shapes import Point

_SLACK = 1e-9  # So that a platform's last digit never adds or removes a tick.


class Axis(NamedTuple):
    label: str
    names: tuple[str, ...] = ()
    """For an axis of things, the name at 0, at 1 and so on. A second line is a detail."""
    percent: bool = False
    whole: bool = False
    """Whether ticks stand only at whole numbers."""
    include: tuple[float, ...] = ()
    """Values to keep in view, whatever the data."""


class Bar(NamedTuple):
    place: float
    height: float
    style: int
    text: str = ""
    interval: tuple[float, float] | None = None
    base: float = 0
    """Where it starts. It ends at `height`."""


class Bars(NamedTuple):
    name: str
    width: float
    bars: tuple[Bar, ...]


class Bins(NamedTuple):
    """A histogram. One that is `see_through` lies over or under another."""

    name: str
    edges: tuple[float, ...]
    heights: tuple[float, ...]
    style: int
    see_through: bool


class Line(NamedTuple):
    name: str
    points: tuple[Point, ...]
    style: int
    marker_every: int
    """0 for no markers."""


class Dots(NamedTuple):
    """Values piled up in one row of an axis of names, over a flag at their mean."""

    row: int
    points: tuple[Point, ...]
    style: int
    mean: float
    mean_text: str
    name: str = ""


class Levels(NamedTuple):
    """Lines across the whole chart: a guess, a learner's own games, an exact answer."""

    name: str
    values: tuple[float, ...]
    style: int
    upright: bool


class Range(NamedTuple):
    row: int
    middle: float
    low: float
    high: float
    text: str


class Ranges(NamedTuple):
    """A figure with its interval, in each row of an axis of names."""

    ranges: tuple[Range, ...]
    name: str = ""


class Cells(NamedTuple):
    """A share for each row and column of two axes of names, shaded by how far it is from half."""

    shares: tuple[tuple[float | None, ...], ...]
    above: str
    below: str
    """What the legend says of a share above half, and of one below."""
    name: str = ""


Layer = Bars | Bins | Line | Dots | Levels | Ranges | Cells
"""A layer with a name is listed in the legend."""

DOTS_BASE, DOTS_FLAG = -0.08, -0.3
"""Where a row's lowest dots and its flag stand, from the row's own place."""


@dataclass(frozen=True)
class Plot:
    title: str
    x: Axis
    y: Axis
    layers: tuple[Layer, ...]
    """Back to front. With none, only the title shows."""
    height: float = 220
    """Of the area between the axes."""

    @property
    def has_bars(self) -> bool:
        """Whether something stands on the zero line."""
        return any(isinstance(layer, Bars | Bins) for layer in self.layers)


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
    if any(isinstance(layer, Ranges) for layer in plot.layers):
        xs.append(max(xs) + 0.16 * (max(xs) - min(xs)))  # Room for the figures.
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
    if isinstance(layer, Ranges):
        return [end for it in layer.ranges for end in (it.low, it.high)], []
    if isinstance(layer, Cells):
        return [], []
    ys = [layer.row] if isinstance(layer, Dots) else [y for _, y in layer.points]
    return [x for x, _ in layer.points], ys


def _span(axis: Axis, values: list[float], margin: float, stands_on_zero: bool) -> Span:
    if axis.names:
        return Span(-0.55, len(axis.names) - 0.4)
    low, high = min([*values, *axis.include]), max([*values, *axis.include])
    if high - low <= max(abs(low) * 1e-12, 1e-290):
        return Span(low - abs(low) / 10, high + abs(low) / 10) if low else Span(0, 1)
    room = margin * (high - low)
    keeps_zero = stands_on_zero or 0 in axis.include
    below, above = (0 if keeps_zero and not end else room for end in (low, high))
    return Span(low - below, high + above)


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
