"""What is done in a lesson, and what is not."""

from typing import NamedTuple

from pawlab.course.exercises import Exercise, unmarked_values
from pawlab.course.journal import OpenLesson
from pawlab.course.practice.tally import DOCUMENTS, Tally, tallies
from pawlab.course.questions import of_lesson
from pawlab.course.workbook.documents import Fields
from pawlab.course.workbook.effort import own_moves
from pawlab.course.workbook.page import Page
from pawlab.course.workbook.progress import Progress
from pawlab.support.words import counted

UNMARKED_KINDS = ("prediction", "written")


class Line(NamedTuple):
    title: str
    status: str
    is_done: bool
    is_begun: bool
    is_optional: bool


def checklist(lesson: OpenLesson) -> list[Line]:
    """Our lesson's questions, even those whose cells have not run, any others, and practice."""
    stored = lesson.page.documents("answer", "prediction")
    ours = [Exercise(lesson, question) for question in of_lesson(lesson.lesson)]
    practice = tallies(lesson.page.documents(*DOCUMENTS))
    if (stored or practice) and not any(exercise.key in stored for exercise in ours):
        ours = []  # A teacher's own lesson, which happens to have one of our numbers.
    met = [Exercise(lesson, question) for question in lesson.questions.values()]
    found = {one.key: stored.get(one.key) or one.document(Progress()) for one in ours}
    found |= dict(sorted(stored.items(), key=lambda pair: pair[1]["place"]))
    found |= {one.key: one.document(Progress()) for one in met if one.key not in found}
    begun = [
        _practice_line(n, tally) for n, tally in practice.items() if tally.wanted or tally.tried
    ]
    return [*map(_line, found.values()), *begun]


def _practice_line(lesson: int, tally: Tally) -> Line:
    title = f"Practice for lesson {lesson}"
    return Line(title, str(tally), tally.is_complete, bool(tally.tried), not tally.wanted)


def _line(fields: Fields) -> Line:
    progress, is_optional = Progress.of(fields), fields["stretch"]
    if fields["kind"] in UNMARKED_KINDS:
        is_done = bool(unmarked_values(progress, fields["kind"] == "written"))
        status = "kept" if is_done else "typed, but not kept"
    else:
        is_done = progress.best == "right"
        unchecked = progress.draft and not is_done
        status = "right" if is_done else "typed, but not checked" if unchecked else "not right yet"
    is_begun = bool(progress.attempts or progress.draft)
    if not is_begun:
        status = "optional" if is_optional else "not tried"
    return Line(fields["title"], status, is_done, is_begun, is_optional)


def games_played(page: Page) -> str:
    """A sentence, or nothing for a lesson with no board."""
    tables = page.documents("table").values()
    played = sum(map(bool, (moves for table in tables for moves in own_moves(table))))
    return (
        f"Your work holds {counted(played, 'game') if played else 'no game yet'}." if tables else ""
    )
