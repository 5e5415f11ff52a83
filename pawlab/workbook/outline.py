"""What is in a workbook, in enough words to know it by, and with none of its answers."""

from collections import Counter
from typing import NamedTuple

from pawlab.support.words import ago, counted
from pawlab.workbook import kinds
from pawlab.workbook.documents import Documents, kind_of, of_kind
from pawlab.workbook.effort import effort, has_effort, own_moves
from pawlab.workbook.history import History
from pawlab.workbook.learners import Learner
from pawlab.workbook.lesson_list import untitled
from pawlab.workbook.shelf import Shelf

_MOST_NAMED = 3
_NOUNS = {
    "practice": "practice question",
    "table": "game",
    "diagram": "diagram",
    "cell": "code cell",
    "bot": "tournament bot",
    "experiment": "experiment",
    "share": "shared result",
    "codes": "pasted list",
}


class LessonOutline(NamedTuple):
    title: str
    parts: list[str]
    when: str
    """Empty, or such as ", 5 minutes ago"."""


def outline(shelf: Shelf, learner: Learner) -> list[LessonOutline]:
    """The lesson that was last worked on comes first."""
    lessons: dict[str, Documents] = {}
    for key, fields in shelf.read_all(learner.folder).items():
        lessons.setdefault(key.partition("/")[0], {})[key] = fields
    found = []
    for documents in filter(has_effort, lessons.values()):
        names = (it["lesson"] for it in of_kind(kinds.Start, documents).values())
        done = {key: fields for key, fields in documents.items() if effort(key, fields)}
        latest = max(History.of(key, fields).latest for key, fields in done.items())
        when = f", {ago(shelf.clock.now() - latest.time)}" if latest.is_dated else ""
        titles = [it["title"] for it in of_kind(kinds.Asks, documents).values()]
        title = next(filter(None, reversed(titles)), untitled(next(names, "A lesson")))
        found.append((latest, LessonOutline(title, _parts(done), when)))
    return [one for _, one in sorted(found, reverse=True)]


def _parts(done: Documents) -> list[str]:
    asked = of_kind(kinds.Answer, done).values()
    titles = list(dict.fromkeys(it["title"] for it in sorted(asked, key=lambda it: it["place"])))
    parts = [f"“{title}”" for title in titles[:_MOST_NAMED]]
    if more := len(titles[_MOST_NAMED:]):
        parts.append(counted(more, "other answer"))
    counts, tables = Counter(map(kind_of, done)), of_kind(kinds.Table, done).values()
    counts["table"] = sum(max(1, sum(map(bool, own_moves(table)))) for table in tables)
    return parts + [counted(counts[kind], noun) for kind, noun in _NOUNS.items() if counts[kind]]
