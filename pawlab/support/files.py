"""Reading and writing users' files without losing anything."""

import json
import os
import re
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pawlab.support.errors import FileError, OptionError
from pawlab.support.words import brief, did_you_mean

PathLike = str | os.PathLike[str]

# No file system can store these. The surrogates left out stand for undecodable bytes.
_NOT_IN_NAMES = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")
# Windows' codes for a file that is open elsewhere: access denied, sharing and lock violation.
_HELD_OPEN = (5, 32, 33)
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.8)


def as_path(value: object) -> Path:
    name = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(name, str) or not name.strip() or _NOT_IN_NAMES.search(name):
        raise OptionError(f"A file's name must be text such as 'game.json', not {brief(value)}.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises on '~odd'.


def read_bytes(path: Path, most: int) -> bytes:
    """A file's contents, refusing one larger than `most` bytes without reading it all."""
    try:
        if path.exists() and not path.is_file():
            raise FileError(f"{path} is a folder or a device: give the name of a file.")
        with path.open("rb") as file:
            # Python sets aside as many bytes as are asked for, however small the file.
            size = min(os.fstat(file.fileno()).st_size, most)
            data = file.read(size + 1)
            if len(data) > size:
                data += file.read(most - size)
    except FileNotFoundError:
        neighbors = os.listdir(path.parent) if os.access(path.parent, os.R_OK) else []  # noqa: PTH208
        raise FileError(
            f"There is no file {path}{did_you_mean(path.name, neighbors)}: check its name."
        ) from None
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > most:
        raise FileError(f"{path} is too large: the limit is {most / 1e6:g} MB.")
    return data


def encoding_of(data: bytes) -> str:
    import chardet  # Here, since no lesson's start needs it.

    # It looks only at a long file's start, and UTF-8 is the likeliest to follow plain letters.
    return (chardet.detect(data)["encoding"] or "ascii").replace("ascii", "utf-8")


def decode(data: bytes) -> str:
    """The text of a user's file, in whatever encoding it was saved."""
    return data.decode(encoding_of(data), errors="replace")


def json_text(data: bytes) -> str:
    """JSON is in UTF-8, UTF-16 or UTF-32, and its first bytes say which, so nothing is guessed."""
    return data.decode(json.detect_encoding(data), errors="replace")


def rename_patiently(source: Path, target: Path) -> None:
    """Rename a file or a folder, over any file that has the new name. Raises OSError."""
    _patiently(lambda: source.replace(target))


def delete_patiently(path: Path) -> None:
    """Delete a file, if it is there. Raises OSError."""
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses while a virus scanner, an indexer or another kernel is reading the file."""
    for pause in _PAUSES:
        try:
            change()
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(pause)
    change()


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Write all of a file or none of it. `durable` also waits for the disk."""
    path = Path(os.path.realpath(path))  # Write through a link, not over it.
    draft = path.parent / f".pawlab-{secrets.token_hex(8)}.tmp"
    try:
        is_replacing = path.exists()
        if is_replacing and not path.is_file():
            raise FileError(f"{path} is a folder or a device: give the name of a file.")
        if is_replacing and not os.access(path, os.W_OK):
            raise FileError(f"{path} is read-only: choose another name.")
        try:
            with draft.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if is_replacing:
                with suppress(OSError):  # A memory stick may have no permissions to keep.
                    shutil.copymode(path, draft)
            rename_patiently(draft, path)
        finally:
            delete_patiently(draft)
    except FileNotFoundError:
        raise FileError(f"The folder {path.parent} does not exist: make it first.") from None
    except OSError as error:
        raise FileError(
            f"{path} cannot be written ({error.strerror}): try another place."
        ) from None


def spare_code(path: Path, doing: str, ending: str) -> None:
    """Refuse to write data over a notebook or a program. `doing` begins the sentence."""
    for name in (path, Path(os.path.realpath(path))):  # A link is written through.
        if name.suffix.lower() in (".ipynb", ".py"):
            raise FileError(f"{doing} {name} could destroy your work: end the name in {ending}.")


def make_private_folder(folder: Path) -> None:
    """Make a folder for one person's work, which `git add .` leaves out. Raises OSError."""
    if not (folder / ".gitignore").exists():
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), (folder / ".gitignore").open("x") as file:
            file.write("*\n")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(
            f"The folder {folder} cannot be made ({error.strerror}): choose another name."
        ) from None


def cache_folder() -> Path:
    """For what can be made again. It may not exist yet."""
    import platformdirs

    folder = os.environ.get("PAWLAB_CACHE") or platformdirs.user_cache_dir("pawlab", False)
    return Path(os.path.expanduser(folder))  # noqa: PTH111 - Path.expanduser raises on '~odd'.
