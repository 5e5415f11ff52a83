"""The random numbers of `randomness.py`, bit for bit, for many games at once."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pawlab.games.core.randomness import Seed, run_key

Words = NDArray[np.uint64]
Numbers = range | NDArray[np.int64]
"""Of games. In an array, one may come more than once."""

STRIDE = np.uint64(0x9E3779B97F4A7C15)
"""Adding it to a stream's key moves the stream on by one index."""

LONGEST_STREAK = 2**15 - 1

_TOP_BITS = 14
_FIRST_MIXER, _SECOND_MIXER = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_27, _30, _31, _33 = map(np.uint64, (27, 30, 31, 33))


def ahead(keys: Words, index: int) -> Words:
    """The streams' states at one index."""
    return keys + np.uint64((index + 1) * int(STRIDE) % 2**64)


def _mixed(states: Words) -> Words:
    """SplitMix64 without its last step, which leaves the top 31 bits as they are."""
    mixed = states >> _30
    mixed ^= states
    mixed *= _FIRST_MIXER
    mixed ^= mixed >> _27
    mixed *= _SECOND_MIXER
    return mixed


def along(key: int, indexes: range) -> Words:
    """One stream's states at many indexes."""
    return np.arange(indexes.start + 1, indexes.stop + 1, dtype=np.uint64) * STRIDE + np.uint64(key)


def game_keys(run: Seed, name: str, games: Numbers) -> Words:
    """`Stream(game_seed(run, number), name).key` for each game's number."""
    key = run_key(run, name)
    if isinstance(games, range):
        return bits(along(key, games))
    return bits((games.astype(np.uint64) + np.uint64(1)) * STRIDE + np.uint64(key))


def bits(states: Words) -> Words:
    """`Stream.bits`."""
    mixed = _mixed(states)
    return mixed ^ (mixed >> _31)


def below(states: Words, count: Any) -> Words:
    """What `Stream.pick` picks from `range(count)`."""
    drawn = _mixed(states)
    drawn >>= _33
    drawn *= count
    drawn >>= _31
    return drawn


def streaks(states: Words, chance: float) -> NDArray[np.uint16]:
    """`Stream.streak`, but no more than LONGEST_STREAK."""
    mixed = _mixed(states)
    # A logarithm is slow, and the top bits nearly always settle the answer.
    lengths = _settled_streaks(chance).take((mixed >> np.uint64(64 - _TOP_BITS)).view(np.int64))
    unsure = (lengths.ravel() > LONGEST_STREAK).nonzero()[0]
    if len(unsure):
        lengths.put(unsure, _streaks(mixed.take(unsure) >> _33, chance))
    return lengths


def varied_streaks(states: Words, logarithms: NDArray[np.float64]) -> NDArray[np.uint16]:
    """`streaks`, with the logarithm of a chance for each game."""
    return _lengths(_mixed(states) >> _33, logarithms)


def _streaks(draws: NDArray[Any], chance: float) -> NDArray[np.uint16]:
    return _lengths(draws, math.log(chance) if chance else -math.inf)


def _lengths(draws: NDArray[Any], logarithm: Any) -> NDArray[np.uint16]:
    lengths = np.log((draws + 0.5) / 2**31) / logarithm
    return np.asarray(np.minimum(lengths, LONGEST_STREAK), np.uint16)


@lru_cache(maxsize=16)
def _settled_streaks(chance: float) -> NDArray[np.uint16]:
    step = 2 ** (31 - _TOP_BITS)
    starts = np.arange(0, 2**31, step, dtype=np.int64)
    longest, shortest = _streaks(starts, chance), _streaks(starts + step - 1, chance)
    return np.where(longest == shortest, longest, np.uint16(LONGEST_STREAK + 1))


def shuffled(keys: Words, cards: list[int]) -> NDArray[np.uint8]:
    """`Stream.shuffled`, with a row for each place and a column for each game."""
    games = len(keys)
    decks = np.repeat(np.array(cards, np.uint8), games)
    columns = np.arange(games)
    for last in range(len(cards) - 1, 0, -1):
        other = below(ahead(keys, last), np.uint64(last + 1)).view(np.int64)
        other *= games
        other += columns
        row = decks[last * games : (last + 1) * games]
        chosen = decks.take(other)
        decks[other] = row.copy()
        row[:] = chosen
    return decks.reshape(len(cards), games)
