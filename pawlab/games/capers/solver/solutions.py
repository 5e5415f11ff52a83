"""Each deck is solved once, then found in memory or in the user's cache folder.

Any fault in the cache costs only a fresh solve.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pawlab.games.capers.solver import source
from pawlab.games.capers.solver.model import Deck, Solved, Values
from pawlab.games.capers.solver.passing import counting_turns, with_rival
from pawlab.games.capers.solver.sweep import best, greedily, sweep
from pawlab.games.core.preparation import done_once
from pawlab.support.errors import FileError
from pawlab.support.files import cache_folder, read_bytes, write_atomically
from pawlab.support.lazy import np

CACHED_FROM = 500_000
"""Positions. A smaller deck is solved in under a second."""
VERSION = 1
"""Raise it whenever the rules, the order of positions or the file's layout change."""
_CHECKSUM_BYTES = 32


@lru_cache(maxsize=8)
@done_once
def solution(deck: Deck, strategy: str) -> Solved:
    deck.check_size()
    if source.elsewhere and (found := source.elsewhere(deck, strategy)) is not None:
        return found
    return solve(deck, strategy, is_stored=deck.size >= CACHED_FROM)


def solve(deck: Deck, strategy: str, is_stored: bool) -> Values:
    """For "optimal" the value of every position; for "greedy" only that of the opening.

    For two players that is the chance of losing, so "greedy-turns" gives the game's length.
    """
    values = load(deck, strategy) if is_stored else None
    if values is None:
        if strategy == "optimal":
            values = sweep(deck, best)
        else:
            settle = with_rival if strategy == "greedy" else counting_turns
            values = sweep(deck, greedily, settle=settle)[[deck.opening]]
        if is_stored:
            store(deck, strategy, values)
    return values


def path_for(deck: Deck, strategy: str) -> Path:
    is_plain = isinstance(deck.copies, int) and not deck.jokers and deck.lucky_dog
    rest = hashlib.sha256(repr(deck.die if is_plain else deck).encode()).hexdigest()[:16]
    strategy += "" if deck.players == 1 else "-for-two"
    name = f"capers-v{VERSION}-{strategy}-{deck.ranks}x{deck.counts[0]}-{rest}.bin"
    return cache_folder() / name


def load(deck: Deck, strategy: str) -> Values | None:
    """The values in a file, as little-endian doubles."""
    size = 8 * (deck.size if strategy == "optimal" else 1)
    payload = load_bytes(deck, strategy, size)
    return np.frombuffer(payload, dtype="<f8") if payload and len(payload) == size else None


def store(deck: Deck, strategy: str, values: Values) -> None:
    store_bytes(deck, strategy, lambda: values.astype("<f8", copy=False).data)


def load_bytes(deck: Deck, name: str, most: int) -> memoryview | None:
    """What follows a file's checksum, if the file is whole."""
    if source.elsewhere:
        return None
    path = path_for(deck, name)
    try:
        data = memoryview(read_bytes(path, _CHECKSUM_BYTES + most))
    except (FileError, OSError):
        return None
    checksum, payload = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    return payload if checksum == _checksum(path, payload) else None


def store_bytes(deck: Deck, name: str, pack: Callable[[], bytes | memoryview]) -> None:
    if source.elsewhere:
        return
    path, payload = path_for(deck, name), pack()
    with suppress(FileError, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _checksum(path, payload) + payload, durable=False)


def _checksum(path: Path, payload: bytes | memoryview) -> bytes:
    """It covers the name too, so that another deck's file cannot pass for this one's."""
    checksum = hashlib.sha256(path.name.encode())
    checksum.update(payload)
    return checksum.digest()
