"""Learners who have joined a live class from this computer.

One of them at most is signed in, by being in the seat. The work of the others opens only for
their personal codes.
"""

from typing import NamedTuple

from pawlab.workbook import kinds, seat
from pawlab.workbook.documents import as_kind, of_kind
from pawlab.workbook.learners import Learner, with_id
from pawlab.workbook.page import LessonName, lesson_folder
from pawlab.workbook.shelf import Shelf

FOLDER = "members"


class Member(NamedTuple):
    id: str
    link: str
    class_id: str
    joining_code: str
    personal_code: str
    key: str
    """What the server knows this computer's sign-in by."""
    is_settled: bool = False
    """Whether they have signed out, and all that they did here has been sent."""
    in_code: str = ""
    """The id that a lesson's first cell named when they joined from it."""

    @classmethod
    def of(cls, id: str, stored: kinds.Member) -> "Member":
        codes = stored["class_id"], stored["joining_code"], stored["personal_code"], stored["key"]
        return cls(id, stored["link"], *codes, stored["is_settled"], stored.get("in_code", ""))

    @property
    def ledger_key(self) -> str:
        return f"synced/{self.id}/ledger"

    def pooled_key(self, lesson: str) -> str:
        return f"synced/{self.id}/{lesson}/pooled"

    def learner(self, shelf: Shelf) -> Learner:
        return with_id(shelf, self.id) or Learner(id=self.id)

    def save(self, shelf: Shelf) -> None:
        shelf.write(f"{FOLDER}/member-{self.id}", self._asdict())


def everyone(shelf: Shelf) -> list[Member]:
    found = of_kind(kinds.Member, shelf.read_all(FOLDER)).values()
    return [Member.of(one["id"], one) for one in found if "id" in one]


def member_of(shelf: Shelf, id: str) -> Member | None:
    stored = shelf.read_as(kinds.Member, f"{FOLDER}/member-{id}") if id else None
    return Member.of(id, stored) if stored else None


def signed_in(shelf: Shelf) -> Member | None:
    return member_of(shelf, next(iter(seat.ids(shelf)), ""))


def is_locked(shelf: Shelf, learner: Learner) -> bool:
    return member_of(shelf, learner.id) is not None and seat.ids(shelf)[:1] != [learner.id]


def sign_in(shelf: Shelf, member: Member) -> None:
    member._replace(is_settled=False).save(shelf)
    seat.sit(shelf, member.learner(shelf))


def class_pools(shelf: Shelf, learner: Learner, lesson: LessonName) -> dict[str, kinds.Pool] | None:
    """The class's nameless results by pool, as last heard. None outside a live class."""
    if (member := member_of(shelf, learner.id)) is None:
        return None
    fields = shelf.read_as(kinds.Pooled, member.pooled_key(lesson_folder(lesson)))
    return {one["pool"]: as_kind(kinds.Pool, one) for one in fields["pools"]} if fields else {}
