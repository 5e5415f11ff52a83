"""Pictures for practice: labelled rows of the boards' cards, dice and bones, and bar charts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pawlab.charts import bars
from pawlab.drawing.palette import INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Text, placed, rect
from pawlab.drawing.svg import html_picture
from pawlab.exercises.practice.problem import Figure
from pawlab.games.capers.art import cards
from pawlab.games.capers.art.colors import NIGHT
from pawlab.games.capers.art.die import rolled_die
from pawlab.games.dig.art import emblems, garden
from pawlab.games.dig.art.dogs import head_art
from pawlab.support.words import counted, listed

_WIDTH, _MARGIN, _GAP, _LINE = 660, 16, 6, 22
_CARD_SCALE = 0.46


class Tile(NamedTuple):
    """One thing in a row, placed from the tile's top left."""

    piece: Piece
    width: float
    height: float
    caption: str = ""


class Row(NamedTuple):
    label: str
    tiles: Sequence[Tile]
    words: str
    """The tiles, for someone who cannot see them."""


def table(*rows: Row) -> Figure:
    """On the table of K-9 Capers."""
    return _figure(rows, NIGHT, WHITE)


def lawn(*rows: Row) -> Figure:
    """In the garden of DIG."""
    return _figure(rows, garden.LAWN, INK)


def chart(data: Mapping[Any, Any], title: str, x_label: str, y_label: str) -> Figure:
    """The data is as `charts.bars` takes it."""
    return Figure(
        f"{title}: {_in_words(data)}.", lambda: bars(data, title, x_label, y_label).html()
    )


def card(rank: int, caption: str = "") -> Tile:
    return _card(cards.face(rank, cards.slice_of(rank, 9)), caption)


def faces(label: str, ranks: Iterable[int]) -> Row:
    shown = list(ranks)
    return Row(label, [card(rank) for rank in shown], listed(shown))


def deck(ranks: Iterable[int], label: str = "The deck, before it is shuffled") -> Row:
    return faces(label, sorted(ranks))


def backs(label: str, number: int) -> Row:
    return Row(label, [_card(cards.back())] * number, counted(number, "face-down card"))


def die(sides: Sequence[int], label: str = "The faces of the die") -> Row:
    tiles = [Tile(Piece(rolled_die(side), 28, 28, 0.75), 56, 56) for side in sides]
    return Row(label, tiles, listed(sides))


def scores(label: str, values: Sequence[int], seat: int = 0) -> Row:
    """A number on a tag in a seat's color, for each value."""
    plate = rect(0, 0, 56, 44, PAPER, SEAT_COLORS[seat], 4, 10)
    arts = (Art([plate, Text(28, 23, str(value), 24, INK, max_width=46)]) for value in values)
    return Row(label, [Tile(Piece(art), 58, 44) for art in arts], listed(values))


def players(label: str, names: Sequence[str]) -> Row:
    heads = (Piece(head_art(n % len(SEAT_COLORS)), 32, 32, 0.62) for n in range(len(names)))
    tiles = [Tile(head, 64, 58, name) for head, name in zip(heads, names, strict=True)]
    return Row(label, tiles, listed(names))


def bones(label: str, colors: Sequence[str]) -> Row:
    words = listed(f"{number} {color}" for color, number in Counter(colors).items())
    return Row(label, [_bone(color) for color in colors], words)


def mound(caption: str = "", scent: tuple[str, ...] = ()) -> Tile:
    return Tile(Piece(garden.mound_art(scent, False), 34, 52, 0.78), 68, 58, caption)


def bowl(color: str, caption: str) -> Tile:
    return Tile(Piece(garden.bowl_art(color), 34, 52, 0.75), 68, 58, caption)


def doghouse() -> Tile:
    return Tile(Piece(garden.doghouse_art(), 36, 54, 0.42), 72, 58)


def _bone(color: str) -> Tile:
    bone = placed(emblems.bone(emblems.TONES[color][0]), 0, 0, 0.9, -20)
    return Tile(
        Piece(Art([*bone, *placed(emblems.badge(color), 0, 0, 0.8)]), 27, 22), 54, 42, color
    )


def _card(art: Art, caption: str = "") -> Tile:
    width, height = (side * _CARD_SCALE for side in cards.CARD_SIZE)
    return Tile(Piece(art, 0, 0, _CARD_SCALE), width, height, caption)


def _figure(rows: Sequence[Row], background: str, ink: str) -> Figure:
    words = " ".join(f"{row.label}: {row.words}." for row in rows)
    return Figure(words, lambda: html_picture(_picture(rows, background, ink, words)))


def _picture(rows: Sequence[Row], background: str, ink: str, description: str) -> Picture:
    pieces: list[Piece] = []
    room, y = _WIDTH - 2 * _MARGIN, float(_MARGIN)
    for row in rows:
        label = Text(0, 8, row.label, 16, ink, "left", max_width=room)
        pieces.append(Piece(Art([label]), _MARGIN, y))
        y += _LINE + 2
        height = max(t.height + _LINE * len(t.caption.splitlines()) for t in row.tiles) + _GAP
        for line in _lines(row.tiles, room):
            x = float(_MARGIN)
            for (art, left, top, scale), width, own_height, caption in line:
                pieces.append(Piece(art, x + left, y + top, scale))
                texts = (
                    Text(0, 11 + 18 * n, text, 14, ink, max_width=width + _GAP - 2)
                    for n, text in enumerate(caption.splitlines())
                )
                pieces += [Piece(Art(texts), x + width / 2, y + own_height)] * bool(caption)
                x += width + _GAP
            y += height
        y += _GAP
    return Picture(_WIDTH, y + _GAP, background, tuple(pieces), description=description)


def _lines(tiles: Sequence[Tile], room: float) -> list[Sequence[Tile]]:
    """Too many for one line are laid in tens, which are easy to count."""
    if sum(tile.width + _GAP for tile in tiles) <= room + _GAP:
        return [tiles]
    step = min(10, int((room + _GAP) // (max(tile.width for tile in tiles) + _GAP)))
    return [tiles[start : start + step] for start in range(0, len(tiles), step)]


def _in_words(data: Mapping[Any, Any]) -> str:
    return "; ".join(
        f"{key} ({_in_words(value)})" if isinstance(value, Mapping) else f"{key}: {value}"
        for key, value in data.items()
    )
