"""Intricate art is drawn once on a hidden sheet, and copied from there to the boards.

A dog is some fifty polygons to send and fill, but one rectangle to copy. All sizes are in pixels.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pawlab.drawing.picture import Box, Piece
from pawlab.drawing.shapes import Text
from pawlab.widgets.canvas.batches import Command, Polygons, batches

SHEET_SIDE = 2048
_STEPS_IN_A_PIXEL = 4


class Copy(NamedTuple):
    """Fill a box from the sheet, laid with its corner at (x, y)."""

    box: Box
    x: float
    y: float


Drawing = Polygons | Text | Copy


def whole_pixels(piece: Piece) -> Box:
    """A box around all of a piece's ink, soft edges included."""
    x, y, w, h = piece.box
    return Box(math.floor(x) - 1, math.floor(y) - 1, math.ceil(w) + 3, math.ceil(h) + 3)


@lru_cache(maxsize=4096)
def _stamp(piece: Piece) -> tuple[Piece, Box]:
    """The piece moved by whole pixels to the origin, where its twins land too, and its box."""
    x, y = (round(at * _STEPS_IN_A_PIXEL) / _STEPS_IN_A_PIXEL for at in (piece.x, piece.y))
    box = whole_pixels(piece._replace(x=x, y=y))
    return piece._replace(x=x - box.x, y=y - box.y), box


class _Shelf(NamedTuple):
    top: float
    height: float
    used: float


class StampSheet:
    """Which stamps the pages hold, and where. When it is full, it starts again."""

    def __init__(self, side: int = SHEET_SIDE) -> None:
        self._side = side
        self.forget()

    def forget(self) -> None:
        self._slots: dict[Piece, Box] = {}
        self._shelves: list[_Shelf] = []
        self._must_wipe = True

    def use_for(self, commands: Sequence[Command]) -> tuple[bool, list[Drawing], list[Drawing]]:
        """Whether to wipe the sheet, what to draw on it, and then what to draw on the board."""
        wanted = dict(_stamp(command) for command in commands if isinstance(command, Piece))
        added = self._add(wanted)
        is_full = bool(wanted.keys() - self._slots.keys())
        holds_older_stamps = len(self._slots) > len(added)
        if is_full and holds_older_stamps:
            self.forget()
            added = self._add(wanted)
        wipe, self._must_wipe = self._must_wipe, False
        pieces = [s._replace(x=s.x + slot.x, y=s.y + slot.y) for s, slot in added.items()]
        on_sheet = batches(pieces, list(added.values())) if added else []
        return wipe, self._drawings(on_sheet), self._drawings(commands)

    def _drawings(self, commands: Iterable[Command]) -> list[Drawing]:
        drawings: list[Drawing] = []
        for command in commands:
            if not isinstance(command, Piece):
                drawings.append(command)
                continue
            stamp, box = _stamp(command)
            if slot := self._slots.get(stamp):
                drawings.append(Copy(box, box.x - slot.x, box.y - slot.y))
            else:
                drawings += self._drawings(batches([command], [box]))
        return drawings

    def _add(self, stamps: dict[Piece, Box]) -> dict[Piece, Box]:
        """Find room for those that are new, as far as there is any."""
        added = {}
        for stamp, box in stamps.items():
            if stamp not in self._slots and (slot := self._room_for(box.w, box.h)):
                self._slots[stamp] = added[stamp] = slot
        return added

    def _room_for(self, width: float, height: float) -> Box | None:
        shelves = self._shelves
        for index, (top, tall, used) in enumerate(shelves):
            if height <= tall <= 1.5 * height and used + width <= self._side:
                shelves[index] = _Shelf(top, tall, used + width)
                return Box(used, top, width, height)
        top = shelves[-1].top + shelves[-1].height if shelves else 0
        if width > self._side or top + height > self._side:
            return None
        shelves.append(_Shelf(top, height, width))
        return Box(0, top, width, height)
