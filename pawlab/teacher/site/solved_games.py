"""The standard game's solutions: worked out by the build, and fetched by a tab that needs them.

Solving it in a tab would take hundreds of megabytes, in every new kernel.
"""

import importlib
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pawlab.games.capers.options import COPIES, DIE, RANKS
from pawlab.games.capers.solver import source

if TYPE_CHECKING:
    from pawlab.games.capers.solver.model import Deck, Solved

SOLVED = "python/solved"

# Lessons A3 and A6 play the standard deck with a die that always shows 1.
_DICE = DIE, (1,)
_ONE_VALUE = struct.Struct("<d")


def write_solutions(folder: Path) -> None:
    from pawlab.games.capers.solver.model import Deck
    from pawlab.games.capers.solver.parts import packed_parts
    from pawlab.games.capers.solver.solutions import solve

    folder.mkdir()
    for deck in (Deck(RANKS, COPIES, die) for die in _DICE):
        greedy = solve(deck, "greedy", is_stored=True).item()
        (folder / _file(deck, "greedy", 0)).write_bytes(_ONE_VALUE.pack(greedy))
        for number, packed in packed_parts(deck, solve(deck, "optimal", is_stored=True)):
            (folder / _file(deck, "optimal", number)).write_bytes(packed)


def use_solutions(url: str) -> None:
    """`url` is that of the folder, from the site's."""

    def on_the_site(deck: "Deck", strategy: str) -> "Solved | None":
        is_there = deck.die in _DICE and deck == type(deck)(RANKS, COPIES, deck.die)
        return _Fetched(url, deck, strategy) if is_there else None

    source.elsewhere = on_the_site


class _Fetched:
    """If a fetch fails, the tab solves the game after all."""

    def __init__(self, url: str, deck: "Deck", strategy: str) -> None:
        from pawlab.games.capers.solver.parts import Parts
        from pawlab.games.capers.solver.solutions import solve

        def fetch(number: int) -> bytes:
            return _get(f"{url}/{_file(deck, strategy, number)}")

        def only_value(index: int) -> float:
            return float(*_ONE_VALUE.unpack(fetch(index)))

        self._item: Callable[[int], float] = (
            Parts(deck, fetch).item if strategy == "optimal" else cache(only_value)
        )
        self._solve = partial(solve, deck, strategy, is_stored=False)

    def item(self, index: int) -> float:
        with suppress(Exception):  # JavaScript's errors too.
            return self._item(index)
        self._item = self._solve().item
        return self._item(index)


def _file(deck: "Deck", strategy: str, number: int) -> str:
    from pawlab.games.capers.solver import parts, solutions

    return f"{solutions.path_for(deck, strategy).stem}-parts{parts.VERSION}-{number}.bin"


def _get(path: str) -> bytes:
    """By kernel.js, which tries again."""
    return bytes(importlib.import_module("js").fetchNow(path).to_bytes())
