"""The server's copy of every workbook, and the results that they pool."""

import hmac
import json
import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pawlab.sharing.codes.code_format import CodeError, decode, encode
from pawlab.teacher.live.database import Database
from pawlab.teacher.live.desk import Desk
from pawlab.workbook.clock import Clock
from pawlab.workbook.documents import (
    Documents,
    Fields,
    is_sound,
    key_for,
    kind_of,
    tag,
)
from pawlab.workbook.effort import standing_tries
from pawlab.workbook.history import Pen
from pawlab.workbook.importers.protocol_1 import as_next_version
from pawlab.workbook.merging import merged
from pawlab.workbook.page import lesson_folder
from pawlab.workbook.syncing.protocol import MOST_DOCUMENT_BYTES, is_work_key
from pawlab.workbook.tries import in_order

MOST_DOCUMENTS = 5000
MOST_BYTES = 10_000_000
MOST_LESSONS = 100
"""These are for each learner."""

_DEEPEST, _LONGEST_CODE, _LONGEST_POOL_NAME, _MOST_POOLS_EACH = 20, 2000, 80, 10
_AT = "WHERE learner = ? AND lesson = ? AND try = ? AND name = ?"


class Place(NamedTuple):
    lesson: str
    """The name of its folder."""
    number: int
    """Of the try."""
    name: str

    @classmethod
    def of(cls, key: str) -> "Place":
        lesson, which, name = key.split("/")
        return cls(lesson, int(which.removeprefix("try-")), name)

    @property
    def key(self) -> str:
        return f"{self.lesson}/try-{self.number}/{self.name}"


class Workbooks:
    def __init__(self, database: Database) -> None:
        self._database, self.clock, self._id = database, Clock(), secrets.token_hex(8)
        self.revision: int = database.one("SELECT max(revision) FROM documents") or 0

    def next_revision(self) -> int:
        """By the clock, so that those after an old backup is restored are still the higher."""
        self.revision = max(self.revision + 1, self.clock.now())
        return self.revision

    def take(self, learner: int, sent: list[Fields]) -> tuple[list[Place], dict[str, str]]:
        """Each is merged with the one here. Returns what changed, and why any key was refused."""
        changed: list[Place] = []
        refused, sound = {}, {}
        for one in sent:
            if fault := _fault(one["key"], one["fields"]):
                refused[one["key"]] = fault
            else:
                sound[Place.of(one["key"])] = one
        if not sound:
            return changed, refused
        with self._database.changing():
            totals = "SELECT count(*), total(size) FROM documents WHERE learner = ?"
            [(count, size)], lessons = self._database.run(totals, learner), {*self.lessons(learner)}
            # A start comes first, since the rest of a lesson is not marked without it.
            for place in sorted(sound, key=lambda place: place.name != "start"):
                stored = self._database.one(f"SELECT fields FROM documents {_AT}", learner, *place)
                own = None if stored is None else json.loads(stored)
                if (fields := self._joined(own, sound[place])) == own:
                    continue
                text = json.dumps(fields)
                new_count, new_size = count + (own is None), size + len(text) - len(stored or "")
                is_full = new_count > MOST_DOCUMENTS or new_size > MOST_BYTES
                if is_full or len(lessons | {place.lesson}) > MOST_LESSONS:
                    refused[place.key] = "your workbook on the server is full"
                    continue
                count, size, lessons = new_count, new_size, lessons | {place.lesson}
                row = learner, *place, self.next_revision(), len(text), text
                self._database.run("REPLACE INTO documents VALUES (?,?,?,?,?,?,?)", *row)
                changed.append(place)
        return changed, refused

    def news(self, learner: int, since: int, also: list[str]) -> list[Fields]:
        """The documents that have changed since a revision, and those with these keys."""
        columns = "SELECT lesson, try, name, revision, fields FROM documents"
        rows = set(
            self._database.run(f"{columns} WHERE learner = ? AND revision > ?", learner, since)
        )
        for key in also:
            rows.update(self._database.run(f"{columns} {_AT}", learner, *Place.of(key)))
        return [
            {"key": Place(*place).key, "revision": revision, "fields": json.loads(text)}
            for *place, revision, text in sorted(rows)
        ]

    def lessons(self, learner: int | None = None) -> list[str]:
        """The folders that hold anyone's work, or one learner's."""
        where, values = ("", ()) if learner is None else ("WHERE learner = ?", (learner,))
        rows = self._database.run(f"SELECT DISTINCT lesson FROM documents {where}", *values)
        return [lesson for (lesson,) in rows]

    def counted_tries(self, learner: int, lesson: str) -> list[Documents]:
        """A learner's lesson without the entries that the teacher has removed."""
        removed = self.removed_from(learner, lesson)
        tries: dict[int, Documents] = {}
        for place, fields in self._lesson(learner, lesson):
            if entry_name(place.name, fields) not in removed:
                tries.setdefault(place.number, {})[place.name] = fields
        return standing_tries(tries.values())

    def counted_shares(self, lesson: str) -> Iterator[tuple[int, Fields]]:
        """Each with its learner. Of one learner's in one pool, the last is the one that counts."""
        removed = set(self.removed_entries())
        tries: dict[int, dict[int, Documents]] = {}
        for learner, number, name, text in self._database.run(
            "SELECT learner, try, documents.name, fields"
            " FROM documents JOIN learners ON learner = number WHERE lesson = ? AND NOT is_removed"
            " AND (documents.name GLOB 'share-*' OR documents.name = 'start' AND try > 1)"
            " ORDER BY try, documents.name DESC",
            lesson,
        ):
            tries.setdefault(learner, {}).setdefault(number, {})[name] = json.loads(text)
        for learner, own in tries.items():
            for name, fields in in_order(standing_tries(own.values())):
                if name != "start" and (learner, lesson, entry_name(name, fields)) not in removed:
                    yield learner, fields

    def removed_from(self, learner: int, lesson: str) -> frozenset[str]:
        query = "SELECT name FROM removed_entries WHERE learner = ? AND lesson = ?"
        return frozenset(name for (name,) in self._database.run(query, learner, lesson))

    def removed_entries(self) -> list[tuple[int, str, str]]:
        return list(self._database.run("SELECT * FROM removed_entries"))

    def set_entry_removed(self, learner: int, lesson: str, name: str, is_removed: bool) -> None:
        """It stays in the learner's workbook. Whatever is sent under its name is not counted."""
        found = (it for at, it in self._lesson(learner, lesson) if at.name == name)
        entry = next((entry_name(name, fields) for fields in found), name)
        remove = "REPLACE INTO removed_entries VALUES (?, ?, ?)"
        restore = "DELETE FROM removed_entries WHERE learner = ? AND lesson = ? AND name = ?"
        self._database.change(remove if is_removed else restore, learner, lesson, entry)

    def _joined(self, stored: Fields | None, sent: Fields) -> Fields:
        if stored is None:
            return dict(sent["fields"])
        pen = Pen(tag(self._id), self.clock.now())
        return as_next_version(stored, sent, pen) or merged(sent["key"], stored, sent["fields"])

    def _lesson(self, learner: int, lesson: str) -> list[tuple[Place, Fields]]:
        query = "SELECT try, name, fields FROM documents WHERE learner = ? AND lesson = ?"
        rows = self._database.run(f"{query} ORDER BY try, name", learner, lesson)
        return [(Place(lesson, number, name), json.loads(text)) for number, name, text in rows]


class Pools:
    """As learners get them: share codes and the teacher's rows, with the names taken out."""

    def __init__(self, workbooks: Workbooks, desk: Desk, secret: str) -> None:
        self._workbooks, self._desk, self._secret = workbooks, desk, secret.encode()
        self._revisions = dict.fromkeys([*workbooks.lessons(), *desk.lessons], 0)
        desk.watchers.append(self.note_change)
        self._made: dict[str, Fields] = {}
        self._nameless: dict[str, dict[tuple[int, str, str], str]] = {}

    def note_change(self, lesson: str) -> None:
        self._revisions[lesson] = self._workbooks.next_revision()
        self._made.pop(lesson, None)

    def news(self, since: int) -> list[Fields]:
        changed = [lesson for lesson, revision in self._revisions.items() if revision > since]
        self._made |= {lesson: self._make(lesson) for lesson in changed if lesson not in self._made}
        return [self._made[lesson] for lesson in changed]

    def _make(self, lesson: str) -> Fields:
        latest: dict[int, dict[str, str]] = {}
        for learner, share in self._workbooks.counted_shares(lesson):
            if len(share["pool"]) <= _LONGEST_POOL_NAME and len(share["code"]) <= _LONGEST_CODE:
                latest.setdefault(learner, {})[share["pool"]] = share["code"]
        known, self._nameless[lesson] = self._nameless.get(lesson, {}), {}
        typed = self._desk.for_learners(lesson)
        pools: dict[str, list[str]] = {pool: [] for pool in typed}
        for learner, own in latest.items():
            for pool, signed in list(own.items())[:_MOST_POOLS_EACH]:
                one = learner, pool, signed
                code = self._nameless[lesson][one] = known.get(one) or self._unsigned(*one)
                pools.setdefault(pool, []).extend([code] * bool(code))
        # Sorted, or their order would tell who joined when.
        listed = [
            {"pool": it, "codes": sorted(pools[it])} | ({"typed": typed[it]} if it in typed else {})
            for it in sorted(pools)
        ]
        return {"lesson": lesson, "pools": listed}

    def _unsigned(self, learner: int, pool: str, code: str) -> str:
        """Under a label of its own, since a pool counts one code for each name."""
        label = hmac.digest(self._secret, ascii((learner, pool, code)).encode(), "sha256")
        try:
            return encode(replace(decode(code), name=f"Classmate {label[:4].hex()}"))
        except CodeError:
            return ""


def entry_name(name: str, fields: Fields) -> str:
    """What the teacher removes: all of a question's versions, or all codes for one pool."""
    if kind_of(name) == "answer":
        return key_for("answer", fields["question"])
    return f"share-{fields['pool'].removeprefix('codes-')}" if kind_of(name) == "share" else name


def _fault(key: str, fields: Fields) -> str:
    if not is_work_key(key):
        return "it is of a kind that the teacher's pawlab does not know"
    is_plain = fields.keys().isdisjoint(("format", "version")) and _is_shallow(fields, _DEEPEST)
    if not (is_sound(key, fields) and is_plain):
        return "it is damaged"
    if kind_of(key) == "start" and lesson_folder(fields["lesson"]) != Place.of(key).lesson:
        return "it is damaged"
    return "it is too large" if len(json.dumps(fields)) > MOST_DOCUMENT_BYTES else ""


def _is_shallow(value: object, room: int) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room > 0 and all(_is_shallow(part, room - 1) for part in parts)
