"""What each change to a document followed, and when it was made.

A document lists the changes that it has seen, and which of them made each field and attempt. So
whether one copy goes on from another never depends on a clock. Times only order the changes that
were made apart.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, as_kind, content, kind_of
from pawlab.workbook.effort import ANSWERS, CONTESTED, added_codes, attempts_in, effort
from pawlab.workbook.importers.without_history import assumed_history
from pawlab.workbook.progress import Progress

CHANGE = re.compile(r"[0-9a-f]{1,20}\.[0-9]{1,15}\.[0-9]{1,15}")
_SHAPE = {"seen": dict, "fields": dict, "attempts": [CHANGE], "rivals": [{"change": CHANGE}]}
_EARLIEST_CLOCK = 10**9


class Change(NamedTuple):
    time: int
    """In milliseconds since 1970. It is 0 if no act of the learner's made the change."""
    writer: str
    number: int

    @classmethod
    def of(cls, text: str) -> "Change":
        writer, number, time = text.split(".")
        return cls(int(time), writer, int(number))

    def __str__(self) -> str:
        return f"{self.writer}.{self.number}.{self.time}"

    @property
    def is_dated(self) -> bool:
        return self.time >= _EARLIEST_CLOCK


NEVER = Change(0, "0", 0)


class Rival(NamedTuple):
    """A version that is not the one on show."""

    change: Change
    value: Any

    @property
    def id(self) -> str:
        return str(self.change)


class Pen(NamedTuple):
    """Who is writing, and when. No two copies of a document may be changed by one writer."""

    writer: str
    time: int


@dataclass
class History:
    seen: dict[str, int] = field(default_factory=dict)
    """How many of each writer's changes."""
    fields: dict[str, Change] = field(default_factory=dict)
    attempts: list[Change] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)

    @classmethod
    def of(cls, key: str, document: Fields | None) -> "History":
        if document is None:
            return cls()
        stored: Any = document.get("history")
        if not _is_sound(stored) or len(stored["attempts"]) != len(attempts_in(key, document)):
            stored = assumed_history(key, document)
        return cls(
            dict(stored["seen"]),
            {name: Change.of(text) for name, text in stored["fields"].items()},
            list(map(Change.of, stored["attempts"])),
            [Rival(Change.of(one["change"]), one.get("value")) for one in stored["rivals"]],
        )

    def has_seen(self, change: Change) -> bool:
        return self.seen.get(change.writer, 0) >= change.number

    def covers(self, other: "History") -> bool:
        return all(self.seen.get(writer, 0) >= count for writer, count in other.seen.items())

    def see(self, other: "History") -> None:
        for writer, count in other.seen.items():
            self.seen[writer] = max(count, self.seen.get(writer, 0))

    def add(self, pen: Pen) -> Change:
        self.seen[pen.writer] = self.seen.get(pen.writer, 0) + 1
        return Change(pen.time, pen.writer, self.seen[pen.writer])

    @property
    def latest(self) -> Change:
        return max(self.fields.values(), default=NEVER)

    def onto(self, key: str, document: Fields) -> Fields:
        """The document with this history. A rival that says nothing else is dropped."""
        distinct: list[Rival] = []
        for rival in sorted(self.rivals, key=lambda rival: rival.change, reverse=True):
            others = [version_of(key, document), *(one.value for one in distinct)]
            if rival.value not in ("", {}, [], None, *others):
                distinct.append(rival)
        history = {
            "seen": dict(sorted(self.seen.items())),
            "fields": {name: str(change) for name, change in sorted(self.fields.items())},
            "attempts": list(map(str, self.attempts)),
            "rivals": [{"change": one.id, "value": one.value} for one in distinct],
        }
        return document | {"history": history}


def _is_sound(history: Any) -> bool:
    return (
        fits(history, _SHAPE)
        and fits(list(history["seen"].values()), [range(10**15)])
        and fits(list(history["fields"].values()), [CHANGE])
    )


def version_of(key: str, document: Fields) -> Any:
    """What a rival stands against. For a question, that is the text in its box."""
    kind = kind_of(key)
    if kind in ANSWERS:
        # A function is chosen in its cell.
        answer = as_kind(kinds.Answer, document)
        return None if answer["kind"] == "coding" else Progress.of(answer).box
    return document[CONTESTED[kind]] if kind in CONTESTED else None


def with_version(key: str, document: Fields, value: Any) -> Fields:
    if kind_of(key) in ANSWERS and isinstance(value, str):
        return document | Progress.of(as_kind(kinds.Answer, document)).showing(value).fields()
    replaced = {"replaced": added_codes(document)} if kind_of(key) == "share" else {}
    return document | {CONTESTED[kind_of(key)]: value} | replaced


def as_rival(key: str, document: Fields) -> Rival:
    change = History.of(key, document).fields.get(CONTESTED.get(kind_of(key), ""), NEVER)
    return Rival(change, version_of(key, document))


def after(
    key: str, earlier: Fields | None, later: Fields, pen: Pen, touched: tuple[str, ...] = ()
) -> Fields:
    """`later` as a change to `earlier`. Fields that are `touched` count as the learner's act."""
    history, old, new = History.of(key, earlier), content(earlier or {}), content(later)
    names = {name for name in old.keys() | new.keys() if old.get(name, ...) != new.get(name, ...)}
    if earlier and not names and not touched:
        return earlier
    if not (touched or effort(key, new) or (old and effort(key, old))):
        pen = pen._replace(time=0)
    history.attempts = list(_attempts_after(key, earlier, new, history, pen))
    if kind_of(key) in ANSWERS and old and version_of(key, old) != version_of(key, new):
        names.add("draft")
    history.fields |= dict.fromkeys([*names, *touched], history.add(pen))
    return history.onto(key, new)


def _attempts_after(
    key: str, earlier: Fields | None, later: Fields, history: History, pen: Pen
) -> Iterator[Change]:
    """An attempt keeps its change when it is marked again, or when others are taken out."""
    answers, changes, start = [a["answer"] for a in attempts_in(key, earlier)], history.attempts, 0
    for attempt in attempts_in(key, later):
        if attempt["answer"] in answers[start:]:
            start = answers.index(attempt["answer"], start) + 1
            yield changes[start - 1]
        else:
            start = len(answers)
            yield history.add(pen)
