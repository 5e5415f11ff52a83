"""Keeping one member's workbook level with the server's copy.

Whole documents go each way, and each side merges what it gets, so a request can be repeated or
arrive late. A ledger says what the server holds, so that only changes are sent.
"""

import json
from typing import NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook import kinds
from pawlab.workbook.comments import keep_comments
from pawlab.workbook.documents import Fields, digest, is_sound, shape_of
from pawlab.workbook.importers.without_history import is_overtaken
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
    "lessons": [{"lesson": str, "pools": [shape_of(kinds.Pool)]}],
}

_BATCH_BYTES = protocol.MOST_REQUEST_BYTES // 8
_NOTHING = kinds.Held(key="", digest="", revision=-1)


class News(NamedTuple):
    documents: list[str]
    """The keys of those that came from another computer."""
    has_pools: bool
    has_comments: bool


class Sync:
    """It does no sending itself: `request` is for the server, and `take` for its reply."""

    def __init__(self, shelf: Shelf, member: Member) -> None:
        self._shelf, self._member, self.folder = shelf, member, member.id
        self.waiting: set[str] = set()
        self.refused: dict[str, str] = {}
        """Why the server will not keep each."""
        self.run, self._revision = "", 0
        """`run` names the server's start, and is empty until the server has answered."""
        self._sent: dict[str, str] = {}
        self._most_sent: int | None = None
        self._too_large: dict[str, str] = {}
        """The digest of each that was turned away alone. It is not sent again until it changes."""
        self.look_for_work()

    def look_for_work(self) -> None:
        """For what other kernels have left unsent."""
        ledger = self._ledger()
        for key, fields in self._shelf.read_all(self.folder).items():
            if is_work_key(key) and digest(fields) != ledger.get(key, _NOTHING)["digest"]:
                self.waiting.add(key)

    def note_written(self, whole_key: str) -> None:
        folder, _, key = whole_key.partition("/")
        if folder == self.folder and is_work_key(key):
            self.waiting.add(key)

    def request(self, with_work: bool = True) -> Fields:
        ledger = self._ledger() if self.waiting else {}
        documents, room, self._sent = [], _BATCH_BYTES, {}
        for key in sorted(self.waiting)[: self._most_sent] if with_work else ():
            fields, known = self._read(key), ledger.get(key, _NOTHING)["digest"]
            if fields is None or digest(fields) in (known, self._too_large.get(key)):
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

    def send_less(self, why: str) -> bool:
        """After a request that was too large. Returns whether it had any work to leave out."""
        self._most_sent = len(self._sent) // 2 or None
        if len(self._sent) == 1:
            self._too_large |= self._sent
            self.refused |= dict.fromkeys(self._sent, why)
            self.waiting -= self._sent.keys()
        return bool(self._sent)

    def take(self, reply: Fields) -> News:
        if fits(reply, {"time": range(10**15)}):
            self._shelf.set_clock(reply["time"])
        is_whole = reply["run"] != self.run
        arrived = []
        if reply["documents"] or is_whole:
            before = self._ledger()
            # A server that has started again may be an old backup, which lacks what it once had.
            ledger = {} if is_whole else dict(before)
            for one in reply["documents"]:
                key, fields, revision = one["key"], one["fields"], one["revision"]
                if is_work_key(key) and is_sound(key, fields):
                    ledger[key] = kinds.Held(key=key, digest=digest(fields), revision=revision)
                    if self._take_document(fields, ledger[key], before.get(key, _NOTHING)):
                        arrived.append(key)
            self.waiting |= before.keys() - ledger.keys()
            if ledger != before or reply["run"] != last_run(self._shelf, self._member):
                kept = kinds.Ledger(run=reply["run"], documents=[ledger[k] for k in sorted(ledger)])
                self._shelf.write(self._member.ledger_key, kept)
        for one in reply["refused"]:
            self.refused[one["key"]] = one["why"][:200]
            self.waiting.discard(one["key"])
        if not self.waiting:
            self._most_sent = None
        self.run, self._revision = reply["run"], reply["revision"]
        # An older server sends none, and a newer one only when they have changed.
        if has_comments := fits(reply, shape_of(kinds.Comments)):
            keep_comments(self._shelf, self.folder, reply["comments"])
        return News(arrived, sum(map(self._take_pools, reply["lessons"])) > 0, has_comments)

    def _take_document(self, fields: Fields, theirs: kinds.Held, known: kinds.Held) -> bool:
        """Returns whether it has changed ours."""
        own = self._read(key := theirs["key"])
        ours = own and digest(own)
        if key in self._sent:
            self.refused.pop(key, None)
        is_behind = is_overtaken(own or {}, known["revision"], theirs["revision"])
        if ours == theirs["digest"]:
            has_changed = False
        elif ours in (None, self._sent.get(key)) or (ours == known["digest"] and is_behind):
            self._shelf.write(f"{self.folder}/{key}", fields)
            has_changed = True
        else:
            is_news = theirs["digest"] != known["digest"]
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

    def _ledger(self) -> dict[str, kinds.Held]:
        ledger = self._shelf.read_as(kinds.Ledger, self._member.ledger_key)
        return {one["key"]: one for one in ledger["documents"]} if ledger else {}


def last_run(shelf: Shelf, member: Member) -> str | None:
    """The start of the server that this member's work was last compared with."""
    return ledger.get("run") if (ledger := shelf.read_as(kinds.Ledger, member.ledger_key)) else None
