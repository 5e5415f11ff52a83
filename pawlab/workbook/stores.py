"""Where a workbook's bytes are kept. A store knows nothing of what they mean."""

import contextlib
import getpass
import os
from pathlib import Path

from pawlab.support.errors import FileError
from pawlab.support.files import delete_patiently, make_private_folder, read_bytes, write_atomically
from pawlab.support.hosts import beside_the_notebook
from pawlab.workbook.documents import tag

FOLDER = "pawlab-work"
MOST_BYTES = 20_000_000
BROWSER = "browser"
"""The owner of a site's store, which is in the learner's browser."""


class MemoryStore:
    """Small documents by names such as 'ID/lesson-2/try-1/start.json'."""

    title = "this kernel"
    """Where the work is, for a sentence."""

    def __init__(self) -> None:
        self._documents: dict[str, bytes] = {}

    def owner(self) -> str:
        return "0"

    def names(self, folder: str) -> list[str]:
        """Every name under a folder, at any depth. The empty name is the whole store."""
        return [name for name in self._documents if name.startswith(folder and f"{folder}/")]

    def read(self, name: str) -> bytes:
        return self._documents[name]

    def write(self, name: str, data: bytes) -> None:
        self._documents[name] = data

    def remove(self, name: str) -> None:
        del self._documents[name]


class FolderStore:
    """The same as files. It fails by FileError, and writes all of a file or nothing."""

    def __init__(self, root: Path) -> None:
        self.root, self.title, self._owner = root, f"the folder {root.name}", ""

    def owner(self) -> str:
        """A short tag that another user, or a copy of this store, does not share."""
        if not self._owner:
            user = place = ""
            with contextlib.suppress(KeyError, OSError, ImportError):
                user = getpass.getuser()
            with contextlib.suppress(OSError):
                make_private_folder(self.root)
                # A folder keeps its inode when it is renamed, and a copy gets another.
                place = str(self.root.stat().st_ino)
            self._owner = tag((user, place))
        return self._owner

    def names(self, folder: str) -> list[str]:
        def refuse(error: OSError) -> None:
            if not isinstance(error, FileNotFoundError | NotADirectoryError):
                raise FileError(f"{self.title} cannot be read: {error.strerror}.")

        found: list[str] = []
        for parent, _, names in os.walk(self.root / folder, onerror=refuse):
            inside = Path(parent).relative_to(self.root).as_posix()
            found += [f"{inside}/{name}" for name in names]
        return found

    def read(self, name: str) -> bytes:
        return read_bytes(self.root / name, MOST_BYTES)

    def write(self, name: str, data: bytes) -> None:
        path = self.root / name
        try:
            make_private_folder(self.root)
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"{self.title} cannot be written: {error.strerror}.") from None
        write_atomically(path, data)

    def remove(self, name: str) -> None:
        with contextlib.suppress(OSError):  # The last of these stops at a folder that is in use.
            delete_patiently(self.root / name)
            for folder in Path(name).parents[:-1]:
                (self.root / folder).rmdir()


Store = MemoryStore | FolderStore


def usual_folder() -> Path:
    """Beside the notebooks by default, so that the work lasts wherever they do."""
    return beside_the_notebook(Path(os.environ.get("PAWLAB_WORK") or FOLDER).expanduser())
