"""Who is at this computer, and who has been. A copy of the folder has had nobody."""

from pawlab.workbook import kinds
from pawlab.workbook.effort import has_effort
from pawlab.workbook.learners import Learner, erase, everyone, new_learner, with_id
from pawlab.workbook.shelf import Shelf

_STILL_ASKED_ABOUT = 21
"""A site's front page asks about the notebooks of so many nameless learners."""


def occupant(shelf: Shelf) -> Learner | None:
    return with_id(shelf, next(iter(ids(shelf)), ""))


def current(shelf: Shelf) -> Learner:
    """Someone who has given no name is a learner too."""
    return occupant(shelf) or stand_up(shelf)


def recent(shelf: Shelf) -> list[Learner]:
    """The latest first."""
    known = {learner.id: learner for learner in everyone(shelf)}
    return [known[id] for id in ids(shelf) if id in known]


def sit(shelf: Shelf, learner: Learner) -> Learner:
    arrange(shelf, [learner.id, *ids(shelf)])
    return learner


def stand_up(shelf: Shelf) -> Learner:
    """Whatever is done next is not the last learner's."""
    nameless = [learner for learner in recent(shelf) if not learner.name][_STILL_ASKED_ABOUT:]
    # Every change of learner leaves one of these, which each later learner would look through.
    named_in_claims = " ".join(shelf.stored_keys("claims"))
    idle = [one for one in nameless if one.id not in named_in_claims]
    gone = {one.id for one in idle if not has_effort(shelf.read_all(one.folder))}
    for id in gone:
        erase(shelf, id)
    stranger = new_learner(shelf, Learner())
    arrange(shelf, [stranger.id, *(id for id in ids(shelf) if id not in gone)])
    return stranger


def ids(shelf: Shelf) -> list[str]:
    seat = shelf.read_as(kinds.Seat, shelf.own_key("seat"))
    return list(seat["learners"]) if seat else []


def arrange(shelf: Shelf, order: list[str]) -> None:
    if (learners := list(dict.fromkeys(order))) != ids(shelf):
        shelf.write(shelf.own_key("seat"), kinds.Seat(learners=learners))
