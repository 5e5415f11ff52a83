"""A marked question: how many were right, what the others thought, and what they typed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Number
from pawlab.exercises.question import Marked
from pawlab.support.words import counted
from pawlab.teacher.report.lesson_work import FIRST, LATER, NOT_YET, UNTRIED, Asked, LessonWork
from pawlab.teacher.report.pieces import bar, card, fold, learners, note
from pawlab.teacher.report.prose import inline
from pawlab.workbook.documents import tag

_UNFOLDED = 3
_UNEXPLAINED = {
    "wrong": "Other wrong answers",
    "almost": "Almost right",
    "error": "Code that did not run",
    "unreadable": "Could not be read",
}


class Wrong(NamedTuple):
    """One text, and everyone who gave it."""

    id: str
    typed: str
    misconception: str
    result: str
    who: list[str]


def wrong_answers(asked: Asked) -> list[Wrong]:
    """The commonest first. A learner counts once for each text."""
    given: dict[tuple[str, str, str], dict[str, None]] = {}
    for learner, reply in asked.replies.items():
        for one in reply.attempts:
            if one.result in _UNEXPLAINED and one.answer:
                key = one.answer, one.misconception or "", one.result
                given.setdefault(key, {})[learner] = None
    found = [Wrong(f"{asked.id}-w{tag(key)}", *key, list(who)) for key, who in given.items()]
    return sorted(found, key=lambda wrong: (-len(wrong.who), wrong.typed, wrong.id))


def marked_card(work: LessonWork, asked: Asked, with_answer: bool = True) -> str:
    body = work.prompt(asked) + (_right_answer(work, asked) if with_answer else "")
    if not asked.tried:
        return card(asked.id, work.heading(asked), body + note("Nobody has tried this yet."))
    body += _results(asked) + "".join(_groups(work, asked))
    return card(asked.id, work.heading(asked), body)


def typed_html(work: LessonWork, asked: Asked, typed: str) -> str:
    if isinstance(asked.ours, Choice) and typed in asked.ours.option_texts:
        return f'<span class="option">{inline(asked.ours.option_texts[typed])}</span>'
    if asked.kind == "coding":
        return f"<pre>{work.names.text(typed.rstrip())}</pre>"
    return f'<bdi class="typed">{work.names.text(typed)}</bdi>'


def _right_answer(work: LessonWork, asked: Asked) -> str:
    if isinstance(asked.ours, Choice):
        answer = typed_html(work, asked, asked.ours.right_answer)
    elif isinstance(asked.ours, Number):
        answer = inline(asked.ours.answer_text())
    elif isinstance(asked.ours, Marked) or asked.kind == "coding":
        return ""
    else:  # A workbook does not hold a teacher's answer, only what was marked right.
        attempts = (one for reply in asked.replies.values() for one in reply.attempts)
        right = Counter(one.answer for one in attempts if one.result == "right" and one.answer)
        if not right:
            return ""
        answer = typed_html(work, asked, min(right, key=lambda text: (-right[text], text)))
    return f'<p class="answer"><b>Answer</b> {answer}</p>'


def _results(asked: Asked) -> str:
    counts, replies = asked.counts, asked.replies.values()
    figures = (
        (FIRST, counts[FIRST], "right at first"),
        (LATER, asked.right, "right in the end"),
        (NOT_YET, counts[NOT_YET], "not right yet"),
        (UNTRIED, counts[UNTRIED], "not tried"),
    )
    shown = "".join(f'<li class="{looks}"><b>{n:,}</b> {words}</li>' for looks, n, words in figures)
    asides = []
    if hinted := sum(bool(reply.answer.hints) for reply in replies):
        asides.append(f"{hinted:,} took a hint.")
    if seen := sum(reply.answer.solution_seen for reply in replies):
        asides.append(f"{seen:,} opened the solution.")
    if unknown := sum(not reply.is_first_known for reply in replies):
        asides.append(f"The first try of {learners(unknown)} was not saved, and counts as wrong.")
    lengths = [(state, counts[state]) for state in (FIRST, LATER, NOT_YET)]
    return f'{bar(lengths, len(replies))}<ul class="figures">{shown}</ul>{note(" ".join(asides))}'


def _groups(work: LessonWork, asked: Asked) -> Iterator[str]:
    wrongs = wrong_answers(asked)
    for text, who in asked.misconceptions.items():
        mended = sum(asked.replies[one].state in (FIRST, LATER) for one in who)
        figures = f"{learners(len(who))}, {mended:,} right in the end"
        heading = f"<b>{work.names.text(text) if not asked.ours else inline(text)}</b>"
        some = [wrong for wrong in wrongs if wrong.misconception == text]
        group_id = f"{asked.id}-m{tag(text)}"
        # A notebook of release 0.1 keeps the misconception, but not what was typed.
        typists = {one for wrong in some for one in wrong.who}
        others = work.names.of(set(who) - typists, asked.document, f"{group_id}-who")
        yield (
            f'<div class="group misconception"><p>{heading} <span>{figures}</span></p>'
            f"{_rows(work, asked, some, group_id)}{others}</div>"
        )
    rest = [wrong for wrong in wrongs if wrong.misconception not in asked.misconceptions]
    for result, heading in _UNEXPLAINED.items():
        if some := [wrong for wrong in rest if wrong.result == result]:
            rows = _rows(work, asked, some, f"{asked.id}-{result}")
            yield f'<div class="group"><p><b>{heading}</b></p>{rows}</div>'


def _rows(work: LessonWork, asked: Asked, wrongs: list[Wrong], fold_id: str) -> str:
    rows = [
        f'<li data-item="{wrong.id}"><span class="count"><b>{len(wrong.who):,}</b> gave</span>'
        f"<div>{typed_html(work, asked, wrong.typed)} "
        f"{work.names.of(wrong.who, asked.document, f'{wrong.id}-who')}</div></li>"
        for wrong in wrongs
    ]
    most = 1 if asked.kind == "coding" else _UNFOLDED + (len(rows) == _UNFOLDED + 1)
    shown, more = (
        f'<ul class="wrongs">{"".join(some)}</ul>' for some in (rows[:most], rows[most:])
    )
    if len(rows) > most:
        return shown + fold(fold_id, counted(len(rows) - most, "more answer"), more, True)
    return shown if rows else ""
