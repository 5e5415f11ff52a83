"""The games that a table can go back to: its own earlier ones, and those kept by other tables."""

from collections.abc import Callable, Collection, Hashable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pawlab.games.engine.game import Game
from pawlab.widgets.table.autosave import Autosave, File
from pawlab.widgets.table.kept_games import KeptGames
from pawlab.widgets.table.session import Session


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


class SavedGames:
    def __init__(self, session: Session, kept: KeptGames | None) -> None:
        self._session, self._autosave, self._kept = session, session.autosave, kept

    def all(self) -> list[SavedGame]:
        """The latest first, without the one on the board."""
        games = [*self._earlier()]
        if autosave := self._autosave:
            games += [self._filed(autosave, file) for file in autosave.others()]
        if kept := self._kept:
            games += [
                self._in_hand(game, time, "another window", identity)
                for identity, game, time in kept.set_aside()
            ]
        return sorted(games, key=lambda game: -(game.time or 0))

    def likeliest(self, busy: Collection[str]) -> SavedGame | None:
        """The one that a person who has just run this cell has come back for."""
        autosave = self._autosave
        file = autosave and autosave.likeliest(autosave.others(), busy)
        return self._filed(autosave, file) if autosave and file else None

    def just_left(self) -> SavedGame | None:
        """The unfinished game that New game took off the board."""
        last = next(self._earlier(), None)
        return last if last and not last.is_over else None

    def has_gone_on_elsewhere(self) -> bool:
        return self._is_stale(self._session.game)

    def catch_up(self) -> None:
        """Put on the board whatever was played last, of this game or in this cell."""
        session, autosave = self._session, self._autosave
        if autosave:
            own, ours = autosave.paths.get(session.game), session.times.get(session.game, 0)
            for file in autosave.others():
                if file.path == own or (autosave.is_from_this_cell(file) and file.note.time > ours):
                    self._open(autosave, file.path)
                    return

    def unreadable(self) -> int:
        return self._autosave.unreadable if self._autosave else 0

    def _is_stale(self, game: Game) -> bool:
        return bool(self._autosave and self._autosave.has_gone_on_elsewhere(game))

    def _earlier(self) -> Iterator[SavedGame]:
        for game in reversed(self._session.games[:-1]):
            if not self._is_stale(game):
                yield self._in_hand(game, self._session.times.get(game), "this board", game)

    def _in_hand(self, game: Game, time: int | None, origin: str, identity: Hashable) -> SavedGame:
        open_it = partial(self._session.take_up, game, time)
        return SavedGame(identity, game.names, game.turns, game.is_over, time, origin, open_it)

    def _filed(self, autosave: Autosave, file: File) -> SavedGame:
        note, names = file.note, tuple(map(str, file.save.players))
        origin = (
            "this cell" if autosave.is_from_this_cell(file) else note.notebook or "another cell"
        )
        if not autosave.player.owns(note):
            origin = "someone who gave no name"
        open_it = partial(self._open, autosave, file.path)
        return SavedGame(file.path, names, note.turns, note.is_over, note.time, origin, open_it)

    def _open(self, autosave: Autosave, path: Path) -> None:
        game, file = autosave.open(path)
        outdated = [old for old, at in autosave.paths.items() if at == path]
        for old in outdated:
            del autosave.paths[old]
        self._session.take_up(game, file.note.time, outdated, by_name=not file.save.played_by)
        autosave.take_over(game, file)
        self._session.tell_saving_problem()
