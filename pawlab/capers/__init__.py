"""K-9 Capers: be first to collect the cards 1 to 9 in order."""

from pawlab.capers.bots import greedy, optimal
from pawlab.capers.odds.chances import (
    card_chances,
    chance_of_lucky_dog,
    chance_to_collect,
    collect_chances,
)
from pawlab.capers.odds.working import working
from pawlab.capers.solver.turns import expected_turns, random_turn_chances
from pawlab.capers.solver.values import move_values, turns_left

__all__ = [
    "card_chances",
    "chance_of_lucky_dog",
    "chance_to_collect",
    "collect_chances",
    "expected_turns",
    "greedy",
    "move_values",
    "optimal",
    "random_turn_chances",
    "turns_left",
    "working",
]
