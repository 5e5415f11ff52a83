"""Documents from release 0.1 have no history. Their requests say which digests they come after."""

from pawlab.workbook.documents import Fields, digest
from pawlab.workbook.effort import attempts_in
from pawlab.workbook.history import History, Pen, after


def as_next_version(stored: Fields, sent: Fields, pen: Pen) -> Fields | None:
    """None unless it has no history, and goes on from the stored document."""
    key, fields = sent["key"], dict(sent["fields"])
    if "history" in fields or digest(stored) not in sent["after"]:
        return None
    if not _goes_on_from(key, stored, fields):
        return None
    if "history" not in stored:
        return fields
    later = after(key, stored, fields, pen)
    history = History.of(key, later)
    history.see(History.of(key, fields))
    return history.onto(key, later)


def _goes_on_from(key: str, stored: Fields, later: Fields) -> bool:
    """False for one that was begun afresh, because its file was deleted or damaged."""

    def extent(fields: Fields) -> int:
        count, lists = fields.get("count"), (fields.get("games"), fields.get("set_aside"))
        games = sum(len(some) for some in lists if isinstance(some, list))
        return count if isinstance(count, int) else games

    def beginning(fields: Fields) -> object:
        return next((one["answer"] for one in attempts_in(key, fields)), fields.get("id"))

    return extent(later) >= extent(stored) and beginning(stored) in (None, beginning(later))
