"""Finding the notebooks in a folder, as learners and their school's software leave them."""

import os
from pathlib import Path

from pawlab.classroom.marking.work import printable
from pawlab.support.errors import FileError
from pawlab.support.words import counted, listed

MAX_NOTEBOOKS = 10_000
MAX_ENTRIES = 100_000

# Some browsers add an ending to a file that they download.
_NOTEBOOKS = (".ipynb", ".json", ".ipynb.txt", ".json.txt")
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
_LITTER = ("__MACOSX", "__pycache__", "pawlab-autosaves", "pawlab-work", "Thumbs.db", "desktop.ini")
_MOST_NAMED = 10


def label(path: Path, folder: Path) -> str:
    return printable(path.relative_to(folder).as_posix())


def some_of(files: list[str]) -> str:
    named = sorted(files)[:_MOST_NAMED]
    if len(files) > len(named):
        named.append(counted(len(files) - len(named), "other file"))
    return listed(named)


def find_notebooks(folder: Path) -> tuple[list[Path], list[str]]:
    """The notebooks at any depth, and a sentence on whatever else might be somebody's work."""
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        raise FileError(f"There is no folder {folder}: give the one that holds the notebooks.")
    notebooks: list[Path] = []
    skipped: list[str] = []
    others: list[str] = []
    waiting, entries = [folder], 0
    while waiting:
        current = waiting.pop()
        try:
            with os.scandir(current) as listing:
                for entry in listing:
                    entries += 1
                    _refuse_past_limits(folder, entries, len(notebooks))
                    path, name = current / entry.name, entry.name.lower()
                    if name.startswith(".") or entry.name in _LITTER:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(path)
                    elif name.endswith(_NOTEBOOKS):
                        notebooks.append(path)
                    elif name.endswith(_ARCHIVES):
                        skipped.append(f"{label(path, folder)} is an archive: unpack it first.")
                    elif entry.is_symlink():
                        skipped.append(f"{label(path, folder)} is a link: copy its files here.")
                    elif not name.endswith((".csv", ".xlsx")):
                        others.append(label(path, folder))
        except OSError as error:
            skipped.append(f"{printable(str(current))} cannot be read: {error.strerror}.")
    _refuse_past_limits(folder, entries, len(notebooks))
    skipped.sort()
    if others:
        skipped.append(f"Not named as work is (.ipynb or .json): {some_of(others)}.")
    return sorted(notebooks), skipped


def _refuse_past_limits(folder: Path, entries: int, notebooks: int) -> None:
    if entries > MAX_ENTRIES or notebooks > MAX_NOTEBOOKS:
        raise FileError(
            f"{folder} holds too much: the limit is {MAX_NOTEBOOKS:,} notebooks among "
            f"{MAX_ENTRIES:,} files, so mark one class at a time."
        )
