"""K-9 Capers: be first to collect the cards 1 to 9 in order."""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names

__all__ = [
    "card_chances",
    "chance_of_lucky_dog",
    "chance_to_collect",
    "collect_chances",
    "expected_turns",
    "expert",
    "greedy",
    "move_chances",
    "move_values",
    "optimal",
    "random_turn_chances",
    "starter_wins",
    "turns_left",
    "win_chance",
    "working",
]

if _typing.TYPE_CHECKING:
    from pawlab.games.capers.bots import expert, greedy, optimal
    from pawlab.games.capers.odds.chances import (
        card_chances,
        chance_of_lucky_dog,
        chance_to_collect,
        collect_chances,
    )
    from pawlab.games.capers.odds.working import working
    from pawlab.games.capers.solver.duels import move_chances, starter_wins, win_chance
    from pawlab.games.capers.solver.turns import (
        expected_turns,
        move_values,
        random_turn_chances,
        turns_left,
    )
else:
    __getattr__, __dir__ = _public_names(
        __name__,
        {
            "games.capers.bots": "expert greedy optimal",
            "games.capers.odds.chances": (
                "card_chances chance_of_lucky_dog chance_to_collect collect_chances"
            ),
            "games.capers.odds.working": "working",
            "games.capers.solver.duels": "move_chances starter_wins win_chance",
            "games.capers.solver.turns": (
                "expected_turns move_values random_turn_chances turns_left"
            ),
        },
    )
