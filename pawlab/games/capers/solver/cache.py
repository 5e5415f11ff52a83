"""Solved games, kept in the user's cache folder. Any fault here costs only a fresh solve."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from pawlab.games.capers.solver.model import Deck, Values
from pawlab.support.errors import FileError
from pawlab.support.files import cache_folder, read_bytes, write_atomically

VERSION = 1
"""Raise it whenever the rules, the order of positions or the file's layout change."""
_CHECKSUM_BYTES = 32

_Source = Callable[[Path, int], Values | None]
_source: _Source | None = None


def keep_no_files(source: _Source) -> None:
    """For a browser, where a file is only a second copy in memory: `source` stands in for load."""
    global _source
    _source = source


def path_for(deck: Deck, strategy: str) -> Path:
    die = hashlib.sha256(repr(deck.die).encode()).hexdigest()[:16]
    strategy += "" if deck.players == 1 else "-for-two"
    name = f"capers-v{VERSION}-{strategy}-{deck.ranks}x{deck.copies}-{die}.bin"
    return cache_folder() / name


def load(path: Path, count: int) -> Values | None:
    """The values in a file, if it is whole: a checksum, then little-endian doubles."""
    if _source:
        return _source(path, count)
    try:
        data = memoryview(read_bytes(path, _CHECKSUM_BYTES + 8 * count))
    except (FileError, OSError):
        return None
    checksum, payload = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    if len(payload) != 8 * count or checksum != _checksum(path, payload):
        return None
    return np.frombuffer(payload, dtype="<f8")


def store(path: Path, values: Values) -> None:
    if _source:
        return
    payload = values.astype("<f8", copy=False).data
    with suppress(FileError, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _checksum(path, payload) + payload, durable=False)


def _checksum(path: Path, payload: memoryview) -> bytes:
    """It covers the name too, so that another deck's file cannot pass for this one's."""
    checksum = hashlib.sha256(path.name.encode())
    checksum.update(payload)
    return checksum.digest()
