"""The games that pawlab knows, by name."""

from pawlab.games.capers.definition import RULES as CAPERS
from pawlab.games.core.contract import Rules
from pawlab.games.dig.definition import RULES as DIG
from pawlab.support.arguments import one_of
from pawlab.support.words import tidy

GAMES = {rules.name: rules for rules in (CAPERS, DIG)}


def rules_of(name: object) -> Rules:
    """A game's rules, by its short name or its title."""
    for rules in GAMES.values():
        if isinstance(name, str) and tidy(name) in (rules.name, tidy(rules.title)):
            return rules
    return GAMES[one_of("game", name, GAMES)]
