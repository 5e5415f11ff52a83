"""The standard game's solutions: worked out by the build, and fetched by a tab that needs them.

Solving it in a tab would take hundreds of megabytes, in every new kernel.
"""

import importlib
import zlib
from pathlib import Path

import numpy as np

from pawlab.games.capers.options import COPIES, DIE, RANKS
from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import Deck, Values
from pawlab.support.progress_bar import ProgressBar

# Lessons 1 and 4 play the standard deck with a die that always shows 1.
_SOLVED = [
    (Deck(RANKS, COPIES, die), strategy)
    for die in (DIE, (1,))
    for strategy in ("greedy", "optimal")
]
_PART = 2**18
"""Values in a file. A tab holds one file at a time."""


def write_solutions(folder: Path) -> None:
    folder.mkdir()
    for game in _SOLVED:
        name, values = solutions.path_for(*game).stem, solutions.solution(*game)
        for start in range(0, len(values), _PART):
            packed = zlib.compress(values[start : start + _PART].astype("<f8").tobytes())
            (folder / _file(name, start)).write_bytes(packed)


def use_solutions(url: str) -> None:
    """`url` is that of the folder. If a fetch fails, the tab solves the game after all."""
    names = {solutions.path_for(*game).stem for game in _SOLVED}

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

    solutions.keep_no_files(fetch)


def _file(name: str, start: int) -> str:
    return f"{name}-{start // _PART}.bin"


def _get(url: str) -> bytes:
    request = importlib.import_module("js").XMLHttpRequest.new()
    request.open("GET", url, False)
    request.responseType, request.timeout = "arraybuffer", 60_000
    request.send()
    data = bytes(request.response.to_bytes())
    # The browser would otherwise hold every file until the whole cell has ended.
    if hasattr(request.response, "transfer"):
        request.response.transfer(0)
    request.abort()
    return data
