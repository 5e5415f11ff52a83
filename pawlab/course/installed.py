"""Where the lessons are that come with pawlab."""

from pathlib import Path

from pawlab.support.errors import FileError

LIST = "course.toml"

_PACKAGE = Path(__file__).resolve().parents[1]


def lessons_folder() -> Path:
    """Inside the installed package, or else in the checkout."""
    for folder in (_PACKAGE / "_lessons", _PACKAGE.parent / "lessons"):
        if (folder / LIST).is_file():
            return folder
    raise FileError(f"The lessons are missing from {_PACKAGE}: install pawlab again.")
