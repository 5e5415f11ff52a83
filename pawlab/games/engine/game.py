"""A game in play: the one holder of its secrets."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from pawlab.drawing.svg import html_picture
from pawlab.games.core.contract import Rules, Step
from pawlab.games.core.history import Part
from pawlab.games.core.memories import MemoryLike, Perfect, as_memory
from pawlab.games.core.moves import Move
from pawlab.games.core.options import Usual, giving_way
from pawlab.games.core.randomness import Seed, checked_seed
from pawlab.games.engine.bots import BotLike, bots_by_seat, play_on
from pawlab.games.engine.catalog import rules_of
from pawlab.games.engine.importers import played_by
from pawlab.games.engine.players import first_players, saved_players, seat_names, seat_number
from pawlab.games.engine.save_format import Save, blaming, read_save, write_save
from pawlab.games.engine.state import GameState
from pawlab.support.arguments import known_options, whole_number
from pawlab.support.errors import BotError, IllegalMoveError, MoveError, OptionError, PawlabError
from pawlab.support.files import PathLike, as_path
from pawlab.support.live_code import LIVE, not_in_live_code
from pawlab.support.signatures import without_annotations
from pawlab.support.spreadsheets import data_frame, write_csv
from pawlab.support.step_view import runs_by_itself
from pawlab.support.words import Named, brief, way_to_game

SAMPLE_SEED = "sample game"
"""How the seed of every sample starts, so that a saved sample is still known as one."""

_PERFECT, _TWO = Perfect(), Usual(2)


def new_game(
    name: Any,
    players: int | Sequence[str] = _TWO,
    seed: Seed | None = None,
    *,
    first: int | str = 0,
    **options: Any,
) -> "Game":
    """Start a game, to play from code.

    Args:
        name: "capers" or "dig". A table or a game stands for its rules and its cards, which are
            shuffled afresh.
        players: How many play, or a list of their names. By default it is two, or as many as
            play at that table.
        seed: A whole number or a text. The same seed gives the same deal and rolls.
        first: Who starts: a name, or a seat counted from 0.
        options: For K-9 Capers, `ranks=9`, `copies=4` or `copies=[6, 5, 4]`, `die=(1, 2, 3)`,
            `jokers=0`, `lucky_dog=True`, and a prepared `deal` or `rolls`. For DIG, `scents=True`,
            `worth=(5, 4, 3, 2, 1)`, `actions=3`, and a smaller `deck` or a prepared `deal`.

    Example:
        >>> game = pawlab.new_game("capers", ["Mia", "Tom"], seed=7)
        >>> game.legal_moves
        ('roll',)
    """
    rules, own_options, seats = setup_of(name)
    known_options(rules.title, options, (*rules.options, "players", "seed", "first"))
    options, players = own_options | options, seats if players is _TWO else players
    names = seat_names(rules, players)
    state = GameState(rules, names, seat_number("first", first, names), checked_seed(seed), options)
    state.players = first_players(rules, names, are_named=isinstance(players, Iterable))
    return Game(state)


@without_annotations
class Game(Named):
    """A game of K-9 Capers or DIG. Make one with `new_game` or `load_game`, or use `table.game`.

    Example:
        >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[1])
        >>> step = game.play("roll")
        >>> game.legal_moves
        ('flip 0', 'flip 1', 'flip 2', 'flip 3')
    """

    _noun, _way_to_game = "the game itself", "game"

    def __init__(self, state: GameState) -> None:
        self._state = state

    @property
    def name(self) -> str:
        """'capers' or 'dig'."""
        return self._state.rules.name

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._state.names

    @property
    def seed(self) -> Seed:
        return self._state.seed

    @property
    def is_sample(self) -> bool:
        """Whether `finished_game` played it, in place of the learner's own."""
        return str(self._state.seed).startswith(SAMPLE_SEED)

    @property
    def first(self) -> int:
        """The seat that started."""
        return self._state.first

    @property
    def options(self) -> dict[str, Any]:
        """The options in force, without a prepared deal or rolls, which are secret."""
        return self._state.position.options()

    @property
    def player(self) -> int:
        """The seat to move, from 0."""
        return self._state.position.player

    @property
    def turns(self) -> int:
        """How many turns have begun, all seats' together."""
        return self._state.position.turns

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the end."""
        return self._state.position.winners

    @property
    def is_over(self) -> bool:
        return bool(self._state.position.winners)

    @property
    def starter_won(self) -> bool:
        """Whether the player who went first won, alone or in a tie. It is False until the end.

        Example:
            >>> pawlab.new_game("capers", ranks=1).play_out("greedy").starter_won
            True
        """
        return self.first in self.winners

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        shown = self._hands_on_show()
        return self._state.position.legal_moves() if shown is None or self.player in shown else ()

    @property
    def history(self) -> Any:
        """Every step so far, oldest first. It also lists the `turns`.

        In K-9 Capers it has `cards`, `new_cards` and `rolls`, and in DIG it has `digs`.

        Example:
            >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[2])
            >>> for move in ["roll", "flip 0", "flip 1"]:
            ...     step = game.play(move)
            >>> game.history.cards
            [2, 1]
        """
        steps, shown = self._state.steps, self._hands_on_show()
        if shown is not None:
            steps = [step if step.seat in shown else step._as_all_saw_it() for step in steps]
        return self._state.rules.history(steps, self.names)

    def play(self, move: str | Step) -> Any:
        """Make a move, and return its step. A refused move changes nothing.

        Args:
            move: One of `game.legal_moves`, such as "roll" or "flip 14".

        Example:
            >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[1])
            >>> game.play("roll").roll
            1
            >>> game.play("flip 0").rank
            2
        """
        self._may_change()
        step = self._state.apply(self._state.legal(move))
        self._state.tell_watchers()
        return step

    def play_out(self, bot: BotLike | Sequence[BotLike]) -> "Game":
        """Let a bot make all the moves that are left, and return this same game, now over.

        Args:
            bot: Who plays for everyone: a name such as "greedy", your own function, or a `Bot`.
                A list gives each seat its own.

        Example:
            >>> game = pawlab.new_game("capers", players=1, seed=7)
            >>> game.play_out("greedy").is_over
            True
        """
        rules, seats = self._state.rules, len(self.names)
        bots = bots_by_seat(bot, rules, seats)
        cap = rules.turn_cap(self.options, seats)
        last_turn = self.turns + cap
        is_watched = self._state.was_on_a_table or self._state.watchers or self._state.followers
        if not is_watched and self._hands_on_show() is None:
            play_on(self._state, bots, last_turn)
        while not self.is_over:
            if self.turns > last_turn:
                raise BotError(f"The game is not over after {cap:,} more turns: give a better bot.")
            self.play(bots[self.player].choose(self))
        return self

    def undo(self) -> None:
        """Take back the last move. The die and the memories go back with it.

        Example:
            >>> game = pawlab.new_game("capers")
            >>> step = game.play("roll")
            >>> game.undo()
            >>> game.history
            No moves yet.
        """
        self._may_change()
        if not self._state.steps:
            raise IllegalMoveError("No move has been made yet, so there is nothing to undo.")
        self._state.rewind(len(self._state.steps) - 1)

    def _may_change(self) -> None:
        if self._state.was_on_a_table:
            instead = "Try moves on a game of its own, such as `pawlab.imagine(view)`."
            not_in_live_code("move on a board", instead)
            if runs_by_itself():
                raise PawlabError("This cell moves on a board, so it waits for you to press Run.")

    def _hands_on_show(self) -> tuple[int, ...] | None:
        """Live code's output stands beside the board, so it sees no hand that the board hides."""
        live = LIVE.get()
        return live.hands_on_show(self) if live else None

    def after(self, moves: int | Step | Part | None = None, *, n: int | None = None) -> "Game":
        """A separate copy of this game, as it stood after so many moves.

        Args:
            moves: How many moves to keep. 0 is the start. It may also be a step, turn, roll or
                dig from `game.history`.
            n: Another name for `moves`.

        Example:
            >>> game = pawlab.new_game("capers", ["Mia"], deal=[1, 2], rolls=[2])
            >>> for move in ["roll", "flip 0", "flip 1"]:
            ...     step = game.play(move)
            >>> game.after(n=2).scores
            (1,)
        """
        if (moves is None) == (n is None):
            raise OptionError("after needs one number of moves, such as game.after(10).")
        if isinstance(moves, Step | Part):
            moves = self._state.places_of(moves).stop
        what, count = ("moves", moves) if n is None else ("n", n)
        return Game(self._state.after(whole_number(what, count, 0, len(self._state.steps))))

    def before(self, part: Step | Part) -> "Game":
        """A separate copy of this game, as it stood just before something in its history.

        Args:
            part: A step, turn, roll or dig from `game.history`.

        Example:
            >>> game = pawlab.new_game("capers", players=1, ranks=3).play_out("greedy")
            >>> game.before(game.history[-1]).view().flips_left > 0
            True
        """
        return self.after(self._state.places_of(part).start)

    def copy(self) -> "Game":
        """A separate copy, to try moves on.

        Example:
            >>> game = pawlab.new_game("dig")
            >>> step = game.copy().play("move 3")
            >>> game.history
            No moves yet.
        """
        return self.after(len(self._state.steps))

    def view(self, seat: int | str | None = None, memory: MemoryLike | None = None) -> Any:
        """What one player may know now. Odds and bots work from a view.

        Args:
            seat: Whose view: a name, or a seat counted from 0. By default it is the player to
                move.
            memory: What the player keeps, such as `pawlab.memory.Recent(4)`. By default it is
                everything.

        Example:
            >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[1])
            >>> step = game.play("roll")
            >>> step = game.play("flip 0")
            >>> game.view().remembered
            {0: 2}
        """
        number = self.player if seat is None else seat_number("seat", seat, self.names)
        if (shown := self._hands_on_show()) is not None and number not in shown:
            if seat is not None or not shown:
                return self._state.onlooker_view()
            number = shown[0]
        return self._state.view(number, _PERFECT if memory is None else as_memory(memory))

    def peek(self) -> dict[int, Any]:
        """Cheat: the face of every card on the table, by its place.

        Example:
            >>> pawlab.new_game("capers", deal=[2, 1, 1, 2]).peek()
            {0: 2, 1: 1, 2: 1, 3: 2}
        """
        return self._state.position.peek()

    def save(self, path: PathLike) -> Path:
        """Write the game to a file that `load_game` opens, and return the file's path.

        Args:
            path: A name for the file, such as "monday.json". A file of that name is replaced.

        Example:
            >>> pawlab.new_game("dig").save("monday.json").name
            'monday.json'
        """
        target = as_path(path)
        write_save(save_of(self), target)
        return target

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each move. It holds only what every player saw.

        Example:
            >>> game = pawlab.new_game("capers", ["Mia"], deal=[1, 2], rolls=[2])
            >>> for move in ["roll", "flip 0", "flip 1"]:
            ...     step = game.play(move)
            >>> game.to_frame()["score"].tolist()
            [0, 1, 2]
        """
        return data_frame(*self._state.rows())

    def to_csv(self, path: PathLike) -> Path:
        """Write the rows of `to_frame` to a CSV file, and return its path. It needs no pandas.

        Args:
            path: A name for the file, such as "moves.csv". A file of that name is replaced.

        Example:
            >>> game = pawlab.new_game("capers")
            >>> step = game.play("roll")
            >>> game.to_csv("moves.csv").name
            'moves.csv'
        """
        return write_csv(path, *self._state.rows())

    def __repr__(self) -> str:
        return repr(self._state.onlooker_view())

    def _repr_html_(self) -> str:
        return html_picture(self._state.picture())

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or a pickle must not drag along the table that watches this game.
        state = self._state
        if state.origin:
            start = self.names, self.first, self.seed, self.options, state.origin
            return _imagined_again, (self.name, start, [step.move for step in state.steps])
        return game_from, (save_of(self),)


def _imagined_again(name: str, start: tuple[Any, ...], moves: list[Move]) -> Game:
    state = GameState(rules_of(name), *start)
    for move in moves:
        state.apply(move)
    return Game(state)


def state_of(game: Game) -> GameState:
    """The inside of a game, for pawlab's own code."""
    return game._state


def setup_of(name: object) -> tuple[Rules, dict[str, Any], int]:
    """The rules, the options and the number of players that a name, game or table stands for."""
    if isinstance(game := getattr(name, "game", name), Game):
        options = giving_way(game._state.position.options_for_another())
        return game._state.rules, options, len(game.names)
    return rules_of(name), {}, 2


def as_game(source: object) -> Game:
    """The game itself, a table's game, or the game in a save."""
    if isinstance(source, str | os.PathLike):
        return load_game(source)
    return game_of(source, "This needs a game, a table or a saved game's file name")


def game_of(source: object, needs: str) -> Game:
    """The game itself or a table's game. `needs` begins the refusal of anything else."""
    game = getattr(source, "game", source)
    if not isinstance(game, Game):
        raise OptionError(f"{needs}, not {brief(source)}: pass {way_to_game(source)}.")
    return game


def load_game(path: PathLike) -> Game:
    """Open a saved game, exactly where it stopped.

    Args:
        path: The name of a file that `game.save` wrote.

    Example:
        >>> path = pawlab.new_game("dig", ["Mia", "Tom"]).save("monday.json")
        >>> pawlab.load_game("monday.json").names
        ('Mia', 'Tom')
    """
    source = as_path(path)
    with blaming(source):
        return game_from(read_save(source))


def save_of(game: Game) -> Save:
    state = game._state
    state.require_dealt("saved")
    return Save(
        game=game.name,
        players=list(game.names),
        played_by=[player.kind for player in state.players],
        first=game.first,
        seed=game.seed,
        options=game.options,
        luck=state.position.luck(),
        moves=[str(step.move) for step in state.steps],
        helped=sorted(state.helped) or None,
        prepared=state.prepared or None,
    )


def game_from(save: Save) -> Game:
    options = save.options | save.luck
    game = new_game(save.game, save.players, save.seed, first=save.first, **options)
    state = game._state
    state.players = saved_players(state.rules, save.played_by or played_by(state.rules, game.names))
    state.helped = frozenset(save.helped or ())
    state.prepared = save.prepared or 0  # To continue a saved game is to own its moves.
    for number, move in enumerate(save.moves, start=1):
        try:
            state.apply(state.legal(move))
        except MoveError:
            raise OptionError(f"Its move {number}, {brief(move)}, cannot be played.") from None
    for key, needed in state.position.luck().items():
        if len(needed) > len(save.luck.get(key, ())):
            raise OptionError(f"Its {key!r} are too few for its moves.")
    return game
