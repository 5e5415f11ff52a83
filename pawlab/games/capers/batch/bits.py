"""Sets of spots as 64-bit words, one word for each game."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pawlab.games.core.batch_randomness import Words

MAX_SPOTS = 64
ONE = np.uint64(1)

_EACH_BYTE = 0x0101010101010101
_ONES, _TOPS, _PAIRS, _NIBBLES, _HALVES = (
    np.uint64(byte * _EACH_BYTE) for byte in (0x01, 0x80, 0x55, 0x33, 0x0F)
)
_2, _4, _7, _8, _53, _56, _BYTE = map(np.uint64, (2, 4, 7, 8, 53, 56, 0xFF))
_IN_BYTE = [[bit for bit in range(8) if byte >> bit & 1] + [0] * 8 for byte in range(256)]
_NTH_IN_BYTE = np.array([spots[n] for n in range(8) for spots in _IN_BYTE], np.uint64)


def as_index(words: Words) -> NDArray[np.int64]:
    return words.view(np.int64)


def where(values: NDArray[Any]) -> NDArray[np.intp]:
    """The places of the values that are not zero. NumPy finds them far faster among booleans."""
    return (values if values.dtype == bool else values != 0).nonzero()[0]


def running_sizes(sets: Words) -> Words:
    """In byte i of each word, how many spots lie in the set's bytes 0 to i."""
    sizes = sets - ((sets >> ONE) & _PAIRS)
    sizes = (sizes & _NIBBLES) + ((sizes >> _2) & _NIBBLES)
    sizes += sizes >> _4
    sizes &= _HALVES
    return np.asarray(sizes * _ONES)


def size(running: Words) -> Words:
    return running >> _56


def nth(sets: Words, running: Words, n: Words) -> Words:
    """Each set's spot number n, counting up from 0, given its `running_sizes`."""
    # Compare n with all eight running sizes in one subtraction, to find the spot's byte.
    shift = n * _ONES
    shift |= _TOPS
    shift -= running
    shift &= _TOPS
    shift >>= _7
    shift *= _ONES
    shift >>= _53
    entry = running << _8
    entry >>= shift
    entry &= _BYTE
    np.subtract(n, entry, out=entry)
    entry <<= _8
    entry |= (sets >> shift) & _BYTE
    shift += _NTH_IN_BYTE.take(as_index(entry))
    return shift
