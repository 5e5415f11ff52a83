"""Thousands of games of K-9 Capers at once, in NumPy.

A batch draws the same random numbers as the ordinary engine and makes the same moves, so the
two agree game for game, and the engine can replay any game of a batch from its seed.
"""

from functools import partial

from pawlab.games.capers.batch.bits import MAX_SPOTS
from pawlab.games.capers.batch.games import play
from pawlab.games.capers.batch.memories import BATCH_MEMORIES, MAX_TURNS
from pawlab.games.capers.batch.own_memory import play_with_memory
from pawlab.games.capers.batch.positions import MAX_FLIPS
from pawlab.games.capers.batch.solo import play_solo
from pawlab.games.capers.bots import greedy
from pawlab.games.capers.options import RULE_OPTIONS, checked_options
from pawlab.games.core.batch_contract import Batch, Run, Shortcut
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
    # Flipping at random is playing greedily on no memory.
    memories = [
        _PLAINER.get(memory, memory) if strategy is greedy else Nothing()
        for strategy, memory in zip(run.strategies, run.memories, strict=True)
    ]
    # A perfect memory flips each card at most once to learn it, so it never reaches such a cap.
    if memories == [Perfect()] and not options.jokers and run.max_turns >= cards + options.ranks:
        return partial(play_solo, run, options)
    return partial(play, run, options, memories)


def shortcut_for(run: Run) -> Shortcut | None:
    if (
        run.strategies != (greedy,)
        or not isinstance(run.memories[0], FunctionMemory)
        or not_covered(run.options, ("ranks", "copies", "die"))
    ):
        return None
    return partial(play_with_memory, checked_options(run.options), run.memories[0], run.max_turns)
