"""Which of a lesson's tries is the latest.

That is usually the last to be begun. But one computer can start a lesson again while another goes
on with it, so a try's `start` says when it was `begun` or `chosen`, and up to what time it has
`settled` the others. Those times are never before what their computer had seen.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pawlab.workbook import kinds
from pawlab.workbook.clock import LAST_TIME
from pawlab.workbook.documents import Fields, as_kind, kind_of
from pawlab.workbook.effort import CONTESTED, effort, is_given_back
from pawlab.workbook.history import NEVER, History

Try = Mapping[str, Fields]


class _Times(NamedTuple):
    latest: int
    number: int
    begun: int
    settled: int


def latest_try(tries: Mapping[int, Try]) -> int:
    if len(tries) < 2:
        return max(tries, default=1)
    return max(_times(tries), default=_Times(0, 1, 0, 0)).number


def rival_try(tries: Mapping[int, Try]) -> int | None:
    """One that was worked in without knowing of the latest, and that the learner may want."""
    if len(tries) < 2 or len(ordered := sorted(_times(tries))) < 2:
        return None
    other, latest = ordered[-2:]
    return other.number if other.latest >= max(1, latest.settled) else None


def marks_after(tries: Mapping[int, Try], now: int) -> tuple[int, int]:
    """The times for a try that is to come after all these: when it does, and what it settles."""
    settled = min(LAST_TIME, 1 + max((one.latest for one in _times(tries)), default=0))
    return max(now, settled), settled


def in_order(tries: Sequence[Try]) -> list[tuple[str, Fields]]:
    """Every try's documents, so that of two with one key the later comes last."""
    if len(tries) < 2:
        return [pair for one in tries for pair in one.items()]
    timed = [
        (max(one.begun, _acted_at(key, fields)), one.number, key, fields)
        for one in _times(dict(enumerate(tries)))
        for key, fields in tries[one.number].items()
    ]
    return [(key, fields) for *_, key, fields in sorted(timed, key=lambda row: row[:2])]


def _times(tries: Mapping[int, Try]) -> Iterator[_Times]:
    so_far = 0
    for number, documents in tries.items():
        if not is_given_back(documents):
            # A try that gives no times, such as the first, follows all those before it.
            start = as_kind(kinds.Start, documents.get("start", {}))
            begun = start.get("begun", so_far)
            acts = (_acted_at(key, fields) for key, fields in documents.items())
            latest = max(begun, start.get("chosen", 0), *acts)
            yield _Times(latest, number, begun, start.get("settled", so_far + 1))
            so_far = max(so_far, latest)


def _acted_at(key: str, fields: Fields) -> int:
    """Running a cell can make an experiment or move a table, with no act of the learner's."""
    kind = kind_of(key)
    if kind == "experiment" or not effort(key, fields):
        return 0
    change = History.of(key, fields).fields.get(CONTESTED.get(kind, "games"), NEVER)
    return change.time if change.is_dated else 0
