"""Thousands of games of K-9 Capers at once, in NumPy.

A batch draws the same random numbers as the ordinary engine and makes the same moves, so the
two agree game for game, and the engine can replay any game of a batch from its seed.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from pawlab.games.capers.batch.bits import MAX_SPOTS
from pawlab.games.capers.batch.games import play
from pawlab.games.capers.batch.memories import BATCH_MEMORIES, MAX_TURNS, Varied
from pawlab.games.capers.batch.own_memory import play_with_memory
from pawlab.games.capers.batch.positions import MAX_FLIPS
from pawlab.games.capers.batch.solo import play_solo
from pawlab.games.capers.bots import greedy
from pawlab.games.capers.options import RULE_OPTIONS, checked_options
from pawlab.games.core.batch_contract import Batch, Outcomes, Run, Shortcut
from pawlab.games.core.contract import random
from pawlab.games.core.memories import (
    Fading,
    FunctionMemory,
    Memory,
    Nothing,
    Perfect,
    Recent,
    Soonest,
)
from pawlab.games.core.options import not_covered

_MOST_TOGETHER = 10_000
_PLAINER: dict[Memory, Memory] = {
    Fading(1): Perfect(),
    **dict.fromkeys([Fading(0), Recent(0), Soonest(0)], Nothing()),
}


def batch_for(run: Run) -> Batch | None:
    """A batch that plays this run, or None if only the ordinary engine can."""
    options = checked_options(run.options, len(run.strategies))
    cards = options.cards
    if (
        not_covered(run.options, RULE_OPTIONS)
        or cards > MAX_SPOTS
        or run.max_turns > MAX_TURNS
        or run.max_turns * max(options.die) + cards > MAX_FLIPS
        or not all(strategy is greedy or strategy is random for strategy in run.strategies)
        or not all(type(memory) in BATCH_MEMORIES for memory in run.memories)
    ):
        return None
    memories = _memories(run)
    # A perfect memory flips each card at most once to learn it, so it never reaches such a cap.
    if memories == [Perfect()] and not options.jokers and run.max_turns >= cards + options.ranks:
        return partial(play_solo, run, options)
    return partial(play, run, options, memories)


def play_together(runs: Sequence[Run], numbers: range) -> list[Outcomes]:
    """What each run's batch gives, for runs that differ only in their bots, in a few batches."""
    options, each = checked_options(runs[0].options, len(runs[0].strategies)), len(numbers)
    memories = list(map(_memories, runs))
    alike: dict[tuple[type, ...], list[int]] = {}
    for place, by_seat in enumerate(memories):
        alike.setdefault(tuple(map(type, by_seat)), []).append(place)
    outcomes, most = {}, max(1, _MOST_TOGETHER // each)
    for group in alike.values():
        for places in (group[start : start + most] for start in range(0, len(group), most)):
            seats = zip(*(memories[place] for place in places), strict=True)
            varied = [it[0] if len(set(it)) == 1 else Varied(list(it), each) for it in seats]
            played = play(runs[places[0]], options, varied, np.tile(numbers, len(places)))
            for start, place in enumerate(places):
                outcomes[place] = played.rows(slice(start * each, (start + 1) * each))
    return [outcomes[place] for place in range(len(runs))]


def _memories(run: Run) -> list[Memory]:
    """Flipping at random is playing greedily on no memory."""
    return [
        _PLAINER.get(memory, memory) if strategy is greedy else Nothing()
        for strategy, memory in zip(run.strategies, run.memories, strict=True)
    ]


def shortcut_for(run: Run) -> Shortcut | None:
    if (
        run.strategies != (greedy,)
        or not isinstance(run.memories[0], FunctionMemory)
        or not_covered(run.options, ("ranks", "copies", "die"))
    ):
        return None
    return partial(play_with_memory, checked_options(run.options), run.memories[0], run.max_turns)
