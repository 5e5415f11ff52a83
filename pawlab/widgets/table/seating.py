"""Who plays at a table: people first, then bots."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from pawlab.core.contract import Rules
from pawlab.engine.bots import Bot, as_bot
from pawlab.engine.game import Game
from pawlab.support.arguments import MAX_NAME_LENGTH, items_of, person_name, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import counted, tidy

DEFAULT_LEVEL = "medium"
_MOST_READ = 1_000


@dataclass(frozen=True)
class Seating:
    names: tuple[str, ...]
    bots: tuple[Bot | None, ...]
    """By seat; None for a person."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self.bots) if bot is None)

    def with_bot(self, seat: int, bot: Bot) -> "Seating":
        return replace(self, bots=(*self.bots[:seat], bot, *self.bots[seat + 1 :]))

    def at_level(self, rules: Rules, level: str) -> "Seating":
        """The same people against bots of one level."""
        people = [self.names[seat] for seat in self.people]
        return new_seating(rules, people or 0, [level] * (len(self.names) - len(people)))

    def for_game(self, game: Game) -> "Seating":
        """These seats in a game that was saved from them, perhaps against other bots."""
        bots = tuple(
            bot if bot is None or name == mine else _named_bot(game._rules, name) or bot
            for name, mine, bot in zip(game.names, self.names, self.bots, strict=True)
        )
        return Seating(game.names, bots)


def _people(people: object) -> list[str]:
    if isinstance(people, str):
        return [person_name(people)]
    if isinstance(people, Iterable):
        return list(map(person_name, items_of("people", people, _MOST_READ, "['Mia', 'Tom']")))
    count = whole_number("people", people, 0, 4)
    return ["You"] if count == 1 else [f"Player {seat + 1}" for seat in range(count)]


def _bots(rules: Rules, bots: Any) -> list[Bot]:
    if isinstance(bots, int):
        bots = [DEFAULT_LEVEL] * whole_number("A number of bots", bots, 0, rules.seats[-1])
    elif isinstance(bots, str | Bot) or callable(bots):
        bots = [bots]
    return [as_bot(bot, rules) for bot in items_of("bots", bots, _MOST_READ, "['random']")]


def _is_built_in(rules: Rules, name: str) -> bool:
    return name in rules.strategies or name in rules.levels


def _named_bot(rules: Rules, name: str) -> Bot | None:
    """The built-in bot that a table would have given this name."""
    match = re.fullmatch(r"(\w+) bot(?: \d)?", tidy(name))
    return as_bot(match[1], rules) if match and _is_built_in(rules, match[1]) else None


def new_seating(rules: Rules, people: object, bots: object) -> Seating:
    """Seats for a new game. Without `bots`, enough are added to make two players."""
    names = _people(1 if people is None else people)
    seated: list[Bot | None] = [None] * len(names)
    for bot in _bots(rules, max(0, 2 - len(names)) if bots is None else bots):
        plain = f"{bot.name.capitalize()} bot" if _is_built_in(rules, bot.name) else bot.name
        name = plain = plain[: MAX_NAME_LENGTH - 2].strip()
        number = 1
        while tidy(name) in map(tidy, names) and number < 9:
            number += 1
            name = f"{plain} {number}"
        names.append(name)
        seated.append(bot)
    if len(names) not in rules.seats:
        person_count = seated.count(None)
        raise OptionError(
            f"{rules.title} takes {rules.seats[0]} to {rules.seats[-1]} players, but this is "
            f"{counted(person_count, 'person', 'people')} and "
            f"{counted(len(names) - person_count, 'bot')}."
        )
    return Seating(tuple(names), tuple(seated))


def seating_for(game: Game, people: object, bots: object) -> Seating:
    """Seats for a game that is being continued. It keeps its names."""
    rules, names = game._rules, game.names
    usual = [_named_bot(rules, name) or as_bot(DEFAULT_LEVEL, rules) for name in names]
    if people is None and bots is None:
        is_bot = [
            _named_bot(rules, name) is not None or (seat > 0 and name == f"Player {seat + 1}")
            for seat, name in enumerate(names)
        ]
        return Seating(
            names, tuple(b if yes else None for b, yes in zip(usual, is_bot, strict=True))
        )
    chosen = usual[len(_people(people)) :] if bots is None else _bots(rules, bots)
    count = max(0, len(names) - len(chosen)) if people is None else len(_people(people))
    if count + len(chosen) != len(names):
        raise OptionError(
            f"This game has {counted(len(names), 'player')}, so it cannot go on with "
            f"{counted(count, 'person', 'people')} and {counted(len(chosen), 'bot')}."
        )
    return Seating(names, (*[None] * count, *chosen))
