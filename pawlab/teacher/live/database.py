"""A class's SQLite file: its schema, its settings, and changes that are saved or fail whole."""

import contextlib
import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pawlab.support.errors import FileError
from pawlab.support.files import make_private_folder

FILE = "class.sqlite3"
APPLICATION = int.from_bytes(b"PAWC")

# The version of a file is how many of these it has had. Add to the list, and never edit it.
_MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE learners (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        personal_code TEXT NOT NULL UNIQUE,
        is_removed INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE keys (
        hash TEXT PRIMARY KEY,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
    );
    CREATE TABLE documents (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        try INTEGER NOT NULL,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        size INTEGER NOT NULL,
        fields TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, try, name)
    );
    CREATE INDEX documents_by_revision ON documents (learner, revision, size);
    CREATE INDEX documents_by_lesson ON documents (lesson, name);
    CREATE TABLE removed_entries (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, name)
    );
    """,
    # Marks of the learners who were deleted for good, so that their computers cannot enrol again.
    """
    CREATE TABLE erased (mark TEXT PRIMARY KEY);
    WITH RECURSIVE given (number) AS (
        SELECT seq FROM sqlite_sequence WHERE name = 'learners'
        UNION ALL SELECT number - 1 FROM given WHERE number > 1
    )
    INSERT INTO erased SELECT 'no. ' || number FROM given
    WHERE number NOT IN (SELECT number FROM learners);
    """,
    """
    CREATE TABLE comments (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        piece TEXT NOT NULL,
        title TEXT NOT NULL,
        answer TEXT NOT NULL,
        stamp TEXT NOT NULL,
        text TEXT NOT NULL,
        score TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, piece)
    );
    """,
)
VERSION = len(_MIGRATIONS)


class OpenAlreadyError(FileError):
    """Another process has the class."""


class Database:
    """It holds the file's lock until it is closed or its process ends, however that happens."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.problem = ""
        """Why the latest change could not be saved."""
        try:
            make_private_folder(folder)
            with contextlib.suppress(OSError):  # A memory stick may have no permissions.
                folder.chmod(0o700)
            self._connection = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise FileError(f"A class cannot be kept in {folder.parent}: {error}.") from None
        try:
            self._prepare()
        except BaseException as error:
            self.close()
            raise self._explained(error) if isinstance(error, sqlite3.Error) else error from None

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, values)

    def one(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(statement, *values).fetchall()
        return rows[0][0] if rows else None

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """When this ends without an error, the change is on the disk."""
        before = self._connection.total_changes
        try:
            with self._connection:
                self.run("BEGIN")
                yield
        except sqlite3.OperationalError as error:
            self.problem = f"The class cannot be saved in {self.path.parent}: {error}."
            raise FileError(self.problem) from None
        if self._connection.total_changes != before:
            self.problem = ""

    def change(self, statement: str, *values: object) -> None:
        with self.changing():
            self.run(statement, *values)

    def setting(self, name: str, otherwise: Any = None) -> Any:
        text = self.one("SELECT value FROM settings WHERE name = ?", name)
        return otherwise if text is None else json.loads(text)

    def keep(self, **settings: object) -> None:
        with self.changing():
            for name, value in settings.items():
                if self.setting(name) != value:
                    self.run("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def wipe_deleted(self) -> None:
        """The log of recent changes would otherwise still hold what has been deleted."""
        with contextlib.suppress(sqlite3.OperationalError):
            self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()

    def _prepare(self) -> None:
        self.run("PRAGMA locking_mode = EXCLUSIVE")
        version = self.one("PRAGMA user_version")
        is_empty = not self.one("SELECT count(*) FROM sqlite_master")
        if not is_empty and self.one("PRAGMA application_id") != APPLICATION:
            raise sqlite3.DatabaseError("it is not a class")
        if version > VERSION:
            raise FileError(
                f"{self.path} was made by a newer pawlab, and is left as it is: update pawlab."
            )
        # A Mac reaches the disk itself only with fullfsync.
        self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; BEGIN EXCLUSIVE; COMMIT;"
        )
        for number, script in enumerate(_MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {number};"
            self._connection.executescript(f"BEGIN; {script} {marks} COMMIT;")

    def _explained(self, error: sqlite3.Error) -> FileError:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            return OpenAlreadyError(
                f"The class in {self.path.parents[1]} is open already: use the links that it "
                "printed, or stop it with Ctrl+C there."
            )
        return FileError(f"{self.path} cannot be opened, and is left as it is: {error}.")
