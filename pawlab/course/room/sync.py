"""Keeping one member's workbook level with the server's copy.

Whole documents go each way, so a request can be repeated without harm. A ledger says what the
server has acknowledged, which tells a change made here from one made elsewhere. Where both have
changed, the server merges.
"""

import json
from typing import NamedTuple

from pawlab.course.room import protocol
from pawlab.course.room.protocol import digest, is_work_key
from pawlab.course.workbook.documents import Fields, UnusableError, checked
from pawlab.course.workbook.members import Member
from pawlab.course.workbook.shelf import Shelf

REPLY = {
    "run": str,
    "revision": int,
    "name": str,
    "documents": [{"key": str, "revision": range(10**15), "fields": dict}],
    "refused": [{"key": str, "why": str}],
    "lessons": [{"lesson": str, "pools": [{"pool": str, "codes": [str]}]}],
}

_BATCH_BYTES = protocol.MOST_REQUEST_BYTES // 8
_MOST_IN_DOUBT = 20


class _Acknowledged(NamedTuple):
    digest: str = ""
    revision: int = -1


class News(NamedTuple):
    documents: list[str]
    """The keys of those that came from another computer."""
    has_pools: bool


class Sync:
    """It does no sending itself: `request` is for the server, and `take` for its reply."""

    def __init__(self, shelf: Shelf, member: Member) -> None:
        self._shelf, self._member, self.folder = shelf, member, member.learner.folder
        self.waiting: set[str] = set()
        self.refused: dict[str, str] = {}
        """Why the server will not keep each."""
        self._run, self._revision = "", 0
        self._lacking: set[str] = set()
        """Those that the server has lost since it acknowledged them, as after an old backup."""
        self._in_doubt: dict[str, list[str]] = {}
        """The digests that were sent and may have arrived."""
        self._sent: dict[str, str] = {}
        self._unsaved_ledger: dict[str, _Acknowledged] | None = None
        self.look_for_work()

    @property
    def has_answered(self) -> bool:
        return bool(self._run)

    def look_for_work(self) -> None:
        """For what other kernels have left unsent."""
        ledger = self._ledger()
        for key, fields in self._shelf.read_all(self.folder).items():
            if is_work_key(key) and digest(fields) != ledger.get(key, _Acknowledged()).digest:
                self.waiting.add(key)

    def note_written(self, whole_key: str) -> None:
        folder, _, key = whole_key.partition("/")
        if folder == self.folder and is_work_key(key):
            self.waiting.add(key)

    def request(self, with_work: bool = True) -> Fields:
        ledger = self._ledger() if self.waiting else {}
        documents, room, self._sent = [], _BATCH_BYTES, {}
        for key in sorted(self.waiting) if with_work else ():
            fields, known = self._read(key), ledger.get(key, _Acknowledged()).digest
            # After an undo it is as the ledger has it, but the server may have what came between.
            is_level = key not in self._lacking and key not in self._in_doubt
            if fields is None or (is_level and digest(fields) == known):
                self.waiting.discard(key)
            elif (size := len(json.dumps(fields))) > protocol.MOST_DOCUMENT_BYTES:
                self.waiting.discard(key)
                self.refused[key] = "it is too large"
            else:
                doubts, self._sent[key] = self._in_doubt.get(key, []), digest(fields)
                documents.append({"key": key, "fields": fields, "after": [known, *doubts]})
                self._in_doubt[key] = [*dict.fromkeys([*doubts, digest(fields)])][-_MOST_IN_DOUBT:]
                if (room := room - size) < 0:
                    break
        return {"run": self._run, "revision": self._revision, "documents": documents}

    def take(self, reply: Fields) -> News:
        is_whole = reply["run"] != self._run
        arrived = []
        if reply["documents"] or is_whole:
            before = self._ledger()
            ledger = dict(before)
            for one in reply["documents"]:
                if _is_sound(one) and self._take_document(ledger, one):
                    arrived.append(one["key"])
            if is_whole:
                self._lacking |= ledger.keys() - {one["key"] for one in reply["documents"]}
                self.waiting |= self._lacking
            if ledger != before:
                self._save(ledger)
        for one in reply["refused"]:
            self.refused[one["key"]] = one["why"][:200]
            self.waiting.discard(one["key"])
        self._run, self._revision = reply["run"], reply["revision"]
        return News(arrived, sum(map(self._take_pools, reply["lessons"])) > 0)

    def _take_document(self, ledger: dict[str, _Acknowledged], document: Fields) -> bool:
        """Returns whether it has replaced ours."""
        key, revision, fields = document["key"], document["revision"], document["fields"]
        own, theirs, known = self._read(key), digest(fields), ledger.get(key, _Acknowledged())
        ours, was_sent = own and digest(own), key in self._sent
        doubts = self._in_doubt.pop(key, []) if was_sent else self._in_doubt.get(key, [])
        self._lacking.discard(key)
        if was_sent:
            self.refused.pop(key, None)
        if theirs == ours:
            ledger[key] = _Acknowledged(theirs, revision)
            self.waiting.discard(key)
            return False
        if theirs in doubts:
            ledger[key] = _Acknowledged(theirs, revision)
        elif ours in (None, self._sent.get(key)) or (
            ours == known.digest and revision > known.revision
        ):
            self._shelf.write(f"{self.folder}/{key}", fields)
            ledger[key] = _Acknowledged(theirs, revision)
            self.waiting.discard(key)
            return True
        else:
            self._lacking.add(key)
        self.waiting.add(key)
        return False

    def _take_pools(self, lesson: Fields) -> bool:
        if not protocol.LESSON_FOLDER.fullmatch(lesson["lesson"]):
            return False
        key, fields = self._member.pooled_key(lesson["lesson"]), {"pools": lesson["pools"]}
        if (self._shelf.read(key) or {"pools": []}) != fields:
            self._shelf.write(key, fields)
        # Even if another kernel has written them first, this one's cards have yet to show them.
        return True

    def _read(self, key: str) -> Fields | None:
        return self._shelf.read(f"{self.folder}/{key}")

    def _ledger(self) -> dict[str, _Acknowledged]:
        if self._unsaved_ledger is not None:
            return self._unsaved_ledger
        fields = self._shelf.read(self._member.ledger_key) or {"documents": []}
        return {
            one["key"]: _Acknowledged(one["digest"], one["revision"]) for one in fields["documents"]
        }

    def _save(self, ledger: dict[str, _Acknowledged]) -> None:
        # A ledger that ran ahead of the files would make tomorrow's old work look like new.
        self._unsaved_ledger = ledger if self._shelf.is_behind else None
        if not self._shelf.is_behind:
            entries = [{"key": key, **known._asdict()} for key, known in sorted(ledger.items())]
            self._shelf.write(self._member.ledger_key, {"documents": entries})


def _is_sound(document: Fields) -> bool:
    try:
        return is_work_key(document["key"]) and bool(checked(document["key"], document["fields"]))
    except UnusableError:
        return False
