"""What all seats share in a batch: deals, dice, scores, and when each card was last flipped."""

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.batch.bits import MAX_SPOTS, ONE, as_index, where
from pawlab.games.capers.options import JOKER, Options
from pawlab.games.core import batch_randomness
from pawlab.games.core.batch_contract import Run
from pawlab.games.core.batch_randomness import Numbers, Words, game_keys
from pawlab.games.core.memories import Soonest

Games = NDArray[np.intp]
"""Places in a batch, from 0."""

# A stamp is a card's rank (high ranks low), the number of its latest flip, and its spot. A spare
# bit above the flip's number keeps cards of different ranks far apart.
_SPOT_BITS, _RANK_SHIFT = 6, np.uint32(24)
MAX_FLIPS = 2**17 - 2
WHEN = np.uint32(2**23 - 1)
"""A stamp without its rank: the least belongs to the card that was flipped longest ago."""
NO_CARD = np.uint32(2**32 - 1)


def deals(run: Run, options: Options, numbers: Numbers) -> NDArray[np.uint8]:
    """The ranks, with a row for each spot and a column for each game."""
    if options.deal:
        return np.repeat(np.array(options.deal, np.uint8)[:, None], len(numbers), axis=1)
    return batch_randomness.shuffled(game_keys(run.seed, "deal", numbers), options.deck())


class Dice:
    def __init__(self, run: Run, options: Options, numbers: Numbers) -> None:
        self._keys = batch_randomness.ahead(game_keys(run.seed, "die", numbers), 0)
        self._faces = np.array(options.die, np.uint8)
        self._prepared = np.array(options.rolls, np.uint8)

    def roll(self, games: Games, rolls_made: Words) -> NDArray[np.uint8]:
        states = self._keys.take(games) + rolls_made * batch_randomness.STRIDE
        sides = batch_randomness.below(states, np.uint64(len(self._faces)))
        rolls = self._faces.take(as_index(sides))
        if len(self._prepared):
            early = where(rolls_made < len(self._prepared))
            rolls[early] = self._prepared[rolls_made[early]]
        return rolls


class Positions:
    """Flat arrays have `row * size + game` as their index."""

    def __init__(self, run: Run, options: Options, numbers: Numbers) -> None:
        self.seed, self.numbers, self.size = run.seed, numbers, len(numbers)
        deal = deals(run, options, numbers)
        self.cards = len(deal)
        self.spots_of_rank = _spots_of_rank(deal, options.ranks, options.jokers > 0).ravel()
        self.scores = np.zeros((len(run.strategies), self.size), np.uint8)
        self._ranks = deal.ravel()
        self._stamps = np.full(deal.size + 1, NO_CARD)
        self._keeps_ranks = any(isinstance(memory, Soonest) for memory in run.memories)

    def stamp(self, games: Games, spots: Words, flip: int) -> None:
        places = as_index(spots) * self.size
        places += games
        stamps = spots.astype(np.uint32)
        stamps += np.uint32(flip << _SPOT_BITS)
        if self._keeps_ranks:
            stamps += rank_part(self._ranks.take(places))
        self._stamps[places] = stamps

    def stamps_of(self, sets: Words, games: Games) -> NDArray[np.uint32]:
        """A column of stamps for each set, filled up with NO_CARD."""
        spots = np.empty((int(np.bitwise_count(sets).max()), len(sets)), np.uint8)
        for row in spots:
            others = sets - ONE
            sets = sets & others
            np.bitwise_count(others ^ sets, out=row)
        places = spots.astype(np.intp)
        places *= self.size
        places += games
        # An emptied set gives spot 64, which is clipped to the last stamp.
        return self._stamps.take(places, mode="clip")

    def oldest(self, sets: Words, games: Games, among: Games) -> Words:
        """The card of each set that was flipped longest ago. Set i is in `games[among[i]]`."""
        chosen = sets & -sets  # Each set's lowest spot.
        several = where(sets != chosen)
        if len(several):
            stamps = self.stamps_of(sets.take(several), games.take(among.take(several)))
            chosen[several] = as_set(stamps.min(axis=0))
        return chosen


def rank_part(ranks: NDArray[np.uint8]) -> NDArray[np.uint32]:
    return (MAX_SPOTS + 1 - ranks).astype(np.uint32) << _RANK_SHIFT


def as_set(stamps: NDArray[np.uint32], only: NDArray[np.bool_] | None = None) -> Words:
    spots = (stamps & np.uint32(2**_SPOT_BITS - 1)).astype(np.uint64)
    return (ONE if only is None else only.astype(np.uint64)) << spots


def _spots_of_rank(deal: NDArray[np.uint8], ranks: int, has_jokers: bool) -> Words:
    """Row n holds the spots of rank n + 1, which a score of n needs; a winner's row is empty.

    The jokers are in every other row, since they are collected as whatever is needed.
    """
    sets = np.zeros((ranks + 1, deal.shape[1], 8), np.uint8)
    every_rank = np.arange(1, ranks + 1, dtype=np.uint8)[:, None]
    for start in range(0, len(deal), 8):
        byte = np.zeros((ranks, deal.shape[1]), np.uint8)
        for row in deal[start : start + 8][::-1]:
            byte += byte
            byte += (row == every_rank).view(np.uint8)
            if has_jokers:
                byte += (row == JOKER).view(np.uint8)
        sets[:ranks, :, start // 8] = byte
    return sets.view("<u8").astype(np.uint64, copy=False)
