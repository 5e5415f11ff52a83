"""The built-in memories, for a whole batch. Seats with equal memories share one."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.batch.bits import MAX_SPOTS, as_index, where
from pawlab.games.capers.batch.positions import NO_CARD, WHEN, Games, Positions, as_set, rank_part
from pawlab.games.core import batch_randomness, memories
from pawlab.games.core.batch_randomness import Words, game_keys

MAX_TURNS = batch_randomness.LONGEST_STREAK - 1

Stamps = NDArray[np.uint32]


class Varied:
    """One seat's memories in games that differ: all of one kind, and each for so many games."""

    def __init__(self, each: list[Any], games: int) -> None:
        self.kind = type(each[0])
        if self.kind is memories.Fading:
            self.logarithms = np.repeat([math.log(memory.keep) for memory in each], games)
        else:
            rooms = [min(memory.k, MAX_SPOTS) for memory in each]
            self.rooms = np.repeat(np.array(rooms, np.uint8), games)


BySeat = Sequence[memories.Memory | Varied]


class BatchMemory:
    """This one keeps nothing. Where equal memories hold different cards, each seat has a row."""

    def __init__(self, memory: Any, seats: list[int], positions: Positions) -> None:
        self.memory, self.seats, self.positions = memory, seats, positions
        self.held = np.zeros(len(seats) * positions.size, np.uint64)
        self._row_starts = np.arange(len(seats))[:, None] * positions.size
        self._row_start_of_seat = np.zeros(seats[-1] + 1, np.intp)
        self._row_start_of_seat[seats] = self._row_starts[:, 0]

    def see(self, games: Games, spots: Words, turns: Words) -> None:
        """A card was flipped in each game."""

    def end_turn(self, games: Games, face_down: Words, turned_back: Words) -> None:
        """A turn ended in each of these games. `face_down` lacks the cards that are turned back."""

    def remembered(self, games: Games, seats: Games, turns: Words) -> Words:
        """What a seat knows as it starts a turn. It may include cards that have left."""
        return self.held.take(games)


class PerfectBatch(BatchMemory):
    def end_turn(self, games: Games, face_down: Words, turned_back: Words) -> None:
        self.held[games] |= turned_back


class RecentBatch(BatchMemory):
    def end_turn(self, games: Games, face_down: Words, turned_back: Words) -> None:
        held = self.held.take(games) & face_down | turned_back
        self.held[games] = self._trimmed(held, games)

    def _trimmed(self, held: Words, games: Games) -> Words:
        memory = self.memory
        room = memory.rooms.take(games) if isinstance(memory, Varied) else min(memory.k, MAX_SPOTS)
        sizes = np.bitwise_count(held)
        over = where(sizes > room)
        if len(over):
            sets, excess = held.take(over), (sizes - room).take(over)
            order = self._order(self.positions.stamps_of(sets, games.take(over)), games, over)
            least = order.min(axis=0)
            sets ^= as_set(least)
            for dropped in range(1, excess.max()):
                # What was dropped wraps round to the top, and the next least comes out.
                least += 1
                least += (order - least).min(axis=0)
                sets ^= as_set(least, excess > dropped)
            held[over] = sets
        return held

    def _order(self, stamps: Stamps, games: Games, over: Games) -> Stamps:
        """For each card a number that ends in its spot. The least is dropped first."""
        stamps &= WHEN
        return stamps


class SoonestBatch(RecentBatch):
    def end_turn(self, games: Games, face_down: Words, turned_back: Words) -> None:
        places = self._row_starts + games
        held = self.held.take(places) & face_down | turned_back
        self.held[places.ravel()] = self._trimmed(held.ravel(), np.tile(games, len(self.seats)))

    def remembered(self, games: Games, seats: Games, turns: Words) -> Words:
        return self.held.take(self._row_start_of_seat.take(seats) + games)

    def _order(self, stamps: Stamps, games: Games, over: Games) -> Stamps:
        each_once = games[: len(games) // len(self.seats)]
        scores = self.positions.scores[self.seats].take(each_once, axis=1)
        # Only a newer card of the same rank has a stamp a little above a card's own.
        gaps, above = np.full_like(stamps, NO_CARD), stamps + np.uint32(1)
        for other in stamps:
            np.minimum(gaps, other - above, out=gaps)
        useless = (gaps <= WHEN) | (stamps >= rank_part(scores.take(over)))
        useless &= stamps != NO_CARD
        # Useless cards lose their rank, and so go first, by age.
        stamps &= WHEN | (useless.astype(np.uint32) - np.uint32(1))
        return stamps


class FadingBatch(BatchMemory):
    def __init__(self, memory: Any, seats: list[int], positions: Positions) -> None:
        super().__init__(memory, seats, positions)
        keys = [game_keys(positions.seed, f"forget {seat}", positions.numbers) for seat in seats]
        self._keys = batch_randomness.ahead(np.array(keys), 0)
        self._width = -(-positions.cards // 8) * 8
        self._forgotten_in = np.zeros((len(self.held), self._width), np.uint16)

    def see(self, games: Games, spots: Words, turns: Words) -> None:
        states = self._keys.take(games, axis=1)
        states += (turns * np.uint64(memories.PLACES_PER_TURN) + spots) * batch_randomness.STRIDE
        if isinstance(self.memory, Varied):
            stays = batch_randomness.varied_streaks(states, self.memory.logarithms.take(games))
        else:
            stays = batch_randomness.streaks(states, self.memory.keep)
        stays += turns.astype(np.uint16)
        places = self._row_starts * self._width + (games * self._width + as_index(spots))
        self._forgotten_in.ravel()[places.ravel()] = stays.ravel()

    def remembered(self, games: Games, seats: Games, turns: Words) -> Words:
        cards = self._forgotten_in.take(self._row_start_of_seat.take(seats) + games, axis=0)
        kept = cards.ravel() >= turns.astype(np.uint16).repeat(self._width)
        # Each word reads on into the next game's bytes, which lie past the last spot.
        packed = np.concatenate([np.packbits(kept, bitorder="little"), np.zeros(8, np.uint8)])
        return np.ndarray(len(games), "<u8", packed, strides=(self._width // 8,)).astype(np.uint64)


BATCH_MEMORIES: dict[type[memories.Memory], type[BatchMemory]] = {
    memories.Nothing: BatchMemory,
    memories.Perfect: PerfectBatch,
    memories.Recent: RecentBatch,
    memories.Soonest: SoonestBatch,
    memories.Fading: FadingBatch,
}


def batch_memories(by_seat: BySeat, positions: Positions) -> list[BatchMemory]:
    seats = {one: [seat for seat, other in enumerate(by_seat) if other == one] for one in by_seat}
    kinds = [memory.kind if isinstance(memory, Varied) else type(memory) for memory in seats]
    return [
        BATCH_MEMORIES[kind](memory, seats[memory], positions)
        for kind, memory in zip(kinds, seats, strict=True)
    ]
