"""A plot as a picture: a card with a heading, a legend and axes, in the boards' colors.

It brings its own paper, so it reads the same in light and dark themes.
"""

import math
from collections.abc import Iterator

from pawlab.charts.layers import SAMPLE_WIDTH, Area, layer_shapes, legend_entries, legend_sample
from pawlab.charts.plot import Axis, Plot, axis_spans, ticks
from pawlab.charts.styles import GRID, MUTED
from pawlab.drawing.lettering import shortened, text_width, wrapped
from pawlab.drawing.palette import GOLD, INK, PAPER, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Box, Picture, Piece
from pawlab.drawing.shapes import Align, Element, Text, line, placed, rect

WIDTH = 640
_MARGIN, _CORNER = 18, 14
_TITLE, _SMALL, _LEADING = 16, 13, 17
_TILT, _MOST_LINES = -55, 4


def plot_picture(plot: Plot, description: str, width: int = WIDTH) -> Picture:
    heading, top = _heading(plot.title, width)
    body, height = _body(plot, top, width)[:2] if plot.layers else ([], top + _CORNER)
    card = rect(0.5, 0.5, width - 1, height - 1, PAPER, "#88888866", 1, _CORNER)
    art = Art([card, *heading, *body])
    return Picture(width, height, "#00000000", (Piece(art),), description=description)


def bare_picture(plot: Plot, description: str, width: int) -> tuple[Picture, Area]:
    """With no title or paper, for a page that gives it both; and with the place of its axes."""
    body, height, area = _body(plot, 0, width)
    return Picture(width, height, "#00000000", (Piece(Art(body)),), description=description), area


def _heading(title: str, width: float) -> tuple[list[Element], float]:
    lines = wrapped(title, width - 2 * _MARGIN - 32, _TITLE, bold=True, most=4)
    height = 24 + 21 * max(len(lines), 1)
    band = rect(0, 0, width, height, INK, radius=_CORNER)
    square_foot = rect(0, _CORNER, width, height - _CORNER, INK)
    words = [Text(_MARGIN + 32, 22 + 21 * i, t, _TITLE, WHITE, "left") for i, t in enumerate(lines)]
    return [band, square_foot, *placed(paw(GOLD), _MARGIN + 10, 22, 0.95, tilt=-12), *words], height


def _body(plot: Plot, top: float, width: float) -> tuple[list[Element], float, Area]:
    room = width - 2 * _MARGIN
    elements, top = _legend(plot, top + 8, width)
    for text in wrapped(plot.y.label, room, _SMALL, bold=True, most=2):
        top += _LEADING
        elements.append(Text(_MARGIN, top - 4, text, _SMALL, INK, "left"))
    across, up = axis_spans(plot)
    most = 2 if plot.height >= 2 * _LEADING * len(plot.y.names) else 1
    names = [(float(n), _name_lines(it, room / 3, most=most)) for n, it in enumerate(plot.y.names)]
    y_ticks = names or [(value, [text]) for value, text in ticks(plot.y, up, 7)]
    widest = max((text_width(t, _SMALL) for _, lines in y_ticks for t in lines), default=0)
    left = _MARGIN + math.ceil(widest) + 8
    area = Area(Box(left, top + 14, width - left - _MARGIN, plot.height), across, up)
    for value, lines in y_ticks:
        y = area.y(value)
        if not plot.y.names:
            elements.append(line([(left, y), (width - _MARGIN, y)], GRID))
        middle = y - _LEADING * (len(lines) - 1) / 2
        elements += _stacked(lines, left - 8, middle, "right", INK if plot.y.names else MUTED)
    if plot.x.names:
        x_ticks, bottom = _names(plot.x, area) or _slanted_names(plot.x, area)
    else:
        x_ticks, bottom = _numbers(plot.x, area)
    base = area.y(0) if plot.has_bars else area.box.y + area.box.h
    baseline = line([(left, base), (width - _MARGIN, base)], INK, 1.5)
    elements += [*x_ticks, baseline, *layer_shapes(plot.layers, area)]
    for text in wrapped(plot.x.label, area.box.w, _SMALL, bold=True, most=2):
        bottom += _LEADING
        elements.append(Text(left + area.box.w / 2, bottom - 2, text, _SMALL, INK))
    return elements, math.ceil(bottom + _MARGIN), area


def _legend(plot: Plot, top: float, width: float) -> tuple[list[Element], float]:
    """Entries flow from left to right above the plot, where they can cover nothing."""
    elements: list[Element] = []
    x, bottom, indent = float(_MARGIN), top, SAMPLE_WIDTH + 6
    for layer in (entry for drawn in plot.layers for entry in legend_entries(drawn)):
        if lines := wrapped(layer.name, width - 2 * _MARGIN - indent, _SMALL):
            needed = indent + max(text_width(text, _SMALL) for text in lines)
            if x + needed > width - _MARGIN and x > _MARGIN:
                x, top = _MARGIN, bottom
            elements += legend_sample(layer, x, top + 12)
            elements += _stacked(lines, x + indent, top + 12, "left", INK)
            x, bottom = x + needed + 14, max(bottom, top + 5 + _LEADING * len(lines))
    return elements, bottom + 4


def _name_lines(name: str, room: float, size: float = _SMALL, most: int = 2) -> list[str]:
    return [text for part in name.split("\n") for text in wrapped(part, room, size, most=most)]


def _stacked(
    lines: list[str], x: float, y: float, align: Align, color: str, size: float = _SMALL
) -> Iterator[Text]:
    for row, text in enumerate(lines):
        yield Text(x, y + _LEADING * row, text, size, color, align, bold=False)


def _numbers(axis: Axis, area: Area) -> tuple[list[Element], float]:
    left, top, width, height = area.box
    base = top + height
    widest = max((text_width(t, _SMALL) for _, t in ticks(axis, area.across, 10)), default=0)
    elements: list[Element] = []
    for value, text in ticks(axis, area.across, max(2, min(12, int(width / (widest + 26))))):
        x, half = area.x(value), text_width(text, _SMALL) / 2
        elements.append(line([(x, base), (x, base + 4)], INK))
        if half <= x <= left + width + _MARGIN - half:
            elements.append(Text(x, base + 15, text, _SMALL, MUTED, bold=False))
    return elements, base + 28


def _names(axis: Axis, area: Area) -> tuple[list[Element], float] | None:
    """Each under its place, or None if they do not fit."""
    base, pitch = area.box.y + area.box.h, area.x(1) - area.x(0)
    widest = max((text_width(word, 1) for name in axis.names for word in name.split()), default=0)
    # Skipping a few short names, such as numbers in order, loses less than slanting them all.
    is_short = len(axis.names) > 12 and all(len(name) <= 5 for name in axis.names)
    every = math.ceil((_SMALL * widest + 6) / pitch) if is_short else 1
    room = every * pitch - 3
    size = next((size for size in (_SMALL, 12, 11) if size * widest <= room), None)
    if size is None:
        return None
    names = [_name_lines(name, room, size, _MOST_LINES + 1) for name in axis.names[::every]]
    if (rows := max(map(len, names))) > _MOST_LINES:
        return None
    elements: list[Element] = []
    for index, lines in enumerate(names):
        elements += _stacked(lines, area.x(index * every), base + 15, "center", INK, size)
    return elements, base + 11 + _LEADING * rows


def _slanted_names(axis: Axis, area: Area) -> tuple[list[Element], float]:
    base, pitch = area.box.y + area.box.h, area.x(1) - area.x(0)
    slant, longest = math.radians(-_TILT), 0.0
    elements: list[Element] = []
    for place in range(0, len(axis.names), math.ceil(20 / pitch)):
        x = area.x(place) + 3
        room = min(170, (x - 4) / math.cos(slant))
        text = shortened(" ".join(axis.names[place].split()), room, 12)
        elements.append(Text(x, base + 11, text, 12, INK, "right", False, tilt=_TILT))
        longest = max(longest, text_width(text, 12))
    return elements, base + 20 + longest * math.sin(slant)
