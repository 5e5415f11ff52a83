"""The files in a folder or a zip, at any depth. Nothing is ever unpacked to the disk."""

import io
import os
import re
import stat
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pawlab.support.errors import FileError
from pawlab.support.files import read_bytes
from pawlab.support.words import printable

MAX_ENTRIES = 100_000
MAX_DEPTH = 3
MAX_INNER_ZIP = 100_000_000
# A zip may give this much, and this many times its own size. Notebooks swell about tenfold.
FREE_BYTES, MAX_SWELLING = 50_000_000, 100

WORKBOOK = "pawlab-work"
_OUR_FOLDERS = ("pawlab-autosaves", "pawlab-course")
_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", *_OUR_FOLDERS)
_OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz")
_ESCAPES = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ENTRY_MARK = b"PK\x01\x02"


class File(NamedTuple):
    name: str
    """Its path in the collection, in which a zip is like a folder. No two are the same."""
    read: Callable[[int], bytes]
    """Given the most bytes to accept. A FileError names the file and the fault."""


class Collection:
    """Read each file as it is given: its zip is closed afterwards."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.problems: list[str] = []
        """A sentence for everything that is neither given nor mere litter."""
        self.workbooks: set[str] = set()
        """The folders that hold a learner's own workbook, whose files are not given."""
        self._entries = self._allowance = 0
        self._names: Counter[str] = Counter()

    def __iter__(self) -> Iterator[File]:
        if not os.path.isdir(self._path):  # noqa: PTH112 - Path.is_dir raises on a long name.
            yield from self._zip_on_disk(self._path, "")
            return
        for path in sorted(self._listed()):
            name = self._label(path)
            if name.lower().endswith(".zip") and os.path.isfile(path):  # noqa: PTH113
                yield from self._or_named(self._zip_on_disk(path, name))
            else:
                yield from self._plain(name, partial(_read_file, path, name))

    def _label(self, path: Path) -> str:
        return _clean(path.relative_to(self._path).as_posix())

    def _listed(self) -> Iterator[Path]:
        waiting = [self._path]
        while waiting:
            folder = waiting.pop()
            try:
                with os.scandir(folder) as listing:
                    for entry in listing:
                        self._count(1)
                        path = folder / entry.name
                        if self._is_passed_over(name := self._label(path)):
                            continue
                        if entry.is_dir(follow_symlinks=False):
                            waiting.append(path)
                        elif entry.is_symlink() and entry.is_dir():
                            self.problems.append(f"{name} is a link: copy its files here.")
                        else:
                            yield path
            except OSError as error:
                self.problems.append(f"{printable(str(folder))} cannot be read: {error.strerror}.")

    def _is_passed_over(self, name: str) -> bool:
        parts = name.split("/")
        if any(part.startswith((".", "~$")) or part in _LITTER for part in parts):
            return True
        if WORKBOOK in parts:
            self.workbooks.add("/".join(parts[: parts.index(WORKBOOK)]))
        return WORKBOOK in parts

    def _count(self, entries: int) -> None:
        self._entries += entries
        if self._entries > MAX_ENTRIES:
            raise _too_many(self._path)

    def _plain(self, name: str, read: Callable[[int], bytes]) -> Iterator[File]:
        if name.lower().endswith(_OTHER_ARCHIVES):
            self.problems.append(f"{name} is an archive, but not a zip: unpack it first.")
            return
        self._names[name] += 1  # A zip can hold one name twice.
        yield File(name if self._names[name] == 1 else f"{name} ({self._names[name]})", read)

    def _or_named(self, files: Iterator[File]) -> Iterator[File]:
        """One learner's bad zip does not stop the class's."""
        try:
            yield from files
        except FileError as error:
            if self._entries > MAX_ENTRIES:
                raise
            self.problems.append(str(error))

    def _zip_on_disk(self, path: Path, name: str) -> Iterator[File]:
        try:
            self._allowance = FREE_BYTES + MAX_SWELLING * path.stat().st_size
        except OSError as error:
            raise FileError(f"{name or path} cannot be read: {error.strerror}.") from None
        yield from self._members(path, name, 1)

    def _members(self, source: Path | io.BytesIO, name: str, depth: int) -> Iterator[File]:
        title = name or printable(str(self._path))
        try:
            archive = zipfile.ZipFile(source)
        except Exception:  # A broken archive can raise nearly anything.
            raise FileError(f"{title} is damaged or is not a zip: download it again.") from None
        with archive:
            parts = archive.infolist()
            if len(parts) > MAX_ENTRIES:
                raise _too_many(title)
            self._count(len(parts))
            if depth > 1 and sum(part.file_size for part in parts) > self._allowance:
                raise _swollen(title)
            if not any(part.file_size for part in parts):
                self.problems.append(f"{title} holds nothing: ask for it again.")
            for inner, part in sorted(((_name_of(p), p) for p in parts), key=lambda it: it[0]):
                whole = f"{name}/{inner}" if name else inner
                read = partial(self._read_part, archive, part, whole)
                if self._allowance < 0:
                    raise _swollen(title)
                if _ESCAPES.search(inner):
                    self.problems.append(f"{whole} has a path that leads out of its zip.")
                elif inner.endswith("/") or not inner or self._is_passed_over(whole):
                    continue
                elif stat.S_ISLNK(part.external_attr >> 16):
                    self.problems.append(f"{whole} is a link: ask for the file itself.")
                elif inner.lower().endswith(".zip"):
                    yield from self._or_named(self._inner_zip(read, whole, depth + 1))
                else:
                    yield from self._plain(whole, read)

    def _inner_zip(self, read: Callable[[int], bytes], name: str, depth: int) -> Iterator[File]:
        if depth > MAX_DEPTH:
            raise FileError(f"{name} is inside {MAX_DEPTH} other zips: unpack it first.")
        data = read(MAX_INNER_ZIP)
        if data.count(_ENTRY_MARK) > MAX_ENTRIES:  # Before ZipFile makes an object for each.
            raise _too_many(name)
        yield from self._members(io.BytesIO(data), name, depth)

    def _read_part(
        self, archive: zipfile.ZipFile, part: zipfile.ZipInfo, name: str, most: int
    ) -> bytes:
        if part.file_size > most:
            raise FileError(f"{name} is too large: the limit is {most / 1e6:g} MB.")
        self._allowance -= part.file_size
        return contents(archive, part, name)


def contents(archive: zipfile.ZipFile, part: zipfile.ZipInfo, name: str) -> bytes:
    """No more bytes than the part claims to hold."""
    if part.flag_bits & _ENCRYPTED:
        raise FileError(f"{name} is locked with a password: unpack it first.")
    # Only these two methods, read with a size, stop unpacking at that size.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FileError(f"{name} is packed in an unusual way: unpack it first.")
    try:
        with archive.open(part) as file:
            return file.read(part.file_size + 1)
    except Exception:
        raise FileError(f"{name} is damaged: download it again.") from None


def _read_file(path: Path, name: str, most: int) -> bytes:
    try:
        return read_bytes(path, most)
    except FileError as error:
        raise FileError(printable(str(error).replace(str(path), name))) from None


def _name_of(part: zipfile.ZipInfo) -> str:
    name = part.filename
    if not part.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    return re.sub(r"(?<![^/])\./", "", _clean(name.replace("\\", "/")))


def _clean(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name))


def _too_many(name: object) -> FileError:
    return FileError(
        f"{name} holds too much: the limit is {MAX_ENTRIES:,} files, so take one class at a time."
    )


def _swollen(name: str) -> FileError:
    return FileError(
        f"{name} is too large unpacked: the limit is {MAX_SWELLING} times a zip's own size."
    )
