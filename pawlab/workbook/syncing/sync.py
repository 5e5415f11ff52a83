"""Keeping one member's workbook level with the server's copy.

Whole documents go each way, and each side merges what it gets, so a request can be repeated or
arrive late. A ledger says what the server holds, so that only changes are sent.
"""

import json
from typing import NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook.documents import Fields, UnusableError, checked, digest
from pawlab.workbook.members import Member
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.syncing import protocol
from pawlab.workbook.syncing.protocol import is_work_key

REPLY = {
    "run": str,
    "revision": int,
    "name": str,
    "documents": [{"key": str, "revision": range(10**15), "fields": dict}],
    "refused": [{"key": str, "why": str}],
    "lessons": [{"lesson": str, "pools": [{"pool": str, "codes": [str]}]}],
}

_BATCH_BYTES = protocol.MOST_REQUEST_BYTES // 8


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
        self._shelf, self._member, self.folder = shelf, member, member.id
        self.waiting: set[str] = set()
        self.refused: dict[str, str] = {}
        """Why the server will not keep each."""
        self.run, self._revision = "", 0
        self._sent: dict[str, str] = {}
        self.look_for_work()

    @property
    def has_answered(self) -> bool:
        return bool(self.run)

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
            if fields is None or digest(fields) == known:
                self.waiting.discard(key)
            elif (size := len(json.dumps(fields))) > protocol.MOST_DOCUMENT_BYTES:
                self.waiting.discard(key)
                self.refused[key] = "it is too large"
            else:
                self._sent[key] = digest(fields)
                documents.append({"key": key, "fields": fields, "after": [known]})
                if (room := room - size) < 0:
                    break
        return {"run": self.run, "revision": self._revision, "documents": documents}

    def take(self, reply: Fields) -> News:
        if fits(reply, {"time": range(10**15)}):
            self._shelf.set_clock(reply["time"])
        is_whole = reply["run"] != self.run
        arrived = []
        if reply["documents"] or is_whole:
            before = self._ledger()
            # A server that has started again may be an old backup, which lacks what it once had.
            ledger = {} if is_whole else dict(before)
            for one in filter(_is_sound, reply["documents"]):
                key, theirs = one["key"], _Acknowledged(digest(one["fields"]), one["revision"])
                if self._take_document(key, one["fields"], theirs, before.get(key)):
                    arrived.append(key)
                ledger[key] = theirs
            self.waiting |= before.keys() - ledger.keys()
            if ledger != before or reply["run"] != last_run(self._shelf, self._member):
                entries = [{"key": key, **known._asdict()} for key, known in sorted(ledger.items())]
                kept = {"run": reply["run"], "documents": entries}
                self._shelf.write(self._member.ledger_key, kept)
        for one in reply["refused"]:
            self.refused[one["key"]] = one["why"][:200]
            self.waiting.discard(one["key"])
        self.run, self._revision = reply["run"], reply["revision"]
        return News(arrived, sum(map(self._take_pools, reply["lessons"])) > 0)

    def _take_document(
        self, key: str, fields: Fields, theirs: _Acknowledged, known: _Acknowledged | None
    ) -> bool:
        """Returns whether it has changed ours."""
        own, known = self._read(key), known or _Acknowledged()
        ours = own and digest(own)
        if key in self._sent:
            self.refused.pop(key, None)
        # Release 0.1 recorded no history, so for its documents only the ledger knows the order.
        is_overtaken = "history" not in (own or {}) and theirs.revision > known.revision
        if ours == theirs.digest:
            has_changed = False
        elif ours in (None, self._sent.get(key)) or (ours == known.digest and is_overtaken):
            self._shelf.write(f"{self.folder}/{key}", fields)
            has_changed = True
        else:
            is_news = theirs.digest != known.digest
            has_changed = is_news and self._shelf.merge(f"{self.folder}/{key}", fields)
        is_level = (self._read(key) if has_changed else own) == fields
        (self.waiting.discard if is_level else self.waiting.add)(key)
        return has_changed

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
        fields = self._shelf.read(self._member.ledger_key) or {"documents": []}
        return {
            one["key"]: _Acknowledged(one["digest"], one["revision"]) for one in fields["documents"]
        }


def last_run(shelf: Shelf, member: Member) -> object:
    """The start of the server that this member's work was last compared with."""
    return (shelf.read(member.ledger_key) or {}).get("run")


def _is_sound(document: Fields) -> bool:
    try:
        return is_work_key(document["key"]) and bool(checked(document["key"], document["fields"]))
    except UnusableError:
        return False
