"""Where the lessons are, as pawlab hands them out."""

from pathlib import Path

from pawlab.support.errors import FileError

FIRST_LESSON = "00_start_here.ipynb"

_PACKAGE = Path(__file__).resolve().parents[1]


def lessons_folder() -> Path:
    """Inside the installed package, or else in the checkout."""
    for folder in (_PACKAGE / "_lessons", _PACKAGE.parent / "lessons"):
        if (folder / FIRST_LESSON).is_file():
            return folder
    raise FileError(f"The lessons are missing from {_PACKAGE}: install pawlab again.")
