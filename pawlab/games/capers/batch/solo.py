"""One greedy player with a perfect memory, who needs far less bookkeeping.

Such a player never flips a card twice except to collect it, so it is enough to know which numbers
have been seen. A set of numbers is a word in which bit r - 1 stands for the number r.
"""

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.batch.bits import where
from pawlab.games.capers.batch.positions import Dice, deals
from pawlab.games.capers.options import Options
from pawlab.games.core import batch_randomness
from pawlab.games.core.batch_contract import Outcomes, Run
from pawlab.games.core.batch_randomness import game_keys

_NO_PICK = np.uint8(255)


def play_solo(run: Run, options: Options, numbers: range) -> Outcomes:
    size, cards = len(numbers), options.cards
    word = np.min_scalar_type(2**options.ranks - 1).type
    everything, one = word(2**options.ranks - 1), word(1)
    faces = (one << (deals(run, options, numbers) - np.uint8(1)).astype(word)).ravel()
    dice = Dice(run, options, numbers)
    final_turns = np.zeros(size, np.int32)

    games = np.arange(size)
    bot_states = game_keys(run.seed, "bots", numbers)
    # `on_show` is the collected numbers and the face-up ones.
    collected, on_show, seen = np.zeros((3, size), word)
    turns, rolls_made, flips_left = np.zeros((3, size), np.uint8)
    unknown = np.full(size, cards, np.uint8)
    new_turn, repeated = np.ones(size, bool), np.zeros(size, bool)
    earlier_picks: list[NDArray[np.uint8]] = []

    while len(games):
        going = collected != everything
        rolling = (flips_left == 0) & going
        turns += (rolling & new_turn).view(np.uint8)
        which = where(rolling)
        made = rolls_made.take(which).astype(np.uint64)
        flips_left[which] = dice.roll(games.take(which), made)
        rolls_made += rolling.view(np.uint8)
        flips_left -= np.uint8(1)

        # A bot's draw is indexed by the moves made so far: the flips and the rolls.
        states = rolls_made.astype(np.uint64)
        states += np.uint64(len(earlier_picks) + 1)
        states *= batch_randomness.STRIDE
        states += bot_states
        pick = batch_randomness.below(states, unknown.astype(np.uint64)).astype(np.uint8)
        # From a place among the unknown cards to a spot: put back the earlier picks, last first.
        spots = pick.copy()
        for earlier in reversed(earlier_picks):
            spots += (spots >= earlier).view(np.uint8)
        places = spots.astype(np.intp)
        places *= size
        places += games

        needed = seen & (collected + one)
        guessing = (needed == 0) & going
        flipped = faces.take(places, mode="clip") * guessing | needed
        earlier_picks.append(pick | (~guessing).view(np.uint8) * _NO_PICK)
        unknown -= guessing.view(np.uint8)

        repeated |= (on_show & flipped) != 0
        seen |= flipped
        on_show |= flipped
        collected = on_show & ~(on_show + one)
        if options.lucky_dog:
            new_turn = repeated | (on_show != collected)
        rolling_on = flips_left != 0
        repeated &= rolling_on
        on_show = on_show * rolling_on | collected

        # Finished games idle until it pays to drop them.
        live = collected != everything
        if np.count_nonzero(live) <= len(games) // 2:
            final_turns[games] = turns
            kept = where(live)
            games, bot_states, turns = games.take(kept), bot_states.take(kept), turns.take(kept)
            collected, on_show, seen = collected.take(kept), on_show.take(kept), seen.take(kept)
            rolls_made, flips_left = rolls_made.take(kept), flips_left.take(kept)
            unknown, new_turn, repeated = unknown[kept], new_turn[kept], repeated[kept]
            earlier_picks = [earlier.take(kept) for earlier in earlier_picks]
    scores = np.full((size, 1), options.ranks, np.int16)
    return Outcomes(final_turns, scores, scores == options.ranks)
