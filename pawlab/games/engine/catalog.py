"""The games that pawlab knows, by name."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from pawlab.games.core.contract import Rules
from pawlab.support.arguments import one_of
from pawlab.support.words import tidy


class _Catalog(Mapping[str, Rules]):
    """A game is imported when its rules are first asked for."""

    def __init__(self, *names: str) -> None:
        self._rules: dict[str, Rules | None] = dict.fromkeys(names)

    def __getitem__(self, name: str) -> Rules:
        rules = self._rules[name] or import_module(f"pawlab.games.{name}.definition").RULES
        self._rules[name] = rules
        return rules

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)


GAMES = _Catalog("capers", "dig")


def rules_of(name: object) -> Rules:
    """A game's rules, by its short name or its title."""
    if isinstance(name, str):
        if rules := GAMES.get(tidy(name)):
            return rules
        for rules in GAMES.values():
            if tidy(name) == tidy(rules.title):
                return rules
    return GAMES[one_of("game", name, GAMES)]
