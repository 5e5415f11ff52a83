"""Who sits where, and whether each seat is played by a person or a bot."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pawlab.games.core.contract import Rules
from pawlab.support.arguments import items_of, one_of, person_name, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import YOU, Nameless, tidy

PERSON, OWN_BOT = "person", "own bot"
OPEN = "open"
"""A seat that was only counted. A table gives it to a bot, and a share code calls it a person."""

_MOST_NAMES_READ = 1_000


class Player(NamedTuple):
    kind: str
    """PERSON, OPEN, OWN_BOT, or the name of a built-in bot."""
    bot: Any = None
    """The Bot that was seated. A save holds only the kind."""


def numbered_name(seat: int) -> str:
    return Nameless(f"Player {seat + 1}")


def first_players(rules: Rules, names: Sequence[str], are_named: bool) -> tuple[Player, ...]:
    """Who plays each seat of a new game. If they were only counted, the first is a person."""
    if are_named:
        return tuple(named_player(rules, name) for name in names)
    return (Player(PERSON), *[Player(OPEN)] * (len(names) - 1))


def named_player(rules: Rules, name: str) -> Player:
    """Who a name asks for in `new_game`: "Hard bot" is that bot, and most are people."""
    match = re.fullmatch(r"(\w+) bot(?: \d)?", tidy(name))
    return Player(match[1] if match and match[1] in rules.bot_names else PERSON)


def saved_players(rules: Rules, kinds: Sequence[str]) -> tuple[Player, ...]:
    known = (PERSON, OPEN, OWN_BOT, *rules.bot_names)
    return tuple(Player(one_of("kind of player", kind, known)) for kind in kinds)


def seat_names(rules: Rules, players: object) -> tuple[str, ...]:
    """A name for each seat, from a count or from names."""
    if isinstance(players, str):
        if players.strip().isdecimal():
            checked_count(rules, players)  # Refuses "2", which is a count in quotes and no name.
        players = [players]
    if not isinstance(players, Iterable):
        return tuple(map(numbered_name, range(checked_count(rules, players))))
    given = items_of("players", players, _MOST_NAMES_READ, "['Mia', 'Tom']")
    checked_count(rules, len(given))
    names = read_names(map(person_name, given))
    for seat, name in enumerate(names):
        if tidy(name) in map(tidy, names[:seat]):
            raise OptionError(f"Two players are called {name!r}: give each a name of their own.")
    return names


def read_names(texts: Iterable[str]) -> tuple[str, ...]:
    """Code and saves give a nameless player as text. From here on, the name's type tells."""
    return tuple(
        next((nameless for nameless in (YOU, numbered_name(seat)) if nameless == text), text)
        for seat, text in enumerate(texts)
    )


def checked_count(rules: Rules, count: object) -> int:
    what = f"The number of players in {rules.title}"
    return whole_number(what, count, rules.seats[0], rules.seats[-1])


def seat_number(what: str, value: object, names: Sequence[str]) -> int:
    """A seat, from its number or its player's name."""
    if isinstance(value, str):
        return names.index(one_of("player", value, names))
    return whole_number(what, value, 0, len(names) - 1)
