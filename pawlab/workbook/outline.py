"""What is in a workbook, in enough words to know it by, and with none of its answers."""

from collections import Counter
from typing import NamedTuple

from pawlab.support.words import ago, counted
from pawlab.workbook.documents import Documents, kind_of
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
        names = (it["lesson"] for key, it in documents.items() if kind_of(key) == "start")
        name = next(names, "A lesson")
        done = {key: fields for key, fields in documents.items() if effort(key, fields)}
        latest = max(History.of(key, fields).latest for key, fields in done.items())
        when = f", {ago(shelf.clock.now() - latest.time)}" if latest.is_dated else ""
        titles = [it["title"] for key, it in documents.items() if kind_of(key) == "asks"]
        title = next(filter(None, reversed(titles)), untitled(name))
        found.append((latest, LessonOutline(title, _parts(done), when)))
    return [one for _, one in sorted(found, reverse=True)]


def _parts(done: Documents) -> list[str]:
    asked = [it for key, it in done.items() if kind_of(key) in ("answer", "prediction")]
    titles = list(dict.fromkeys(it["title"] for it in sorted(asked, key=lambda it: it["place"])))
    parts = [f"“{title}”" for title in titles[:_MOST_NAMED]]
    if more := len(titles[_MOST_NAMED:]):
        parts.append(counted(more, "other answer"))
    counts: Counter[str] = Counter()
    for key, fields in done.items():
        is_table = kind_of(key) == "table"
        counts[kind_of(key)] += max(1, sum(map(bool, own_moves(fields)))) if is_table else 1
    return parts + [counted(counts[kind], noun) for kind, noun in _NOUNS.items() if counts[kind]]
