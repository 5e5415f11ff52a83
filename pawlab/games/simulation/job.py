"""The games of one simulation: each played alone, or a stretch of them together."""

import random
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from pawlab.games.core.batch_contract import Batch, Outcomes, Run
from pawlab.games.core.contract import Rules
from pawlab.games.core.memories import FunctionMemory
from pawlab.games.core.randomness import Stream, game_seed
from pawlab.games.engine.bots import Bot, bot_player
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game, state_of
from pawlab.games.engine.players import Player
from pawlab.support.errors import BotError

SHARED_GENERATOR: random.Random = random.seed.__self__  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Job:
    name: str
    bots: tuple[Bot, ...]
    names: tuple[str, ...]
    run: Run
    top_score: int
    generator: random.Random = SHARED_GENERATOR
    """What the bots' `random` module draws from: in a worker, a generator of their own."""

    @property
    def rules(self) -> Rules:
        return GAMES[self.name]

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return tuple(bot_player(bot, self.rules) for bot in self.bots)

    @cached_property
    def batch(self) -> Batch | None:
        return self.rules.batch_for(self.run)

    @cached_property
    def has_learners_code(self) -> bool:
        built_in = self.rules.strategies.values()
        return any(strategy not in built_in for strategy in self.run.strategies) or any(
            isinstance(memory, FunctionMemory) for memory in self.run.memories
        )

    def game(self, number: int) -> Game:
        """One game, played to its end or to the cap by the ordinary engine."""
        with _keeping_random_state():
            return self._play(number)

    def play_into(self, outcomes: Outcomes, numbers: range) -> Generator[None, None, None]:
        """Fill in one row after another, pausing after each."""
        with _keeping_random_state():
            for row, number in enumerate(numbers):
                game = self._play(number)
                outcomes.turns[row], outcomes.scores[row] = game.turns, game.scores
                for seat in game.winners:
                    outcomes.won[row, seat] = True
                yield

    def _play(self, number: int) -> Game:
        seed = game_seed(self.run.seed, number)
        if self.has_learners_code:
            # Learners reach for random.choice, and their games should repeat all the same.
            key = Stream(seed, "random module").key
            for generator in {self.generator, SHARED_GENERATOR}:
                generator.seed(key)
        game = Game(self.rules, self.names, self.run.first(number), seed, self.run.options)
        state, cap = state_of(game), self.run.max_turns
        position, state.players = state.position, self.players
        choosers = [bot.choose for bot in self.bots]
        try:
            while not position.winners:
                step = state.apply(choosers[position.player](game))
                if step.ends_turn and step.turn >= cap:
                    break
        except BotError as error:
            error.add_note(f"To start at this very game, give simulate seed={seed!r}.")
            raise
        return game


@contextmanager
def _keeping_random_state() -> Iterator[None]:
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)
