"""A file for each game that is played outside a lesson, written after every move."""

import contextlib
import hashlib
import os
import secrets
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.games.engine.game import Game, game_from, save_of
from pawlab.games.engine.players import PERSON
from pawlab.games.engine.save_format import Save, blaming, read_save, write_save
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.entries import players_of
from pawlab.support.errors import FileError, PawlabError
from pawlab.support.files import delete_patiently, make_private_folder
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.shapes import fits
from pawlab.workbook import claims, seat

MOST_WATCHED = 40
"""Of the games between bots. One that a person has played is never deleted."""
_PATTERN = "autosave-*-*-*-*.json"


class Note(NamedTuple):
    """A save's `autosave` field."""

    time: int
    """Of the last move, in milliseconds since 1970."""
    turns: int
    is_over: bool
    notebook: str
    setup: str
    cell: str
    seed: str
    table: str
    """The one table that may write the file again. Empty for a file from release 0.1."""
    learner: str = ""
    """The id of whoever was at the computer, if that was known."""
    is_named: bool = False


class Player(NamedTuple):
    """Who is at the computer."""

    id: str = ""
    is_named: bool = False
    others: frozenset[str] = frozenset()
    """The ids whose work they have said is theirs."""

    def owns(self, note: Note) -> bool:
        # A name that is typed later does not make a game theirs.
        return (note.learner, note.is_named) == self[:2] or note.learner in self.others


_NOTE = Note.__annotations__ | {"time": range(10**15), "turns": range(10**9)}


class File(NamedTuple):
    path: Path
    save: Save
    note: Note

    @property
    def was_watched(self) -> bool:
        return PERSON not in (self.save.played_by or [PERSON])


def _player() -> Player:
    shelf = NOTEBOOK.shelf_if_any()
    if shelf is None or (learner := seat.occupant(shelf)) is None:
        return Player()
    return Player(learner.id, bool(learner.name), frozenset(claims.sources_of(shelf, learner)))


def _tag(value: object) -> str:
    return hashlib.blake2b(ascii(value).encode(), digest_size=4).hexdigest()


def _folders() -> list[Path]:
    """Where games are written, and then where release 0.1 wrote them after an `os.chdir`."""
    name = os.environ.get("PAWLAB_AUTOSAVES") or "pawlab-autosaves"
    folders = [beside_the_notebook(name)]
    with contextlib.suppress(OSError):  # The working folder may have been deleted.
        folders.append(Path(name).absolute())
    return list(dict.fromkeys(folders))


def _read(path: Path) -> File:
    """Raises FileError."""
    save = read_save(path)
    if isinstance(save.autosave, dict) and fits(
        note := Note._field_defaults | save.autosave, _NOTE
    ):
        return File(path, save, Note._make(note[name] for name in Note._fields))
    try:
        changed = max(0, path.stat().st_mtime_ns // 10**6)
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from None
    with blaming(path):
        game = game_from(save)
    setup, cell, seed = path.name.split("-")[1:4]
    return File(path, save, Note(changed, game.turns, game.is_over, "", setup, cell, seed, ""))


@lru_cache(maxsize=1024)
def _read_once(path: Path, *edition: Any) -> File | None:
    try:
        return _read(path)
    except PawlabError:
        return None


class Autosave:
    """One table's files. It writes over no file that another table has written since."""

    def __init__(self, game_name: str, setup: object, cell: str, seed: object) -> None:
        self._game_name, self._folders = game_name, _folders()
        # Notebooks in one folder can share a cell's id, so the cell's tag names its notebook too.
        self._notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        self._setup, self._cell, self._seed = _tag(setup), _tag((self._notebook, cell)), _tag(seed)
        self.player = _player()
        self.table = secrets.token_hex(4)
        self.problem = ""
        self.unreadable = 0
        """How many files were passed over at the last look."""
        self.paths: dict[Game, Path] = {}

    def write(self, game: Game, time: int) -> None:
        """Never raises: a folder that cannot be written must not stop a game."""
        path = self.paths.get(game)
        self._write(game, time, path if path and self._is_ours(path) else None)

    def forget(self, game: Game) -> None:
        """For a game whose every move has been taken back."""
        if (path := self.paths.pop(game, None)) and self._is_ours(path):
            _discard(path)

    def has_gone_on_elsewhere(self, game: Game) -> bool:
        with contextlib.suppress(PawlabError):
            return game in self.paths and _read(self.paths[game]).note.table != self.table
        return False

    def open(self, path: Path) -> tuple[Game, File]:
        """The game as the file has it now. Raises FileError."""
        file = _read(path)
        with blaming(path):
            return game_from(file.save), file

    def take_over(self, game: Game, file: File) -> None:
        """A game with no name may be someone else's, so it is copied and left as it is."""
        is_own, is_at_home = self.player.owns(file.note), file.path.parent == self._folders[0]
        self._write(game, file.note.time, file.path if is_own and is_at_home else None)
        if is_own and not is_at_home and not self.problem:
            _discard(file.path)

    def others(self) -> list[File]:
        """Other tables' games of this kind, this learner's or nameless, the latest first."""
        files, self.unreadable = self._files(self._folders)
        ours = (file for file in files if file.save.game == self._game_name and file.save.moves)
        allowed = (file for file in ours if self.player.owns(file.note) or not file.note.is_named)
        return [file for file in allowed if file.note.table != self.table]

    def likeliest(self, files: list[File], busy: Collection[str]) -> File | None:
        """The latest game of this cell and set-up, or else an unfinished one of this seed."""
        own = (file for file in files if self.player.owns(file.note))
        alike = [f for f in own if f.note.setup == self._setup and f.note.table not in busy]
        here = (file for file in alike if file.note.cell == self._cell)
        unfinished = (f for f in alike if f.note.seed == self._seed and not f.note.is_over)
        return next(here, None) or next(unfinished, None)

    def is_from_this_cell(self, file: File) -> bool:
        return file.note.cell == self._cell and self.player.owns(file.note)

    def _write(self, game: Game, time: int, path: Path | None) -> None:
        folder, tags = self._folders[0], (self._setup, self._cell, self._seed)
        note = Note(
            time, game.turns, game.is_over, self._notebook, *tags, self.table, *self.player[:2]
        )
        target = path or folder / f"autosave-{'-'.join(tags)}-{secrets.token_hex(4)}.json"
        try:
            make_private_folder(folder)
            write_save(save_of(game)._replace(autosave=note._asdict()), target, durable=False)
        except (OSError, FileError):
            self.problem = (
                f"This game is not being saved, because the folder {folder.name} cannot "
                "be written. You can still play."
            )
        else:
            self.paths[game], self.problem = target, ""
            if path is None and PERSON not in players_of(game):
                self._tidy()

    def _is_ours(self, path: Path) -> bool:
        try:
            return _read(path).note.table == self.table
        except PawlabError:
            return not os.path.lexists(path)

    @staticmethod
    def _files(folders: list[Path]) -> tuple[list[File], int]:
        """Those that can be read, the latest first, and the number of the rest."""
        found = []
        for folder in folders:
            with contextlib.suppress(OSError):
                for path in folder.glob(_PATTERN):
                    with contextlib.suppress(OSError):  # Another kernel may be tidying.
                        facts = path.stat()
                        found.append(
                            _read_once(path, facts.st_mtime_ns, facts.st_size, facts.st_ino)
                        )
        files = sorted(filter(None, found), key=lambda file: file.note.time, reverse=True)
        return files, len(found) - len(files)

    def _tidy(self) -> None:
        # A file that cannot be read may be from a newer pawlab, so it stays.
        files = self._files(self._folders[:1])[0]
        watched = [file for file in files if file.was_watched and file.save.game == self._game_name]
        for file in watched[MOST_WATCHED:]:
            if file.note.table != self.table:
                _discard(file.path)


def _discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        delete_patiently(path)
