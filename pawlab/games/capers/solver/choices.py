"""The best flips in a solo game, for the bot that makes them: looked up, where a deck allows.

A sweep weighs every flip anyway, so it can note the best: a byte for each stage and position, with
a bit for each kind of flip. That is several times as fast to play from as a search.
"""

import zlib
from functools import lru_cache
from itertools import accumulate
from typing import Any

from pawlab.games.capers.solver import solutions, source
from pawlab.games.capers.solver.model import MAX_POSITIONS, USELESS, Deck, Jokers, Needs, Stage
from pawlab.games.capers.solver.places import Places
from pawlab.games.capers.solver.search import TIE
from pawlab.games.capers.solver.sweep import Layer, best, sweep
from pawlab.games.capers.solver.turns import move_values, solo_deck
from pawlab.games.capers.speed import flips_of
from pawlab.games.capers.view import CapersView
from pawlab.games.core.preparation import done_once
from pawlab.support.frozen import FrozenDict
from pawlab.support.lazy import np

MOST_BYTES = 3 * MAX_POSITIONS
_UNKNOWN, _USELESS, *_IN_REACH = (1 << bit for bit in range(8))
"""An unknown card, a useless one, and each number in reach from the needed one up."""


def best_moves(view: CapersView) -> list[str]:
    """Those with the lowest of `move_values`."""
    if view.flips_left and (choices := _choices(view._options)):
        return [*flips_of(choices.best_spots(view))]
    values = move_values(view)
    lowest = min(values.values())
    return [move for move, value in values.items() if value < lowest + TIE]


@lru_cache(maxsize=4)
@done_once
def _choices(options: FrozenDict[str, Any]) -> "_Choices | None":
    """None where they would be too large, or a site has the values and need solve nothing."""
    deck = solo_deck(options)
    deck.check_size()
    is_elsewhere = source.elsewhere and source.elsewhere(deck, "optimal") is not None
    if is_elsewhere or max(deck.die) > len(_IN_REACH):
        return None
    choices = _Choices(deck)
    if choices.size > MOST_BYTES:
        return None
    choices.load_or_solve()
    return choices


class _Choices:
    """Each level in turn has a row for each position, with a column for each stage."""

    def __init__(self, deck: Deck) -> None:
        self._deck, self._places = deck, Places(deck, self._column)
        self._stages = {n: [it for it in stages if it.flips] for n, stages in deck.stages.items()}
        sizes = [deck.levels[needs].size * len(stages) for needs, stages in self._stages.items()]
        self._starts = dict(zip(self._stages, accumulate(sizes, initial=0), strict=False))
        self.size = sum(sizes)

    def best_spots(self, view: CapersView) -> tuple[int, ...] | list[int]:
        (start, width, bits), index = self._places.of(view)
        found = self._table[start + index * width]
        if found == _UNKNOWN:
            return view.unknown_spots
        known = [spot for spot, rank in view.remembered.items() if found & bits.get(rank, _USELESS)]
        return sorted([*known, *view.unknown_spots] if found & _UNKNOWN else known)

    def _column(
        self, stage: Stage, needs: Needs, jokers: Jokers
    ) -> tuple[int, int, dict[int, int]]:
        stages, row = self._stages[needs], self._deck.levels[needs].jokers[jokers]
        bits = dict(zip(stage.in_reach(self._deck.ranks), _IN_REACH, strict=False))
        return self._starts[needs] + row * len(stages) + stages.index(stage), len(stages), bits

    def load_or_solve(self) -> None:
        is_stored = self._deck.size >= solutions.CACHED_FROM
        packed = solutions.load_bytes(self._deck, "choices", self.size) if is_stored else None
        if packed is not None:
            self._table: bytes | bytearray = zlib.decompress(packed, bufsize=self.size)
            return
        self._table = bytearray(self.size)
        sweep(self._deck, best, watch=self._note)
        if is_stored:
            solutions.store_bytes(self._deck, "choices", lambda: zlib.compress(self._table, 1))

    def _note(self, layer: Layer) -> None:
        stages, size = self._stages[layer.needs], self._deck.levels[layer.needs].size
        rows = np.ndarray((size, len(stages)), np.uint8, self._table, self._starts[layer.needs])
        rows[layer.index] = np.stack([_best_kinds(layer, stage) for stage in stages], axis=1)


def _best_kinds(layer: Layer, stage: Stage) -> Any:
    """A bit may be set for a card that has not been seen, as no view then has one to flip."""
    limit = layer.values[stage] + TIE
    kinds = (layer.explore(stage) < limit).view(np.uint8)
    ranks = [USELESS, *stage.in_reach(layer.deck.ranks)]
    for rank, bit in zip(ranks, [_USELESS, *_IN_REACH], strict=False):
        kinds |= (layer.flip_known(stage, rank) < limit).view(np.uint8) * np.uint8(bit)
    return kinds
