"""Random numbers that are the same on every machine and in every release.

A stream is a pure function of (seed, name, index), so nothing has to be rewound on undo or
stored in a save, and drawing from one stream never disturbs another. Saves depend on these
exact values for the rolls still to come: they must never change. `batch_randomness.py` makes the
same numbers for many games at once; choices use 31 bits so that its products fit in 64.
"""

import hashlib
import math
import random
import re
import secrets
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np
from pawlab.support.live_code import LIVE
from pawlab.support.words import brief

T = TypeVar("T")
Seed = int | str

_MASK = 2**64 - 1
_MAX_SEED = 2**128
_MAX_SEED_TEXT = 500
_GAME_OF_A_RUN = re.compile(r"(.*)#game(0|[1-9][0-9]{0,11})", re.DOTALL)
_READ_AHEAD = {"deal": 52, "die": 48, "bots": 128}
"""The streams that a run's every game picks from, with as many draws as most games need."""
_GAMES_AHEAD = 64
_fresh_seeds: Callable[[int], int] | None = None


def draw_fresh_seeds_from(below: Callable[[int], int] | None) -> None:
    """While a lesson's cell runs, what has no seed of its own shares the cell's luck."""
    global _fresh_seeds
    _fresh_seeds = below


def checked_seed(seed: Any) -> Seed:
    """The seed to use: the one given, or a fresh one for None."""
    if seed is None:
        return (random.randrange if LIVE.get() else _fresh_seeds or secrets.randbelow)(10**12)
    if isinstance(seed, str) and len(str(run_and_game(seed)[0])) <= _MAX_SEED_TEXT:
        return seed
    try:
        return whole_number("seed", seed, -_MAX_SEED, _MAX_SEED)
    except OptionError:
        raise OptionError(
            f"seed must be a whole number such as 7, or a short text, not {brief(seed)}."
        ) from None


def game_seed(run: Seed, number: int) -> str:
    """The seed of one game of a simulation, such as '7#game12'."""
    return f"{run}#game{number}"


@lru_cache(maxsize=8)
def run_and_game(seed: Seed) -> tuple[Seed, int | None]:
    """The parts of a `game_seed`; for any other seed, itself and None."""
    match = _GAME_OF_A_RUN.fullmatch(seed) if isinstance(seed, str) else None
    return (match[1], int(match[2])) if match else (seed, None)


@lru_cache(maxsize=64)
def run_key(run: Seed, name: str) -> int:
    label = f"{name}/{run}".encode(errors="backslashreplace")
    return int.from_bytes(hashlib.blake2b(label, digest_size=8).digest(), "little")


def _bits(key: Any, index: Any) -> Any:
    """SplitMix64, of whole numbers or of arrays of 64 bits."""
    z = (key + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


@lru_cache(maxsize=64)
def _read_ahead(run: Seed, name: str, block: int) -> list[tuple[int, Sequence[int]]]:
    """For a block of a run's games, each one's key and first draws. NumPy makes them far faster."""
    games, count = np.arange(_GAMES_AHEAD, dtype=np.uint64), _READ_AHEAD[name]
    keys = _bits(np.uint64(run_key(run, name)), games + np.uint64(block * _GAMES_AHEAD))
    drawn = _bits(keys[:, None], np.arange(count, dtype=np.uint64)) >> 33
    flat = array("I", drawn.astype(np.uint32).tobytes())
    return [(key, flat[n * count : (n + 1) * count]) for n, key in enumerate(keys.tolist())]


def dealt(cards: Sequence[T], seed: Seed | None) -> Sequence[T]:
    """With no seed they stay in order, for a game that is about to be imagined."""
    return cards if seed is None else Stream(seed, "deal").shuffled(cards)


class Stream:
    """One named, endless sequence of random numbers (SplitMix64), read at any index."""

    __slots__ = ("_first", "key")

    def __init__(self, seed: Seed, name: str) -> None:
        run, number = run_and_game(seed)
        if number is not None and name in _READ_AHEAD:
            block, place = divmod(number, _GAMES_AHEAD)
            self.key, self._first = _read_ahead(run, name, block)[place]
            return
        self.key, self._first = run_key(run, name), ()
        if number is not None:
            # Keys are drawn, not hashed, so that a batch can make a million of them at once.
            self.key = _bits(self.key, number)

    def bits(self, index: int) -> int:
        """The 64 random bits at an index."""
        bits: int = _bits(self.key, index)
        return bits

    def pick(self, items: Sequence[T], index: int) -> T:
        if index < len(self._first):
            return items[self._first[index] * len(items) >> 31]
        drawn: int = _bits(self.key, index) >> 33
        return items[drawn * len(items) >> 31]

    def streak(self, chance: float, index: int) -> int:
        """How many times in a row something with this chance, below 1, happens."""
        share = ((_bits(self.key, index) >> 33) + 0.5) / 2**31
        return int(math.log(share) / math.log(chance)) if chance else 0

    def shuffled(self, items: Sequence[T]) -> list[T]:
        cards, drawn = list(items), self._first
        if len(drawn) < len(cards):
            drawn = [_bits(self.key, index) >> 33 for index in range(len(cards))]
        for last in range(len(cards) - 1, 0, -1):
            other = drawn[last] * (last + 1) >> 31
            cards[last], cards[other] = cards[other], cards[last]
        return cards
