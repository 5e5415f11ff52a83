"""Taking in the lessons that the front page has loaded, since only Python can merge them."""

import contextlib
import json
from pathlib import Path

from pawlab.support.errors import OptionError, PawlabError
from pawlab.workbook import claims, learners, members
from pawlab.workbook.hand_in_format import ENDING, HandIn
from pawlab.workbook.learners import learner_of
from pawlab.workbook.page import take_in
from pawlab.workbook.shelf import Shelf

ARRIVALS = "pawlab-arrivals"


def take_in_arrivals(home: Path, shelf: Shelf) -> None:
    """Oldest first. It never raises."""
    for path in sorted(home.glob(f"{ARRIVALS}/*{ENDING}"), key=lambda path: path.stat().st_mtime):
        with contextlib.suppress(OSError):
            try:
                _take_in(shelf, HandIn.read(json.loads(path.read_bytes())))
            except (PawlabError, ValueError, RecursionError):
                path.rename(home / f"not-loaded-{path.name}")  # The front page lists it there.
                continue
            if not shelf.is_behind:
                path.unlink()


def _take_in(shelf: Shelf, hand_in: HandIn) -> None:
    """Into the workbook that the front page has found or made for it."""
    if not hand_in.learner:
        raise OptionError("It is not known whose work this is.")
    label = learner_of(hand_in.name, hand_in.class_code, hand_in.learner)
    learner = learners.with_id(shelf, label.id) or label
    if members.is_locked(shelf, claims.owner_of(shelf, learner)):
        raise OptionError("A live class's work opens only with its personal code.")
    take_in(shelf, learner, hand_in.lesson, hand_in.tries)
    claims.pass_on(shelf, learner.save(shelf))
