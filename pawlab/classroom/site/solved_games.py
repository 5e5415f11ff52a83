"""The standard game's solutions: worked out by the build, and fetched by a tab that needs them.

Solving it in a tab would take hundreds of megabytes, in every new kernel.
"""

import importlib
import zlib
from pathlib import Path

import numpy as np

from pawlab.capers.options import COPIES, DIE, RANKS
from pawlab.capers.solver import cache
from pawlab.capers.solver.model import Deck, Values
from pawlab.capers.solver.solutions import solution
from pawlab.support.progress_bar import ProgressBar

_DECK = Deck(RANKS, COPIES, DIE)
_STRATEGIES = ("greedy", "optimal")
_PART = 2**18
"""Values in a file. A tab holds one file at a time."""


def write_solutions(folder: Path) -> None:
    folder.mkdir()
    for strategy in _STRATEGIES:
        name, values = cache.path_for(_DECK, strategy).stem, solution(_DECK, strategy)
        for start in range(0, len(values), _PART):
            packed = zlib.compress(values[start : start + _PART].astype("<f8").tobytes())
            (folder / _file(name, start)).write_bytes(packed)


def use_solutions(url: str) -> None:
    """`url` is that of the folder. If a fetch fails, the tab solves the game after all."""
    names = {cache.path_for(_DECK, strategy).stem for strategy in _STRATEGIES}

    def fetch(path: Path, count: int) -> Values | None:
        if path.stem not in names:
            return None
        values = np.empty(count)
        with ProgressBar("Fetching the solved game", count) as progress:
            for start in range(0, count, _PART):
                part = values[start : start + _PART]
                try:
                    data = zlib.decompress(_get(f"{url}/{_file(path.stem, start)}"))
                    part[:] = np.frombuffer(data, "<f8").reshape(part.shape)
                except Exception:  # JavaScript's errors too.
                    return None
                progress.advance(len(part))
        return values

    cache.keep_no_files(fetch)


def _file(name: str, start: int) -> str:
    return f"{name}-{start // _PART}.bin"


def _get(url: str) -> bytes:
    request = importlib.import_module("js").XMLHttpRequest.new()
    request.open("GET", url, False)
    request.responseType, request.timeout = "arraybuffer", 60_000
    request.send()
    return bytes(request.response.to_bytes())
