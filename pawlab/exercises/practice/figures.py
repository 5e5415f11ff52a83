"""Pictures for practice: labelled rows of the boards' cards, dice and bones, or a chart."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

from pawlab.charts.chart import Chart, picture_of
from pawlab.drawing.palette import INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Text, placed, rect
from pawlab.drawing.svg import html_picture
from pawlab.games.capers.art import cards
from pawlab.games.capers.art.colors import NIGHT
from pawlab.games.capers.art.die import rolled_die
from pawlab.games.dig.art import emblems, garden
from pawlab.games.dig.art.dogs import head_art
from pawlab.games.dig.cards import COLORS
from pawlab.support.arguments import one_of, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import a_number, brief, counted, listed

_WIDTH, _MARGIN, _GAP, _LINE = 660, 16, 6, 22
_CARD_SCALE = 0.46
_PALE = "#e9e7f0"
"""It spares ink, and a white die still shows on it."""


class Figure(NamedTuple):
    description: str
    """All that the picture shows, in words."""
    html: Callable[[], str]
    """Drawn only for a question that is asked."""
    on_paper: Callable[[], Picture | None] = lambda: None
    """Without one, the description is printed."""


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
    is_outdoors: bool = False
    """In the garden of DIG, and not on the table of K-9 Capers."""


def card_row(ranks: Iterable[int | None], label: str = "The deck, before it is shuffled") -> Row:
    """Cards under a `label`. Each of the `ranks` is from 1 to 9, or None for one face down."""
    shown = [None if rank is None else whole_number("A card", rank, 1, 9) for rank in ranks]
    faces, backs = [rank for rank in shown if rank], shown.count(None)
    if faces and backs:
        words = listed([*map(a_number, faces), counted(backs, "unknown card")])
    else:
        words = listed(faces) or counted(backs, "face-down card")
    return Row(label, [_card(rank) for rank in shown], words)


def die_row(sides: Sequence[int], label: str = "The faces of the die") -> Row:
    """Dice, or the faces of one die, under a `label`. `sides` has the number on each."""
    tiles = [Tile(Piece(rolled_die(side), 28, 28, 0.75), 56, 56) for side in sides]
    return Row(label, tiles, listed(sides))


def number_row(values: Sequence[object], label: str, seat: int = 0) -> Row:
    """Any `values` under a `label`, on tags with the color of a player's `seat`, from 0."""
    plate = rect(0, 0, 56, 44, PAPER, SEAT_COLORS[seat % len(SEAT_COLORS)], 4, 10)
    arts = (Art([plate, Text(28, 23, str(value), 24, INK, max_width=46)]) for value in values)
    return Row(label, [Tile(Piece(art), 58, 44) for art in arts], listed(values))


def player_row(names: Sequence[str], label: str) -> Row:
    """A dog's head for each of the `names`, under a `label`."""
    heads = (Piece(head_art(n % len(SEAT_COLORS)), 32, 32, 0.62) for n in range(len(names)))
    tiles = [Tile(head, 64, 58, name) for head, name in zip(heads, names, strict=True)]
    return Row(label, tiles, listed(names), True)


def bone_row(colors: Sequence[str], label: str = "The unseen bones") -> Row:
    """Bones of DIG under a `label`, with their `colors` from `pawlab.dig.COLORS` showing."""
    words = listed(f"{number} {color}" for color, number in Counter(colors).items())
    return Row(label, [_bone(_color(color)) for color in colors], words, True)


def yard_row(
    things: Sequence[str], label: str, captions: Sequence[str] = (), words: str = ""
) -> Row:
    """Part of DIG's yard under a `label`. `words` tell it to someone who cannot see it.

    `things` are such as "doghouse", "red bowl", a buried "bone" or, with its scent, "red/blue
    bone". `captions` go under them, each on one line or two.
    """
    if len(captions) > len(things):
        raise OptionError(f"{brief(label)} has more captions than things.")
    tiles = [_in_the_yard(*both) for both in zip_longest(things, captions, fillvalue="")]
    return Row(label, tiles, words or listed(things), True)


def figure_of(shown: Sequence[Row | Chart]) -> Figure:
    if not shown:
        return Figure("", str)
    if len(shown) == 1 and isinstance(chart := shown[0], Chart):
        return Figure(f"{chart.title}: {_in_words(chart)}.", chart.html, lambda: picture_of(chart))
    rows = [row for row in shown if isinstance(row, Row) and row.tiles]
    if len(rows) < len(shown):
        raise OptionError(
            f"A Problem shows one chart, or rows with something in them, and not {brief(shown)}."
        )
    words = " ".join(f"{row.label}: {row.words}." for row in rows)
    colors = (garden.LAWN, INK) if rows[0].is_outdoors else (NIGHT, WHITE)
    picture = partial(_picture, rows, words)
    return Figure(words, lambda: html_picture(picture(*colors)), lambda: picture(_PALE, INK))


@lru_cache(maxsize=16)
def drawn(figure: Figure) -> str:
    """For a card, which asks again after every key."""
    return figure.html()


def _color(name: str) -> str:
    return one_of("color", name, COLORS)


def _in_the_yard(thing: str, caption: str) -> Tile:
    color, _, noun = str(thing).rpartition(" ")
    noun = one_of("thing in the yard", noun, ("doghouse", "bowl", "bone"))
    if noun == "doghouse":
        return Tile(Piece(garden.doghouse_art(), 36, 54, 0.42), 72, 58, caption)
    if noun == "bowl":
        return Tile(Piece(garden.bowl_art(_color(color)), 34, 52, 0.75), 68, 58, caption)
    scent = tuple(map(_color, color.split("/"))) if "/" in color else ()
    return Tile(Piece(garden.mound_art(scent, False), 34, 52, 0.78), 68, 58, caption)


def _bone(color: str) -> Tile:
    bone = placed(emblems.bone(emblems.TONES[color][0]), 0, 0, 0.9, -20)
    return Tile(
        Piece(Art([*bone, *placed(emblems.badge(color), 0, 0, 0.8)]), 27, 22), 54, 42, color
    )


def _card(rank: int | None) -> Tile:
    art = cards.face(rank, cards.slice_of(rank, 9)) if rank else cards.back()
    width, height = (side * _CARD_SCALE for side in cards.CARD_SIZE)
    return Tile(Piece(art, 0, 0, _CARD_SCALE), width, height)


def _picture(rows: Sequence[Row], description: str, background: str, ink: str) -> Picture:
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


def _in_words(chart: Chart) -> str:
    sets = {
        name: "; ".join(f"{row[0]}: {row[column]}" for row in chart.rows)
        for column, name in enumerate(chart.columns[1:], 1)
    }
    named = (f"{name} ({words})" for name, words in sets.items())
    return "; ".join(named if len(sets) > 1 else sets.values())
