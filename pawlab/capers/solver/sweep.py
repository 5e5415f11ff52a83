"""The value of every position, in NumPy: highest number needed first, fewest unseen cards first.

A value is the expected number of turns still to begin. Every flip of an unseen card leads to the
layer before, and every collection to a higher number, so one pass is exact.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pawlab.capers.solver.model import USELESS, Deck, Stage
from pawlab.support.progress_bar import ProgressBar

Values = NDArray[np.float64]
Table = dict[Stage, Values]

Policy = Callable[["Layer", Stage], Values]
"""The values of a stage, from `layer.explore` and `layer.flip_known`."""


class Layer:
    """The positions that need the same number and have equally many unseen cards."""

    def __init__(
        self,
        deck: Deck,
        needed: int,
        index: NDArray[np.intp],
        places: NDArray[np.int32],
        before: Table,
        higher: Table,
    ) -> None:
        self.deck, self.needed, self.index = deck, needed, index
        self.values: Table = {}
        self._before, self._higher = before, higher
        self.unseen: dict[int, Any] = {}
        self._rest = {needed: index}
        for rank in range(needed, deck.ranks + 1):
            self._rest[rank + 1] = self._rest[rank] // (deck.copies + 1)
            self.unseen[rank] = self._rest[rank] - self._rest[rank + 1] * (deck.copies + 1)
        self.unseen[USELESS] = self._rest[deck.ranks + 1]
        self.total = sum(int(count[0]) for count in self.unseen.values())
        self._chance = {rank: count / max(self.total, 1) for rank, count in self.unseen.items()}
        # With no copy unseen the neighbor is meaningless, but its chance is 0.
        self._neighbor = {
            rank: places.take(index - deck.stride(needed, rank), mode="clip").astype(np.intp)
            for rank in self.unseen
        }
        self._sums: Table = {}
        self._jumps: dict[int, Any] = {}

    def knows(self, rank: int) -> Any:
        """Where a copy of a number has been seen."""
        return self.unseen[rank] < self.deck.copies

    def spare(self, stage: Stage, ranks: list[int]) -> Any:
        """The seen, face-down cards that are none of these numbers."""
        seen = self.deck.cards(self.needed) - self.total - stage.lost - len(stage.waiting)
        return seen - sum(self.deck.copies - self.unseen[rank] for rank in ranks)

    def explore(self, stage: Stage) -> Values:
        """The value of flipping an unseen card."""
        if not self.total:
            return np.full(len(self.index), np.inf)
        missed = stage.after(USELESS)
        if missed not in self._sums:
            self._sums[missed] = np.zeros(len(self.index))
            for rank, chance in self._chance.items():
                self._sums[missed] += chance * self._on_seeing(rank, missed)
        value = self._sums[missed]
        for rank in stage.in_reach(self.deck.ranks):
            if (hit := stage.after(rank)) != missed:
                gain = self._on_seeing(rank, hit) - self._on_seeing(rank, missed)
                value = value + self._chance[rank] * gain
        return value

    def flip_known(self, stage: Stage, rank: int) -> Values:
        """The value of flipping a seen card of a number in reach, wherever there is one."""
        after = stage.after(rank)
        return self.values[after] if after.needed == self.needed else self._collect(after, 0)

    def _on_seeing(self, rank: int, after: Stage) -> Values:
        if after.needed == self.needed:
            return self._before[after].take(self._neighbor[rank], mode="clip")
        return self._collect(after, 1)

    def _collect(self, after: Stage, newly_seen: int) -> Values:
        deck, needed = self.deck, after.needed
        if needed > deck.ranks:
            return np.zeros(len(self.index))
        stride = deck.stride(needed, USELESS)
        if needed not in self._jumps:
            now_useless = sum(self.unseen[rank] for rank in range(self.needed, needed))
            self._jumps[needed] = self._rest[needed] + now_useless * stride
        index: NDArray[np.intp] = self._jumps[needed] - newly_seen * stride
        return self._higher[after].take(index, mode="clip")


def best(layer: Layer, stage: Stage) -> Values:
    """The best of every legal flip."""
    value = layer.explore(stage)
    in_reach = stage.in_reach(layer.deck.ranks)
    for rank in [*in_reach, USELESS]:
        if stage.flips > 1 or rank == stage.needed:  # The rest would stall: see _with_stalling.
            possible = layer.knows(rank) if rank else layer.spare(stage, in_reach) > 0
            value = np.where(possible, np.minimum(value, layer.flip_known(stage, rank)), value)
    return value


def greedily(layer: Layer, stage: Stage) -> Values:
    known = layer.knows(stage.needed)
    return np.where(known, layer.flip_known(stage, stage.needed), layer.explore(stage))


def sweep(deck: Deck, policy: Policy) -> Values:
    """For every position, its value just before a roll whose turn is already counted."""
    solved = np.empty(deck.size)
    entries = {
        stage.after(stage.needed): stage.needed  # The lowest number that leads there wins.
        for needed in reversed(deck.stages)
        for stage in deck.stages[needed]
        if stage.flips
    }
    higher: Table = {}
    work = sum(deck.positions(needed) * len(stages) for needed, stages in deck.stages.items())
    with ProgressBar("Solving the game", work) as progress:
        for needed, stages in reversed(deck.stages.items()):
            level = solved[deck.offsets[needed] : deck.offsets[needed + 1]]
            kept = {stage: np.empty(len(level)) for stage in stages if stage in entries}
            layers, places = _layers(deck, needed)
            before: Table = {}
            for index in layers:
                before = _solve(Layer(deck, needed, index, places, before, higher), policy)
                level[index] = before[Stage(needed, 0)]
                for stage, values in kept.items():
                    values[index] = before[stage]
                progress.advance(len(index) * len(stages))
            higher = {s: values for s, values in higher.items() if entries[s] < needed} | kept
    return solved


def _layers(deck: Deck, needed: int) -> tuple[list[NDArray[np.intp]], NDArray[np.int32]]:
    """Each layer's indexes, and each index's place in its layer."""
    totals = np.arange(deck.most_useless(needed) + 1, dtype=np.int16)
    for _ in range(needed, deck.ranks + 1):
        totals = np.add.outer(totals, np.arange(deck.copies + 1, dtype=np.int16)).ravel()
    layers = np.split(np.argsort(totals, kind="stable"), np.cumsum(np.bincount(totals))[:-1])
    places = np.empty(len(totals), dtype=np.int32)
    for index in layers:
        places[index] = np.arange(len(index))
    return layers, places


def _solve(layer: Layer, policy: Policy) -> Table:
    values, needed = layer.values, layer.needed
    stages = [stage for stage in layer.deck.stages[needed] if stage.flips]
    for stage in stages:
        values[stage] = policy(layer, stage)
    rolls = layer.deck.rolls(needed)
    value: Any = sum(chance * values[stage] for stage, chance in rolls.items())
    if policy is best:
        value = _with_stalling(layer, stages, value)
    return values | {Stage(needed, 0): value, Stage(needed, 0, lost=1): value + 1}


def _with_stalling(layer: Layer, stages: list[Stage], value: Values) -> Values:
    """Allow for spending the rest of a roll on seen cards and collecting none.

    That returns to the same position a turn later, so its value depends on itself. Each round
    stalls on more faces of the die and solves for the value, until nothing is gained.
    """
    values, rolls = layer.values, layer.deck.rolls(layer.needed)
    spare = layer.spare(Stage(layer.needed, 0), [layer.needed])
    can_stall = {s: spare >= s.flips + s.lost + len(s.waiting) for s in stages}
    for _ in rolls:
        stalls = {s: can_stall[s] & (values[s] > value + 1) for s in rolls}
        if not any(stall.any() for stall in stalls.values()):
            break
        stalled: Any = sum(chance * stalls[s] for s, chance in rolls.items())
        value = sum(p * np.where(stalls[s], 1, values[s]) for s, p in rolls.items()) / (1 - stalled)
    for stage in stages:
        values[stage] = np.minimum(values[stage], np.where(can_stall[stage], value + 1, np.inf))
    return value
