"""Who is how far in a lesson: a row for each learner, and a column for each question."""

from collections.abc import Callable, Sequence
from html import escape
from math import ceil

from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.pieces import learners, note
from pawlab.teacher.report.questions import DONE, FIRST, GIVEN, LATER, NOT_YET, UNTRIED
from pawlab.workbook.practice_tally import tallies

_ROWS_IN_A_TABLE = 16
_SIGNS = {
    FIRST: ("✓", "Right at first"),
    LATER: ("↻", "Right later"),
    NOT_YET: ("✗", "Not right yet"),
    GIVEN: ("●", "Predicted or written"),
    UNTRIED: ("·", "Not tried"),
}
_CELLS = {state: f'<td class="{state}">{sign}</td>' for state, (sign, _) in _SIGNS.items()}


def core_done(work: LessonWork) -> dict[str, tuple[int, int]]:
    """For each learner, how many core questions are done, and how many were set."""
    states: dict[str, list[str]] = {who: [] for who in work.works}
    for who, reply in (pair for one in work.questions for pair in one.replies.items()):
        states[who] += [] if reply.is_optional else [reply.state]
    return {who: (sum(it in DONE for it in some), len(some)) for who, some in states.items()}


def progress(work: LessonWork) -> str:
    if not work.works:
        return ""
    done = core_done(work)
    practice = {who: tallies(one.practice).values() for who, one in work.works.items()}
    has_practice = any(tally.tried for some in practice.values() for tally in some)
    rows = {}
    for who in work.works:
        replies = (one.replies.get(who) for one in work.questions)
        cells = [_CELLS[reply.state] if reply else "<td></td>" for reply in replies]
        cells.append(f'<td class="total">{done[who][0]}/{done[who][1]}</td>')
        if has_practice:
            right = sum(tally.done for tally in practice[who])
            tried = sum(tally.tried for tally in practice[who])
            cells.append(f'<td class="total">{f"{right}/{tried}" if tried else ""}</td>')
        rows[who] = "".join(cells)
    head = "".join(
        f'<th scope="col"{" class=stretch" * one.is_stretch}>{one.number}</th>'
        for one in work.questions
    )
    head += '<th scope="col">Core</th>' + '<th scope="col">Practice</th>' * has_practice
    signs = "".join(
        f'<li><span class="sign {state}">{sign}</span> {words}</li>'
        for state, (sign, words) in _SIGNS.items()
    )
    key = "".join(
        f'<li><a href="#{one.id}"><b>{one.number}</b> {work.words(one.asked.title)}</a></li>'
        for one in work.questions
    )
    tables = learner_tables(work.names, head, rows, lambda who: done[who][0])
    return f'<ul class="key">{signs}</ul>{tables}<ul class="key small">{key}</ul>{_absent(work)}'


def learner_tables(
    names: Names, head: str, rows: dict[str, str], how_far: Callable[[str], float]
) -> str:
    """By name, and again with no names and the furthest first, since the alphabet would tell."""
    named = [
        f'<tr data-learner="{escape(who)}"><th scope="row">{names.label(who)}</th>{rows[who]}</tr>'
        for who in names.in_order(rows)
    ]
    ranked = sorted(rows, key=lambda who: (-how_far(who), rows[who]))
    unnamed = [
        f'<tr><th scope="row">Learner {place}</th>{rows[who]}</tr>'
        for place, who in enumerate(ranked, 1)
    ]
    return _tables("named", "Learner", head, named) + _tables(
        "unnamed", "Furthest first", head, unnamed
    )


def _tables(looks: str, corner: str, head: str, rows: Sequence[str]) -> str:
    """Short tables stand side by side, so that a class of thirty fits on one screen."""
    size = ceil(len(rows) / ceil(len(rows) / _ROWS_IN_A_TABLE))
    top = f'<thead><tr><th scope="col">{corner}</th>{head}</tr></thead>'
    tables = (
        f"<table>{top}<tbody>{''.join(rows[start : start + size])}</tbody></table>"
        for start in range(0, len(rows), size)
    )
    return f'<div class="grid {looks}">{"".join(tables)}</div>'


def _absent(work: LessonWork) -> str:
    absent = [who for who in work.learners if who not in work.works]
    if not absent:
        return ""
    who = work.names.of(absent, fold_id=f"{work.id}-absent")
    return f'<div class="absent">{note(f"No work from {learners(len(absent))}.")}{who}</div>'
