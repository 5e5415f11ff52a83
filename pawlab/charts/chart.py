"""A chart that shows in a notebook as a picture with its numbers. Matplotlib loads on drawing."""

import base64
import io
import textwrap
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pawlab.drawing.palette import INK, SEAT_COLORS
from pawlab.support.files import PathLike, as_path, write_atomically
from pawlab.support.number_tables import escaped, html_image, html_table, text_table

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Series number i takes item i of each, so that color is never the only difference.
COLORS = (*SEAT_COLORS, "#56b4e9", "#e69f00", "#555555", "#000000")
HATCHES = ("", "///", "...", "xxx", "\\\\\\", "---", "ooo", "+++")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")
DASHES = ("-", "--", "-.", ":") * 2
LABEL_BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 1}
"""Behind a bar's label, so that a marked level does not strike through it."""

_WIDTH, _DPI = 640, 140
_ROWS_IN_REPR = 12


def number_text(value: object, percent: bool = False) -> str:
    """A table's cell: a number to a readable length, or any other value as its text."""
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    number = float(value)
    if percent:
        return f"{100 * number:.2g}%" if 0 < abs(number) < 0.001 else f"{number:.1%}"
    if isinstance(value, Integral) or abs(number) >= 1000:
        return f"{number:,.0f}"
    return f"{round(number, 2) if abs(number) >= 1 else number:.4g}"


class Chart:
    """A picture and the numbers behind it. The last line of a cell shows both.

    `draw(axes)` paints the data; the title, the axis labels and a legend of whatever it labels
    are added. `rows` are the numbers under `columns`, and `percent` shows all but the first
    column, and the y axis, as percentages.
    """

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        draw: Callable[["Axes"], object],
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
        self._labels = str(x_label), str(y_label)
        self._draw = draw
        self._percent = percent
        self._note = note
        self._height = height
        self.caveats: list[str] = []
        """Sentences that show under the picture."""

    @cached_property
    def figure(self) -> "Figure":
        """The Matplotlib figure. Changes made to it show the next time that the chart does."""
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure
        from matplotlib.ticker import PercentFormatter

        figure = Figure((_WIDTH / 100, self._height), _DPI, facecolor="white", layout="tight")
        FigureCanvasAgg(figure)
        axes = figure.add_subplot(facecolor="white", axisbelow=True)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e4e1ea")
        axes.tick_params(colors=INK)
        if self._percent:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.locator_params(steps=[1, 2, 5, 10])  # Matplotlib would also count in steps of 2.5.
        axes.locator_params(axis="y", integer=self._is_of_counts())
        self._draw(axes)
        axes.set_title(textwrap.fill(self.title, 58), loc="left", weight="bold", color=INK, y=1)
        axes.set_xlabel(self._labels[0], color=INK)
        axes.set_ylabel(self._labels[1], color=INK)
        _add_legend(axes)
        _keep_text_literal(axes)
        return figure

    def _is_of_counts(self) -> bool:
        numbers = (cell for row in self.rows for cell in row[1:] if isinstance(cell, Real))
        return not self._percent and all(float(number).is_integer() for number in numbers)

    def png(self) -> bytes:
        """The picture, as the bytes of a PNG file."""
        from PIL import Image

        canvas: Any = self.figure.canvas
        with warnings.catch_warnings():
            # A script that no installed font covers draws as boxes; the table still shows it.
            warnings.simplefilter("ignore")
            canvas.draw()
        image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        file = io.BytesIO()
        image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(file, "png")
        return file.getvalue()

    def save(self, path: PathLike) -> Path:
        """Write the picture to a PNG file, and return its path."""
        target = as_path(path)
        if target.suffix.lower() != ".png":
            target = target.with_name(f"{target.name}.png")
        write_atomically(target, self.png())
        return target

    def html(self) -> str:
        """The picture with its alt text, and the numbers in a fold-out table."""
        return self._html(base64.b64encode(self.png()).decode())

    def _html(self, encoded_png: str) -> str:
        x_label, y_label = self._labels
        alt = f"Chart: {self.title}. {y_label} by {x_label}. {self._note} The numbers follow."
        image = html_image(encoded_png, _WIDTH, " ".join(alt.split()))
        return f"<div>{image}{self._numbers_html()}</div>"

    def _numbers_html(self) -> str:
        return (
            f"{''.join(f'<p>{escaped(caveat)}</p>' for caveat in self.caveats)}"
            '<details><summary style="cursor:pointer;display:list-item;padding:4px 0">'
            f"Show the numbers</summary>{html_table(self.columns, self._cells(), self._note)}"
            "</details>"
        )

    def _cells(self) -> list[list[str]]:
        return [
            [number_text(name), *(number_text(cell, self._percent) for cell in cells)]
            for name, *cells in self.rows
        ]

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        # Notebooks show the HTML, since only it can carry alt text; PDF exports take the image.
        encoded = base64.b64encode(self.png()).decode()
        data: Mapping[str, str] = {"text/html": self._html(encoded), "image/png": encoded}
        return data, {"image/png": {"width": _WIDTH}}

    def __repr__(self) -> str:
        cells = self._cells()
        if len(cells) > _ROWS_IN_REPR:
            half = _ROWS_IN_REPR // 2
            cells[half:-half] = [["..."] * len(self.columns)]
        lines = [f"Chart: {self.title}", text_table(self.columns, cells), self._note, *self.caveats]
        return "\n".join(filter(None, lines))


def _add_legend(axes: "Axes") -> None:
    # Matplotlib would leave out a name that starts with an underscore.
    drawn: list[Any] = [*axes.containers, *axes.patches, *axes.collections, *axes.lines]
    labels = {str(artist.get_label() or ""): artist for artist in drawn}
    hidden = ("_child", "_container", "_nolegend_")
    named = {label: a for label, a in labels.items() if label and not label.startswith(hidden)}
    if named and axes.get_legend() is None:
        legend = axes.legend(
            list(named.values()), ["."] * len(named), fontsize=9, labelcolor=INK,
            facecolor="white", edgecolor="#e4e1ea",
        )  # fmt: skip
        for text, label in zip(legend.get_texts(), named, strict=True):
            text.set_text(textwrap.fill(label, 45))


def _keep_text_literal(axes: "Axes") -> None:
    from matplotlib.text import Text

    from pawlab.drawing.raster import font_families

    for text in axes.figure.findobj(Text):
        # Logarithmic axes write their powers of ten as mathematics.
        if text.get_text() and not text.get_text().startswith("$\\mathdefault"):
            text.set_parse_math(False)
        if not text.get_text().isascii():
            text.set_fontfamily(font_families())
