"""Who sits where."""

from collections.abc import Iterable, Sequence

from pawlab.core.contract import Rules
from pawlab.support.arguments import items_of, one_of, person_name, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import tidy

_MOST_NAMES_READ = 1_000


def seat_names(rules: Rules, players: object) -> tuple[str, ...]:
    """A name for each seat, from a count or from names."""
    if isinstance(players, str):
        if players.strip().isdecimal():
            checked_count(rules, players)  # Refuses "2", which is a count in quotes and no name.
        players = [players]
    if not isinstance(players, Iterable):
        return tuple(f"Player {seat + 1}" for seat in range(checked_count(rules, players)))
    given = items_of("players", players, _MOST_NAMES_READ, "['Mia', 'Tom']")
    checked_count(rules, len(given))
    names = tuple(map(person_name, given))
    for seat, name in enumerate(names):
        if tidy(name) in map(tidy, names[:seat]):
            raise OptionError(f"Two players are called {name!r}: give each a name of their own.")
    return names


def checked_count(rules: Rules, count: object) -> int:
    what = f"The number of players in {rules.title}"
    return whole_number(what, count, rules.seats[0], rules.seats[-1])


def seat_number(what: str, value: object, names: Sequence[str]) -> int:
    """A seat, from its number or its player's name."""
    if isinstance(value, str):
        return names.index(one_of("player", value, names))
    return whole_number(what, value, 0, len(names) - 1)
