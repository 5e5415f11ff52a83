"""One live class, with no HTTP: what learners may ask of it, and what the teacher may change."""

import re
import secrets
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from pawlab.support.shapes import fits
from pawlab.teacher.live.comments import Comments
from pawlab.teacher.live.database import Database
from pawlab.teacher.live.desk import Desk
from pawlab.teacher.live.pace import Pace
from pawlab.teacher.live.register import Enrolled, Register
from pawlab.teacher.live.whereabouts import HERE_FOR, Whereabouts
from pawlab.teacher.live.workbooks import Pools, Workbooks
from pawlab.workbook.documents import Fields, as_kind, kind_of
from pawlab.workbook.kinds import Label
from pawlab.workbook.learners import labelled
from pawlab.workbook.syncing.pacing import PLACE
from pawlab.workbook.syncing.protocol import VERSION, RefusalError, is_personal_code, plain_code

PRIVATE = "private"
"""The folder of the database, which is never served."""

_MOST_SENT = 3000
_MOST_REMEMBERED = 5000
_BUSY = "That is too much at once. Wait a moment, and try again."
_GUESSING = "Too many wrong codes. Wait a minute, and try again."
_RETURNING = {"name": str, "class_code": str, "joining_code": str}
_SYNC = {
    "class_id": str,
    "run": str,
    "revision": range(10**15),
    "documents": [{"key": str, "fields": dict, "after": [str]}],
}


class Allowance:
    """Each asker may have `burst` at once, and gets `each_second` back."""

    def __init__(self, burst: int, each_second: float) -> None:
        self._burst, self._each_second = burst, each_second
        self._left: dict[Hashable, tuple[float, float]] = {}
        self.clock: Callable[[], float] = time.monotonic

    def has_one(self, asker: Hashable) -> bool:
        return self._now_left(asker) >= 1

    def spend(self, asker: Hashable) -> None:
        left = self._now_left(asker) - 1
        self._left.pop(asker, None)
        self._left[asker] = left, self.clock()
        if len(self._left) > _MOST_REMEMBERED:
            del self._left[next(iter(self._left))]

    def take(self, asker: Hashable) -> None:
        if not self.has_one(asker):
            raise RefusalError(429, "busy", _BUSY)
        self.spend(asker)

    def _now_left(self, asker: Hashable) -> float:
        left, then = self._left.get(asker, (self._burst, self.clock()))
        return min(self._burst, left + (self.clock() - then) * self._each_second)


class Guesses:
    """Wrong codes of one kind.

    A person is stopped at their own form, long before they use up what their address may have,
    so a class behind one router goes on. A program that invents forms meets the other two limits.
    """

    def __init__(self) -> None:
        self.limits = Allowance(5, 1 / 20), Allowance(300, 2), Allowance(600, 5)

    def allow(self, form: str, address: str) -> None:
        """Call it before the code is looked at, or a refusal would still say that it was wrong."""
        if not all(map(Allowance.has_one, self.limits, (form, address, "everyone"))):
            raise RefusalError(429, "guessing", _GUESSING)

    def count(self, form: str, address: str) -> None:
        for limit, who in zip(self.limits, (form, address, "everyone"), strict=True):
            limit.spend(who)


class Room:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / PRIVATE)
        try:
            self.register = Register(self.database)
        except BaseException:
            self.database.close()
            raise
        self.workbooks = Workbooks(self.database)
        self.comments = Comments(self.database, self.workbooks)
        self.changes: Counter[int] = Counter()
        """How often each learner has changed in this run."""
        self.pace, self.whereabouts = Pace(self.database), Whereabouts()
        self.run = secrets.token_hex(8)
        """New at each start, so that learners compare everything again."""
        self.watchers: list[Callable[[int, str | None], None]] = []
        """Each is told of a learner who has changed, and in which lesson, or None for any."""
        self.class_guesses, self.personal_guesses = Guesses(), Guesses()
        self.admissions, self.syncs = Allowance(400, 2), Allowance(100, 20)
        self.pages = Allowance(5, 1 / 5)
        self.desk = Desk(self.database, self._added)
        self._pools = Pools(self.workbooks, self.desk, self.register.token)
        self._heard: dict[int, float] = {}

    def join(self, asked: Fields, address: str) -> Fields:
        key = _key_in(asked, {"class_code": str, "name": str})
        self.class_guesses.allow(key, address)
        if not self._is_class_code(asked["class_code"]):
            self.class_guesses.count(key, address)
            raise RefusalError(403, "class code", "That is not this class's code. Look again.")
        self.admissions.take(address)
        learner = self.register.join(asked["name"], key)
        self._changed(learner.number, None)
        return self._welcome(learner)

    def resume(self, asked: Fields, address: str) -> Fields:
        key = _key_in(asked, {"personal_code": str})
        self.personal_guesses.allow(key, address)
        code = plain_code(asked["personal_code"])
        if (learner := self.register.resume(code, key)) is None:
            self.personal_guesses.count(key, address)
            learner = self._taken_back(asked, code, key, address)
        if learner is None:
            advice = "Nobody has that personal code. Your teacher can look yours up."
            raise RefusalError(403, "personal code", advice)
        self.syncs.take(learner.number)
        return self._welcome(learner)

    def sync(self, asked: Fields, address: str) -> Fields:
        learner = self._member(asked, _SYNC)
        self.syncs.take(learner.number)
        if len(asked["documents"]) > _MOST_SENT:
            raise RefusalError(413, "size", "That is too much work to send at once.")
        self._heard[learner.number] = time.monotonic()
        if fits(asked, {"place": PLACE}):
            self.whereabouts.note(learner.number, asked["place"], self.pace.now)
        changed, refused = self.workbooks.take(learner.number, asked["documents"])
        for lesson in {place.lesson for place in changed if kind_of(place.name) == "share"}:
            self._pools.note_change(lesson)
        for lesson in {place.lesson for place in changed}:
            self._changed(learner.number, lesson)
        since = asked["revision"] if asked["run"] == self.run else -1
        sent = [one["key"] for one in asked["documents"] if one["key"] not in refused]
        return {
            "run": self.run,
            "revision": self.workbooks.revision,
            "name": learner.name,
            "time": self.workbooks.clock.now(),
            "documents": self.workbooks.news(learner.number, since, sent),
            "refused": [{"key": key, "why": why} for key, why in refused.items()],
            "lessons": self._pools.news(since),
            "pace": self.pace.now,
            **self.comments.news(learner.number, since),
        }

    def reader_of_page(self, asked: Fields) -> Enrolled:
        learner = self._member(asked, {"class_id": str})
        self.pages.take(learner.number)
        return learner

    def is_here(self, learner: Enrolled) -> bool:
        return time.monotonic() - self._heard.get(learner.number, -1e9) < HERE_FOR

    def rename(self, number: int, name: str) -> None:
        self.register.rename(number, name)
        self._recount(number, self.desk.lessons)  # A typed row may be theirs by its name.

    def set_removed(self, number: int, is_removed: bool) -> None:
        self.register.set_removed(number, is_removed)
        self._recount(number, self.workbooks.lessons(number))

    def delete(self, number: int) -> None:
        lessons = self.workbooks.lessons(number)
        self.register.delete(number)
        self._recount(number, lessons)

    def set_entry_removed(self, number: int, lesson: str, name: str, is_removed: bool) -> None:
        learner = self.register.numbered(number)
        self.workbooks.set_entry_removed(learner.number, lesson, name, is_removed)
        self._recount(number, [lesson])

    def _added(self, lesson: str) -> Iterator[tuple[tuple[int, str], Fields]]:
        names = {one.number: one.name for one in self.register.everyone()}
        for number, share in self.workbooks.counted_shares(lesson):
            yield (number, names[number]), share

    def _member(self, asked: Fields, shape: Fields) -> Enrolled:
        key = _key_in(asked, shape)
        if asked["class_id"] != self.register.class_id:
            raise RefusalError(409, "other class", "Another class is open at your class's link.")
        return self.register.holder_of(key, can_return=asked["protocol"] > 1)

    def _taken_back(self, asked: Fields, code: str, key: str, address: str) -> Enrolled | None:
        """A member's computer gives all that it knows, in case a backup has been restored."""
        label = labelled(as_kind(Label, asked), "") if fits(asked, _RETURNING) else None
        if not (label and is_personal_code(code) and self._is_class_code(asked["joining_code"])):
            return None
        self.admissions.take(address)
        learner = self.register.take_back(label, code, key)
        self._changed(learner.number, None)
        return learner

    def _is_class_code(self, typed: str) -> bool:
        code = plain_code(typed)
        return code.isascii() and secrets.compare_digest(code, self.register.class_code)

    def _welcome(self, learner: Enrolled) -> Fields:
        identity = self.register.identity(learner)
        return identity.label | {
            "learner": identity.id,
            "joining_code": self.register.class_code,
            "personal_code": learner.spaced_code,
            "class_id": self.register.class_id,
        }

    def _recount(self, number: int, lessons: list[str]) -> None:
        for lesson in lessons:
            self._pools.note_change(lesson)
        self._changed(number, None)

    def _changed(self, number: int, lesson: str | None) -> None:
        self.changes[number] += 1
        for watcher in self.watchers:
            watcher(number, lesson)


def _key_in(asked: Fields, shape: Fields) -> str:
    """Checks a request, and returns the key of the computer that made it."""
    if fits(asked, {"protocol": int}) and asked["protocol"] > VERSION:
        raise RefusalError(400, "newer", "Your pawlab is newer than your teacher's. Tell them.")
    is_sound = fits(asked, {"protocol": range(1, VERSION + 1), "key": str} | shape)
    if not (is_sound and re.fullmatch("[0-9a-f]{32}", asked["key"])):
        raise unreadable()
    return str(asked["key"])


def unreadable() -> RefusalError:
    return RefusalError(400, "unreadable", "The class could not read that request.")
