"""Where everything lies on the board. It depends on the deck and the seats, never on the play.

The standard deck's picture is low enough for a Chromebook, or if it is narrow, for a phone.
The wide one is also shown at two thirds of its size, beside a live cell's output.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pawlab.drawing.picture import Box
from pawlab.games.capers.art import CARD_SIZE

_ASPECT = CARD_SIZE[1] / CARD_SIZE[0]
_WIDE, _WIDE_HEIGHT = 960, 480
_NARROW, _NARROW_HEIGHT = 340, 456
_SMALLEST_CARD, _LARGEST_CARD, _SMALLEST_SLOT = 32, 120, 17.3
_MOST_COLUMNS = 15
_FEW, _FEW_HEIGHT = 9, 460
_GAP = 6
_BAR, _BAR_HEIGHT, _UPRIGHT_BAR = 300, 96, 60
_MAT_PADDING = 6


class Panel(NamedTuple):
    box: Box
    avatar: Box
    name: Box
    status: Box | None
    """For the card that is needed, if there is room to say so."""
    slots: tuple[Box, ...]
    row: Box
    """Around all the slots."""


class Layout(NamedTuple):
    width: float
    height: float
    mat: Box
    columns: int
    cards: tuple[Box, ...]
    bar: Box
    """The die and the words beside it, or under it if the bar stands upright."""
    panels: tuple[Panel, ...]


def _card_width(count: int, columns: int, room: Box, gap: float) -> float:
    """Of the largest cards that fit in a mat."""
    widest = (room.w - 2 * _MAT_PADDING + gap) / columns - gap
    tallest = (room.h - 2 * _MAT_PADDING + gap) / math.ceil(count / columns) - gap
    return min(widest, tallest / _ASPECT, _LARGEST_CARD)


def _grid(
    count: int, columns: int, room: Box, width: float, gap: float
) -> tuple[Box, tuple[Box, ...]]:
    """Cards centred in a mat, which grows downward if they need it to."""
    rows = math.ceil(count / columns)
    across, down = width + gap, width * _ASPECT + gap
    mat = room._replace(h=max(room.h, round(rows * down - gap + 2 * _MAT_PADDING)))
    x = mat.x + (mat.w - columns * across + gap) / 2
    y = mat.y + (mat.h - rows * down + gap) / 2
    cards = tuple(
        Box(x + spot % columns * across, y + spot // columns * down, width, width * _ASPECT)
        for spot in range(count)
    )
    return mat, cards


def _slots(room: Box, ranks: int, least: float, most: float) -> tuple[tuple[Box, ...], Box]:
    """A row's slots, centred across the room and in as many lines as they need, and their box."""
    lines = math.ceil(ranks / (room.w // least))
    per_line = math.ceil(ranks / lines)
    w = min(room.w / per_line, most)
    w = max(least, w // 1)
    h = w * _ASPECT
    x = room.x + (room.w - per_line * w) // 2
    slots = tuple(
        Box(x + i % per_line * w, room.y + i // per_line * (h + 2), w, h) for i in range(ranks)
    )
    return slots, Box(x, room.y, per_line * w, lines * (h + 2) - 2)


def _wide_panel(x: float, y: float, width: float, ranks: int, largest_slot: float) -> Panel:
    slots, row = _slots(Box(x + 6, y + 30, width - 12, 0), ranks, 30, largest_slot)
    box = Box(x, y, width, round(row.h + 35))
    name, status = Box(x + 38, y + 1, width - 150, 28), Box(x + width - 108, y + 1, 100, 28)
    return Panel(box, Box(x + 7, y + 2, 25, 25), name, status, slots, row)


def _small_panel(x: float, y: float, width: float, ranks: int) -> Panel:
    """For a phone, where the cards need the room."""
    largest_slot = min((width - 6) / 9, 28)
    slots, row = _slots(Box(x + 3, y + 20, width - 6, 0), ranks, _SMALLEST_SLOT, largest_slot)
    box = Box(x, y, width, round(row.h + 24))
    return Panel(box, Box(x + 4, y + 2, 16, 16), Box(x + 24, y, width - 30, 20), None, slots, row)


def _narrow(ranks: int, count: int, columns: int, seats: int) -> Layout:
    margin, across = 4, min(seats, 2)
    pitch = (_NARROW - margin) / across
    step = _small_panel(0, 0, pitch - margin, ranks).box.h + margin
    stack = step * math.ceil(seats / across)
    height = max(_NARROW_HEIGHT - stack - 2 * margin, 300)
    width = _NARROW - _UPRIGHT_BAR - 3 * margin
    room = Box(margin, margin, width, height)
    columns = min(columns, (width - 2 * _MAT_PADDING + 3) // (_SMALLEST_CARD + 3))
    gap = 4 if columns <= 6 else 3
    card = max(_SMALLEST_CARD, _card_width(count, columns, room, gap))
    mat, cards = _grid(count, columns, room, card, gap)
    bar = Box(width + 2 * margin, margin, _UPRIGHT_BAR, mat.h)
    top = mat.y + mat.h + margin
    panels = tuple(
        _small_panel(margin + i % across * pitch, top + i // across * step, pitch - margin, ranks)
        for i in range(seats)
    )
    return Layout(_NARROW, top + stack, mat, columns, cards, bar, panels)


def _wide_grid(count: int, room: Box) -> tuple[Box, int, tuple[Box, ...]]:
    """In as many rows as make the cards largest. Too many for the room make it taller."""
    gap = 4
    least = _card_width(1, _MOST_COLUMNS, room._replace(h=math.inf), gap)

    def width(columns: int) -> float:
        return max(least, _card_width(count, columns, room, gap))

    shapes = (math.ceil(count / rows) for rows in range(1, count + 1))
    columns = max((columns for columns in shapes if columns <= _MOST_COLUMNS), key=width)
    mat, cards = _grid(count, columns, room._replace(h=0), width(columns), gap)
    return mat, columns, cards


def _wide(ranks: int, count: int, seats: int) -> Layout:
    """The cards take the whole width, and the die and the players share a strip."""
    margin, across, lines = 8, min(seats, 2), math.ceil(seats / 2)
    left = margin + _BAR + _GAP
    pitch = (_WIDE - margin - left + _GAP) / across

    def panel(x: float, y: float) -> Panel:
        return _wide_panel(x, y, pitch - _GAP, ranks, 52 if lines == 1 else 30)

    step = panel(0, 0).box.h + _GAP
    strip = max(lines * step - _GAP, _BAR_HEIGHT)
    room = Box(margin, margin, _WIDE - 2 * margin, _WIDE_HEIGHT - 2 * margin - _GAP - strip)
    mat, columns, cards = _wide_grid(count, room)
    height, top = mat.h + strip + _GAP + 2 * margin, margin + mat.h + _GAP
    if mat.h > 400:  # Under so many cards, the die would be out of sight.
        mat, columns, cards = _wide_grid(count, room._replace(y=margin + strip + _GAP))
        top = margin
    first = top + (strip + _GAP - lines * step) // 2
    panels = (panel(left + i % across * pitch, first + i // across * step) for i in range(seats))
    return Layout(_WIDE, height, mat, columns, cards, Box(margin, top, _BAR, strip), tuple(panels))


def _wide_and_few(ranks: int, count: int, columns: int, seats: int) -> Layout:
    """A few cards keep their square, so that a puzzle can speak of its bottom row."""
    margin, left = 8, 8 + _BAR + _GAP
    room = Box(left, margin, _WIDE - margin - left, _FEW_HEIGHT - 2 * margin)
    mat, cards = _grid(count, columns, room, _card_width(count, columns, room, 4), 4)
    slot = 52 if seats <= 2 else 30
    step = _wide_panel(0, 0, _BAR, ranks, slot).box.h + _GAP
    bar = Box(margin, margin, _BAR, mat.h - seats * step)
    top = margin + bar.h + _GAP
    panels = (_wide_panel(margin, top + i * step, _BAR, ranks, slot) for i in range(seats))
    return Layout(_WIDE, _FEW_HEIGHT, mat, columns, cards, bar, tuple(panels))


@lru_cache(maxsize=32)
def layout(ranks: int, copies: int, columns: int, seats: int, narrow: bool) -> Layout:
    """A wide grid of many cards has the columns that suit it, and any other `columns` at most."""
    count = ranks * copies
    if narrow:
        return _narrow(ranks, count, columns, seats)
    if count <= _FEW:
        return _wide_and_few(ranks, count, columns, seats)
    return _wide(ranks, count, seats)
