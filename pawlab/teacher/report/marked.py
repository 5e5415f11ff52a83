"""A marked question: how many were right, what the others thought, and what they typed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pawlab.support.words import counted
from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.pieces import bar, card, fold, learners, note
from pawlab.teacher.report.questions import (
    FIRST,
    LATER,
    NOT_YET,
    UNTRIED,
    ClassQuestion,
    Version,
    who_showed,
)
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


def wrong_answers(version: Version) -> list[Wrong]:
    """The commonest first. A learner counts once for each text."""
    given: dict[tuple[str, str, str], dict[str, None]] = {}
    for learner, attempts in version.attempts.items():
        for one in attempts:
            if one.result in _UNEXPLAINED and one.answer:
                key = one.answer, one.misconception or "", one.result
                given.setdefault(key, {})[learner] = None
    found = [Wrong(f"{version.id}-w{tag(key)}", *key, list(who)) for key, who in given.items()]
    return sorted(found, key=lambda wrong: (-len(wrong.who), wrong.typed, wrong.id))


def marked_card(work: LessonWork, question: ClassQuestion, with_answer: bool = True) -> str:
    results = _results(question) if question.tried else note("Nobody has tried this yet.")
    is_one = len(question.versions) == 1

    def details(version: Version) -> str:
        answer = _right_answer(work, version) if with_answer else ""
        return answer + results * is_one + "".join(_groups(work, question, version))

    body = work.each_version(question, details)
    if not is_one:  # The whole class's figures come first.
        met = (_misconception(work, question, *pair) for pair in question.misconceptions.items())
        body = results + "".join(met) + body
    return card(question.id, work.heading(question), body)


def typed_html(work: LessonWork, version: Version, typed: str) -> str:
    if typed in version.form.options:
        return f'<span class="option">{work.inline(version.form.options[typed])}</span>'
    if version.asked.kind == "coding":
        return f"<pre>{work.names.text(typed.rstrip())}</pre>"
    return f'<bdi class="typed">{work.names.text(typed)}</bdi>'


def _right_answer(work: LessonWork, version: Version) -> str:
    if key := version.key.answer:
        answer = typed_html(work, version, key) if version.form.options else work.words(key)
    else:  # With no key, there is only what was marked right.
        attempts = (one for some in version.attempts.values() for one in some)
        right = Counter(one.answer for one in attempts if one.result == "right" and one.answer)
        if not right or version.asked.kind == "coding":
            return ""
        answer = typed_html(work, version, min(right, key=lambda text: (-right[text], text)))
    return f'<p class="answer"><b>Answer</b> {answer}</p>'


def _results(question: ClassQuestion) -> str:
    counts, replies = question.counts, question.replies.values()
    figures = (
        (FIRST, counts[FIRST], "right at first"),
        (LATER, question.right, "right in the end"),
        (NOT_YET, counts[NOT_YET], "not right yet"),
        (UNTRIED, counts[UNTRIED], "not tried"),
    )
    shown = "".join(f'<li class="{looks}"><b>{n:,}</b> {words}</li>' for looks, n, words in figures)
    asides = []
    if hinted := sum(bool(reply.progress.hints) for reply in replies):
        asides.append(f"{hinted:,} took a hint.")
    if seen := sum(reply.progress.solution_seen for reply in replies):
        asides.append(f"{seen:,} opened the solution.")
    if unknown := sum(not reply.is_first_known for reply in replies):
        asides.append(f"The first try of {learners(unknown)} was not saved, and counts as wrong.")
    lengths = [(state, counts[state]) for state in (FIRST, LATER, NOT_YET)]
    return f'{bar(lengths, len(replies))}<ul class="figures">{shown}</ul>{note(" ".join(asides))}'


def _misconception(
    work: LessonWork, question: ClassQuestion, text: str, who: list[str], rows: str = ""
) -> str:
    mended = sum(question.replies[one].state in (FIRST, LATER) for one in who)
    figures = f"<span>{learners(len(who))}, {mended:,} right in the end</span>"
    return (
        f'<div class="group misconception"><p><b>{work.words(text)}</b> {figures}</p>{rows}</div>'
    )


def _groups(work: LessonWork, question: ClassQuestion, version: Version) -> Iterator[str]:
    wrongs = wrong_answers(version)
    for text, who in who_showed(version.attempts).items():
        some = [wrong for wrong in wrongs if wrong.misconception == text]
        group_id = f"{version.id}-m{tag(text)}"
        # A notebook's outputs keep each misconception, but not all that was typed.
        typists = {one for wrong in some for one in wrong.who}
        others = work.names.of(set(who) - typists, question.document, f"{group_id}-who")
        rows = _rows(work, question, version, some, group_id)
        yield _misconception(work, question, text, who, rows + others)
    rest = [wrong for wrong in wrongs if not wrong.misconception]
    for result, heading in _UNEXPLAINED.items():
        if some := [wrong for wrong in rest if wrong.result == result]:
            rows = _rows(work, question, version, some, f"{version.id}-{result}")
            yield f'<div class="group"><p><b>{heading}</b></p>{rows}</div>'


def _rows(
    work: LessonWork, question: ClassQuestion, version: Version, wrongs: list[Wrong], fold_id: str
) -> str:
    rows = [
        f'<li data-item="{wrong.id}"><span class="count"><b>{len(wrong.who):,}</b> gave</span>'
        f"<div>{typed_html(work, version, wrong.typed)} "
        f"{work.names.of(wrong.who, question.document, f'{wrong.id}-who')}</div></li>"
        for wrong in wrongs
    ]
    most = 1 if question.kind == "coding" else _UNFOLDED + (len(rows) == _UNFOLDED + 1)
    shown, more = (
        f'<ul class="wrongs">{"".join(some)}</ul>' for some in (rows[:most], rows[most:])
    )
    if len(rows) > most:
        return shown + fold(fold_id, counted(len(rows) - most, "more answer"), more, True)
    return shown if rows else ""
