"""A tournament as data: who has entered, which games are to be played, and what came of them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

from pawlab.games.core.contract import Rules
from pawlab.games.core.memories import Fading, Memory, Nothing, Perfect, Recent, Soonest
from pawlab.games.core.randomness import Seed, game_seed
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.state import GameState
from pawlab.games.simulation.job import SHARED_GENERATOR
from pawlab.support.frozen import FrozenDict

ERROR, ILLEGAL, TOO_LARGE, TOO_LONG = "error", "illegal move", "too large a memory", "too long"
ENDED, NOTES, WITHDRAWN = "ended its process", "kept notes", "withdrawn"
BUILT_IN_MEMORIES: dict[str, Any] = {
    kind.__name__: kind for kind in (Perfect, Nothing, Recent, Soonest, Fading)
}

_FIRST_DEALS = 2
"""Every pairing plays these first, so that an entry that hangs is soon found."""
_DEALS_IN_TURN, _DEALS_IN_STEP, _DEALS_IN_A_BATCH = 14, 49, 5_000
_NEIGHBORS = 3
"""Pairings come in blocks of so many entries by so many, which need few processes at a time."""


class Source(NamedTuple):
    """An entry's file, which is only ever run in a process of its own."""

    file: str
    text: str


class Entrant(NamedTuple):
    name: str
    strategy: str | None
    """A built-in's name, or None for the entry's own function."""
    memory: Memory | None
    """A built-in one, or None for the entry's own function."""
    code: Bot | Source | None = None
    """Where its own functions are."""
    spare: Bot | None = None
    """With `slots`, a copy of a Bot that has seen no game, and is only ever copied."""
    is_wiped: bool = False
    """Whether a fresh copy answers each question, since its answers depended on earlier ones."""


class Leg(NamedTuple):
    """Some deals for one pairing, each played from both seats, or for one entry alone."""

    entries: tuple[int, ...]
    deals: range
    is_batched: bool = False

    def orders(self) -> list[tuple[int, ...]]:
        return list(dict.fromkeys([self.entries, self.entries[::-1]]))

    def games(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each game's deal, and its entries by seat. Seat 0 starts."""
        orders = self.orders()
        return [(deal, order) for deal in self.deals for order in orders]


class Fault(NamedTuple):
    """Why an entry forfeits."""

    kind: str
    problem: str
    """A sentence without its subject: 'raised KeyError (3).'"""
    line: str = ""
    cost: float = 0
    """The seconds that it counts as having wasted, which never depends on a clock."""


@dataclass
class Record:
    """What came of a leg, in plain lists, since it may travel as JSON."""

    games: list[int] = field(default_factory=list)
    """Which of the leg's games have ended. The next four lists are in this order."""
    turns: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    won: list[bool] = field(default_factory=list)
    """This and the scores have an item for each seat of each game."""
    moves: list[str] = field(default_factory=list)
    """A character for each move, which is its place in `words`. A batch keeps none."""
    words: list[str] = field(default_factory=list)
    faults: list[Any] = field(default_factory=list)
    """(game, seat, Fault)."""
    caught: list[Any] = field(default_factory=list)
    """(game, seat, moves made, Fault), for an entry that kept notes."""


@dataclass(frozen=True)
class Contest:
    name: str
    entrants: tuple[Entrant, ...]
    seats: int
    deals: range
    seed: Seed
    options: FrozenDict[str, Any]
    max_turns: int
    slots: int | None
    seconds: float
    generator: random.Random = SHARED_GENERATOR
    """What the bots' `random` module draws from: in a worker, a generator of their own."""

    @property
    def rules(self) -> Rules:
        return GAMES[self.name]

    @property
    def patience(self) -> float:
        """The seconds that an entry may waste, by hanging or crashing, before it is withdrawn."""
        return max(10, 3 * self.seconds)

    def opening(self, deal: int, names: tuple[str, ...]) -> GameState:
        return GameState(self.rules, names, 0, game_seed(self.seed, deal), self.options)

    def pairings(self) -> list[tuple[int, ...]]:
        every = combinations(range(len(self.entrants)), self.seats)
        return sorted(every, key=lambda pairing: [entry // _NEIGHBORS for entry in pairing])

    def legs(self, in_a_batch: set[tuple[int, ...]]) -> list[Leg]:
        """All the games, in an order and in pieces that do not depend on who plays them."""
        has_files = any(isinstance(entrant.code, Source) for entrant in self.entrants)
        size = _DEALS_IN_STEP if has_files else _DEALS_IN_TURN
        stretches = [self.deals[:_FIRST_DEALS], *_pieces(self.deals[_FIRST_DEALS:], size)]
        pairings = self.pairings()
        return [
            *(
                Leg(pairing, deals, is_batched=True)
                for deals in _pieces(self.deals, _DEALS_IN_A_BATCH)
                for pairing in pairings
                if pairing in in_a_batch
            ),
            *(
                Leg(pairing, deals)
                for deals in stretches
                for pairing in pairings
                if pairing not in in_a_batch
            ),
        ]


def _pieces(deals: range, size: int) -> Iterator[range]:
    return (deals[start : start + size] for start in range(0, len(deals), size))
