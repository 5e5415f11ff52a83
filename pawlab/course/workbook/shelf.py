"""Documents in a store, kept safe: a bad file is never written over, and a failed write waits."""

import contextlib
import re
from collections.abc import Callable

from pawlab.course.workbook.documents import Fields, UnusableError, encode, is_known, parse
from pawlab.course.workbook.stores import MemoryStore, Store
from pawlab.support.errors import FileError

# A document that replaces an unusable one stands beside it: start.json, start~2.json, ...
_NAME = re.compile(r"(.*/[a-z][a-z0-9_-]*)(?:~([1-9]\d{0,5}))?\.json")


class Shelf:
    """It reads the store afresh each time, since another kernel may be using it too."""

    def __init__(self, store: Store | None = None) -> None:
        """With no store, the work lasts only as long as this shelf."""
        self.store, self.is_lasting = store or MemoryStore(), store is not None
        self.unusable: dict[str, str] = {}
        """What is wrong with each bad file that was met, by its name."""
        self.watchers: list[Callable[[str], None]] = []
        """Each is told the key of every document that is written."""
        self._known: dict[str, Fields] = {}
        self._unsaved: set[str] = set()
        self._unlisted: set[str] = set()

    @property
    def is_behind(self) -> bool:
        """Whether some work is in this kernel only."""
        return bool(self._unsaved)

    def read(self, key: str) -> Fields | None:
        return self._read(key, self._editions(key.rpartition("/")[0]).get(key, []))

    def read_all(self, folder: str) -> dict[str, Fields]:
        """The documents under a folder, by the rest of their keys."""
        editions = self._editions(folder)
        keys = sorted({*editions, *(key for key in self._known if key.startswith(f"{folder}/"))})
        found = ((key, self._read(key, editions.get(key, []))) for key in keys)
        return {key[len(folder) + 1 :]: fields for key, fields in found if fields is not None}

    def stored_keys(self, folder: str) -> list[str]:
        return list(self._editions(folder))

    def forget(self, folder: str) -> None:
        """Its work has moved, so it is not to be written back."""
        for key in [key for key in self._known if key.startswith(f"{folder}/")]:
            del self._known[key]
            self._unsaved.discard(key)

    def move_unusable(self, source: str, target: str) -> None:
        """Bad files go along as they are, so that they are still told of."""
        for name in [name for name in self.unusable if name.startswith(f"{source}/")]:
            with contextlib.suppress(FileError):
                if (moved := target + name.removeprefix(source)) not in self.store.names(target):
                    self.store.write(moved, self.store.read(name))
                    self.store.remove(name)
                    self.unusable[moved] = self.unusable.pop(name)

    def write(self, key: str, fields: Fields) -> None:
        """Never raises: a full disk must not stop a lesson. Earlier failures are tried again."""
        self._known[key] = fields
        self._unsaved.add(key)
        for waiting in sorted(self._unsaved):
            try:
                self.store.write(self._name_to_write(waiting), encode(self._known[waiting]))
            except FileError:
                continue
            self._unsaved.discard(waiting)
        for watcher in self.watchers:
            watcher(key)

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
                self._known[key] = usable[-1]
            elif key in self._known:  # Its file was deleted or spoilt while we had it open.
                self.write(key, self._known[key])
        return self._known.get(key)

    def _parsed(self, key: str, name: str) -> Fields | None:
        try:
            fields = parse(key, self.store.read(name))
        except (FileError, UnusableError) as error:
            self.unusable[name] = "cannot be read" if isinstance(error, FileError) else str(error)
            return None
        return fields

    def _name_to_write(self, key: str) -> str:
        folder = key.rpartition("/")[0]
        editions = self._listed(folder).get(key, [])
        if not editions:
            return f"{key}.json"
        number, name = editions[-1]
        # A file that could not be seen when the lesson opened holds work that this kernel lacks.
        if any(key.startswith(f"{unlisted}/") for unlisted in self._unlisted):
            raise FileError(f"{name} was out of reach when it was needed.")
        is_bad = self._parsed(key, name) is None or name in self.unusable
        return f"{key}~{number + 1}.json" if is_bad else name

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
            if (match := _NAME.fullmatch(name)) and is_known(match[1]):
                found.setdefault(match[1], []).append((int(match[2] or 1), name))
        return {key: sorted(editions) for key, editions in found.items()}
