"""The inside of a Game: what pawlab's own bots, tables and simulations work with."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from pawlab.drawing.picture import Picture
from pawlab.games.core.contract import Rules, Step
from pawlab.games.core.memories import Memory
from pawlab.games.core.moves import Move, describe_moves, read_move
from pawlab.games.core.randomness import Seed, Stream
from pawlab.games.core.seat_memory import SeatMemory
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.engine.players import PERSON, Player
from pawlab.support.errors import IllegalMoveError, UnknownMoveError
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import brief, did_you_mean, listed


class GameState:
    """A game's secrets, steps and players. `state_of(game)` is the one way to it."""

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        first: int,
        seed: Seed,
        options: Mapping[str, Any],
    ) -> None:
        self.rules, self.names, self.first, self.seed = rules, names, first, seed
        self.players = (Player(PERSON),) * len(names)
        """Who plays each seat."""
        self.helped: frozenset[str] = frozenset()
        """The kinds of help that its people have had. Taking back moves takes none back."""
        self.watchers: list[Callable[[], None]] = []
        """The tables that it is on."""
        self.followers: list[Callable[[], None]] = []
        """Whatever else wants to hear of a change, after the tables."""
        self._start(options)

    def _start(self, options: Mapping[str, Any]) -> None:
        self.position = self.rules.start(self.names, self.first, self.seed, options)
        self.steps: list[Step] = []
        self._memories: dict[tuple[int, Memory], SeatMemory] = {}

    def options_with_luck(self) -> dict[str, Any]:
        """The options that prepare this very game."""
        return self.position.options() | self.position.luck()

    def legal(self, move: object) -> Move:
        """The legal move that a text means, or a MoveError."""
        legal = self.position.legal_moves()
        if isinstance(move, str) and move in legal:
            return legal[legal.index(move)]
        if self.position.winners:
            raise IllegalMoveError("The game is over: undo a move or start a new game.")
        meant = self._well_formed(move.move if isinstance(move, Step) else move)
        if meant not in legal:
            raise IllegalMoveError(self.position.refusal(meant))
        return meant

    def _well_formed(self, text: object) -> Move:
        forms, legal = self.rules.move_forms, self.position.legal_moves()
        move = read_move(text) if isinstance(text, str) else None
        if move and move.kind in forms and isinstance(move.target, forms[move.kind][0]):
            return move
        examples = [example for _, example in forms.values()]
        raise UnknownMoveError(
            f"{brief(text)} is not a move{did_you_mean(text, legal)}: moves look like "
            f"{listed(map(repr, examples), 'or')}, and now you can play {describe_moves(legal)}."
        )

    def apply(self, move: Move) -> Step:
        """Make a move that is known to be legal, telling no watcher."""
        step = self.position.apply(move)
        self.steps.append(step)
        return step

    def rewind(self, moves: int) -> None:
        """Go back to how it stood after so many moves."""
        kept = self.steps[:moves]
        self.helped |= {"undo"}
        self._start(self.options_with_luck())
        for step in kept:
            self.apply(step.move)
        self.tell_watchers()

    def tell_watchers(self) -> None:
        for watcher in (*self.watchers, *self.followers):
            watcher()

    def view(self, seat: int, memory: Memory) -> Any:
        kept = self._memories.get((seat, memory))
        if kept is None:
            kept = self._memories[seat, memory] = SeatMemory(seat, memory, self.seed)
        try:
            for step in self.steps[kept.steps_seen :]:
                step._remind(kept)
            kept.steps_seen = len(self.steps)
        except BaseException:  # A memory that raises must leave nothing half done.
            del self._memories[seat, memory]
            raise
        return self.position.view(seat, FrozenDict(kept.cards))

    def onlooker_view(self) -> Any:
        return self.position.view(None, FrozenDict())

    def picture(self) -> Picture:
        """The position as an onlooker sees it, which is safe to store in a notebook."""
        return picture_of(self.onlooker_view(), Staging(self.latest_turn()))

    @property
    def turns_played(self) -> int:
        return sum(step.ends_turn for step in self.steps)

    def latest_turn(self) -> tuple[Step, ...]:
        start = len(self.steps)
        while start and self.steps[start - 1].turn == self.position.turns:
            start -= 1
        return tuple(self.steps[start:])

    @cached_property
    def bot_stream(self) -> Stream:
        return Stream(self.seed, "bots")
