"""One game after another, as numbered actions and rewards. Both environments are made of this."""

from collections.abc import Mapping
from typing import Any

from gymnasium import spaces

from pawlab.envs.encoding import actions_of, observation_of
from pawlab.games.core.memories import MemoryLike, Perfect, as_memory
from pawlab.games.core.moves import Move
from pawlab.games.core.randomness import Seed, checked_seed, game_seed
from pawlab.games.core.speed import frozen_options
from pawlab.games.core.view import View
from pawlab.games.engine.game import setup_of
from pawlab.games.engine.players import checked_count, seat_names
from pawlab.games.engine.state import GameState
from pawlab.games.simulation.simulate import checked_turn_cap
from pawlab.support.arguments import known_options, one_of, whole_number
from pawlab.support.errors import IllegalMoveError
from pawlab.support.frozen import FrozenDict

RENDER_MODES = ("ansi", "human")


class Episodes:
    def __init__(
        self,
        name: Any,
        players: int,
        memory: MemoryLike | None,
        max_turns: int | None,
        options: Mapping[str, Any],
        render_mode: str | None,
    ) -> None:
        rules, own_options, _ = setup_of(name)
        known_options(rules.title, options, (*rules.options, "memory", "max_turns", "render_mode"))
        self.rules, self.names = rules, seat_names(rules, checked_count(rules, players))
        asked = {**own_options, **options}
        opening = rules.start(self.names, 0, 0, asked)
        self.options = frozen_options(opening.options_as_asked(asked))
        self.max_turns = checked_turn_cap(max_turns, rules, opening)
        self.memory = Perfect() if memory is None else as_memory(memory)
        self.render_mode = render_mode and one_of("render_mode", render_mode, RENDER_MODES)
        self._sample = opening.view(0, FrozenDict())
        self.actions = actions_of(self._sample)
        self._seed, self._dealt = checked_seed(None), 0
        self._in_play: GameState | None = None

    def observation_space(self) -> spaces.Space[Any]:
        sample = observation_of(self._sample)
        return spaces.Dict(
            {k: spaces.Box(0, 1, it.shape, it.dtype.type) for k, it in sample.items()}
        )

    def action_space(self) -> spaces.Discrete[Any]:
        return spaces.Discrete(len(self.actions))

    def deal(self, seed: Seed | None) -> None:
        """After a seed come the same games, in the same order, as `simulate` deals for it."""
        if seed is not None:
            self._seed, self._dealt = checked_seed(seed), 0
        seed = game_seed(self._seed, self._dealt)
        self._in_play = GameState(self.rules, self.names, 0, seed, self.options)
        self._dealt += 1
        self._turns_paid = self._turns_lost = 0
        self.is_truncated = False
        self._carry_on()

    @property
    def state(self) -> GameState:
        if self._in_play is None:
            raise IllegalMoveError("No game has been dealt yet: call reset() first.")
        return self._in_play

    @property
    def is_over(self) -> bool:
        return bool(self.state.position.winners)

    def view(self, seat: int) -> View:
        view: View = self.state.view(seat, self.memory)
        return view

    def move_of(self, action: object) -> Move:
        if self.is_over or self.is_truncated:
            raise IllegalMoveError("This game has ended: call reset() for another.")
        return self.actions[whole_number("action", action, 0, len(self.actions) - 1)]

    def play(self, move: Move) -> None:
        """A refused move raises, and changes nothing."""
        step = self.state.apply(self.state.legal(move))
        self._may_give_up(step.ends_turn)
        self._carry_on()

    def lose_a_turn(self) -> None:
        self._turns_lost += 1
        self._may_give_up(True)

    def _may_give_up(self, ends_turn: bool) -> None:
        self.is_truncated = ends_turn and self._turns >= self.max_turns and not self.is_over

    def _carry_on(self) -> None:
        """A roll is never a choice, so it is no action, and is made here."""
        legal = self.state.position.legal_moves()
        if legal and legal[0] not in self.actions and not self.is_truncated:
            self.state.apply(legal[0])
        if self.render_mode == "human":
            self.render()

    @property
    def _turns(self) -> int:
        return self.state.position.turns + self._turns_lost

    def pay(self) -> list[float]:
        """Each seat's reward for the latest action."""
        seats, winners = len(self.names), self.state.position.winners
        if seats == 1:
            reward, self._turns_paid = self._turns_paid - self._turns, self._turns
            return [float(reward)]
        if not winners:
            return [0.0] * seats
        shares = [(seat in winners) / len(winners) for seat in range(seats)]
        return [(seats * share - 1) / (seats - 1) for share in shares]

    def render(self) -> str | None:
        """The position as an onlooker sees it."""
        text = repr(self.state.onlooker_view())
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None
