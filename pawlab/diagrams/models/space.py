"""A sample space: equally likely outcomes in rows and columns, and the events marked on it."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import permutations, product
from math import isqrt, perm
from typing import Any

from pawlab.diagrams.models.sources import ALL_KNOWN, Card
from pawlab.support.arguments import accepts
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted

MOST_COLUMNS, MOST_OUTCOMES, MOST_COUNTED = 13, 216, 100_000

Test = Callable[..., object]


class Space:
    """An outcome is known by its number, since two of them may show the same cards."""

    def __init__(self, deck: list[Card], flips: int, replace: bool, events: object) -> None:
        self.deck, self.flips, self.replace = deck, flips, replace
        self.total = len(deck) ** flips if replace else perm(len(deck), flips)
        if self.total > MOST_COUNTED:
            raise OptionError(
                f"That makes more than {MOST_COUNTED:,} outcomes, which is too many to draw: "
                "use a smaller deck or fewer flips, or try diagrams.tree."
            )
        cards = range(len(deck))
        self.draws = list(product(cards, repeat=flips) if replace else permutations(cards, flips))
        self.places = self._places()
        """Each outcome's row and column."""
        self.rows = 1 + max((row for row, _ in self.places), default=0)
        self.columns = 1 + max((column for _, column in self.places), default=0)
        self.marks = {name: self._passing(test) for name, test in _events(events).items()}

    @property
    def problem(self) -> str:
        if not self.total:
            return ALL_KNOWN
        if self.total > MOST_OUTCOMES or self.columns > MOST_COLUMNS:
            return (
                f"{counted(len(self.deck), 'card')} and {counted(self.flips, 'flip')} make "
                f"{self.total:,} outcomes, which is too many to draw: use fewer cards, or a tree."
            )
        return ""

    def cards(self, outcome: int) -> tuple[Card, ...]:
        return tuple(self.deck[index] for index in self.draws[outcome])

    def outcome(self, number: int) -> Any:
        cards = self.cards(number)
        return cards if self.flips > 1 else cards[0]

    def line(self, kind: str, index: int) -> set[int]:
        """The outcomes of a row or a column."""
        return {n for n, place in enumerate(self.places) if place[kind == "column"] == index}

    def events(self) -> dict[str, set[int]]:
        if len(self.marks) == 1:
            return dict(self.marks)
        first, second = self.marks.values()
        return self.marks | {"both": first & second, "either": first | second}

    def chance(self, outcomes: set[int]) -> Fraction:
        return Fraction(len(outcomes), self.total or 1)

    def _places(self) -> list[tuple[int, int]]:
        if self.flips > 1:
            rows = {start: n for n, start in enumerate(dict.fromkeys(d[:-1] for d in self.draws))}
            return [(rows[draw[:-1]], draw[-1]) for draw in self.draws]
        columns = {card: n for n, card in enumerate(dict.fromkeys(self.deck))}
        if len(columns) > MOST_COLUMNS:
            across = min(MOST_COLUMNS, isqrt(len(self.deck) - 1) + 2)
            return [divmod(n, across) for n in range(len(self.deck))]
        copies: Counter[Card] = Counter()
        places = []
        for card in self.deck:
            places.append((copies[card], columns[card]))
            copies[card] += 1
        return places

    def _passing(self, test: Test | None) -> set[int]:
        if test is None:
            return set()
        if accepts(test, self.flips):
            return {n for n in range(self.total) if test(*self.cards(n))}
        if accepts(test, 1):
            return {n for n in range(self.total) if test(list(self.cards(n)))}
        raise OptionError(
            f"An event's function must take {counted(self.flips, 'card')}, one for each flip."
        )


def _events(events: Any) -> dict[str, Test | None]:
    found: dict[Any, Any] = {}
    if isinstance(events, Mapping):
        found = dict(events)
    else:
        items = events if isinstance(events, list | tuple) else [events]
        for letter, item in zip("ABC", items, strict=False):
            if callable(item):
                name = getattr(item, "__name__", "<").replace("_", " ").strip().capitalize()
                found[letter if name[:1] in "<" else name] = item
            else:
                found[item if isinstance(item, str) else None] = None
    are_sound = all(
        isinstance(name, str) and name.strip() and (test is None or callable(test))
        for name, test in found.items()
    )
    if not are_sound or len(found) not in (1, 2) or {"both", "either"} & set(found):
        raise OptionError(
            'events must be one or two names or functions, such as ["First is 1", "A pair"], '
            f"not {brief(events)}."
        )
    return found
