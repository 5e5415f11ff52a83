"""A game in play: the one holder of its secrets."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from pawlab.core.contract import Rules, Staging, Step
from pawlab.core.memories import Memory, MemoryLike, Perfect, as_memory
from pawlab.core.moves import Move, describe_moves, read_move
from pawlab.core.randomness import Seed, Stream, checked_seed
from pawlab.core.seat_memory import SeatMemory
from pawlab.drawing.picture import Picture
from pawlab.engine.catalog import rules_of
from pawlab.engine.history import History
from pawlab.engine.players import seat_names, seat_number
from pawlab.support.arguments import known_options, whole_number
from pawlab.support.errors import IllegalMoveError, UnknownMoveError
from pawlab.support.files import PathLike
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import brief, did_you_mean, listed

SAMPLE_SEED = "sample game"
"""How the seed of every sample starts, so that a saved sample is still known as one."""

_PERFECT = Perfect()


def new_game(
    name: str,
    players: int | Sequence[str] = 2,
    seed: Seed | None = None,
    *,
    first: int | str = 0,
    **options: Any,
) -> "Game":
    """Start a game of "capers" or "dig", to play from code.

    `players` is a count or a list of names, and `first` is the seat or name that starts.
    The same `seed` gives the same deal and rolls on every machine.
    """
    rules = rules_of(name)
    known_options(rules.title, options, (*rules.options, "players", "seed", "first"))
    names = seat_names(rules, players)
    return Game(rules, names, seat_number("first", first, names), checked_seed(seed), options)


class Game:
    """A game of K-9 Capers or DIG. Make one with `new_game`, `load_game` or a table."""

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        first: int,
        seed: Seed,
        options: Mapping[str, Any],
    ) -> None:
        self._rules = rules
        self._first = first
        self._seed = seed
        self._position = rules.start(names, first, seed, options)
        self._steps: list[Step] = []
        self._recalls: dict[tuple[int, Memory], SeatMemory] = {}
        self._watchers: list[Callable[[], None]] = []

    @property
    def name(self) -> str:
        """'capers' or 'dig'."""
        return self._rules.name

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._position.names

    @property
    def seed(self) -> Seed:
        return self._seed

    @property
    def is_sample(self) -> bool:
        """Whether `finished_game` played it, in place of the learner's own."""
        return str(self._seed).startswith(SAMPLE_SEED)

    @property
    def first(self) -> int:
        """The seat that started."""
        return self._first

    @property
    def options(self) -> dict[str, Any]:
        """The options in force, without a prepared deal or rolls, which are secret."""
        return self._position.options()

    @property
    def player(self) -> int:
        """The seat to move, from 0."""
        return self._position.player

    @property
    def turns(self) -> int:
        """How many turns have begun, all seats' together."""
        return self._position.turns

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the end."""
        return self._position.winners

    @property
    def is_over(self) -> bool:
        return bool(self._position.winners)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self._position.legal_moves()

    @property
    def history(self) -> History:
        """Every step so far, oldest first."""
        return History(self._steps, self.names)

    def play(self, move: str | Step) -> Any:
        """Make a move, such as "flip 14", and return its step. A refused move changes nothing."""
        step = self._apply(self._legal(move))
        self._changed()
        return step

    def undo(self) -> None:
        """Take back the last move. The die and the memories go back with it."""
        if not self._steps:
            raise IllegalMoveError("No move has been made yet, so there is nothing to undo.")
        self._rewind(len(self._steps) - 1)

    def after(self, moves: int) -> "Game":
        """A separate copy of this game as it stood after so many moves; 0 is the start."""
        moves = whole_number("moves", moves, 0, len(self._steps))
        options = self._position.options() | self._position.luck()
        game = Game(self._rules, self.names, self._first, self._seed, options)
        for step in self._steps[:moves]:
            game._apply(step.move)
        return game

    def copy(self) -> "Game":
        """A separate copy, to try moves on."""
        return self.after(len(self._steps))

    def view(self, seat: int | str | None = None, memory: MemoryLike | None = None) -> Any:
        """What a seat may know: by default the seat to move, with a perfect memory."""
        number = self.player if seat is None else seat_number("seat", seat, self.names)
        return self._view(number, _PERFECT if memory is None else as_memory(memory))

    def peek(self) -> dict[int, Any]:
        """Cheat: the face of every card on the table, by its place."""
        return self._position.peek()

    def save(self, path: PathLike) -> Path:
        """Write the game to a JSON file that `load_game` continues, and return its path."""
        from pawlab.engine.save_format import save_game

        return save_game(self, path)

    def __repr__(self) -> str:
        return repr(self._onlooker_view())

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        from pawlab.drawing.raster import notebook_png

        return notebook_png(self._picture())

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or a pickle must not drag along the table that watches this game.
        from pawlab.engine.save_format import from_record, to_record

        return from_record, (to_record(self),)

    # The rest is for pawlab's own bots, tables and simulations.

    def _legal(self, move: object) -> Move:
        """The legal move that a text means, or a MoveError."""
        legal = self._position.legal_moves()
        if isinstance(move, str) and move in legal:
            return legal[legal.index(move)]
        if self.is_over:
            raise IllegalMoveError("The game is over: undo a move or start a new game.")
        meant = self._well_formed(move.move if isinstance(move, Step) else move)
        if meant not in legal:
            raise IllegalMoveError(self._position.refusal(meant))
        return meant

    def _well_formed(self, text: object) -> Move:
        forms = self._rules.move_forms
        move = read_move(text) if isinstance(text, str) else None
        if move and move.kind in forms and isinstance(move.target, forms[move.kind][0]):
            return move
        examples = [example for _, example in forms.values()]
        raise UnknownMoveError(
            f"{brief(text)} is not a move{did_you_mean(text, self.legal_moves)}: moves look like "
            f"{listed(map(repr, examples), 'or')}, and now you can play "
            f"{describe_moves(self.legal_moves)}."
        )

    def _apply(self, move: Move) -> Step:
        """Make a move that is known to be legal, telling no watcher."""
        step = self._position.apply(move)
        self._steps.append(step)
        return step

    def _rewind(self, moves: int) -> None:
        earlier = self.after(moves)
        self._position, self._steps, self._recalls = earlier._position, earlier._steps, {}
        self._changed()

    def _changed(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()

    def _view(self, seat: int, memory: Memory) -> Any:
        recall = self._recalls.get((seat, memory))
        if recall is None:
            recall = self._recalls[seat, memory] = SeatMemory(seat, memory, self._seed)
        try:
            for step in self._steps[recall.steps_seen :]:
                step._remind(recall)
            recall.steps_seen = len(self._steps)
        except BaseException:  # A memory that raises must leave nothing half done.
            del self._recalls[seat, memory]
            raise
        return self._position.view(seat, FrozenDict(recall.cards))

    def _onlooker_view(self) -> Any:
        return self._position.view(None, FrozenDict())

    def _picture(self) -> Picture:
        """The position as an onlooker sees it, which is safe to store in a notebook."""
        picture: Picture = self._onlooker_view()._picture(Staging(self._latest_turn()))
        return picture

    def _latest_turn(self) -> tuple[Step, ...]:
        start = len(self._steps)
        while start and self._steps[start - 1].turn == self.turns:
            start -= 1
        return tuple(self._steps[start:])

    @cached_property
    def _bot_stream(self) -> Stream:
        return Stream(self._seed, "bots")
