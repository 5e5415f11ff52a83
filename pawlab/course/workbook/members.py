"""Learners who have joined a live class from this computer.

One of them at most is signed in: the latest to have given a name here. The work of the others
opens only for their personal codes.
"""

import re
import unicodedata
from typing import NamedTuple

from pawlab.course.workbook.documents import Fields, kind_of
from pawlab.course.workbook.learners import Learner, forget, remember, remembered
from pawlab.course.workbook.page import LessonName, lesson_folder, rename
from pawlab.course.workbook.shelf import Shelf
from pawlab.support.errors import OptionError

_FOLDER = "members"


class Member(NamedTuple):
    name: str
    class_code: str
    """With the learner's number in it, so that no two members ever share a workbook."""
    link: str
    class_id: str
    joining_code: str
    personal_code: str
    key: str
    """What the server knows this computer's sign-in by."""
    earlier: Learner = Learner()
    """Who they were here before they joined."""
    is_bringing: bool = False
    """Whether that earlier work has still to be moved."""
    is_settled: bool = False
    """Whether they have signed out, and all that they did here has been sent."""

    @property
    def id(self) -> str:
        return id_of(self.class_code)

    @property
    def learner(self) -> Learner:
        return Learner(self.name, self.class_code)

    @property
    def ledger_key(self) -> str:
        return f"synced/{self.id}/ledger"

    def pooled_key(self, lesson: str) -> str:
        return f"synced/{self.id}/{lesson}/pooled"

    def save(self, shelf: Shelf) -> None:
        fields = self._asdict() | {"earlier": self.earlier._asdict()}
        shelf.write(f"{_FOLDER}/member-{self.id}", fields)


def id_of(class_code: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKC", class_code).casefold())


def everyone(shelf: Shelf) -> list[Member]:
    return [_member(it) for key, it in shelf.read_all(_FOLDER).items() if kind_of(key) == "member"]


def with_id(shelf: Shelf, id: str) -> Member | None:
    fields = shelf.read(f"{_FOLDER}/member-{id}") if id else None
    return _member(fields) if fields else None


def member_of(shelf: Shelf, learner: Learner) -> Member | None:
    member = with_id(shelf, id_of(learner.class_code))
    return member if member and member.learner.folder == learner.folder else None


def signed_in(shelf: Shelf) -> Member | None:
    latest = remembered(shelf)[:1]
    return member_of(shelf, latest[0]) if latest else None


def is_locked(shelf: Shelf, learner: Learner) -> bool:
    return (member := member_of(shelf, learner)) is not None and member != signed_in(shelf)


def offered(shelf: Shelf) -> list[Learner]:
    """Those whose work a click may open, the latest first."""
    known, guarded = remembered(shelf), _folders(shelf)
    return known[:1] + [one for one in known[1:] if one.folder not in guarded]


def sign_in_by_name(shelf: Shelf, learner: Learner) -> Learner:
    """Returns who that is. A name in a lesson's first cell goes on meaning whoever has joined."""
    member = signed_in(shelf)
    if member and learner.folder in (member.earlier.folder, Learner(member.name).folder):
        return member.learner
    if is_locked(shelf, learner):
        raise OptionError(
            f"{learner.name}'s class work opens only with their personal code: press "
            "“I have a personal code” on the lesson's first card."
        )
    _put_first(shelf, learner)
    return learner


def sign_in(shelf: Shelf, member: Member) -> None:
    member._replace(is_settled=False).save(shelf)
    _put_first(shelf, member.learner)


def sign_out(shelf: Shelf) -> None:
    forget(shelf, _folders(shelf))


def bring_earlier_work(shelf: Shelf, member: Member) -> None:
    if member.is_bringing:
        if member.earlier.name and member_of(shelf, member.earlier) is None:
            rename(shelf, member.earlier, member.learner)
            forget(shelf, [member.earlier.folder])
        member._replace(is_bringing=False).save(shelf)


def give_name(shelf: Shelf, member: Member, name: str) -> None:
    """As the teacher has corrected it."""
    was_signed_in, renamed = member == signed_in(shelf), member._replace(name=name)
    rename(shelf, member.learner, renamed.learner)
    renamed.save(shelf)
    if was_signed_in:
        remember(shelf, renamed.learner, in_place_of=member.learner)


def class_codes(shelf: Shelf, learner: Learner, lesson: LessonName) -> dict[str, list[str]] | None:
    """The class's nameless share codes by pool, as last heard. None outside a live class."""
    if (member := member_of(shelf, learner)) is None:
        return None
    fields = shelf.read(member.pooled_key(lesson_folder(lesson)))
    return {one["pool"]: one["codes"] for one in fields["pools"]} if fields else {}


def _member(fields: Fields) -> Member:
    earlier = Learner._make(fields["earlier"][name] for name in Learner._fields)
    return Member._make(fields[name] for name in Member._fields)._replace(earlier=earlier)


def _put_first(shelf: Shelf, learner: Learner) -> None:
    remember(shelf, learner)
    forget(shelf, _folders(shelf) - {learner.folder})


def _folders(shelf: Shelf) -> set[str]:
    return {one.learner.folder for one in everyone(shelf)}
