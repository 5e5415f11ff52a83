"""DIG: carry bones to bowls whose worth changes as the yard shrinks."""

from pawlab.dig.bots import fetch
from pawlab.dig.cards import COLORS
from pawlab.dig.odds.chances import bone_chances, expected_worth
from pawlab.dig.odds.working import working
from pawlab.dig.planning.search import move_values, planner

__all__ = ["COLORS", "bone_chances", "expected_worth", "fetch", "move_values", "planner", "working"]
