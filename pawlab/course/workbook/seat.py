"""Who is at this computer, and who has been. A copy of the folder has had nobody."""

from pawlab.course.workbook.effort import has_effort
from pawlab.course.workbook.learners import Learner, everyone, new_learner, with_id
from pawlab.course.workbook.shelf import Shelf

_MAY_STILL_BE_OPEN = 10


def occupant(shelf: Shelf) -> Learner | None:
    return next((with_id(shelf, id) for id in ids(shelf)), None)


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
    nameless = [learner for learner in recent(shelf) if not learner.name]
    for learner in nameless[_MAY_STILL_BE_OPEN:]:
        # Every change of learner leaves one of these, which each later learner would look through.
        if not has_effort(documents := shelf.read_all(learner.folder)):
            for key in documents:
                shelf.remove(f"{learner.folder}/{key}")
    return sit(shelf, new_learner(shelf, Learner()))


def ids(shelf: Shelf) -> list[str]:
    return list((shelf.read(_key(shelf)) or {}).get("learners", ()))


def arrange(shelf: Shelf, order: list[str]) -> None:
    if (learners := list(dict.fromkeys(order))) != ids(shelf):
        shelf.write(_key(shelf), {"learners": learners})


def _key(shelf: Shelf) -> str:
    return f"names/seat-{shelf.store.owner()}"
