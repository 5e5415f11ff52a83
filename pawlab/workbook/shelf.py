"""Documents in a store, kept safe: a bad file is never written over, and a failed write waits."""

import re
import secrets
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from pawlab.support.errors import FileError
from pawlab.workbook import documents, kinds
from pawlab.workbook.clock import Clock
from pawlab.workbook.documents import Fields, Kind, UnusableError, content, is_work, kind_of, tag
from pawlab.workbook.effort import CONTESTED
from pawlab.workbook.history import History, Pen, Rival, after, as_rival
from pawlab.workbook.merging import merged
from pawlab.workbook.stores import MemoryStore, Store

# A document that replaces an unusable one stands beside it: start.json, start~2.json, ...
_NAME = re.compile(r"(.*/[a-z][a-z0-9_-]*)(?:~([1-9]\d{0,5}))?\.json")


class Shelf:
    """It reads the store afresh each time, since another kernel may be using it too.

    What it gives is shared between readers, so a change is made to a copy.
    """

    def __init__(self, store: Store | None = None) -> None:
        """With no store, the work lasts only as long as this shelf."""
        self.store, self.is_lasting = store or MemoryStore(), store is not None
        self.unusable: dict[str, str] = {}
        """What is wrong with each bad file that was met, by its name."""
        self.watchers: list[Callable[[str], None]] = []
        """Each is told the key of every document that is written."""
        self.clock, self._id = Clock(), secrets.token_hex(8)
        self._known: dict[str, Fields] = {}
        self._last_parsed: dict[str, tuple[bytes, Fields]] = {}
        """By name. Every card reads its documents after every cell, and few have changed."""
        self._unsaved: set[str] = set()
        self._delayed: set[str] = set()
        self._unlisted: set[str] = set()

    @property
    def is_behind(self) -> bool:
        """Whether some work is in this kernel only."""
        return bool(self._unsaved)

    def read(self, key: str) -> Fields | None:
        return self._read(key, self._editions(key.rpartition("/")[0]).get(key, []))

    def read_as(self, kind: type[Kind], key: str) -> Kind | None:
        return None if (fields := self.read(key)) is None else documents.as_kind(kind, fields)

    def read_all(self, folder: str, *only: str) -> dict[str, Fields]:
        """The documents under a folder, or `only` some kinds of them, by the rest of their keys."""
        editions = self._editions(folder)
        keys = sorted({*editions, *(key for key in self._known if key.startswith(f"{folder}/"))})
        wanted = (key for key in keys if not only or kind_of(key) in only)
        found = ((key, self._read(key, editions.get(key, []))) for key in wanted)
        return {key[len(folder) + 1 :]: fields for key, fields in found if fields is not None}

    def stored_keys(self, folder: str) -> list[str]:
        return list(self._editions(folder))

    def write(self, key: str, fields: Mapping[str, Any]) -> None:
        """Never raises: a full disk must not stop a lesson. Earlier failures are tried again."""
        self._known[key] = dict(fields)
        self._unsaved.add(key)
        for waiting in sorted(self._unsaved):
            try:
                name = self._name_to_write(waiting)
                self.store.write(name, documents.encode(self._known[waiting]))
            except FileError:
                self._delayed.add(waiting)
                continue
            self._unsaved.discard(waiting)
            self._delayed.discard(waiting)
        for watcher in self.watchers:
            watcher(key)

    def load_clock(self) -> None:
        kept = self.read_as(kinds.Clock, self.own_key("clock"))
        self.clock.error = kept["error"] if kept else 0

    def set_clock(self, true_time: int) -> None:
        """It is kept, for work that is done while the class cannot be reached."""
        if self.clock.correct(true_time):
            self.write(self.own_key("clock"), kinds.Clock(error=self.clock.error))

    def own_key(self, kind: str) -> str:
        """Of a document that is about this computer and its user."""
        return f"names/{kind}-{self.store.owner()}"

    def pen(self, key: str) -> Pen:
        # A document may be merged with one of the same name from another folder.
        return Pen(tag((self._id, key)), self.clock.now())

    def change(self, key: str, fields: Fields, is_act: bool = False) -> None:
        """Write a learner's work, with what it follows. `is_act` says that they chose it."""
        if not self.is_lasting:
            self.write(key, content(fields))
            return
        touched = (CONTESTED[kind_of(key)],) if is_act else ()
        earlier = self.read(key)
        if (later := after(key, earlier, fields, self.pen(key), touched)) is not earlier:
            self.write(key, later)

    def merge(self, key: str, other: Fields) -> bool:
        """Take in another copy. Returns whether that changed anything."""
        own = self.read(key)
        whole = other if own is None else merged(key, own, other)
        if whole != own:
            self.write(key, whole)
        return whole != own

    def set_rivals(self, key: str, values: list[Any], dropped: Collection[str]) -> None:
        """Add other versions to a document, and drop some by their ids."""
        if self.is_lasting and (fields := self.read(key)):
            history, pen = History.of(key, fields), self.pen(key)
            history.rivals = [rival for rival in history.rivals if rival.id not in dropped]
            # They came before what is on show.
            earlier = pen._replace(time=max(1, as_rival(key, fields).change.time - 1))
            history.rivals += [Rival(history.add(earlier), value) for value in values]
            history.add(pen)
            self.write(key, history.onto(key, fields))

    def remove(self, key: str) -> None:
        self._known.pop(key, None)
        self._unsaved.discard(key)
        for _, name in self._editions(key.rpartition("/")[0]).get(key, []):
            if self._parsed(key, name) is not None:
                self.store.remove(name)

    def _read(self, key: str, editions: list[tuple[int, str]]) -> Fields | None:
        if key not in self._unsaved:
            usable = [it for _, name in editions if (it := self._parsed(key, name)) is not None]
            if usable:
                stored = usable[-1]
                known, self._known[key] = self._known.get(key, stored), stored
                # Another kernel may have written without seeing what this one had.
                if known != stored and is_work(key) and "history" in known:
                    is_later = History.of(key, stored).covers(History.of(key, known))
                    if not is_later and (whole := merged(key, known, stored)) != stored:
                        self.write(key, whole)
            elif key in self._known:  # Its file was deleted or spoilt while we had it open.
                self.write(key, self._known[key])
        return self._known.get(key)

    def _parsed(self, key: str, name: str) -> Fields | None:
        try:
            data, last = self.store.read(name), self._last_parsed.get(name)
            if last is None or last[0] != data:
                last = self._last_parsed[name] = data, documents.parse(key, data)
            return last[1]
        except (FileError, UnusableError) as error:
            self.unusable[name] = "cannot be read" if isinstance(error, FileError) else str(error)
            return None

    def _name_to_write(self, key: str) -> str:
        if not (editions := self._listed(key.rpartition("/")[0]).get(key)):
            return f"{key}.json"
        number, name = editions[-1]
        # A file that could not be seen when the lesson opened holds work that this kernel lacks.
        if any(key.startswith(f"{unlisted}/") for unlisted in self._unlisted):
            raise FileError(f"{name} was out of reach when it was needed.")
        if (stored := self._parsed(key, name)) is None or name in self.unusable:
            return f"{key}~{number + 1}.json"
        if key in self._delayed and is_work(key):  # Another kernel may have written it meanwhile.
            self._known[key] = merged(key, self._known[key], stored)
        return name

    def _editions(self, folder: str) -> dict[str, list[tuple[int, str]]]:
        try:
            return self._listed(folder)
        except FileError:
            if not any(key.startswith(f"{folder}/") for key in self._known):
                self._unlisted.add(folder)
            return {}

    def _listed(self, folder: str) -> dict[str, list[tuple[int, str]]]:
        found: dict[str, list[tuple[int, str]]] = {}
        for name in self.store.names(folder):
            if edition := _edition_of(name):
                found.setdefault(edition[0], []).append((edition[1], name))
        return {key: sorted(editions) for key, editions in found.items()}


@lru_cache(maxsize=4096)
def _edition_of(name: str) -> tuple[str, int] | None:
    """The key of the document that a file holds, and which of its files that is."""
    match = _NAME.fullmatch(name)
    return (match[1], int(match[2] or 1)) if match and documents.is_known(match[1]) else None
