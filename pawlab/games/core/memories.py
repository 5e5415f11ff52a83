"""Ways of remembering face-down cards, and one seat's memory at work in a game."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any, NamedTuple, TypeVar

from pawlab.games.core.randomness import Seed, Stream
from pawlab.support.arguments import accepts, whole_number
from pawlab.support.error_sentences import explained
from pawlab.support.error_sentences.silent import lacks_return
from pawlab.support.errors import BotError, OptionError
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import brief

MAX_MEMORY = 10_000
PLACES_PER_TURN = 2**16

_Pair = TypeVar("_Pair", bound=tuple[int, Any])
"""A Card, or the plain (spot, rank) that is quicker to make."""


class Card(NamedTuple):
    """A remembered card, as your own memory function is given it.

    Args:
        spot: Where it lies. In DIG this is a space.
        rank: The number that it shows. In DIG this is a color.

    Example:
        >>> card = pawlab.memory.Card(14, 5)
        >>> card.spot, card.rank
        (14, 5)
    """

    spot: int
    rank: Any


class Memory:
    """What a player keeps of the cards that were turned back. Each built-in memory is one.

    Example:
        >>> isinstance(pawlab.memory.Recent(4), pawlab.memory.Memory)
        True
    """

    def kept(self, cards: Iterable[Card], needed: int | None = None) -> list[Card]:
        """The cards that it has room for. `Fading` has room for all, and loses them later.

        Args:
            cards: Those that it holds and those just turned back, oldest first.
            needed: The number that the player needs next.

        Example:
            >>> from pawlab.memory import Card, Recent
            >>> Recent(1).kept([Card(14, 5), Card(3, 9)])
            [Card(spot=3, rank=9)]
        """
        return self._kept(list(cards), needed)

    def _kept(self, cards: list[_Pair], needed: int | None) -> list[_Pair]:
        return cards


@dataclass(frozen=True)
class Perfect(Memory):
    """A memory that keeps every card.

    Example:
        >>> bot = pawlab.Bot("greedy", pawlab.memory.Perfect())
        >>> pawlab.simulate("capers", [bot], games=100, seed=1).mean_turns
        9.29
    """


@dataclass(frozen=True)
class Nothing(Memory):
    """A memory that keeps no card.

    Example:
        >>> bot = pawlab.Bot("greedy", pawlab.memory.Nothing())
        >>> pawlab.simulate("capers", [bot], games=100, seed=1).mean_turns
        30.9
    """

    def _kept(self, cards: list[_Pair], needed: int | None) -> list[_Pair]:
        return []


@dataclass(frozen=True, repr=False)
class _Sized(Memory):
    k: int

    def __post_init__(self) -> None:
        size = whole_number(f"The size of a {type(self).__name__} memory", self.k, 0, MAX_MEMORY)
        object.__setattr__(self, "k", size)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.k})"


class Recent(_Sized):
    """A memory that keeps the newest k cards.

    Args:
        k: How many cards it holds.

    Example:
        >>> bot = pawlab.Bot("greedy", pawlab.memory.Recent(4))
        >>> pawlab.simulate("capers", [bot], games=100, seed=1).mean_turns
        18.57
    """

    def _kept(self, cards: list[_Pair], needed: int | None) -> list[_Pair]:
        return cards[-self.k :] if self.k else []


class Soonest(_Sized):
    """A memory that keeps the k cards that will be needed soonest.

    When it has too many, it drops the oldest useless one, and else the highest number. A
    card is useless if its number is already collected or a newer card repeats it. DIG has
    no numbers, so there it keeps the newest.

    Args:
        k: How many cards it holds.

    Example:
        >>> bot = pawlab.Bot("greedy", pawlab.memory.Soonest(4))
        >>> pawlab.simulate("capers", [bot], games=100, seed=1).mean_turns
        13.38
    """

    def _kept(self, cards: list[_Pair], needed: int | None) -> list[_Pair]:
        if needed is None:
            return Recent(self.k)._kept(cards, needed)
        excess = len(cards) - self.k
        if excess <= 0:
            return cards
        newest = {card[1]: card for card in cards if card[1] >= needed}
        dropped = [card for card in cards if newest.get(card[1]) is not card]
        if len(dropped) < excess:
            dropped += map(newest.__getitem__, sorted(newest, reverse=True))
        kept = cards.copy()
        for card in dropped[:excess]:
            kept.remove(card)
        return kept


@dataclass(frozen=True, repr=False)
class Fading(Memory):
    """A memory that may forget any card, even the newest, at the end of every turn.

    Args:
        keep: The chance that a card lasts through a turn, from 0 to 1.

    Example:
        >>> bot = pawlab.Bot("greedy", pawlab.memory.Fading(0.8))
        >>> pawlab.simulate("capers", [bot], games=100, seed=1).mean_turns
        15.68
    """

    keep: float

    def __post_init__(self) -> None:
        keep: Any = self.keep
        if isinstance(keep, bool) or not isinstance(keep, Real) or not 0 <= float(keep) <= 1:
            raise OptionError(
                f"Fading needs a chance from 0 to 1, such as Fading(0.8), not {brief(keep)}."
            )
        object.__setattr__(self, "keep", float(keep))

    def __repr__(self) -> str:
        return f"Fading({self.keep:g})"


@dataclass(frozen=True, repr=False)
class FunctionMemory(Memory):
    """A learner's function `(cards)` or `(cards, needed)` that returns the cards to keep."""

    function: Callable[..., Any]
    wants_needed: bool

    def __hash__(self) -> int:
        return hash(repr(self))  # A learner's callable object may have no hash of its own.

    def __repr__(self) -> str:
        return getattr(self.function, "__name__", "my memory")

    def _kept(self, cards: list[_Pair], needed: int | None) -> list[_Pair]:
        given = [*map(_as_card, cards)]
        try:
            answer = self.function(given, needed) if self.wants_needed else self.function(given)
            is_list = type(answer) is list or (  # The first test is the quick one.
                isinstance(answer, Iterable) and not isinstance(answer, Card | str)
            )
            chosen = list(answer) if is_list else [None]
        except Exception as error:
            failure = BotError(
                f"The memory {self!r} raised {type(error).__name__} ({error}) "
                f"when given {brief([*map(_as_card, cards)])}."
            )
            raise explained(failure, error) from error
        try:
            wanted = set(chosen)
            kept = [*filter(wanted.__contains__, cards)]
            if len(kept) == len(wanted):
                return kept
        except TypeError:  # What has no hash is no card.
            pass
        failure = BotError(
            f"The memory {self!r} returned {brief(answer)}, but it must return a list of "
            "some of the cards that it was given, such as cards[-4:]."
        )
        if answer is None and (sentence := lacks_return(self.function)):
            failure.add_note(sentence)
        raise failure


MemoryLike = Memory | Callable[..., Any]


def as_memory(value: object) -> Memory:
    """A built-in memory as it is, or a plain function wrapped as one."""
    if isinstance(value, Memory):
        return value
    if isinstance(value, type) and issubclass(value, Memory):
        example = {"Recent": "4", "Soonest": "4", "Fading": "0.8"}.get(value.__name__, "")
        raise OptionError(f"A memory needs its brackets: memory.{value.__name__}({example}).")
    if callable(value) and (accepts(value, 2) or accepts(value, 1)):
        # The default in `def newest(cards, k=4)` is the learner's own, and must stay 4.
        second = list(inspect.signature(value).parameters)[1:2]
        wants_needed = accepts(value, 2) and (second == ["needed"] or not accepts(value, 1))
        return FunctionMemory(value, wants_needed)
    raise OptionError(
        "A memory must be Perfect(), Nothing(), Recent(k), Soonest(k) or Fading(keep) from "
        f"pawlab.memory, or a function of (cards, needed), not {brief(value)}."
    )


_as_card: Callable[[tuple[int, Any]], Card] = partial(tuple.__new__, Card)
_NO_CARDS: FrozenDict[int, Any] = FrozenDict()


class SeatMemory:
    """The face-down cards that a seat remembers, oldest first. A game's steps keep it current."""

    __slots__ = ("_fading", "_forgotten_in", "_has_room", "cards", "memory", "seat", "steps_seen")

    def __init__(self, seat: int, memory: Memory, seed: Seed) -> None:
        self.seat, self.memory = seat, memory
        self.cards = _NO_CARDS
        """It is replaced and never changed, so views can share it."""
        self.steps_seen = 0
        self._has_room = isinstance(memory, (Perfect, Fading))
        keep = memory.keep if isinstance(memory, Fading) else 1
        self._fading = (keep, Stream(seed, f"forget {seat}")) if keep < 1 else None
        self._forgotten_in: dict[int, int] = {}

    def lose(self, place: int) -> None:
        """The card at a place was turned up or taken."""
        if place in self.cards:
            self.cards = FrozenDict(self.cards)
            dict.pop(self.cards, place)
            self._forgotten_in.pop(place, None)

    def gain(self, cards: Iterable[tuple[int, Any]], needed: int | None) -> None:
        """Cards that this seat saw were turned face down."""
        if self._has_room:
            self.cards = FrozenDict(self.cards)
            dict.update(self.cards, cards)
        else:
            self.cards = FrozenDict(self.memory._kept([*self.cards.items(), *cards], needed))

    def follow(self, old_place: int, new_place: int) -> None:
        """A card was moved in plain sight."""
        if old_place in self._forgotten_in:
            self._forgotten_in[new_place] = self._forgotten_in.pop(old_place)
        if old_place in self.cards:
            moved = {old_place: new_place}
            self.cards = FrozenDict((moved.get(at, at), face) for at, face in self.cards.items())

    def end_turn(self, turn: int) -> None:
        if self._fading is None:
            return
        (keep, stream), forgotten_in = self._fading, self._forgotten_in
        for place in self.cards:
            # One draw for a card's whole stay has the same odds as a draw at the end of each turn.
            if place not in forgotten_in:
                forgotten_in[place] = turn + stream.streak(keep, turn * PLACES_PER_TURN + place)
            if forgotten_in[place] <= turn:
                self.lose(place)
