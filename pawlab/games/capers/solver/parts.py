"""A solo game's values in small parts, so that a browser fetches only the few that a game reaches.

Positions are sorted by level, by the unseen copies of the needed number, and by all the other
unseen cards. A game moves slowly through that order, and equal values fall close together.
"""

import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.solver.model import Deck, Level, Values

VERSION = 1
"""Raise it whenever the order or a part's layout changes. A browser keeps a part for ever."""
SIZE = 2**15
"""Values in a part."""

_Part = tuple[Values, NDArray[np.uint16]]
"""Its distinct values, and which of them each position has."""


def packed_parts(deck: Deck, values: Values) -> Iterator[tuple[int, bytes]]:
    """By number, all but those that no game reaches: a 1 that is needed is never turned back."""
    order = [deck.offsets[needs] + _order(level) for needs, level in deck.levels.items()]
    values = values[np.concatenate(order)]
    unreached = len(order[0]) // (deck.counts[0] + 1) * deck.counts[0]
    for number in range(unreached // SIZE, -(-len(values) // SIZE)):
        yield number, _packed(values[number * SIZE :][:SIZE])


class Parts:
    """Stands for the array of values, and asks `fetch` for each part at its first use."""

    def __init__(self, deck: Deck, fetch: Callable[[int], bytes]) -> None:
        self._levels = [(deck.offsets[needs], _Places(it)) for needs, it in deck.levels.items()]
        self._size, self._fetch = deck.size, fetch
        self._parts: dict[int, _Part] = {}
        self.item = lru_cache(maxsize=2**12)(self._item)  # The next move asks for much the same.

    def _item(self, index: int) -> float:
        start, places = next(level for level in reversed(self._levels) if level[0] <= index)
        number, place = divmod(start + places.of(index - start), SIZE)
        if number not in self._parts:
            count = min(SIZE, self._size - number * SIZE)
            self._parts[number] = _unpacked(self._fetch(number), count)
        distinct, which = self._parts[number]
        return distinct.item(which.item(place))


def _order(level: Level) -> NDArray[np.intp]:
    """A level's indexes, sorted."""
    digits = np.unravel_index(range(level.size), [n + 1 for n in reversed(level.left.values())])
    return np.lexsort((np.sum(digits[:-1], axis=0), digits[-1]))


class _Places:
    """Where an index comes in `_order`, found by counting, since that array is large."""

    def __init__(self, level: Level) -> None:
        self._needed, *others = (left + 1 for left in level.left.values())
        self._block = level.size // self._needed
        ways = np.zeros(level.cards + 1, np.int64)  # For the digits so far to make each total.
        ways[0] = 1
        self._digits = []
        for base in others:
            self._digits.append((base, ways.cumsum().tolist()))
            ways = np.convolve(ways, np.ones(base, np.int64))[: len(ways)]
        self._with_fewer: list[int] = list(accumulate(ways.tolist(), initial=0))

    def of(self, index: int) -> int:
        index, needed = divmod(index, self._needed)
        place, total = needed * self._block, 0
        for base, ways_up_to in self._digits:
            index, digit = divmod(index, base)
            # Those come first that have the same total so far, with less of it in this digit.
            place += ways_up_to[total + digit] - ways_up_to[total]
            total += digit
        return place + self._with_fewer[total]


def _packed(values: Values) -> bytes:
    """Bytes of the same weight go together, and the distinct values as steps: both pack better."""
    distinct, which = np.unique(values.astype("<f8").view("<i8"), return_inverse=True)
    arrays = which.astype("<u2"), np.diff(distinct, prepend=0).astype("<i8")
    return zlib.compress(b"".join(it[:, None].view(np.uint8).T.tobytes() for it in arrays))


def _unpacked(packed: bytes, count: int) -> _Part:
    data = np.frombuffer(zlib.decompress(packed), np.uint8)
    which = data[: 2 * count].reshape(2, count).T.copy().view("<u2")
    steps = data[2 * count :].reshape(8, -1).T.copy().view("<i8")
    return steps.cumsum().view(np.float64), which.ravel()
