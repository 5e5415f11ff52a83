"""Pictures that a lesson draws for itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import DOTS_BASE, Axis, Dots, Layer, Levels, Line, Plot
from pawlab.diagrams.icons import back_icon, card_icon
from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Point, Text, line, placed, rect
from pawlab.drawing.svg import html_picture
from pawlab.games.dig.art.emblems import TONES, bone, scent_pair


@dataclass(repr=False)
class StillLife:
    _picture: Picture

    def _repr_html_(self) -> str:
        return html_picture(self._picture)

    def __repr__(self) -> str:
        return self._picture.description


def picture(
    size: Point,
    words: str,
    *,
    cards: Iterable[tuple[int | None, float, float]] = (),
    bones: Iterable[tuple[Any, float, float]] = (),
    lines: Iterable[tuple[Point, Point]] = (),
    texts: Iterable[tuple[str, float, float, float]] = (),
) -> StillLife:
    """A picture that is only to be looked at. Its x runs to the right, and its y down.

    Args:
        size: Its width and height.
        words: What it shows, for someone who cannot see it.
        cards: `(number, left, top)` for each card, 18 by 25. The number None is face down.
        bones: `(bone, left, top)` for each of DIG's, 132 by 44, with its `.color` and `.scent`.
        lines: The two ends of each: `((x, y), (x, y))`.
        texts: `(text, x, y, size)` for each, around its middle.

    Example:
        >>> pawlab.props.picture((60, 45), "A 1 and a back.", cards=[(1, 10, 10), (None, 30, 10)])
        A 1 and a back.
    """
    pieces = [Piece((card_icon(n) if n else back_icon()).art, x, y, 0.18) for n, x, y in cards]
    pieces += [Piece(_bone_card(one.color, one.scent), x, y) for one, x, y in bones]
    pieces += [Piece(Art([line(ends, INK, 2)])) for ends in lines]
    pieces += [Piece(Art([Text(x, y, text, height, INK)])) for text, x, y, height in texts]
    return StillLife(Picture(*size, WHITE, tuple(pieces), (), words))


def _bone_card(color: str, scent: tuple[str, ...]) -> Art:
    main, _, pale = TONES[color]
    face = [rect(0, 0, 132, 44, pale, INK, radius=8), *placed(bone(main), 35, 22, 0.85)]
    return Art([*face, *placed(scent_pair(scent), 98, 22)])


def number_lines(
    title: str,
    x_label: str,
    rows: Mapping[str, Mapping[str, Any]],
    table: Sequence[Sequence[Any]],
    *,
    marks: Mapping[str, float],
    percent: bool = False,
    include: Sequence[float] = (),
    height: float | None = None,
) -> Chart:
    """A chart with a number line for each of a few things, one above the other.

    Args:
        title: The chart's title.
        x_label: What the numbers are.
        rows: A dictionary for each name, from the top. Its `"flag"` is `(x, words)`. It may have
            `"dots"`, each `(x, lift)` with a lift from 0 to 0.6, and a `"span"`, `(low, high)`.
        table: The numbers under the chart: a list of headings, and then a list for each row.
        marks: An upright line for each name.
        percent: True shows the numbers as percentages.
        include: Numbers to keep in view.
        height: Of the drawing. By default it grows with the rows.

    Example:
        >>> rows = {"Tom": {"flag": (6, "six"), "span": (3, 9)}}
        >>> table = [["Who", "Wins"], ["Tom", 6]]
        >>> pawlab.props.number_lines("Luck?", "Wins", rows, table, marks={"Fair": 5}).title
        'Luck?'
    """
    layers: list[Layer] = [Levels(name, (x,), 0, upright=True) for name, x in marks.items()]
    for y, row in enumerate(reversed(list(rows.values()))):
        dots = tuple((x, y + DOTS_BASE + lift) for x, lift in row.get("dots", ()))
        ends = row.get("span", ())
        if ends and dots:  # A plain rule under them, since its ends would look like two more.
            layers.append(Line("", tuple((x, y + DOTS_BASE - 0.08) for x in ends), 1, 0))
        elif ends:
            layers.append(Line("", tuple((x, y) for x in ends), 0, 1))
        layers.append(Dots(y, dots, 0, *row["flag"]))
    axes = Axis(x_label, percent=percent, include=tuple(include)), Axis("", tuple(rows)[::-1])
    plot = Plot(title, *axes, tuple(layers), height or 20 + 80 * len(rows))
    return chart_of(plot, table[0], table[1:])
