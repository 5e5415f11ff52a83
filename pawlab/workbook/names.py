"""From a name that someone gives to the workbook that it means."""

from pawlab.support.errors import OptionError
from pawlab.workbook import claims, learners, members, seat
from pawlab.workbook.effort import has_effort
from pawlab.workbook.learners import Learner
from pawlab.workbook.shelf import Shelf


def called(shelf: Shelf, label: Learner) -> list[Learner]:
    """Those who go by this name here, the latest first. Claimed work goes by its owner too."""
    if not any(map(label.is_called_like, learners.everyone(shelf))):
        learners.label_the_rest(shelf)
    found = list(filter(label.is_called_like, [*seat.recent(shelf), *learners.everyone(shelf)]))
    if any(members.is_locked(shelf, one) for one in found):
        raise OptionError(
            f"{label.name}'s class work opens only with their personal code: press "
            "“I have a personal code” on the lesson's first card."
        )
    owners = dict.fromkeys(claims.owner_of(shelf, one) for one in found)
    return [owner for owner in owners if not members.is_locked(shelf, owner)]


def named_in_code(shelf: Shelf, label: Learner) -> Learner:
    """A name in a lesson's first cell goes on meaning whoever has joined a class under it."""
    if member := members.signed_in(shelf):
        learner, earlier = member.learner(shelf), learners.with_id(shelf, member.in_code)
        if any(map(label.is_called_like, (Learner(learner.name), earlier or learner))):
            return learner
    return next(iter(called(shelf, label)), None) or learners.new_learner(shelf, label)


def newcomer(shelf: Shelf, label: Learner, seated: Learner) -> Learner:
    """Someone with no name who has done nothing keeps their deal, and the boards on show."""
    if seated.name or not seated.unique_id or has_effort(shelf.read_all(seated.folder)):
        return learners.new_learner(shelf, label)
    return label._replace(id=seated.id).save(shelf)


def offered(shelf: Shelf) -> list[Learner]:
    """Those whose work a click may open, the latest first."""
    hidden = {*claims.owners_of(shelf), *(member.id for member in members.everyone(shelf))}
    return [one for one in seat.recent(shelf) if one.name and one.id not in hidden]
