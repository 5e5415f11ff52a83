"""Taking in the lessons that the front page has loaded, since only Python can merge them."""

import contextlib
import json
from pathlib import Path

from pawlab.course.workbook.hand_in_format import ENDING, HandIn
from pawlab.course.workbook.learners import learner_of
from pawlab.course.workbook.members import is_locked, sign_in_by_name
from pawlab.course.workbook.page import take_in
from pawlab.course.workbook.shelf import Shelf
from pawlab.support.errors import OptionError, PawlabError

ARRIVALS = "pawlab-arrivals"


def take_in_arrivals(home: Path, shelf: Shelf) -> None:
    """Oldest first, so that the learner of the last becomes the current one. It never raises."""
    for path in sorted(home.glob(f"{ARRIVALS}/*{ENDING}"), key=lambda path: path.stat().st_mtime):
        with contextlib.suppress(OSError):
            try:
                hand_in = HandIn.read(json.loads(path.read_bytes()))
                learner = learner_of(hand_in.name, hand_in.class_code)
                if is_locked(shelf, learner):
                    raise OptionError("A live class's work opens only with its personal code.")
                take_in(shelf, learner, hand_in.lesson, hand_in.tries)
            except (PawlabError, ValueError, RecursionError):
                path.rename(home / f"not-loaded-{path.name}")  # The front page lists it there.
                continue
            # A file with their name in it does not stand in for a class member's personal code.
            if learner.name and not is_locked(shelf, learner):
                sign_in_by_name(shelf, learner)
            if not shelf.is_behind:
                path.unlink()
