"""A chart's picture as data. `drawing.py` and `figure.py` both draw from it."""

from dataclasses import dataclass
from typing import NamedTuple

from pawlab.drawing.shapes import Point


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


Layer = Bars | Bins | Line | Dots | Levels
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
