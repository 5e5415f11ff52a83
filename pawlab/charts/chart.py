"""A chart that shows in a notebook as a picture with its numbers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pawlab.charts.drawing import WIDTH, plot_picture
from pawlab.charts.plot import Axis, Plot
from pawlab.drawing.picture import Picture
from pawlab.drawing.svg import html_image, html_picture
from pawlab.support.errors import PawlabError
from pawlab.support.files import PathLike, as_path, write_atomically
from pawlab.support.hosts import is_browser
from pawlab.support.live_code import LIVE
from pawlab.support.number_tables import escaped, html_table, number_text, text_table
from pawlab.support.signatures import without_annotations

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_ROWS_IN_REPR = 12
_NO_FIGURE = (
    "A chart's figure, png() and save() need Matplotlib, which this browser's Python lacks: "
    "show the chart, and right-click it to save the picture."
)
_NO_DRAWING = (
    "A chart with its own draw needs Matplotlib, which this browser's Python lacks: "
    "use bars, lines or histogram from pawlab.charts."
)


@without_annotations
class Chart:
    """A picture and the numbers behind it. The last line of a cell shows both.

    `bars`, `lines` and `histogram` make one for you. Call this only to draw your own with
    Matplotlib.

    Args:
        title: The chart's title.
        x_label: The words under the chart.
        y_label: What the heights measure.
        draw: A function that is given Matplotlib's axes, and paints the data. Whatever it
            labels goes in a legend.
        columns: The headings of the table of numbers.
        rows: The rows of that table.
        percent: True shows the y axis, and all but the first column, as percentages.
        note: A sentence for the table and the alt text.
        height: The figure's height in inches.

    Example:
        >>> def draw(axes):
        ...     axes.scatter([4, 8], [19, 13])
        >>> columns, rows = ["Cards", "Turns"], [[4, 19], [8, 13]]
        >>> pawlab.charts.Chart("Memory", "Cards", "Turns", draw, columns, rows)
        Chart: Memory
        Cards  Turns
        4         19
        8         13
    """

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        draw: Callable[["Axes"], object] | None,
        columns: Sequence[str],
        rows: Iterable[Sequence[Any]],
        *,
        percent: bool = False,
        note: str = "",
        height: float = 3.4,
    ) -> None:
        self.title = str(title)
        self.columns = tuple(map(str, columns))
        self.rows = tuple(map(tuple, rows))
        self.caveats: list[str] = []
        """Sentences that show under the picture."""
        y = Axis(str(y_label), percent=percent, whole=not percent and _are_counts(self.rows))
        self._plot = Plot(self.title, Axis(str(x_label)), y, ())
        self._draw, self._note, self._height = draw, note, height

    @cached_property
    def figure(self) -> "Figure":
        """The Matplotlib figure. Once you have asked for it, the chart shows it as you leave it."""
        return self._new_figure()

    def _shows_its_figure(self) -> bool:
        return self._draw is not None or "figure" in vars(self)

    def _new_figure(self) -> "Figure":
        if _lacks_matplotlib():
            raise PawlabError(_NO_FIGURE)
        from pawlab.charts.figure import new_figure

        return new_figure(replace(self._plot, title=self.title), self._draw, self._height)

    def png(self) -> bytes:
        """The chart as Matplotlib draws it, as the bytes of a PNG file.

        Example:
            >>> chart = pawlab.charts.bars([3, 5])
            >>> chart.png()[1:4]
            b'PNG'
        """
        figure = self.figure if self._shows_its_figure() else self._new_figure()
        from pawlab.charts.figure import figure_png

        return figure_png(figure)

    def save(self, path: PathLike) -> Path:
        """Write the chart to a PNG file, and return the file's path.

        Args:
            path: A name for the file. ".png" is added if it is missing.

        Example:
            >>> chart = pawlab.charts.bars([3, 5])
            >>> chart.save("turns").name
            'turns.png'
        """
        target = as_path(path)
        if target.suffix.lower() != ".png":
            target = target.with_name(f"{target.name}.png")
        write_atomically(target, self.png())
        return target

    def html(self) -> str:
        """The picture with its alt text, and the numbers in a fold-out table, for a web page.

        Example:
            >>> chart = pawlab.charts.bars([3, 5])
            >>> "Show the numbers" in chart.html()
            True
        """
        width = run.room(WIDTH) if (run := LIVE.get()) else WIDTH
        return f"<div>{self._image(width)}{self._numbers_html()}</div>"

    _repr_html_ = html

    def _image(self, width: int = WIDTH) -> str:
        plot = replace(self._plot, title=self.title)
        about = f"Chart: {plot.title}. {plot.y.label} by {plot.x.label}. {self._note}"
        alt = " ".join([*about.split(), "The numbers follow."])
        if not self._shows_its_figure():
            return html_picture(plot_picture(plot, alt, width), width)
        if _lacks_matplotlib():
            return f"<p><strong>{escaped(self.title)}</strong></p><p>{_NO_DRAWING}</p>"
        from pawlab.charts.figure import figure_svg

        return html_image(figure_svg(self.figure), width, alt)

    def _numbers_html(self) -> str:
        return (
            f"{''.join(f'<p>{escaped(caveat)}</p>' for caveat in self.caveats)}"
            '<details><summary style="cursor:pointer;display:list-item;padding:4px 0">'
            f"Show the numbers</summary>{html_table(self.columns, self._cells(), self._note)}"
            "</details>"
        )

    def _cells(self) -> list[list[str]]:
        return [
            [number_text(name), *(number_text(cell, self._plot.y.percent) for cell in cells)]
            for name, *cells in self.rows
        ]

    def __repr__(self) -> str:
        cells = self._cells()
        if len(cells) > _ROWS_IN_REPR:
            half = _ROWS_IN_REPR // 2
            cells[half:-half] = [["..."] * len(self.columns)]
        lines = [f"Chart: {self.title}", text_table(self.columns, cells), self._note, *self.caveats]
        return "\n".join(filter(None, lines))


def chart_of(
    plot: Plot, columns: Sequence[str], rows: Sequence[Sequence[Any]], note: str = ""
) -> Chart:
    """One of pawlab's own charts, which needs no Matplotlib to show."""
    inches = (plot.height + 120 if plot.layers else 60) / 100
    chart = Chart(
        plot.title, "", "", None, columns, rows, percent=plot.y.percent, note=note, height=inches
    )
    chart._plot = replace(plot, y=plot.y._replace(whole=chart._plot.y.whole))
    return chart


def picture_of(chart: Chart) -> Picture | None:
    """None for one that only Matplotlib can draw."""
    plot = replace(chart._plot, title=chart.title)
    return None if chart._shows_its_figure() else plot_picture(plot, chart.title, WIDTH)


def _lacks_matplotlib() -> bool:
    return is_browser() and find_spec("matplotlib") is None


def _are_counts(rows: Sequence[Sequence[Any]]) -> bool:
    numbers = (cell for row in rows for cell in row[1:] if isinstance(cell, Real))
    return all(float(number).is_integer() for number in numbers)
