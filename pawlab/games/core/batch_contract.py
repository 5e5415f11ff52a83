"""A simulation as a game's own code sees it: what is to be played, and what came of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from pawlab.games.core.memories import Memory
from pawlab.games.core.randomness import Seed
from pawlab.support.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

TURN_CAP = 1_000


@dataclass(frozen=True)
class Run:
    """Game number n has the seed `game_seed(seed, n)`, and seat `first(n)` starts it."""

    strategies: tuple[Callable[[Any], Any], ...]
    memories: tuple[Memory, ...]
    options: Mapping[str, Any]
    seed: Seed
    rotate: bool
    max_turns: int

    def first(self, number: Any) -> Any:
        """The seat that starts, for a game's number or an array of them."""
        return number % (len(self.strategies) if self.rotate else 1)


class Outcomes(NamedTuple):
    """A row for each game."""

    turns: "NDArray[np.int32]"
    scores: "NDArray[np.int16]"
    won: "NDArray[np.bool_]"
    """A column for each seat. An unfinished game has no winner."""

    @classmethod
    def blank(cls, games: int, seats: int) -> "Outcomes":
        shape = games, seats
        return cls(np.zeros(games, np.int32), np.zeros(shape, np.int16), np.zeros(shape, bool))

    @classmethod
    def joined(cls, parts: Sequence["Outcomes"]) -> "Outcomes":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, which: Any) -> "Outcomes":
        return Outcomes(self.turns[which], self.scores[which], self.won[which])


Batch = Callable[[range], Outcomes]
"""Plays the games with these numbers all at once, exactly as they would go one by one."""


class Ending(NamedTuple):
    """How one game ended, under the names that a Game has for it."""

    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]


Shortcut = Callable[[Seed], Ending]
"""Plays the game with this seed as the engine would, and keeps nothing but its ending."""
