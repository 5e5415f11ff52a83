"""Who is how far: a row for each learner, and a column for each question or lesson."""

from typing import NamedTuple

from pawlab.teacher.marking.marks import Marks, Score
from pawlab.teacher.report.questions import FIRST, GIVEN, LATER, NOT_YET, UNTRIED

SIGNS = {
    FIRST: ("✓", "Right at first"),
    LATER: ("↻", "Right later"),
    NOT_YET: ("✗", "Not right yet"),
    GIVEN: ("●", "Predicted or written"),
    UNTRIED: ("·", "Not tried"),
}


class Row(NamedTuple):
    how_far: int
    cells: list[tuple[str, str]]
    """Each one's looks and text."""


def furthest_first(rows: dict[str, Row]) -> list[tuple[str, int]]:
    """Each learner with their place, which owes nothing to their name."""
    ranked = sorted(rows, key=lambda who: (-rows[who].how_far, rows[who].cells))
    return [(who, place) for place, who in enumerate(ranked, 1)]


def overview(marks: Marks) -> dict[str, Row]:
    rows = {}
    for learner in marks.learners:
        scores = {work.lesson: marks.score(work) for work in learner.works}
        cells = [_cell(scores.get(lesson)) for lesson in marks.lessons]
        rows[learner.id] = Row(sum(score.core_right for score in scores.values()), cells)
    return rows


def _cell(score: Score | None) -> tuple[str, str]:
    if not (score and score.core_set):
        return (state := GIVEN if score else UNTRIED), SIGNS[state][0]
    right, asked = score.core_right, score.core_set
    return FIRST if right == asked else NOT_YET if 2 * right < asked else LATER, f"{right}/{asked}"
