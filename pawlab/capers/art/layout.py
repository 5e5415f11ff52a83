"""Where everything lies on the board. It depends on the deck and the seats, never on the play."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pawlab.capers.art import CARD_SIZE
from pawlab.drawing.picture import Box

_ASPECT = CARD_SIZE[1] / CARD_SIZE[0]
_WIDE, _HIGH, _NARROW = 960, 540, 340
_SMALLEST_CARD = 32
_GAP = 6
_BAR = 80
_MAT_WIDTH, _MAT_PADDING = 392, 8
_ROW_MARGIN = 6


@dataclass(frozen=True)
class Panel:
    box: Box
    header: float
    """The height of the line with the name."""
    avatar: Box
    slots: tuple[Box, ...]
    row: Box
    """Around all the slots."""


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    mat: Box
    columns: int
    cards: tuple[Box, ...]
    marquee: Box | None
    bar: Box
    """The die and the words beside it."""
    panels: tuple[Panel, ...]


def _grid(count: int, columns: int, room: Box) -> tuple[Box, int, tuple[Box, ...]]:
    """Cards centred in a mat, which grows downward if they would be too small to tap."""
    inner = room.w - 2 * _MAT_PADDING
    columns = min(columns, int((inner + 3) // (_SMALLEST_CARD + 3)))
    rows = math.ceil(count / columns)
    gap = _GAP if columns <= 6 else 3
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


def _panel(x: float, y: float, width: float, ranks: int, squat: bool) -> Panel:
    """A squat panel has its dog beside the row, which leaves room for four of them."""
    header, inset = (25, 66) if squat else (36, _ROW_MARGIN)
    inner = width - inset - _ROW_MARGIN
    lines = math.ceil(ranks / (inner // _SMALLEST_CARD))
    per_line = math.ceil(ranks / lines)
    w = min(inner // max(per_line, 9), 64)
    h = w * _ASPECT
    inset += int(inner - per_line * w) // 2
    slots = tuple(
        Box(x + inset + i % per_line * w, y + header + i // per_line * (h + 2), w, h)
        for i in range(ranks)
    )
    row = Box(x + inset, y + header, per_line * w, lines * (h + 2) - 2)
    box = Box(x, y, width, round(header + row.h + _ROW_MARGIN))
    avatar = Box(x + 6, y + box.h / 2 - 27, 54, 54) if squat else Box(x + 7, y + 3, 30, 30)
    return Panel(box, header, avatar, slots, row)


def _panels(x: float, y: float, width: float, ranks: int, seats: int, squat: bool) -> list[Panel]:
    step = _panel(x, y, width, ranks, squat).box.h + _GAP
    return [_panel(x, y + seat * step, width, ranks, squat) for seat in range(seats)]


def _bottom(box: Box) -> float:
    return box.y + box.h


def _narrow(ranks: int, count: int, columns: int, seats: int) -> Layout:
    bar = Box(_GAP, _GAP, _NARROW - 2 * _GAP, _BAR)
    mat, columns, cards = _grid(count, columns, Box(bar.x, _bottom(bar) + _GAP, bar.w, 0))
    panels = _panels(bar.x, _bottom(mat) + _GAP, bar.w, ranks, seats, squat=False)
    height = _bottom(panels[-1].box) + _GAP
    return Layout(_NARROW, height, mat, columns, cards, None, bar, tuple(panels))


def _wide(ranks: int, count: int, columns: int, seats: int) -> Layout:
    margin = 10
    x = 2 * margin + _MAT_WIDTH
    width = _WIDE - margin - x
    squat = seats == 4
    stack = seats * (_panel(x, 0, width, ranks, squat).box.h + _GAP)
    if columns > 10:
        # A large deck takes the whole width, under the die and the players.
        height = max(stack - _GAP, 200)
        panels = _panels(x, margin, width, ranks, seats, squat)
        bar = Box(margin, margin + height - _BAR, _MAT_WIDTH, _BAR)
        room = Box(margin, 2 * margin + height, _WIDE - 2 * margin, 0)
    else:
        height = max(_HIGH - 2 * margin, stack + _BAR)
        spare = height - stack - _BAR
        bar_height = _BAR + (spare if spare < 90 else 12)
        bar = Box(x, margin + height - stack - bar_height, width, bar_height)
        panels = _panels(x, _bottom(bar) + _GAP, width, ranks, seats, squat)
        room = Box(margin, margin, _MAT_WIDTH, height)
    marquee = Box(bar.x, margin, bar.w, bar.y - margin - _GAP) if bar.y > margin else None
    mat, columns, cards = _grid(count, columns, room)
    return Layout(_WIDE, _bottom(mat) + margin, mat, columns, cards, marquee, bar, tuple(panels))


@lru_cache(maxsize=32)
def layout(ranks: int, copies: int, columns: int, seats: int, narrow: bool) -> Layout:
    """A grid has fewer columns than asked for only when they cannot fit."""
    return (_narrow if narrow else _wide)(ranks, ranks * copies, columns, seats)
