"""Where everything lies on the board. It depends on the deck and the seats, never on the play.

The standard deck's picture is low enough for a Chromebook, or if it is narrow, for a phone.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pawlab.drawing.picture import Box
from pawlab.games.capers.art import CARD_SIZE

_ASPECT = CARD_SIZE[1] / CARD_SIZE[0]
_WIDE, _WIDE_HEIGHT = 960, 440
_NARROW, _NARROW_HEIGHT = 340, 456
_SMALLEST_CARD, _SMALLEST_SLOT = 32, 17.3
_GAP = 6
_BAR, _UPRIGHT_BAR = 80, 60
_MAT_WIDTH, _MAT_PADDING = 336, 6
_BESIDE = 190


class Panel(NamedTuple):
    box: Box
    avatar: Box
    name: Box
    status: Box | None
    """For the card that is needed and whose turn it is, if there is room to say so."""
    slots: tuple[Box, ...]
    row: Box
    """Around all the slots."""


class Layout(NamedTuple):
    width: float
    height: float
    mat: Box
    columns: int
    cards: tuple[Box, ...]
    marquee: Box | None
    bar: Box
    """The die and the words beside it, or under it if the bar stands upright."""
    panels: tuple[Panel, ...]


def _grid(count: int, columns: int, room: Box) -> tuple[Box, int, tuple[Box, ...]]:
    """Cards centred in a mat, which grows downward if they would be too small to tap."""
    inner = room.w - 2 * _MAT_PADDING
    columns = min(columns, int((inner + 3) // (_SMALLEST_CARD + 3)))
    rows = math.ceil(count / columns)
    gap = 4 if columns <= 6 else 3
    width = min((inner + gap) / columns - gap, 110 if room.h else 56)
    if room.h:
        tallest = (room.h - 2 * _MAT_PADDING + gap) / rows - gap
        width = max(_SMALLEST_CARD, min(width, tallest / _ASPECT))
    across, down = width + gap, width * _ASPECT + gap
    mat = room._replace(h=max(room.h, round(rows * down - gap + 2 * _MAT_PADDING)))
    x = mat.x + (mat.w - columns * across + gap) / 2
    y = mat.y + (mat.h - rows * down + gap) / 2
    cards = tuple(
        Box(x + spot % columns * across, y + spot // columns * down, width, width * _ASPECT)
        for spot in range(count)
    )
    return mat, columns, cards


def _slots(room: Box, ranks: int, least: float, most: float) -> tuple[tuple[Box, ...], Box]:
    """A row's slots, centred across the room and in as many lines as they need, and their box."""
    lines = math.ceil(ranks / (room.w // least))
    per_line = math.ceil(ranks / lines)
    w = min(room.w / max(per_line, 9), most)
    w = max(least, w // 1)
    h = w * _ASPECT
    x = room.x + (room.w - per_line * w) // 2
    slots = tuple(
        Box(x + i % per_line * w, room.y + i // per_line * (h + 2), w, h) for i in range(ranks)
    )
    return slots, Box(x, room.y, per_line * w, lines * (h + 2) - 2)


def _tall_panel(x: float, y: float, width: float, ranks: int) -> Panel:
    """The name is above the row."""
    slots, row = _slots(Box(x + 6, y + 38, width - 12, 0), ranks, _SMALLEST_CARD, 64)
    box = Box(x, y, width, round(row.h + 46))
    name, status = Box(x + 46, y + 2, width - 224, 34), Box(x + width - 172, y + 2, 162, 34)
    return Panel(box, Box(x + 8, y + 4, 30, 30), name, status, slots, row)


def _squat_panel(x: float, y: float, width: float, ranks: int) -> Panel:
    """The name is beside the row, which leaves room for four panels."""
    slots, row = _slots(Box(x + _BESIDE, y + 8, width - _BESIDE - 6, 0), ranks, _SMALLEST_CARD, 44)
    box = Box(x, y, width, max(76, round(row.h + 16)))
    name, status = Box(x + 50, y + 8, _BESIDE - 54, 36), Box(x + 12, y + 46, 162, 24)
    return Panel(box, Box(x + 8, y + 8, 36, 36), name, status, slots, row)


def _small_panel(x: float, y: float, width: float, ranks: int) -> Panel:
    """For a phone, where the cards need the room."""
    slots, row = _slots(Box(x + 3, y + 20, width - 6, 0), ranks, _SMALLEST_SLOT, 28)
    box = Box(x, y, width, round(row.h + 24))
    return Panel(box, Box(x + 4, y + 2, 16, 16), Box(x + 24, y, width - 30, 20), None, slots, row)


def _narrow(ranks: int, count: int, columns: int, seats: int) -> Layout:
    margin, across = 4, min(seats, 2)
    pitch = (_NARROW - margin) / across
    step = _small_panel(0, 0, pitch - margin, ranks).box.h + margin
    stack = step * math.ceil(seats / across)
    height = max(_NARROW_HEIGHT - stack - 2 * margin, 300)
    width = _NARROW - _UPRIGHT_BAR - 3 * margin
    mat, columns, cards = _grid(count, columns, Box(margin, margin, width, height))
    bar = Box(width + 2 * margin, margin, _UPRIGHT_BAR, mat.h)
    top = mat.y + mat.h + margin
    panels = tuple(
        _small_panel(margin + i % across * pitch, top + i // across * step, pitch - margin, ranks)
        for i in range(seats)
    )
    return Layout(_NARROW, top + stack, mat, columns, cards, None, bar, panels)


def _wide(ranks: int, count: int, columns: int, seats: int) -> Layout:
    margin = 8
    x = 2 * margin + _MAT_WIDTH
    width = _WIDE - margin - x

    panel = _tall_panel if seats <= 2 else _squat_panel
    step = panel(x, 0, width, ranks).box.h + _GAP
    stack = seats * step
    if columns > 9:
        # A large deck takes the whole width, under the die and the players.
        height = max(stack - _GAP, 200)
        top: float = margin
        bar = Box(margin, margin + height - _BAR, _MAT_WIDTH, _BAR)
        room = Box(margin, 2 * margin + height, _WIDE - 2 * margin, 0)
    else:
        height = max(_WIDE_HEIGHT - 2 * margin, stack + _BAR)
        spare = height - stack - _BAR
        bar_height = _BAR + (spare if spare < 100 else 12)
        bar = Box(x, margin + height - stack - bar_height, width, bar_height)
        top = bar.y + bar.h + _GAP
        room = Box(margin, margin, _MAT_WIDTH, height)
    panels = tuple(panel(x, top + seat * step, width, ranks) for seat in range(seats))
    marquee = Box(bar.x, margin, bar.w, bar.y - margin - _GAP) if bar.y > margin else None
    mat, columns, cards = _grid(count, columns, room)
    return Layout(_WIDE, mat.y + mat.h + margin, mat, columns, cards, marquee, bar, panels)


@lru_cache(maxsize=32)
def layout(ranks: int, copies: int, columns: int, seats: int, narrow: bool) -> Layout:
    """A grid has fewer columns than asked for only when they cannot fit."""
    return (_narrow if narrow else _wide)(ranks, ranks * copies, columns, seats)
