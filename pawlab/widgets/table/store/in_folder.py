"""Outside a lesson each game is an autosave: a save with a note of when and where it was played."""

import contextlib
import hashlib
import os
import secrets
from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from pawlab.games.engine.game import Game, game_from, save_of, state_of
from pawlab.games.engine.players import PERSON
from pawlab.games.engine.save_format import Save, blaming, read_save, write_save
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import FileError, PawlabError
from pawlab.support.files import delete_patiently, make_private_folder
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.shapes import fits
from pawlab.support.words import brief
from pawlab.widgets.table.session import MOVED_BY_CODE, Options, Session
from pawlab.widgets.table.store.games import GameStore, SavedGame, restored, slots_in
from pawlab.workbook import claims, seat
from pawlab.workbook.clock import now
from pawlab.workbook.importers.bare_games import note_for, stray_folders, with_players
from pawlab.workbook.learners import Learner

MOST_WATCHED = 40
"""Of the games between bots. One that a person has played is never deleted."""
_CANNOT_SAVE = (
    "This game is not being saved, because the folder {} cannot be written. You can still play."
)


class Note(NamedTuple):
    """A save's `autosave` field."""

    time: int
    """Of the last move, in milliseconds since 1970."""
    turns: int
    is_over: bool
    setup: str
    cell: str
    seed: str
    notebook: str = ""
    table: str = ""
    """The one that wrote it."""
    learner: str = ""
    """The id of whoever was at the computer, if that was known."""
    is_named: bool = False
    by_code: bool = False
    slots: int | None = None
    """Of an opponent that was matched to their memory."""

    def is_of(self, learner: Learner, claimed: Collection[str]) -> bool:
        # A name that is typed later does not make a game theirs.
        is_same = (self.learner, self.is_named) == (learner.id, bool(learner.name))
        return is_same or self.learner in claimed


_NOTE = Note.__annotations__ | {"time": range(10**15), "turns": range(10**9)}
_NOTE["slots"] = range(10**6), type(None)


class File(NamedTuple):
    path: Path
    save: Save
    note: Note

    @property
    def was_watched(self) -> bool:
        return PERSON not in (self.save.played_by or [PERSON])


class InFolder(GameStore):
    can_catch_up = True

    def __init__(
        self, session: Session, setup: object, cell: str, seed: object, beside: list[GameStore]
    ) -> None:
        """The games of the tables `beside` it are on show, and so are not offered."""
        self._session, self._folders = session, autosave_folders()
        self._folder = self._folders[0]
        self.claim = table = secrets.token_hex(4)
        shelf = NOTEBOOK.shelf_if_any()
        occupant = seat.occupant(shelf) if shelf else None
        self._learner = learner = occupant or Learner()
        self._claimed = frozenset(claims.sources_of(shelf, learner) if shelf and occupant else ())
        """The ids whose work they have said is theirs."""
        # Notebooks in one folder can share a cell's id, so the cell's tag names its notebook too.
        notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        tags = _tag(setup), _tag((notebook, cell)), _tag(seed)
        self._note = Note(0, 0, False, *tags, notebook, table, learner.id, bool(learner.name))
        self._seen: dict[Game, File] = {}
        self._problem = ""
        self.came_back_for = self._likeliest([store.claim for store in beside])

    def keep(self) -> None:
        game, seen = self._session.game, self._seen.get(self._session.game)
        if not self._session.is_begun:
            # Every move has been taken back.
            if seen and seen.note.table == self.claim and _is_as_seen(self._seen.pop(game)):
                _discard(seen.path)
            return
        time = self._session.times.setdefault(game, now())
        note = self._note._replace(time=time, turns=game.turns, is_over=game.is_over)
        note = note._replace(by_code=game in MOVED_BY_CODE, slots=slots_in(game))
        save = save_of(game)._replace(autosave=note._asdict())
        if seen and seen.save == save:
            return
        old = seen.path if seen and _is_as_seen(seen) else None
        name = f"autosave-{note.setup}-{note.cell}-{note.seed}-{secrets.token_hex(4)}.json"
        path = old if old and old.parent == self._folder else self._folder / name
        try:
            make_private_folder(self._folder)
            write_save(save, path, durable=False)
        except (OSError, FileError):
            self._problem = _CANNOT_SAVE.format(self._folder.name)
            return
        self._seen[game], self._problem = File(path, save, note), ""
        if old and old != path:
            _discard(old)
        if old != path and self._seen[game].was_watched:
            self._tidy()

    def problem(self) -> str:
        return self._problem

    def has_gone_on_elsewhere(self, game: Game) -> bool:
        seen = self._seen.get(game)
        return bool(seen and (file := _read(seen.path)) and file.note != seen.note)

    def catch_up(self) -> None:
        """To whatever was played last, of this game or in this cell."""
        seen, time = self._seen.get(self._session.game), self._session.times.get(self._session.game)
        for file in self._files():
            is_later = self._is_from_this_cell(file) and file.note.time > (time or 0)
            if is_later or (seen and file.path == seen.path):
                self._open(file)
                return

    def _others(self) -> Iterator[SavedGame]:
        return map(self._listed, self._files())

    def _likeliest(self, busy: Collection[object]) -> SavedGame | None:
        """The latest game of this cell and set-up, or else an unfinished one of this seed."""
        own = (file for file in self._files() if self._is_own(file) and file.note.table not in busy)
        alike = [file for file in own if file.note.setup == self._note.setup]
        here = [file for file in alike if self._is_from_this_cell(file)]
        unfinished = [f for f in alike if f.note.seed == self._note.seed and not f.note.is_over]
        return next(map(self._listed, here + unfinished), None)

    def _listed(self, file: File) -> SavedGame:
        note, names = file.note, tuple(map(str, file.save.players))
        origin = "this cell" if self._is_from_this_cell(file) else note.notebook or "another cell"
        origin = origin if self._is_own(file) else "someone who gave no name"
        open_it = partial(self._open, file)
        about = names, note.turns, note.is_over, note.time, origin
        return SavedGame(file.path, *about, open_it, _rules_in(file.save))

    def _open(self, file: File) -> None:
        seats = self._session.asked_for
        with blaming(file.path):
            game = game_from(with_players(file.save, seats.names, seats.players))
            restored(game, file.note.by_code, file.note.slots)
        outdated = [old for old, seen in self._seen.items() if seen.path == file.path]
        # A game with no name may be someone else's, so it is copied and left as it is.
        if self._is_own(file):
            self._seen[game] = file
        self._session.take_up(game, file.note.time, outdated)

    def _is_own(self, file: File) -> bool:
        return file.note.is_of(self._learner, self._claimed)

    def _is_from_this_cell(self, file: File) -> bool:
        return file.note.cell == self._note.cell and self._is_own(file)

    def _files(self) -> list[File]:
        """Other tables' games of this kind, this learner's or nameless, the latest first."""
        files = (f for f in self._of_this_game(self._folders) if f.note.table != self.claim)
        return [f for f in files if f.save.moves and (self._is_own(f) or not f.note.is_named)]

    def _of_this_game(self, folders: Collection[Path]) -> list[File]:
        found = [file for folder in folders for file in files_in(folder)]
        self.unreadable = found.count(None)
        files = (file for file in found if file and file.save.game == self._session.game.name)
        return sorted(files, key=lambda file: file.note.time, reverse=True)

    def _tidy(self) -> None:
        # A file that cannot be read may be from a newer pawlab, so it stays.
        watched = [file for file in self._of_this_game([self._folder]) if file.was_watched]
        for file in watched[MOST_WATCHED:]:
            if file.note.table != self.claim:
                _discard(file.path)


def autosave_folders() -> list[Path]:
    """The first is the one to write in."""
    name = os.environ.get("PAWLAB_AUTOSAVES") or "pawlab-autosaves"
    return list(dict.fromkeys([beside_the_notebook(name), *stray_folders(name)]))


def _rules_in(save: Save) -> Options:
    try:
        opening = game_from(save._replace(moves=[], prepared=None))
    except PawlabError:  # Opening it will say what is wrong.
        return {name: brief(value) for name, value in save.options.items()}
    return state_of(opening).position.options_for_another()


def _tag(value: object) -> str:
    return hashlib.blake2b(ascii(value).encode(), digest_size=4).hexdigest()


def files_in(folder: Path) -> Iterator[File | None]:
    with contextlib.suppress(OSError):
        for path in folder.glob("autosave-*-*-*-*.json"):
            with contextlib.suppress(OSError):  # Another kernel may be tidying.
                facts = path.stat()
                yield _read_once(path, facts.st_mtime_ns, facts.st_size, facts.st_ino)


@lru_cache(maxsize=1024)
def _read_once(path: Path, *edition: int) -> File | None:
    return _read(path)


def _read(path: Path) -> File | None:
    try:
        save = read_save(path)
        note = Note._field_defaults | (save.autosave if isinstance(save.autosave, dict) else {})
        note = note if fits(note, _NOTE) else Note._field_defaults | note_for(path, save)
    except (OSError, PawlabError):
        return None
    return File(path, save, Note._make(note[name] for name in Note._fields))


def _is_as_seen(seen: File) -> bool:
    """Or gone. One that has been spoilt is not, and so is left alone."""
    file = _read(seen.path)
    return file.note == seen.note if file else not os.path.lexists(seen.path)


def _discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        delete_patiently(path)
