"""Greedy players with any built-in memories. Every game makes one flip at each step."""

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.batch import bits
from pawlab.games.capers.batch.bits import ONE, where
from pawlab.games.capers.batch.memories import BySeat, batch_memories
from pawlab.games.capers.batch.positions import Dice, Games, Positions
from pawlab.games.capers.options import Options
from pawlab.games.core import batch_randomness
from pawlab.games.core.batch_contract import Outcomes, Run
from pawlab.games.core.batch_randomness import Numbers, Words, game_keys


def play(run: Run, options: Options, memories: BySeat, numbers: Numbers) -> Outcomes:
    batch = _Batch(run, options, memories, numbers)
    flip = 0
    while len(batch.games):
        batch.step(flip)
        flip += 1
    scores = batch.positions.scores.T.astype(np.int16, order="C")
    return Outcomes(batch.final_turns, scores, scores == options.ranks)


class _Batch:
    _OF_LIVE_GAMES = (
        "games", "bot_keys", "face_down", "face_up", "known", "wanted",
        "seat", "turns", "rolls_made", "flips_left",
    )  # fmt: skip

    def __init__(self, run: Run, options: Options, memories: BySeat, numbers: Numbers) -> None:
        size = len(numbers)
        self.seats, self.max_turns = len(memories), run.max_turns
        self.has_lucky_dog = options.lucky_dog
        self.positions = Positions(run, options, numbers)
        self.dice = Dice(run, options, numbers)
        self.final_turns = np.zeros(size, np.int32)
        self.memories = batch_memories(memories, self.positions)

        self.games = np.arange(size)
        self.bot_keys = game_keys(run.seed, "bots", numbers)
        self.face_down = np.full(size, np.uint64(2**self.positions.cards - 1))
        self.face_up = np.zeros(size, np.uint64)
        # What the mover remembers, and where the copies of its next number were dealt.
        self.known = np.zeros(size, np.uint64)
        self.wanted = self.positions.spots_of_rank[:size].copy()
        self.seat = run.first(self.games + numbers.start if isinstance(numbers, range) else numbers)
        self.turns = np.ones(size, np.uint64)
        self.rolls_made = np.zeros(size, np.uint64)
        self.flips_left = np.zeros(size, np.uint8)

    def step(self, flip: int) -> None:
        self._roll(where(self.flips_left == 0))
        self._flip(self._choose(flip), flip)
        self._collect()
        going = self.wanted != 0
        ending = (self.flips_left == 0) & going
        self._end_turns(where(ending & (self.face_up != 0) if self.has_lucky_dog else ending))
        if flip + 1 >= self.max_turns:
            going &= self.turns <= self.max_turns
        if not going.all():
            self._retire(going)

    def _roll(self, rolling: Games) -> None:
        made = self.rolls_made.take(rolling)
        rolls = self.dice.roll(self.games.take(rolling), made)
        self.rolls_made[rolling] = made + ONE
        self.flips_left[rolling] = np.minimum(rolls, np.bitwise_count(self.face_down.take(rolling)))

    def _choose(self, flip: int) -> Words:
        choices = self.face_down & ~self.known
        all_known = where(choices == 0)
        if len(all_known):
            choices[all_known] = self.face_down[all_known]
        needed = self.face_down & self.known
        needed &= self.wanted
        sure = where(needed)
        if len(sure):
            choices[sure] = self.positions.oldest(needed.take(sure), self.games, sure)
        # A bot's draw is indexed by the moves made so far: the flips and the rolls.
        states = batch_randomness.ahead(self.bot_keys, flip)
        states += self.rolls_made * batch_randomness.STRIDE
        running = bits.running_sizes(choices)
        return bits.nth(choices, running, batch_randomness.below(states, bits.size(running)))

    def _flip(self, spots: Words, flip: int) -> None:
        flipped = ONE << spots
        self.face_down ^= flipped
        self.face_up |= flipped
        self.flips_left -= 1
        self.positions.stamp(self.games, spots, flip)
        for memory in self.memories:
            memory.see(self.games, spots, self.turns)

    def _collect(self) -> None:
        size, scores = self.positions.size, self.positions.scores.ravel()
        taking = where(self.face_up & self.wanted)
        while len(taking):
            games, face_up = self.games.take(taking), self.face_up.take(taking)
            face_up ^= self.positions.oldest(face_up & self.wanted.take(taking), self.games, taking)
            movers = self.seat.take(taking) * size + games
            scores[movers] = score = scores.take(movers) + np.uint8(1)
            wanted = self.positions.spots_of_rank.take(score.astype(np.intp) * size + games)
            self.face_up[taking], self.wanted[taking] = face_up, wanted
            taking = taking.take(where(face_up & wanted))

    def _end_turns(self, ending: Games) -> None:
        games = self.games.take(ending)
        face_down, turned_back = self.face_down.take(ending), self.face_up.take(ending)
        for memory in self.memories:
            memory.end_turn(games, face_down, turned_back)
        self.face_down[ending] = face_down | turned_back
        self.face_up[ending] = 0
        self.turns[ending] = turns = self.turns.take(ending) + ONE
        seats = self.seat.take(ending)
        if self.seats > 1:
            seats += 1
            seats *= seats < self.seats
            self.seat[ending] = seats
            size = self.positions.size
            score = self.positions.scores.take(seats * size + games).astype(np.intp)
            self.wanted[ending] = self.positions.spots_of_rank.take(score * size + games)
        if len(self.memories) == 1:
            self.known[ending] = self.memories[0].remembered(games, seats, turns)
            return
        for memory in self.memories:
            own = where(sum(1 << seat for seat in memory.seats) >> seats & 1)
            known = memory.remembered(games.take(own), seats.take(own), turns.take(own))
            self.known[ending.take(own)] = known

    def _retire(self, going: NDArray[np.bool_]) -> None:
        done, live = where(~going), where(going)
        self.final_turns[self.games.take(done)] = np.minimum(self.turns.take(done), self.max_turns)
        for name in self._OF_LIVE_GAMES:
            setattr(self, name, getattr(self, name).take(live))
