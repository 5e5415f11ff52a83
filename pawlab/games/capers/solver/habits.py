"""What optimal play does differently from greedy, as three habits that a person can keep.

Each is a reason to flip an unknown card although you know where the needed one lies.
"""

from enum import Enum
from typing import Any

from pawlab.games.capers.solver.model import Stage, Values
from pawlab.games.capers.solver.sweep import Layer, Policy
from pawlab.support.lazy import np


class Habit(Enum):
    LOOK_FIRST = "look first"
    SAVE_FOR_LUCKY_DOG = "save it for a Lucky Dog"
    KEEP_A_GOOD_ROLL = "keep a good roll"
    """This one is fitted to the standard deck and die."""

    def holds_back(self, stage: Stage, run: Any) -> Any:
        """Whether to leave the needed card, knowing `run` cards in a row but not all the rest."""
        if self is Habit.LOOK_FIRST:
            return run < stage.flips
        if self is Habit.SAVE_FOR_LUCKY_DOG:
            return stage.lost > 0
        return run == 2 if stage.flips == 2 else stage.flips > 2


def still_to_flip(stage: Stage, ranks: int) -> list[int]:
    return [rank for rank in range(stage.needed, ranks + 1) if rank not in stage.waiting]


def greedy_with(*habits: Habit) -> Policy:
    """Greedy play with some habits added, for the solver to measure."""

    def policy(layer: Layer, stage: Stage) -> Values:
        run = np.zeros(len(layer.index), dtype=np.int8)
        knows_all = np.ones(len(layer.index), dtype=bool)
        for rank in still_to_flip(stage, layer.deck.ranks):
            knows_all &= layer.knows(rank)
            run += knows_all
        take = run > 0
        for habit in habits:
            take &= np.logical_not(habit.holds_back(stage, run)) | knows_all
        return np.where(take, layer.flip_known(stage, stage.needed), layer.explore(stage))

    return policy
