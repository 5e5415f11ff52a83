"""Saving a table's game after every move, and finding it again when its cell is run again."""

import contextlib
import hashlib
import os
import secrets
import time
from collections.abc import Collection
from pathlib import Path

from pawlab.engine.game import Game, load_game, save_of
from pawlab.engine.save_format import write_save
from pawlab.support.errors import FileError, PawlabError
from pawlab.support.files import delete_patiently, make_private_folder

MOST_KEPT = 40
MOST_DAYS = 60
_PATTERN = "autosave-*-*-*-*.json"


def _tag(value: object) -> str:
    return hashlib.blake2b(ascii(value).encode(), digest_size=4).hexdigest()


def _newest_first(paths: Collection[Path]) -> list[tuple[float, Path]]:
    dated = []
    for path in paths:
        with contextlib.suppress(OSError):  # Another kernel may be tidying the same folder.
            dated.append((path.stat().st_mtime, path))
    return sorted(dated, reverse=True)


class Autosave:
    """One table's file: an ordinary save, named for the table's set-up, its cell and its seed."""

    def __init__(self, setup: object, cell: str, seed: object) -> None:
        self._folder = Path(os.environ.get("PAWLAB_AUTOSAVES") or "pawlab-autosaves").absolute()
        # Notebooks in one folder can share a cell's id, so the cell's tag names its notebook too.
        notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        self._setup, self._cell, self._seed = _tag(setup), _tag((notebook, cell)), _tag(seed)
        self.problem = ""
        self.start_another_file()

    def start_another_file(self) -> None:
        name = "-".join(["autosave", self._setup, self._cell, self._seed, secrets.token_hex(4)])
        self.path = self._folder / f"{name}.json"
        self._written = False

    def write(self, game: Game) -> None:
        """Never raises: a folder that cannot be written must not stop a game."""
        try:
            if not self._written:
                make_private_folder(self._folder)
                self._tidy()
            write_save(save_of(game), self.path, durable=False)
        except (OSError, FileError):
            self._written = False
            self.problem = (
                f"This game is not being saved, because the folder {self._folder.name} cannot "
                "be written. You can still play."
            )
        else:
            self._written, self.problem = True, ""

    def earlier_game(self, taken: Collection[Path]) -> tuple[Path, Game] | None:
        """The newest game of this set-up from this cell, or else an unfinished one of this seed."""
        for cell, seed in ((self._cell, "*"), ("*", self._seed)):
            for _, path in _newest_first(self._files(f"autosave-{self._setup}-{cell}-{seed}-*")):
                if path in taken:
                    continue
                with contextlib.suppress(PawlabError):
                    game = load_game(path)
                    if game.history and not (cell == "*" and game.is_over):
                        return path, game
        return None

    def _files(self, pattern: str) -> list[Path]:
        try:
            return list(self._folder.glob(pattern))
        except OSError:
            return []

    def _tidy(self) -> None:
        oldest = time.time() - MOST_DAYS * 86_400
        for place, (changed, path) in enumerate(_newest_first(self._files(_PATTERN)), start=1):
            if place >= MOST_KEPT or changed < oldest:
                discard(path)


def discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        delete_patiently(path)
