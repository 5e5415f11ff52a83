"""DIG: carry bones to bowls whose worth changes as the yard shrinks."""

from pawlab.games.dig.bots import fetch
from pawlab.games.dig.cards import COLORS
from pawlab.games.dig.odds.chances import bone_chances, expected_worth
from pawlab.games.dig.odds.working import working
from pawlab.games.dig.planning.search import move_values, planner

__all__ = ["COLORS", "bone_chances", "expected_worth", "fetch", "move_values", "planner", "working"]
