"""One seat's memory at work in one game."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pawlab.games.core.memories import Card, Fading, Memory, Perfect
from pawlab.games.core.randomness import Seed, Stream

PLACES_PER_TURN = 2**16

_as_card: Callable[[tuple[int, Any]], Card] = partial(tuple.__new__, Card)


class SeatMemory:
    """The face-down cards that a seat remembers, oldest first. A game's steps keep it current."""

    __slots__ = ("_fading", "_forgotten_in", "_memory", "cards", "seat", "steps_seen")

    def __init__(self, seat: int, memory: Memory, seed: Seed) -> None:
        self.seat = seat
        self.cards: dict[int, Any] = {}
        self.steps_seen = 0
        self._memory = None if isinstance(memory, Perfect | Fading) else memory
        self._fading = None
        self._forgotten_in: dict[int, int] = {}
        if isinstance(memory, Fading) and memory.keep < 1:
            self._fading = memory.keep, Stream(seed, f"forget {seat}")

    def lose(self, place: int) -> None:
        """The card at a place was turned up or taken."""
        self.cards.pop(place, None)
        if self._fading:
            self._forgotten_in.pop(place, None)

    def gain(self, cards: Iterable[tuple[int, Any]], needed: int | None) -> None:
        """Cards that this seat saw were turned face down."""
        self.cards.update(cards)
        if self._memory is not None:
            self.cards = dict(self._memory._kept(list(map(_as_card, self.cards.items())), needed))

    def follow(self, old_place: int, new_place: int) -> None:
        """A card was moved in plain sight."""
        if old_place in self._forgotten_in:
            self._forgotten_in[new_place] = self._forgotten_in.pop(old_place)
        if old_place in self.cards:
            self.cards = {
                new_place if place == old_place else place: face
                for place, face in self.cards.items()
            }

    def end_turn(self, turn: int) -> None:
        if self._fading is None:
            return
        keep, stream = self._fading
        for place in tuple(self.cards):
            # One draw for a card's whole stay has the same odds as a draw at the end of each turn.
            if place not in self._forgotten_in:
                stay = stream.streak(keep, turn * PLACES_PER_TURN + place)
                self._forgotten_in[place] = turn + stay
            if self._forgotten_in[place] <= turn:
                self.lose(place)
