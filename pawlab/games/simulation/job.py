"""The games of one simulation: each played alone, or a stretch of them together."""

import random
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pawlab.games.core.batch_contract import Batch, Ending, Run, Shortcut
from pawlab.games.core.contract import Position, Rules
from pawlab.games.core.memories import FunctionMemory
from pawlab.games.core.randomness import Stream, game_seed
from pawlab.games.core.speed import frozen_options
from pawlab.games.engine.bots import Bot, bot_player, play_on
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game
from pawlab.games.engine.players import Player
from pawlab.games.engine.state import GameState
from pawlab.support.errors import BotError
from pawlab.support.frozen import FrozenDict
from pawlab.support.luck import luck_put_back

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
    def _options(self) -> FrozenDict[str, Any]:
        return frozen_options(self.run.options)

    @cached_property
    def batch(self) -> Batch | None:
        return self.rules.batch_for(self.run)

    @cached_property
    def shortcut(self) -> Shortcut | None:
        return self.rules.shortcut_for(self.run)

    @cached_property
    def has_learners_code(self) -> bool:
        built_in = self.rules.strategies.values()
        has_memory = any(isinstance(memory, FunctionMemory) for memory in self.run.memories)
        return has_memory or any(strategy not in built_in for strategy in self.run.strategies)

    def game(self, number: int) -> Game:
        """One game, played to its end or to the cap by the ordinary engine."""
        with luck_put_back():
            return Game(self._play(number))

    def ending(self, number: int) -> Position | Ending:
        """How that game ends. It may leave the `random` module seeded."""
        if self.shortcut:
            with suppress(BotError):  # The engine meets it too, and can show the position.
                return self.shortcut(self._begin(number))
        return self._play(number).position

    def _begin(self, number: int) -> str:
        """A game's seed."""
        seed = game_seed(self.run.seed, number)
        if self.has_learners_code:
            # Learners reach for random.choice, and their games should repeat all the same.
            key = Stream(seed, "random module").key
            SHARED_GENERATOR.seed(key)
            if self.generator is not SHARED_GENERATOR:
                self.generator.seed(key)
        return seed

    def _play(self, number: int) -> GameState:
        seed = self._begin(number)
        state = GameState(self.rules, self.names, self.run.first(number), seed, self._options)
        state.players = self.players
        try:
            play_on(state, self.bots, self.run.max_turns)
        except BotError as error:
            error.add_note(f"To start at this very game, give simulate seed={seed!r}.")
            raise
        return state
