"""Taking in the lessons that the front page has loaded, since only Python can merge them."""

import contextlib
import json
from pathlib import Path

from pawlab.course.workbook import claims, learners, members, seat
from pawlab.course.workbook.documents import tag
from pawlab.course.workbook.hand_in_format import ENDING, HandIn
from pawlab.course.workbook.learners import learner_of
from pawlab.course.workbook.page import take_in
from pawlab.course.workbook.shelf import Shelf
from pawlab.support.errors import OptionError, PawlabError

ARRIVALS = "pawlab-arrivals"


def take_in_arrivals(home: Path, shelf: Shelf) -> None:
    """Oldest first. It never raises."""
    for path in sorted(home.glob(f"{ARRIVALS}/*{ENDING}"), key=lambda path: path.stat().st_mtime):
        with contextlib.suppress(OSError):
            try:
                take_in_lesson(shelf, HandIn.read(json.loads(path.read_bytes())))
            except (PawlabError, ValueError, RecursionError):
                path.rename(home / f"not-loaded-{path.name}")  # The front page lists it there.
                continue
            if not shelf.is_behind:
                path.unlink()


def take_in_lesson(shelf: Shelf, hand_in: HandIn) -> None:
    """Into the workbook that it came from."""
    label = learner_of(hand_in.name, hand_in.class_code)
    id = hand_in.learner or f"loaded-{tag(label)}"
    learner = learners.with_id(shelf, id) or label._replace(id=id)
    owner = claims.owner_of(shelf, learner)
    if members.is_locked(shelf, owner):
        raise OptionError("A live class's work opens only with its personal code.")
    take_in(shelf, learner, hand_in.lesson, hand_in.tries)
    learner.save(shelf)
    claims.pass_on(shelf, learner)
    # Release 0.1's front page left it to Python to seat the learner of a file.
    if not hand_in.learner and owner.name and not members.signed_in(shelf):
        seat.sit(shelf, owner)
    elif not hand_in.learner:
        seat.arrange(shelf, [seat.current(shelf).id, *seat.ids(shelf), id])
