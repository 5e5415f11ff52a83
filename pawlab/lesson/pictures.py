"""Pictures that a lesson draws for itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import DOTS_BASE, Axis, Dots, Layer, Levels, Line, Plot
from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Point, Text, line, placed, rect
from pawlab.drawing.svg import html_picture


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
    """A still picture, whose `size` is `(width, height)`. `words` tell what it shows.

    `cards` are `(number or None, left, top)`, each 18 by 25. `bones` are `(bone, left, top)`, each
    132 by 44, with a `.color` and a `.scent`. `lines` are `((x, y), (x, y))`, and `texts` are
    `(text, x, y, size)`, around their middles. x runs to the right, and y down.
    """
    from pawlab.diagrams.icons import back_icon, card_icon

    pieces = [Piece((card_icon(n) if n else back_icon()).art, x, y, 0.18) for n, x, y in cards]
    pieces += [Piece(_bone_card(one.color, one.scent), x, y) for one, x, y in bones]
    pieces += [Piece(Art([line(ends, INK, 2)])) for ends in lines]
    pieces += [Piece(Art([Text(x, y, text, height, INK)])) for text, x, y, height in texts]
    return StillLife(Picture(*size, WHITE, tuple(pieces), (), words))


def _bone_card(color: str, scent: tuple[str, ...]) -> Art:
    from pawlab.games.dig.art.emblems import TONES, bone, scent_pair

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
    """A chart with a `title`, an `x_label`, and a number line for each name in `rows`.

    A row is a dictionary. Its "flag" is `(x, words)`. It may have "dots", each `(x, lift)` with a
    lift from 0 to 0.6, and a "span", `(low, high)`. The `table` under the chart is its headings and
    then its rows. `marks` are upright lines by name, `percent` shows percentages, and the numbers
    in `include` stay in view. The `height` grows with the rows, unless it is given.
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
