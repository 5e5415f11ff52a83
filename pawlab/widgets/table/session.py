"""The games played at one table: whose move it is, bots, undo, help and new games."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any
from weakref import WeakSet

from pawlab.games.core.randomness import Seed
from pawlab.games.engine.bots import Bot, as_bot
from pawlab.games.engine.game import Game, new_game, state_of
from pawlab.games.engine.state import GameState
from pawlab.support.errors import BotError, IllegalMoveError, MoveError
from pawlab.support.tracebacks import learner_lines
from pawlab.support.words import counted, listed
from pawlab.widgets.table.seating import Cover, Seating
from pawlab.workbook.clock import now

Options = Mapping[str, Any]

MOVED_BY_CODE: WeakSet[Game] = WeakSet()
"""Games in which a program has moved while they were on a table. Their saves do not show it."""
_being_clicked: set[Game] = set()
"""It is shared, since one game may be on two tables."""


class Session:
    def __init__(
        self, game: Game, seating: Seating, seed: Seed | None, options: Options, is_given: bool
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.game, self.seating, self.rules = game, seating, seating.rules
        self.version = self.first_version = 0
        """These name the position on the board, and the first that this game had there."""
        self.cover = Cover(game, seating.people)
        self.times: dict[Game, int] = {}
        """When each game was last moved in, if that is known."""
        self.was_clicked = False
        """Whether the page has made a move, here or in an earlier sitting."""
        self.aids: frozenset[str] = frozenset()
        """The kinds of help that are on show."""
        self.asked_for = seating
        self.bot_problem = self.saving_problem = ""
        self.is_final = False
        """Whether a game that has ended stays ended, as in an experiment."""
        self.waits_for: Callable[[], str] = lambda: ""
        """The open cards, as words, that hints, odds and a review's verdicts wait for."""
        self.next_first = game.first
        self.next_level: str | None = None
        self.seed, self.options = seed, options
        """As the cell asked for them."""
        self._own_rules = self.game_rules
        self._earlier: list[Game] = []
        self._deals = 1
        # A game that was handed in is a position that somebody set up: it is never dealt again,
        # and Undo stops where it began.
        self.given, self._given_moves = (game if is_given else None), len(self.state.steps)
        self._sit_down()

    @property
    def state(self) -> GameState:
        return state_of(self.game)

    @property
    def games(self) -> list[Game]:
        """All that were begun here, ending with the one on the board."""
        return [*self._earlier, self.game]

    @property
    def game_rules(self) -> Options:
        """The rules and the cards of the game on the board, which a new game always keeps."""
        return self.state.position.options_for_another()

    @property
    def has_other_rules(self) -> bool:
        """Whether a saved game has brought rules that the cell did not ask for."""
        return self.game_rules != self._own_rules

    def with_rules(self, rules: Options) -> str:
        """' with ranks=3', or nothing if these and the table's are all the usual ones."""
        usual = _usual_rules(self.rules.name)
        unusual = [
            f"a deck of {counted(len(value), 'card')}" if name == "deck" else f"{name}={value}"
            for name, value in rules.items()
            if value != usual.get(name)
        ]
        if not unusual and usual == self._own_rules == self.game_rules:
            return ""
        return f" with {listed(unusual) or 'the usual rules'}"

    def choices(self) -> dict[str, Any]:
        """What `resume` needs, besides the games."""
        return {
            "deals": self._deals,
            "next_first": self.next_first,
            "next_level": self.next_level,
            "given_moves": self._given_moves,
        }

    def resume(
        self, games: list[Game], times: list[int | None], choices: Mapping[str, Any]
    ) -> bool:
        """Go on from an earlier sitting, unless that was given another position than this one."""
        if given := self.given:
            saved = next((game for game in games if game.seed == given.seed), None)
            if saved is None or not _catch_up(given, saved):
                return False
            if saved in MOVED_BY_CODE:
                MOVED_BY_CODE.add(given)
            games = [given if game is saved else game for game in games]
            self._given_moves = min(self._given_moves, choices["given_moves"])
        self.state.watchers.remove(self._moved)
        *self._earlier, self.game = games
        for game in games:
            state_of(game).was_on_a_table = True
        self.times = {game: at for game, at in zip(games, times, strict=True) if at is not None}
        self.was_clicked = bool(self.times)
        self.seating = self.seating.for_game(self.game)
        self.cover = Cover(self.game, () if self._earlier else self.seating.people)
        self._deals = choices["deals"]
        self.next_first = choices["next_first"] % len(self.game.names)
        level = choices["next_level"]
        self.next_level = level if level in self.rules.levels else None
        self._sit_down()
        return True

    @property
    def bot_to_move(self) -> Bot | None:
        return None if self.game.is_over else self.seating.bot_at(self.game.player)

    @property
    def person_to_move(self) -> bool:
        return not self.game.is_over and self.bot_to_move is None

    def play(self, move: str) -> None:
        """A person's move."""
        if why := self.why_wait():
            raise IllegalMoveError(why)
        self._make(move)

    def why_wait(self) -> str:
        name = self.game.names[self.game.player]
        return f"Wait: {name} is still playing." if self.bot_to_move else ""

    def _make(self, move: str) -> None:
        self.state.legal(move)  # A refused move changes nothing.
        self.state.players, self.was_clicked = self.seating.players, True
        with _clicked(self.game):
            self.game.play(move)

    def move_bot(self, stand_in: str | None = None) -> None:
        """One move of the bot whose turn it is, or of a built-in strategy in its place."""
        if bot := self.bot_to_move:
            try:
                move = (as_bot(stand_in, self.rules) if stand_in else bot).choose(self.game)
            except BotError as error:
                self.bot_problem = self._told(bot, error)
            else:
                self._make(move)

    def _told(self, bot: Bot, error: BotError) -> str:
        """A bot's failure, in words that the whole table may read."""
        lines = [*learner_lines(error), *getattr(error, "__notes__", ())]
        if not self.rules.text.has_hands:
            return "\n".join([f"The bot {bot.name} {error._problem}.", *lines])
        said = f"The bot {bot.name} {error._bare_problem}."
        rest = "The rest could show its hand. To see it, run pawlab.Bot(my_bot).choose(table.game)."
        return "\n".join([said, *lines, rest])

    def undo_point(self) -> int | None:
        """The number of moves before a person's last one; with no people, before the last."""
        people, steps = self.seating.people, self.state.steps
        numbers = range(self._given_moves if self.game is self.given else 0, len(steps))
        return next((n for n in reversed(numbers) if not people or steps[n].seat in people), None)

    @property
    def is_begun(self) -> bool:
        """Whether there is a game to keep. A bot's opening moves against a person are none."""
        return self.undo_point() is not None or (self.game.is_over and self.game is not self.given)

    def why_no_undo(self) -> str:
        if self.is_final and self.game.is_over:
            return "At this table, a game that has ended stays ended."
        return "There is no move for you to undo." if self.undo_point() is None else ""

    @property
    def can_undo(self) -> bool:
        return not self.why_no_undo()

    def undo(self) -> None:
        if self.can_undo and (moves := self.undo_point()) is not None:
            with _clicked(self.game):
                self.state.rewind(moves)

    def note_aids(self) -> None:
        """Aids help only a game that has a move to remember."""
        if self.state.steps and not self.game.is_over:
            self.state.helped |= self.aids

    def deal_again(self) -> None:
        self._leave()
        self._deals += 1
        seed = None if self.seed is None else f"{self.seed}/{self._deals}"[-400:]
        self._switch_to(self._dealt(seed))

    def choose(self, first: int | None = None, level: str | None = None) -> None:
        """Set who starts, or the bots' level: at once if nobody has played yet."""
        self.next_first = self.next_first if first is None else first
        self.next_level = level or self.next_level
        if self.choices_apply_now:
            game = self._dealt(self.game.seed)
            state_of(game).helped = self.state.helped  # The cards lie as they did.
            self._switch_to(game)

    @property
    def choices_apply_now(self) -> bool:
        return self.undo_point() is None and self.game is not self.given

    def take_up(self, game: Game, time: int | None, outdated: Collection[Game] = ()) -> None:
        """Put a saved game on the board, with its own players and options. Older copies go."""
        self._leave()
        self._earlier = [old for old in self._earlier if old is not game and old not in outdated]
        if time is not None:
            self.times[game] = time
        if not game.is_over:
            state_of(game).helped |= self.aids
        self.seating = self.asked_for.for_any_game(game)
        self.next_first, self.next_level = game.first, None
        self._switch_to(game)

    def _leave(self) -> None:
        self.note_aids()
        if self.is_begun or (self.game is self.given and self.state.steps):
            self._earlier.append(self.game)

    def _dealt(self, seed: Seed | None) -> Game:
        if self.next_level:
            self.seating = self.seating.at_level(self.next_level)
        names, first = self.seating.names, self.next_first
        options = self.game_rules if self.given or self.has_other_rules else self.options
        return new_game(self.rules.name, names, seed, first=first, **options)

    def _switch_to(self, game: Game) -> None:
        self.state.watchers.remove(self._moved)
        self.game, self.first_version = game, self.version + 1
        self.cover.let_go()
        self._sit_down()
        self._changed()

    def _sit_down(self) -> None:
        # Only looking at a finished game, or at another table's, does not change who played it.
        if not self.game.is_over and not self.state.watchers:
            self.state.players = self.seating.players
        if not self.game.is_over and self.state.prepared is None:
            self.state.prepared = len(self.state.steps)
        self.state.was_on_a_table = True
        self.state.watchers.append(self._moved)

    def _moved(self) -> None:
        self.times[self.game] = now()
        if self.game not in _being_clicked:
            MOVED_BY_CODE.add(self.game)
        self.state.helped |= self.aids
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        self.bot_problem = ""
        self.cover.follow(self.game, self.seating.people)
        self.on_change()


@contextmanager
def _clicked(game: Game) -> Iterator[None]:
    _being_clicked.add(game)
    try:
        yield
    finally:
        _being_clicked.discard(game)


@cache
def _usual_rules(name: str) -> Options:
    return new_game(name, seed=0).options


def _catch_up(given: Game, saved: Game) -> bool:
    """Play a saved game's further moves in the game that a cell gave, if they are one game."""
    steps, later = state_of(given).steps, state_of(saved).steps
    same_moves = all(ours.move == theirs.move for ours, theirs in zip(steps, later, strict=False))
    if not same_moves or given.after(0).peek() != saved.after(0).peek():
        return False
    trial, further = given.copy(), later[len(steps) :]
    try:
        for step in further:
            trial.play(step.move)
    except MoveError:  # Its prepared rolls have been changed.
        return False
    for step in further:
        state_of(given).apply(step.move)
    state_of(given).helped |= state_of(saved).helped
    return True
