"""The built-in memories, for a whole batch. Seats with equal memories share one."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.batch.bits import MAX_SPOTS, as_index, where
from pawlab.games.capers.batch.positions import NO_CARD, WHEN, Games, Positions, as_set, rank_part
from pawlab.games.core import batch_randomness
from pawlab.games.core.batch_randomness import Words
from pawlab.games.core.memories import Fading, Memory, Nothing, Perfect, Recent, Soonest
from pawlab.games.core.randomness import game_keys
from pawlab.games.core.seat_memory import PLACES_PER_TURN

MAX_TURNS = batch_randomness.LONGEST_STREAK - 1

Stamps = NDArray[np.uint32]


class TurnEnd(NamedTuple):
    """The games in which a turn has just ended."""

    games: Games
    face_down: Words
    """Before the flipped cards are turned back."""
    turned_back: Words


class BatchMemory:
    """This one keeps nothing."""

    def __init__(self, memory: Any, seats: list[int], positions: Positions) -> None:
        self.memory, self.seats, self.positions = memory, seats, positions
        self.held = np.zeros(positions.size, np.uint64)

    def see(self, games: Games, spots: Words, turns: Words) -> None:
        """A card was flipped in each game."""

    def end_turn(self, end: TurnEnd) -> None:
        pass

    def remembered(self, games: Games, seats: Games, turns: Words) -> Words:
        """What a seat knows as it starts a turn. It may include cards that have left."""
        return self.held.take(games)


class PerfectBatch(BatchMemory):
    def end_turn(self, end: TurnEnd) -> None:
        self.held[end.games] |= end.turned_back


class RecentBatch(BatchMemory):
    def end_turn(self, end: TurnEnd) -> None:
        held = self.held.take(end.games) & end.face_down | end.turned_back
        self.held[end.games] = self._trimmed(held, end.games)

    def _trimmed(self, held: Words, games: Games) -> Words:
        room = min(self.memory.k, MAX_SPOTS)
        sizes = np.bitwise_count(held)
        over = where(sizes > room)
        if len(over):
            sets, excess = held.take(over), sizes.take(over) - room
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


class _SeatBySeat(BatchMemory):
    """Equal memories that still hold different cards. Arrays have a row for each of its seats."""

    def __init__(self, memory: Any, seats: list[int], positions: Positions) -> None:
        super().__init__(memory, seats, positions)
        self.held = np.zeros(len(seats) * positions.size, np.uint64)
        self._row_starts = np.arange(len(seats))[:, None] * positions.size
        self._row_start_of_seat = np.zeros(seats[-1] + 1, np.intp)
        self._row_start_of_seat[seats] = self._row_starts[:, 0]

    def remembered(self, games: Games, seats: Games, turns: Words) -> Words:
        return self.held.take(self._row_start_of_seat.take(seats) + games)


class SoonestBatch(_SeatBySeat, RecentBatch):
    def end_turn(self, end: TurnEnd) -> None:
        places = self._row_starts + end.games
        held = self.held.take(places) & end.face_down | end.turned_back
        games = np.concatenate([end.games] * len(self.seats))
        self.held[places.ravel()] = self._trimmed(held.ravel(), games)

    def _order(self, stamps: Stamps, games: Games, over: Games) -> Stamps:
        scores = self.positions.scores[self.seats].take(
            games[: len(games) // len(self.seats)], axis=1
        )
        # Only a newer card of the same rank has a stamp a little above a card's own.
        gaps, above = np.full_like(stamps, NO_CARD), stamps + np.uint32(1)
        for other in stamps:
            np.minimum(gaps, other - above, out=gaps)
        useless = (gaps <= WHEN) | (stamps >= rank_part(scores.take(over)))
        useless &= stamps != NO_CARD
        # Useless cards lose their rank, and so go first, by age.
        stamps &= WHEN | (useless.astype(np.uint32) - np.uint32(1))
        return stamps


class FadingBatch(_SeatBySeat):
    def __init__(self, memory: Any, seats: list[int], positions: Positions) -> None:
        super().__init__(memory, seats, positions)
        keys = [game_keys(positions.seed, f"forget {seat}", positions.numbers) for seat in seats]
        self._keys = batch_randomness.ahead(np.array(keys), 0)
        self._width = -(-positions.cards // 8) * 8
        self._forgotten_in = np.zeros((len(self.held), self._width), np.uint16)

    def see(self, games: Games, spots: Words, turns: Words) -> None:
        states = self._keys.take(games, axis=1)
        states += (turns * np.uint64(PLACES_PER_TURN) + spots) * batch_randomness.STRIDE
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


BATCH_MEMORIES: dict[type[Memory], type[BatchMemory]] = {
    Nothing: BatchMemory,
    Perfect: PerfectBatch,
    Recent: RecentBatch,
    Soonest: SoonestBatch,
    Fading: FadingBatch,
}


def batch_memories(memories: list[Memory], positions: Positions) -> list[BatchMemory]:
    seats: dict[Memory, list[int]] = {}
    for seat, memory in enumerate(memories):
        seats.setdefault(memory, []).append(seat)
    return [BATCH_MEMORIES[type(memory)](memory, seats[memory], positions) for memory in seats]
