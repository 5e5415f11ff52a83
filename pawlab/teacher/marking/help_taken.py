"""What a learner had opened before their first right answer, as well as their work tells."""

from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields
from pawlab.workbook.history import NEVER, History
from pawlab.workbook.progress import Progress


def help_before(at: int, progress: Progress, document: Fields) -> kinds.Help:
    """Of the right attempt at this place. Older ones do not say, so their document is asked."""
    if document.get("was_shown"):
        return "solution"
    told = progress.attempts[at].helped_by
    if progress.help_opened in ("nothing", told):
        return told or "nothing"
    history = History.of("answer", document)
    # It may have been opened on another computer, which the attempt did not know of.
    solution_was_first = progress.solution_seen and _came_before("solution_seen", at, history)
    if solution_was_first:
        return "solution"
    if told:
        return told
    # A card offers the answer only after a miss, and records none that is opened after a right one.
    was_offered = any(one.is_miss for one in progress.attempts[:at])
    if solution_was_first is None and was_offered and "was_shown" not in document:
        return "solution"
    # The history has only the latest hint, so any others may have come first.
    is_only_later = progress.hints == 1 and _came_before("hints", at, history) is False
    return "hint" if progress.hints and not is_only_later else "nothing"


def _came_before(field: str, at: int, history: History) -> bool | None:
    """None if the history cannot tell."""
    change, attempt = history.fields.get(field, NEVER), history.attempts[at]
    if not (attempt.is_dated or change.is_dated):
        return None
    return change.number < attempt.number if change.writer == attempt.writer else change < attempt
