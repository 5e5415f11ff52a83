"""Where everything lies on the board. It depends on the deck and the seats, never on the play.

The standard deck's picture is low enough for a Chromebook, or if it is narrow, for a phone.
The wide one is also shown at three quarters of its size, beside a live cell's output.
A deck too large for either makes the picture larger: its rows are the same on every screen.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pawlab.drawing.picture import Box
from pawlab.games.capers.art import CARD_SIZE

_ASPECT = CARD_SIZE[1] / CARD_SIZE[0]
_WIDE_MAT, _SIDE, _WIDE_HEIGHT = 414, 352, 576
_NARROW_MAT, _UPRIGHT_BAR, _NARROW_HEIGHT = 268, 60, 456
_SMALLEST_CARD, _LARGEST_CARD, _SMALLEST_SLOT = 32, 124, 17.3
_LOWEST_BAR = 100
_MARGIN, _CARD_GAP, _PANEL_GAP, _MAT_PADDING = 4, 3, 6, 5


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
    cards: tuple[Box, ...]
    bar: Box
    """The die, and the words that say what comes next."""
    panels: tuple[Panel, ...]


def _grid(count: int, columns: int, w: float, h: float) -> tuple[Box, tuple[Box, ...]]:
    """The largest cards that fit in a mat, which grows if they would be too small to tap."""
    rows, edges = math.ceil(count / columns), 2 * _MAT_PADDING - _CARD_GAP
    widest, tallest = (w - edges) / columns - _CARD_GAP, (h - edges) / rows - _CARD_GAP
    width = max(_SMALLEST_CARD, min(widest, tallest / _ASPECT, _LARGEST_CARD))
    across, down = width + _CARD_GAP, width * _ASPECT + _CARD_GAP
    w, h = max(w, round(columns * across + edges)), max(h, round(rows * down + edges))
    x = _MARGIN + (w - columns * across + _CARD_GAP) / 2
    y = _MARGIN + (h - rows * down + _CARD_GAP) / 2
    cards = tuple(
        Box(x + spot % columns * across, y + spot // columns * down, width, width * _ASPECT)
        for spot in range(count)
    )
    return Box(_MARGIN, _MARGIN, w, h), cards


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


def _wide_panel(x: float, y: float, ranks: int, largest_slot: float) -> Panel:
    slots, row = _slots(Box(x + 5, y + 36, _SIDE - 10, 0), ranks, 24, largest_slot)
    box = Box(x, y, _SIDE, round(row.h + 42))
    name, status = Box(x + 43, y + 2, _SIDE - 164, 32), Box(x + _SIDE - 118, y + 2, 110, 32)
    return Panel(box, Box(x + 7, y + 3, 30, 30), name, status, slots, row)


def _small_panel(x: float, y: float, width: float, ranks: int) -> Panel:
    """For a phone, where the cards need the room."""
    largest_slot = min((width - 6) / 9, 28)
    slots, row = _slots(Box(x + 3, y + 20, width - 6, 0), ranks, _SMALLEST_SLOT, largest_slot)
    box = Box(x, y, width, round(row.h + 24))
    return Panel(box, Box(x + 4, y + 2, 16, 16), Box(x + 24, y, width - 30, 20), None, slots, row)


def _narrow(ranks: int, count: int, columns: int, seats: int) -> Layout:
    """The die stands beside the cards, and the players under them."""
    across = min(seats, 2)
    width = _grid(count, columns, _NARROW_MAT, 0)[0].w + _UPRIGHT_BAR + 3 * _MARGIN
    pitch = (width - _MARGIN) / across
    step = _small_panel(0, 0, pitch - _MARGIN, ranks).box.h + _MARGIN
    stack = step * math.ceil(seats / across)
    mat, cards = _grid(count, columns, _NARROW_MAT, max(_NARROW_HEIGHT - stack - 2 * _MARGIN, 300))
    bar = Box(mat.w + 2 * _MARGIN, _MARGIN, _UPRIGHT_BAR, mat.h)
    top = mat.h + 2 * _MARGIN
    panels = tuple(
        _small_panel(_MARGIN + i % across * pitch, top + i // across * step, pitch - _MARGIN, ranks)
        for i in range(seats)
    )
    return Layout(width, top + stack, mat, cards, bar, panels)


def _wide(ranks: int, count: int, columns: int, seats: int) -> Layout:
    """The cards take the whole height, and the die and the players share a column."""
    height: float = _WIDE_HEIGHT - 2 * _MARGIN
    for slot in (64, 48, 38, 24):
        step = _wide_panel(0, 0, ranks, slot).box.h + _PANEL_GAP
        if seats * step + _LOWEST_BAR <= height:
            break
    height = max(height, seats * step + _LOWEST_BAR)
    mat, cards = _grid(count, columns, _WIDE_MAT, height)
    left = _MARGIN + mat.w + _PANEL_GAP
    bar = Box(left, _MARGIN, _SIDE, height - seats * step)
    top = bar.y + bar.h + _PANEL_GAP
    panels = tuple(_wide_panel(left, top + seat * step, ranks, slot) for seat in range(seats))
    return Layout(left + _SIDE + _MARGIN, mat.h + 2 * _MARGIN, mat, cards, bar, panels)


@lru_cache(maxsize=32)
def layout(ranks: int, cards: int, columns: int, seats: int, narrow: bool) -> Layout:
    return (_narrow if narrow else _wide)(ranks, cards, columns, seats)
