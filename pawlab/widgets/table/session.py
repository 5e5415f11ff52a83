"""The games played at one table: whose move it is, bots, undo, new games and autosaves."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.core.randomness import Seed
from pawlab.engine.bots import Bot, as_bot
from pawlab.engine.game import Game, new_game, state_of
from pawlab.engine.state import GameState
from pawlab.support.errors import BotError, IllegalMoveError, MoveError
from pawlab.support.tracebacks import learner_lines
from pawlab.widgets.table.autosave import Autosave, discard
from pawlab.widgets.table.seating import Seating


class Offer(NamedTuple):
    """A game that the player may go back to."""

    path: Path | None
    """Its autosave. In a lesson there is none, since the workbook holds every game."""
    game: Game


class Session:
    def __init__(
        self,
        game: Game,
        seating: Seating,
        seed: Seed | None,
        options: Mapping[str, Any],
        autosave: Autosave | None,
        on_change: Callable[[], None],
        continued: bool,
    ) -> None:
        self.game, self.seating, self.autosave = game, seating, autosave
        self.rules = seating.rules
        self.version = 0
        self.offer: Offer | None = None
        self.bot_problem = self.saving_problem = ""
        self.next_first = game.first
        self.next_level: str | None = None
        self._seed, self._options, self._on_change = seed, options, on_change
        self._earlier: list[Game] = []
        self._deals = 1
        # A game that was handed in is a position that somebody set up: it is never dealt again,
        # and Undo stops where it began.
        self._given, self._given_moves = (game if continued else None), len(self.state.steps)
        self._sit_down()

    @property
    def state(self) -> GameState:
        return state_of(self.game)

    @property
    def games(self) -> list[Game]:
        """All that were begun here, ending with the one on the board."""
        return [*self._earlier, self.game]

    @property
    def finished_games(self) -> list[Game]:
        return [game for game in self.games if game.is_over]

    def choices(self) -> dict[str, Any]:
        """What `resume` needs, besides the games."""
        return {
            "deals": self._deals,
            "next_first": self.next_first,
            "next_level": self.next_level,
            "given_moves": self._given_moves,
        }

    def resume(self, games: list[Game], choices: Mapping[str, Any]) -> bool:
        """Go on from an earlier sitting, unless that was given another position than this one."""
        if given := self._given:
            saved = next((game for game in games if game.seed == given.seed), None)
            if saved is None or not _catch_up(given, saved):
                return False
            games = [given if game is saved else game for game in games]
            self._given_moves = min(self._given_moves, choices["given_moves"])
        self.state.watchers.remove(self._moved)
        *self._earlier, self.game = games
        self.seating = self.seating.for_game(self.game)
        self._deals = choices["deals"]
        self.next_first = choices["next_first"] % len(self.game.names)
        self.next_level = (
            choices["next_level"] if choices["next_level"] in self.rules.levels else None
        )
        self._sit_down()
        if self._earlier and not self._earlier[-1].is_over and self.undo_point() is None:
            self.offer = Offer(None, self._earlier[-1])
        return True

    @property
    def bot_to_move(self) -> Bot | None:
        return None if self.game.is_over else self.seating.bot_at(self.game.player)

    @property
    def person_to_move(self) -> bool:
        return not self.game.is_over and self.bot_to_move is None

    def play(self, move: str) -> None:
        """A person's move."""
        if self.bot_to_move:
            raise IllegalMoveError(f"Wait: {self.game.names[self.game.player]} is still playing.")
        self._make(move)

    def _make(self, move: str) -> None:
        self.state.legal(move)  # A refused move changes nothing.
        self.state.players = self.seating.players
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
        if not self.rules.text.has_hands:
            return "\n".join([f"The bot {bot.name} {error._problem}.", *learner_lines(error)])
        rest = "The rest could show its hand. To see it, run pawlab.Bot(my_bot).choose(table.game)."
        return "\n".join(
            [f"The bot {bot.name} {error._bare_problem}.", *learner_lines(error), rest]
        )

    def replace_bot(self, strategy: str) -> None:
        if self.bot_to_move:
            self.seating = self.seating.with_bot(self.game.player, strategy)
            self.move_bot()

    def undo_point(self) -> int | None:
        """The number of moves before a person's last one; with no people, before the last."""
        people, steps = self.seating.people, self.state.steps
        numbers = range(self._given_moves if self.game is self._given else 0, len(steps))
        return next((n for n in reversed(numbers) if not people or steps[n].seat in people), None)

    def undo(self) -> None:
        if (moves := self.undo_point()) is not None:
            self.state.rewind(moves)

    def deal_again(self) -> None:
        """Start the next game. The one before stays on offer, in case the click was a slip."""
        old = self.game
        if self.state.steps:
            self._earlier.append(old)
            self.offer = (
                None if old.is_over else Offer(self.autosave.path if self.autosave else None, old)
            )
            if self.autosave:
                self.autosave.start_another_file()
        self._deals += 1
        self._start(None if self._seed is None else f"{self._seed}/{self._deals}"[-400:])

    def choose(self, first: int | None = None, level: str | None = None) -> None:
        """Set who starts, or the bots' level: at once if nobody has played yet."""
        self.next_first = self.next_first if first is None else first
        self.next_level = level or self.next_level
        if self.choices_apply_now:
            self._start(self.game.seed)

    @property
    def choices_apply_now(self) -> bool:
        return self.undo_point() is None and self.game is not self._given

    def accept_offer(self) -> None:
        if offer := self.offer:
            self.offer = None
            self._earlier = [game for game in self._earlier if game is not offer.game]
            self.seating = self.seating.for_game(offer.game)
            self._switch_to(offer.game)
            self._save()
            if offer.path and not self.saving_problem:
                discard(offer.path)

    def _start(self, seed: Seed | None) -> None:
        if self.next_level:
            self.seating = self.seating.at_level(self.next_level)
        names, first = self.seating.names, self.next_first
        self._switch_to(new_game(self.rules.name, names, seed, first=first, **self._options))

    def _switch_to(self, game: Game) -> None:
        self.state.watchers.remove(self._moved)
        self.game = game
        self._sit_down()
        self._changed()

    def _sit_down(self) -> None:
        # Only looking at a finished game, or at another table's, does not change who played it.
        if not self.game.is_over and not self.state.watchers:
            self.state.players = self.seating.players
        self.state.watchers.append(self._moved)

    def _moved(self) -> None:
        if self.undo_point() is not None and self.seating.people:
            self.offer = None
        try:
            self._changed()  # First, so that the board does not wait for the disk.
        finally:
            self._save()

    def _save(self) -> None:
        # While an older game is on offer, a bot's opening moves must not become the newest save.
        if self.autosave and (self.offer is None or not self.seating.people):
            self.autosave.write(self.game)
            if self.autosave.problem != self.saving_problem:
                self.saving_problem = self.autosave.problem
                self._on_change()

    def _changed(self) -> None:
        self.version += 1
        self.bot_problem = ""
        self._on_change()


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
    return True
