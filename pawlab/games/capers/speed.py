"""What the rules do for speed alone. A learner's bot comes through here at every move."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from pawlab.games.core.moves import Move, numbered_moves

Spots = bytearray | list[int]
"""In order. Bytes, where the grid is small enough, are the quickest to copy and to sift."""


def flips_of(spots: Sequence[int]) -> tuple[Move, ...]:
    """The moves that flip some spots, which are in order."""
    flips = numbered_moves("flip", spots[-1] + 1)
    return itemgetter(*spots)(flips) if len(spots) > 1 else (flips[-1],)


@cache
def _flip_texts(cards: int) -> tuple[str, ...]:
    """By spot. Plain strings are looked up faster than moves."""
    return tuple(map(str, numbered_moves("flip", cards)))


@cache
def _opening(cards: int) -> tuple[Spots, set[str]]:
    return (bytearray if cards <= 256 else list)(range(cards)), set(_flip_texts(cards))


class Grid:
    """Which spots are face down, and the texts that flip them."""

    def __init__(self, cards: int) -> None:
        spots, flips = _opening(cards)
        self.face_down, self.flips, self._texts = spots.copy(), flips.copy(), _flip_texts(cards)

    def turn_up(self, spot: int) -> None:
        self.face_down.remove(spot)
        self.flips.remove(self._texts[spot])

    def turn_down(self, spot: int) -> None:
        self.face_down.insert(bisect(self.face_down, spot), spot)
        self.flips.add(self._texts[spot])
