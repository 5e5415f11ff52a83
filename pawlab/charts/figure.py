"""Charts as Matplotlib figures, for `Chart.figure`, `png` and `save`."""

import io
import textwrap
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib import style as settings
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PatchCollection, PathCollection
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.ticker import PercentFormatter
from PIL import Image

from pawlab.charts.plot import (
    DOTS_FLAG,
    Bars,
    Bins,
    Cells,
    Dots,
    Levels,
    Line,
    Plot,
    Ranges,
    axis_spans,
)
from pawlab.charts.styles import GRID, LEVEL_STYLES, STYLES, Style, shade
from pawlab.drawing.lettering import wrapped
from pawlab.drawing.palette import INK
from pawlab.drawing.raster import font_families

_INCHES, _DPI = 6.4, 140
_MOST_NAMES, _MOST_DOTS = 20, 2_000
_BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 1}
"""Behind a bar's label, so that a marked level does not strike through it."""


@contextmanager
def _own_settings() -> Iterator[None]:
    """A user's settings could clip the title or call for LaTeX."""
    # Without a salt, the names inside an SVG would be random.
    svg = {"svg.hashsalt": "pawlab", "svg.fonttype": "none"}
    with settings.context(["default", svg]), warnings.catch_warnings():
        # A script that no installed font covers draws as boxes; the table still shows it.
        warnings.simplefilter("ignore")
        yield


def new_figure(plot: Plot, draw: Callable[[Axes], object] | None, height: float) -> Figure:
    """The plot's layers, or whatever `draw` paints, with its title, labels and legend."""
    with _own_settings():
        figure = Figure((_INCHES, height), _DPI, facecolor="white", layout="tight")
        FigureCanvasAgg(figure)
        axes = figure.add_subplot(facecolor="white", axisbelow=True)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color=GRID)
        axes.tick_params(colors=INK)
        if plot.y.percent:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.locator_params(steps=[1, 2, 5, 10])  # Matplotlib would also count in steps of 2.5.
        axes.locator_params(axis="x", integer=plot.x.whole)
        axes.locator_params(axis="y", integer=plot.y.whole)
        if draw is None:
            _draw_plot(axes, plot)
        else:
            draw(axes)
        title = "\n".join(wrapped(plot.title, 400, 12, bold=True, most=4))
        axes.set_title(title, loc="left", weight="bold", color=INK, y=1)
        axes.set_xlabel(plot.x.label, color=INK)
        axes.set_ylabel(plot.y.label, color=INK)
        _add_legend(axes)
        _keep_text_literal(figure)
    return figure


def figure_png(figure: Figure) -> bytes:
    canvas: Any = figure.canvas
    with _own_settings():
        canvas.draw()
    image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
    file = io.BytesIO()
    image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(file, "png")
    return file.getvalue()


def figure_svg(figure: Figure) -> str:
    file = io.StringIO()
    unstamped = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    for dots in figure.findobj(PathCollection):
        if np.size(dots.get_offsets()) > 2 * _MOST_DOTS:  # Each would add a line to the notebook.
            dots.set_rasterized(True)
    with _own_settings():
        figure.savefig(file, format="svg", metadata=unstamped)
    return file.getvalue()


def _draw_plot(axes: Axes, plot: Plot) -> None:
    if not plot.layers:
        axes.axis("off")
        return
    for layer in plot.layers:
        _PAINTERS[type(layer)](axes, layer)
    if plot.x.names:
        _name_ticks(axes, plot.x.names)
    elif plot.x.percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    if plot.y.names:
        axes.set_yticks(range(len(plot.y.names)), plot.y.names)
        axes.set_ylim(axis_spans(plot)[1])
    # Other limits are left to Matplotlib, so that they follow whatever a user adds to the figure.
    axes.update_datalim([(x, 0) for x in plot.x.include], updatey=False)
    axes.update_datalim([(0, y) for y in plot.y.include], updatex=False)
    if 0 in plot.y.include and axes.lines:
        axes.lines[0].sticky_edges.y.append(0)
    if plot.has_bars:
        # Tall bars may stand anywhere, so the legend gets a strip of its own.
        axes.margins(y=0.15 + 0.1 * min(5, sum(bool(layer.name) for layer in plot.layers)))
    axes.autoscale_view()


def _dashes(style: Style) -> Any:
    return (0, tuple(max(1, length) for length in style.dashes)) if style.dashes else "-"


def _bars(axes: Axes, layer: Bars) -> None:
    places, _, numbers, _, _, bases = zip(*layer.bars, strict=True)
    heights = [bar.height - bar.base for bar in layer.bars]
    styles = [STYLES[number] for number in numbers]
    axes.bar(
        places, heights, layer.width, bases, label=layer.name, edgecolor="white",
        color=[style.color for style in styles], hatch=[3 * style.hatch for style in styles],
    )  # fmt: skip
    for place, height, _, text, interval, _ in layer.bars:
        if interval:
            below, above = max(0, height - interval[0]), max(0, interval[1] - height)
            axes.errorbar(place, height, [[below], [above]], color=INK, capsize=6)
        if text:
            axes.annotate(
                text, (place, interval[1] if interval else height), (0, -3 if height < 0 else 3),
                textcoords="offset points", ha="center", va="top" if height < 0 else "bottom",
                size=8, color=INK, bbox=_BACKING,
            )  # fmt: skip


def _bins(axes: Axes, layer: Bins) -> None:
    color, hatch, _, _ = STYLES[layer.style]
    axes.stairs(
        layer.heights, layer.edges, label=layer.name, fill=True, edgecolor=color, linewidth=1.3,
        facecolor=color + ("38" if layer.see_through else "b0"), hatch=3 * hatch,
    )  # fmt: skip


def _line(axes: Axes, layer: Line) -> None:
    style = STYLES[layer.style]
    axes.plot(
        *zip(*layer.points, strict=True), label=layer.name, color=style.color,
        linestyle=_dashes(style), marker=style.marker if layer.marker_every else "",
        markevery=layer.marker_every or 1, markersize=4.5,
    )  # fmt: skip


def _dots(axes: Axes, layer: Dots) -> None:
    style, (xs, ys) = STYLES[layer.style], zip(*layer.points, strict=True)
    axes.scatter(xs, ys, 42, style.color, marker=style.marker, zorder=3)
    flag = layer.mean, layer.row + DOTS_FLAG
    axes.plot(*flag, marker="|", markersize=10, markeredgewidth=2, color=INK)
    axes.annotate(f" {layer.mean_text}", flag, va="center", color=INK, size=9)


def _levels(axes: Axes, layer: Levels) -> None:
    style, across = LEVEL_STYLES[layer.style], axes.axvline if layer.upright else axes.axhline
    for value in layer.values:
        across(value, label=layer.name, linewidth=1.6, color=style.color, linestyle=_dashes(style))


def _ranges(axes: Axes, layer: Ranges) -> None:
    axes.margins(x=0.15)
    for row, middle, low, high, text in layer.ranges:
        axes.plot([low, high], [row, row], color=STYLES[0].color, linewidth=2)
        axes.plot(middle, row, "o", color=STYLES[0].color)
        axes.annotate(f"  {text}", (high, row), va="center", color=INK, size=8)


def _cells(axes: Axes, layer: Cells) -> None:
    axes.grid(False)
    cells = [
        (column, row, share)
        for row, shares in enumerate(layer.shares)
        for column, share in enumerate(shares)
        if share is not None
    ]
    squares = [Rectangle((column - 0.5, row - 0.5), 1, 1) for column, row, _ in cells]
    colors = [shade(share)[0] for _, _, share in cells]
    axes.add_collection(PatchCollection(squares, facecolor=colors, edgecolor="white"))
    for column, row, share in cells if len(layer.shares) <= _MOST_NAMES else ():
        text, ink = f"{round(100 * share, 6):.0f}", shade(share)[1]
        axes.text(column, row, text, ha="center", va="center", color=ink, size=8)


_PAINTERS: dict[type, Any] = {Bars: _bars, Bins: _bins, Line: _line, Dots: _dots, Levels: _levels}
_PAINTERS |= {Ranges: _ranges, Cells: _cells}


def _name_ticks(axes: Axes, names: tuple[str, ...]) -> None:
    places = range(0, len(names), -(-len(names) // _MOST_NAMES))
    texts, room = [names[place] for place in places], 68 // len(places)
    if max(len(word) for text in texts for word in [*text.split(), ""]) <= room:
        lines = [[textwrap.fill(part, room) for part in text.split("\n")] for text in texts]
        axes.set_xticks(places, ["\n".join(parts) for parts in lines], size=9)
    else:
        short = [text if len(text) <= 24 else f"{text[:23]}…" for text in texts]
        axes.set_xticks(places, short, rotation=35, ha="right", rotation_mode="anchor")


def _add_legend(axes: Axes) -> None:
    # Matplotlib would leave out a name that starts with an underscore.
    drawn: list[Any] = [*axes.containers, *axes.patches, *axes.collections, *axes.lines]
    labels = {str(artist.get_label() or ""): artist for artist in drawn}
    hidden = ("_child", "_container", "_nolegend_")
    named = {label: a for label, a in labels.items() if label and not label.startswith(hidden)}
    if named and axes.get_legend() is None:
        legend = axes.legend(
            list(named.values()), ["."] * len(named), fontsize=9, labelcolor=INK,
            facecolor="white", edgecolor=GRID,
        )  # fmt: skip
        for text, label in zip(legend.get_texts(), named, strict=True):
            text.set_text(textwrap.fill(label, 45))


def _keep_text_literal(figure: Figure) -> None:
    for text in figure.findobj(Text):
        # Logarithmic axes write their powers of ten as mathematics.
        if text.get_text() and not text.get_text().startswith("$\\mathdefault"):
            text.set_parse_math(False)
        if not text.get_text().isascii():
            text.set_fontfamily(font_families(text.get_text()))
