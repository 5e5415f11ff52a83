"""The store: it is told of every change, and lists the games that a table can go back to."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pawlab.games.core.memories import Recent
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game, state_of
from pawlab.games.engine.players import OWN_BOT, Player
from pawlab.widgets.table.session import MOVED_BY_CODE, Options, Session


def bot_with(slots: int, name: str) -> Bot:
    """The opponent that `progress` matches to a learner's memory."""
    return Bot("greedy", Recent(slots), name)


def slots_in(game: Game) -> int | None:
    """Those of its one opponent, if that is such a bot. A save could only call it an own bot."""
    kind, bot = state_of(game).players[-1]
    if len(game.names) == 2 and kind == OWN_BOT and bot and isinstance(bot.memory, Recent):
        return bot.memory.k if bot == bot_with(bot.memory.k, bot.name) else None
    return None


def restored(game: Game, by_code: bool, slots: int | None) -> Game:
    """With what a store keeps beside its save."""
    if by_code:
        MOVED_BY_CODE.add(game)
    *others, last = (state := state_of(game)).players
    if slots is not None and last.kind == OWN_BOT:
        state.players = (*others, Player(OWN_BOT, bot_with(slots, game.names[-1])))
    return game


class SavedGame(NamedTuple):
    identity: Hashable
    names: tuple[str, ...]
    turns: int
    is_over: bool
    time: int | None
    """Of the last move, in milliseconds since 1970."""
    origin: str
    open: Callable[[], None]
    """Puts it on the board."""
    rules: Options
    """The options that deal its cards afresh."""


class GameStore:
    """It remembers what it last read or wrote, and writes over nothing that has changed since."""

    _session: Session
    claim: Hashable
    """What it writes under. Of two tables with one claim, the earlier gives way."""
    came_back_for: SavedGame | None = None
    """A game to offer to the person who has just run this cell."""
    can_catch_up = False
    """Whether a board that has been replaced can still be played on."""
    unreadable = 0
    """How many files were passed over at the last look."""

    def keep(self) -> None:
        """Write what has changed. It never raises: a full disk must not stop a game."""
        raise NotImplementedError

    def problem(self) -> str:
        """What stands in the way of saving, if anything."""
        raise NotImplementedError

    def _others(self) -> Iterator[SavedGame]:
        """Those that were not played on this board."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Put the latest position on a board that has been replaced."""

    def can_go_on(self) -> bool:
        return True

    def has_gone_on_elsewhere(self, game: Game) -> bool:
        return False

    def all(self) -> list[SavedGame]:
        """The latest first, without the one on the board."""
        return sorted([*self._earlier(), *self._others()], key=lambda game: -(game.time or 0))

    def just_left(self) -> SavedGame | None:
        """The unfinished game that New game took off the board."""
        last = next(self._earlier(), None)
        return last if last and not last.is_over else None

    def _earlier(self) -> Iterator[SavedGame]:
        for game in reversed(self._session.games[:-1]):
            if not self.has_gone_on_elsewhere(game):
                yield self._in_hand(game, self._session.times.get(game), "this board", game)

    def _in_hand(self, game: Game, time: int | None, origin: str, identity: Hashable) -> SavedGame:
        open_it = partial(self._session.take_up, game, time)
        rules = state_of(game).position.options_for_another()
        return SavedGame(
            identity, game.names, game.turns, game.is_over, time, origin, open_it, rules
        )
