"""DIG: carry bones to bowls whose worth changes as the yard shrinks."""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names

__all__ = ["COLORS", "bone_chances", "expected_worth", "fetch", "move_values", "planner", "working"]

if _typing.TYPE_CHECKING:
    from pawlab.games.dig.bots import fetch
    from pawlab.games.dig.cards import COLORS
    from pawlab.games.dig.odds.chances import bone_chances, expected_worth
    from pawlab.games.dig.odds.working import working
    from pawlab.games.dig.planning.search import move_values, planner
else:
    __getattr__, __dir__ = _public_names(
        __name__,
        {
            "games.dig.bots": "fetch",
            "games.dig.cards": "COLORS",
            "games.dig.odds.chances": "bone_chances expected_worth",
            "games.dig.odds.working": "working",
            "games.dig.planning.search": "move_values planner",
        },
    )
