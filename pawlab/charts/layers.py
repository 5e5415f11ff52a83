"""A plot's bars, lines and dots as shapes, and the sample of each that its legend shows."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from pawlab.charts.plot import (
    DOTS_BASE,
    DOTS_FLAG,
    Bars,
    Bins,
    Cells,
    Dots,
    Layer,
    Levels,
    Line,
    Ranges,
    Span,
)
from pawlab.charts.styles import (
    GRID,
    LEVEL_STYLES,
    STYLES,
    marker,
    see_through,
    shade,
    solid,
    styled_line,
)
from pawlab.drawing.lettering import text_width
from pawlab.drawing.palette import INK, PAPER
from pawlab.drawing.picture import Box
from pawlab.drawing.shapes import Element, Point, Text, arc_points, line, polygon, rect

SAMPLE_WIDTH = 28
_WIDEST_BAR = 84
_LINE, _LEVEL = 2.6, 2


class Area(NamedTuple):
    """The box between the axes, and the values that it covers."""

    box: Box
    across: Span
    up: Span

    def x(self, value: float) -> float:
        return self.box.x + self.box.w * self.across.share(value)

    def y(self, value: float) -> float:
        return self.box.y + self.box.h * (1 - self.up.share(value))


def layer_shapes(layers: Sequence[Layer], area: Area) -> Iterator[Element]:
    for layer in layers:
        yield from _SHAPES[type(layer)](layer, area)
    # Last, so that no level strikes through a number.
    yield from _bar_texts([layer for layer in layers if isinstance(layer, Bars)], area)


def legend_entries(layer: Layer) -> list[Layer]:
    if isinstance(layer, Cells):
        sides = (0.9, layer.above), (0.1, layer.below)
        return [layer._replace(shares=((share,),), name=name) for share, name in sides]
    return [layer]


def legend_sample(layer: Layer, x: float, y: float) -> list[Element]:
    ends = (x + 1, y), (x + SAMPLE_WIDTH - 1, y)
    patch = rect(x + 2, y - 7, SAMPLE_WIDTH - 4, 14, radius=3).points
    match layer:
        case Bars():
            return [solid(patch, STYLES[layer.bars[0].style])]
        case Bins():
            return [(see_through if layer.see_through else solid)(patch, STYLES[layer.style])]
        case Cells():
            return [polygon(patch, shade(layer.shares[0][0] or 0)[0])]
        case Ranges():
            return [line(ends, STYLES[0].color, _LINE)]
        case Levels():
            return [styled_line(ends, LEVEL_STYLES[layer.style], _LEVEL)]
    style = STYLES[layer.style]
    return [styled_line(ends, style, _LINE), marker(style, x + SAMPLE_WIDTH / 2, y, 4.5)]


def _column(left: float, right: float, base: float, end: float) -> list[Point]:
    """A bar's outline, rounded at its far end."""
    radius, toward = min(6, (right - left) / 4, abs(end - base)), 1 if end < base else -1
    bend = end + toward * radius
    return [
        (left, base),
        *arc_points(left + radius, bend, radius, radius, 180, 180 + 90 * toward),
        *arc_points(right - radius, bend, radius, radius, -90 * toward, 0),
        (right, base),
    ]


def _bars(layer: Bars, area: Area) -> Iterator[Element]:
    width = min(area.x(layer.width) - area.x(0), _WIDEST_BAR if layer.width > 0.5 else area.box.w)
    half = width / 2 - min(1, width / 10)
    for place, height, style, _, interval, base in layer.bars:
        x = area.x(place)
        if height != base:
            yield solid(_column(x - half, x + half, area.y(base), area.y(height)), STYLES[style])
        if interval:
            low, high = map(area.y, interval)
            strokes = [[(x, low), (x, high)], *([(x - 8, y), (x + 8, y)] for y in (low, high))]
            for color, thickness in ((PAPER, 4.5), (INK, 2)):
                yield from (line(stroke, color, thickness) for stroke in strokes)


def _bar_texts(layers: list[Bars], area: Area) -> Iterator[Element]:
    bars = [bar for layer in layers for bar in layer.bars if bar.text]
    bars.sort(key=lambda bar: bar.place)
    room = min((area.x(b.place) - area.x(a.place) for a, b in pairwise(bars)), default=area.box.w)
    widest = max((text_width(bar.text, 1, bold=True) for bar in bars), default=1)
    if (size := min(15, int(room / widest / 0.95))) < 8:
        return  # The table of numbers has them.
    for place, height, _, text, interval, _ in bars:
        lift = (0.6 * size + 4) * (1 if height < 0 else -1)
        x, y = area.x(place), area.y(interval[1] if interval else height) + lift
        yield from _on_paper(text, x, y, size)


def _on_paper(text: str, x: float, y: float, size: float) -> Iterator[Element]:
    width = 0.95 * text_width(text, size, bold=True)
    yield rect(x - width / 2, y - 0.6 * size, width, 1.2 * size, PAPER)
    yield Text(x, y, text, size, INK)


def _bins(layer: Bins, area: Area) -> Iterator[Element]:
    style, base = STYLES[layer.style], area.y(0)
    bins = list(zip(pairwise(map(area.x, layer.edges)), map(area.y, layer.heights), strict=True))
    if layer.see_through:
        for is_filled, group in groupby(bins, key=lambda column: column[1] < base):
            if is_filled:
                tops = [(x, top) for sides, top in group for x in sides]
                yield see_through([(tops[0][0], base), *tops, (tops[-1][0], base)], style)
        return
    for (left, right), top in bins:
        if top < base:
            gap = min(1, (right - left) / 10)
            yield solid(_column(left + gap, right - gap, base, top), style)


def _line(layer: Line, area: Area) -> Iterator[Element]:
    style, points = STYLES[layer.style], [(area.x(x), area.y(y)) for x, y in layer.points]
    yield styled_line(_visible(points), style, _LINE if len(points) <= 200 else 1.8)
    if layer.marker_every:
        marked = points[:: layer.marker_every]
        yield from (marker(style, x, y, 4.5 if len(marked) <= 25 else 3.3) for x, y in marked)


def _visible(points: list[Point]) -> Iterator[Point]:
    """Of the points in each pixel's width, only the first, highest, lowest and last."""
    for _, group in groupby(points, key=lambda point: int(point[0] + 1e-6)):
        column = list(group)
        heights = [y for _, y in column]
        kept = {0, heights.index(min(heights)), heights.index(max(heights)), len(column) - 1}
        yield from (column[index] for index in sorted(kept))


def _dots(layer: Dots, area: Area) -> Iterator[Element]:
    style, (left, _, width, _) = STYLES[layer.style], area.box
    ground = area.y(layer.row + DOTS_BASE) + 8
    yield line([(left, ground), (left + width, ground)], f"{style.color}55", 1.5)
    yield from (marker(style, area.x(x), area.y(y), 5.5) for x, y in layer.points)
    x, y = area.x(layer.mean), area.y(layer.row + DOTS_FLAG)
    yield polygon([(x, ground), (x + 6, ground + 10), (x - 6, ground + 10)], INK)
    half = text_width(layer.mean_text, 13, bold=True) / 2 + 8
    yield from _on_paper(layer.mean_text, x + (half if x < left + 0.7 * width else -half), y, 13)


def _levels(layer: Levels, area: Area) -> Iterator[Element]:
    left, top, width, height = area.box
    for value in dict.fromkeys(layer.values):
        if layer.upright:
            ends = (area.x(value), top + height), (area.x(value), top)
        else:
            ends = (left, area.y(value)), (left + width, area.y(value))
        yield line(ends, f"{PAPER}b3", 2 * _LEVEL)  # It must show on a dark bar too.
        yield styled_line(ends, LEVEL_STYLES[layer.style], _LEVEL)


def _ranges(layer: Ranges, area: Area) -> Iterator[Element]:
    style = STYLES[0]
    for row, middle, low, high, text in layer.ranges:
        y, start, end = area.y(row), area.x(low), area.x(high)
        yield line([(area.box.x, y), (start, y)], GRID)
        yield line([(start, y), (end, y)], style.color, 3)
        yield marker(style, area.x(middle), y, 5)
        yield from _on_paper(text, end + 9 + text_width(text, 12, bold=True) / 2, y, 12)


def _cells(layer: Cells, area: Area) -> Iterator[Element]:
    width, height = area.x(1) - area.x(0), area.y(0) - area.y(1)
    size, gap = min(15, int(width / 2), int(height - 3)), min(2, width / 14)
    for row, shares in enumerate(layer.shares):
        for column, share in enumerate(shares):
            x, y = area.x(column), area.y(row)
            if share is None:
                yield line([(x - width / 8, y), (x + width / 8, y)], "#88888888")
                continue
            fill, ink = shade(share)
            yield rect(
                x - (width - gap) / 2, y - (height - gap) / 2, width - gap, height - gap, fill
            )
            if size >= 10:  # Or else the table of numbers has them.
                yield Text(
                    x, y, f"{round(100 * share, 6):.0f}{'%' * (width > 48)}", size, ink, bold=False
                )


_SHAPES: dict[type, Any] = {Bars: _bars, Bins: _bins, Line: _line, Dots: _dots, Levels: _levels}
_SHAPES |= {Ranges: _ranges, Cells: _cells}
