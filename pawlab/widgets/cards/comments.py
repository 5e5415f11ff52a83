"""What a live class's teacher has said, as notes for a card."""

from collections.abc import Callable, Iterable

from pawlab.exercises.asked import Asked
from pawlab.notebook.exercises import unmarked_values
from pawlab.widgets.cards.screen import Note
from pawlab.workbook import kinds
from pawlab.workbook.comments import Comment, comments_on, piece_in, stamp_of
from pawlab.workbook.documents import Documents, Fields, as_kind, kind_of
from pawlab.workbook.effort import ANSWERS
from pawlab.workbook.page import Page
from pawlab.workbook.progress import Progress

_CODE = ("bot", "cell")


def notes_on(page: Page, keys: Iterable[str]) -> list[Note]:
    """On the answers among these documents."""
    answers = [key for key in keys if kind_of(key) in ANSWERS]
    if not (answers and (comments := comments_on(page))):
        return []
    stamps = _stamps({key: fields for key in answers if (fields := page.read(key))})
    here = (one for one in comments if one.piece in stamps)
    return [_note(one, "Your teacher says", one.stamp not in stamps[one.piece]) for one in here]


def all_notes(page: Page, is_wanted: Callable[[str, Fields], bool] | None = None) -> list[Note]:
    """Each says what it is on, for work that is not on show, or has no card."""
    if not (comments := comments_on(page)):
        return []
    every = page.documents(*_CODE, *ANSWERS).items()
    stamps = _stamps({key: it for key, it in every if is_wanted is None or is_wanted(key, it)})
    notes = []
    for one in (one for one in comments if is_wanted is None or one.piece in stamps):
        is_code = kind_of(one.piece) in _CODE
        title = f"Your teacher, on {'your code' if is_code else one.title}"
        notes.append(note := _note(one, title, one.stamp not in stamps.get(one.piece, ())))
        note.code = one.answer if is_code else note.code
    return notes


def _note(comment: Comment, title: str, has_changed: bool) -> Note:
    lines = [line for line in comment.text.splitlines() if line.strip()]
    lines += [f"Score: {comment.score_in_words}"] * bool(comment.score)
    if has_changed:
        was = "This is about what you had before:" if comment.answer else ""
        lines.append(was or "This came before your answer.")
    return Note("plain", title, *lines, code=comment.answer * has_changed)


def _stamps(documents: Documents) -> dict[str, set[str]]:
    stamps: dict[str, set[str]] = {}
    for key, fields in documents.items():
        stamps.setdefault(piece_in(key, fields), set()).add(stamp_of(_latest(key, fields)))
    return stamps


def _latest(key: str, fields: Fields) -> str:
    if kind_of(key) in _CODE:
        return str(fields["source"])
    asked, progress = Asked.read(fields), Progress.of(as_kind(kinds.Answer, fields))
    if asked.quiz and not progress.attempts:
        return progress.draft
    if asked.is_marked:
        return next((one.answer for one in reversed(progress.attempts) if one.answer), "")
    return "".join(unmarked_values(progress, asked.kind == "written")[-1:])
