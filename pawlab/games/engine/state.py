"""The inside of a Game: what pawlab's own bots, tables and simulations work with."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import starmap
from typing import Any

from pawlab.drawing.picture import Picture
from pawlab.games.core.contract import Record, Rules, Step
from pawlab.games.core.history import Part
from pawlab.games.core.memories import Memory, SeatMemory
from pawlab.games.core.moves import Move, describe_moves, read_move
from pawlab.games.core.randomness import Seed, Stream
from pawlab.games.core.view import Staging, View, picture_of
from pawlab.games.engine.players import PERSON, Player
from pawlab.support.errors import IllegalMoveError, OptionError, UnknownMoveError
from pawlab.support.frozen import FrozenDict
from pawlab.support.spreadsheets import Rows
from pawlab.support.words import brief, did_you_mean, listed

_A_PERSON = Player(PERSON)
_move_of: Callable[[str], Move] = cache(read_move)  # type: ignore[assignment]
"""For legal texts, which are few."""


class GameState:
    """A game's secrets, steps and players. `state_of(game)` is the one way to it."""

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        first: int,
        seed: Seed,
        options: Mapping[str, Any],
        origin: View | None = None,
    ) -> None:
        self.rules, self.names, self.first, self.seed = rules, names, first, seed
        self.players = (_A_PERSON,) * len(names)
        """Who plays each seat."""
        self.helped: frozenset[str] = frozenset()
        """The kinds of help that its people have had. Taking back moves takes none back."""
        self.prepared: int | None = None
        """How many moves were made for its players before it first came to a table, if it has."""
        self.watchers: list[Callable[[], None]] = []
        """The tables that it is on."""
        self.was_on_a_table = False
        self.followers: list[Callable[[], None]] = []
        """Whatever else wants to hear of a change, after the tables."""
        self.position = rules.start(names, first, seed if origin is None else None, options)
        self.origin = origin
        """The view that it was imagined from, or None for a game that was dealt."""
        if origin is not None:
            self.position.imagine(origin, seed)
        self.records: list[Record] = []
        """One for each move."""
        self._steps: list[Step] = []
        self._memories: dict[tuple[int, Memory], SeatMemory] = {}
        self._latest_memories: dict[int, SeatMemory] = {}
        """By seat. A bot asks for the same one at every move, and a memory is slow to hash."""
        self.bot_stream = Stream(seed, "bots")

    @property
    def steps(self) -> list[Step]:
        self._steps += starmap(self.rules.step, self.records[len(self._steps) :])
        return self._steps

    def after(self, moves: int) -> "GameState":
        """A separate copy as it stood after so many moves, which nothing watches."""
        options = self.position.options() | ({} if self.origin else self.position.luck())
        copy = GameState(self.rules, self.names, self.first, self.seed, options, self.origin)
        copy.players, copy.helped = self.players, self.helped
        copy.prepared = self.prepared and min(self.prepared, moves)
        copy._steps = self.steps[:moves]  # The very same, so that `places_of` finds them in a copy.
        copy.records = [copy.position.make(step.move) for step in copy._steps]
        return copy

    def require_dealt(self, use: str) -> None:
        """Refuse an imagined game for a use that needs a game from its first move."""
        if self.origin:
            raise OptionError(
                f"An imagined game has no real deal or beginning, so it cannot be {use}: "
                "use the real game, such as table.game."
            )

    def places_of(self, part: object) -> range:
        """Where a step, or a part of the history such as a turn, lies among the steps."""
        steps = part._steps if isinstance(part, Part) else (part,)
        for at, step in enumerate(self.steps):
            if step is getattr(steps[-1], "_whole", steps[-1]):
                return range(at + 1 - len(steps), at + 1)
        raise OptionError(
            f"This needs a step, turn, roll or dig from this game's history, not {brief(part)}."
            if not isinstance(part, Part | Step)
            else "That is not in this game's history: it is from another game, or was undone."
        )

    def legal(self, move: object) -> Move:
        """The legal move that a text means, or a MoveError."""
        legal = self.position.legal_moves()
        if isinstance(move, str) and move in legal:
            return legal[legal.index(move)]
        if self.position.winners:
            raise IllegalMoveError("The game is over: undo a move or start a new game.")
        text, forms = move.move if isinstance(move, Step) else move, self.rules.move_forms
        meant = read_move(text) if isinstance(text, str) else None
        if not (meant and meant.kind in forms and isinstance(meant.target, forms[meant.kind][0])):
            examples = listed((repr(example) for _, example in forms.values()), "or")
            raise UnknownMoveError(
                f"{brief(text)} is not a move{did_you_mean(text, legal)}: moves look like "
                f"{examples}, and now you can play {describe_moves(legal)}."
            )
        if meant not in legal:
            raise IllegalMoveError(self.position.refusal(meant))
        return meant

    def picked(self, texts: Sequence[Any], stream: Stream) -> Move:
        """One of a bot's moves. All must be legal, so that a mistake never hides behind luck."""
        try:
            are_exact = self.position.legal_texts().issuperset(texts)
        except TypeError:
            are_exact = False
        moves = texts if are_exact else [*map(self.legal, texts)]
        return _move_of(stream.pick(moves, len(self.records)) if len(moves) > 1 else moves[0])

    def apply(self, move: Move) -> Step:
        """Make a move that is known to be legal, telling no watcher."""
        self.records.append(self.position.make(move))
        return self.steps[-1]

    def rewind(self, moves: int) -> None:
        """Go back to how it stood after so many moves."""
        earlier = self.after(moves)
        self.position, self.records, self._steps = earlier.position, earlier.records, earlier.steps
        self._memories, self._latest_memories = {}, {}
        self.helped |= {"undo"}
        self.prepared = earlier.prepared
        self.tell_watchers()

    def tell_watchers(self) -> None:
        for watcher in (*self.watchers, *self.followers):
            watcher()

    def view(self, seat: int, memory: Memory) -> Any:
        kept = self._latest_memories.get(seat)
        if kept is None or kept.memory is not memory:
            kept = self._latest_memories[seat] = self._seat_memory(seat, memory)
        try:
            self.rules.step._replay(kept, self.records[kept.steps_seen :])
        except BaseException:  # A memory that raises must leave nothing half done.
            del self._memories[seat, memory], self._latest_memories[seat]
            raise
        kept.steps_seen = len(self.records)
        return self.position.view(seat, kept.cards)

    def _seat_memory(self, seat: int, memory: Memory) -> SeatMemory:
        kept = self._memories.get((seat, memory))
        if kept is None:
            kept = SeatMemory(seat, memory, self.seed)
            if self.origin:
                self.origin._remind(kept)
            self._memories[seat, memory] = kept
        return kept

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

    def rows(self) -> Rows:
        """The game as tidy data, with a row for each move."""
        columns = dict.fromkeys(("move_number", "turn", "seat"), "int64")
        columns |= dict.fromkeys(("player", "move", "kind"), "str")
        columns |= {**self.rules.step._COLUMNS, "ends_turn": "bool", "score": "int64"}
        columns |= {f"{name} score": "int64" for name in self.names}
        # Not every game's steps keep the scores, so the moves are played again.
        position, rows = self.after(0).position, []
        for number, step in enumerate(self.steps, start=1):
            position.make(step.move)
            seat, scores = step.seat, position.scores
            about = number, step.turn, seat, self.names[seat], step._public_move, step.move.kind
            rows.append((*about, *step._cells(), step.ends_turn, scores[seat], *scores))
        return Rows(columns, rows)
