"""A learner's answer to one question, read from its documents. Anyone can edit those."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress
from typing import NamedTuple, cast

from pawlab.exercises.asked import Asked, InQuiz, Key
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING, Truth
from pawlab.exercises.question import KEPT, LONGEST_NAME, RESULTS, id_for
from pawlab.notebook.exercises import unmarked_values
from pawlab.support.shapes import fits
from pawlab.support.words import printable
from pawlab.teacher.marking.help_taken import help_before
from pawlab.teacher.marking.names import one_line
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields
from pawlab.workbook.history import CHANGE, Change
from pawlab.workbook.progress import Attempt, Progress

LARGEST = 1e15
UNSAVED = Attempt("", "blank")
"""A notebook's outputs count every attempt, but keep only the latest. This stands for another."""

FIRST, HELPED, SHOWN = RIGHT = "first", "after-help", "after-solution"
"""Right at first, after hints or tries, and after seeing the solution."""
NOT_YET, UNTRIED = "not-yet", "untried"
GIVEN = "given"
"""A prediction or a written answer, which is never marked."""
STANDINGS = {
    FIRST: "right at first",
    HELPED: "right after hints or tries",
    SHOWN: "right after the solution",
    NOT_YET: "not right yet",
    GIVEN: "predicted or written",
    UNTRIED: "not tried",
}
_IN_A_QUIZ = {FIRST: "right at first", NOT_YET: "not right", UNTRIED: "left empty"}
"""Once it has been handed in."""

_AFTER = {"nothing": FIRST, "hint": HELPED, "solution": SHOWN}
_TIMED = {"history": {"attempts": [CHANGE]}}

Slot = tuple[str, str]
"""A question's name, and its kind if it is not marked: a guess may have an exercise's name."""


class Given(NamedTuple):
    """An attempt, with what it answered, since one name can be asked again with other numbers."""

    asked: Asked
    answer: str
    result: str
    misconception: str | None
    misconception_id: str | None
    time: int = 0
    """In milliseconds since 1970, or 0 if it is not known."""
    if_right: str = FIRST
    """One of `RIGHT`, by all that came before it. Only a first right attempt has a use for it."""

    @property
    def in_words(self) -> str:
        """With its option's words, if it is one's key."""
        words = self.asked.in_words(self.answer)
        return f"{self.answer}: {words}" if words and words != self.answer else self.answer


class Answer(NamedTuple):
    asked: Asked
    """As it was asked last."""
    attempts: tuple[Given, ...] = ()
    """In every try. A prediction's or a written answer's are the values that it had."""
    total: int = 0
    """How many attempts there were, since not all are kept."""
    hints: int = 0
    solution_seen: bool = False
    is_waiting: bool = False
    """Whether an answer is typed in a quiz that has not been handed in."""

    @classmethod
    def read(cls, fields: kinds.Answer) -> "Answer":
        asked, progress, document = asked_in(fields), Progress.of(fields), cast(Fields, fields)
        times = _times(document)
        if not asked.is_marked:
            values = unmarked_values(progress, asked.kind == "written")
            kept = compress(times, (one.result == KEPT for one in progress.attempts))
            attempts, times = [_safe_attempt(Attempt(it, KEPT)) for it in values], [*kept, 0]
        else:
            attempts = list(map(_safe_attempt, progress.attempts))
        given = tuple(Given(asked, *one[:4], at) for one, at in zip(attempts, times, strict=False))
        if asked.quiz:
            is_waiting = bool(progress.draft.strip()) and not given
            return cls(asked, given[:1], progress.count, is_waiting=is_waiting)
        if asked.is_marked and (at := progress.first_right) is not None:
            is_retried = any(one.is_miss for one in progress.attempts[:at])
            after = _AFTER[help_before(at, progress, document)]
            given = _right_after(given, after, HELPED if is_retried else FIRST)
        return cls(asked, given, progress.count, progress.hints, progress.solution_seen)

    @property
    def standing(self) -> str:
        """One of `STANDINGS`. A question that was left empty in a quiz is untried."""
        if not self.asked.is_marked:
            return GIVEN if self.attempts else UNTRIED
        right = (one.if_right for one in self.attempts if one.result == "right")
        return next(right, UNTRIED if self.result == "blank" else NOT_YET)

    @property
    def standing_in_words(self) -> str:
        if not self.asked.quiz:
            return STANDINGS[self.standing]
        return _IN_A_QUIZ[self.standing] if self.attempts else "not handed in"

    @property
    def result(self) -> str:
        """The best."""
        results = (one.result for one in self.attempts if one.result != KEPT)
        return min(results, key=RESULTS.index, default="blank")

    @property
    def has_ended_right(self) -> bool:
        """Right without the solution, as last attempted: an earlier one had other numbers."""
        last = [one for one in self.attempts if one.asked.prompt == self.attempts[-1].asked.prompt]
        return self._replace(attempts=tuple(last)).standing in (FIRST, HELPED)

    @property
    def typed(self) -> list[str]:
        return [one.answer for one in self.attempts if one.answer]

    @property
    def misconceptions(self) -> list[str]:
        return list(dict.fromkeys(one.misconception for one in self.attempts if one.misconception))

    @property
    def is_begun(self) -> bool:
        return self != Answer(self.asked)


def slot_of(asked: Asked) -> Slot:
    return asked.question, "" if asked.is_marked else asked.kind


def added_up(answers: Sequence[Answer]) -> Answer:
    """One workbook's answers to a question, the earliest first."""
    if len(answers) == 1:
        return answers[0]
    asked, attempts, totals, hints, seen, _ = zip(*answers, strict=True)
    if all(one.quiz for one in asked):
        return next((it for it in answers if it.attempts), answers[-1])._replace(total=sum(totals))
    every = _right_after(tuple(chain(*attempts)), _after_each(answers))
    return Answer(asked[-1], every, sum(totals), max(hints), any(seen))


def overlaid(outputs: Sequence[Answer], workbooks: Sequence[Answer]) -> Answer:
    """Copies of one answer, the latest last. Each has totals, so those are not added."""
    copies = [*outputs, *workbooks]
    if len(copies) == 1 or not copies[0].asked.is_marked:
        return next((one for one in reversed(copies) if one.typed), copies[-1])
    if all(one.asked.quiz for one in copies):
        return _first_handed_in([*workbooks, *outputs])
    asked, attempts, *_ = max(reversed(copies), key=lambda one: len(one.typed))
    every = added_up(copies)
    for attempt in every.attempts:
        attempts += (attempt,) if _is_news(attempt, attempts) else ()
    # Outputs keep less of the order of events, so a workbook's word goes before theirs.
    after = _after_each([*workbooks, *(one for one in outputs if one.result == "right")])
    attempts = _right_after(attempts, after)
    return every._replace(asked=asked, attempts=attempts, total=max(one.total for one in copies))


def _after_each(answers: Sequence[Answer]) -> str:
    """Whatever came before the first right answer counts, and nothing that came after it."""
    before = FIRST
    for one in answers:
        if one.result == "right":
            return max(before, one.standing, key=RIGHT.index)
        if one.solution_seen:
            before = SHOWN
        elif before == FIRST and (one.hints or one.result not in ("blank", "unreadable")):
            before = HELPED
    return before


def _right_after(attempts: tuple[Given, ...], *standings: str) -> tuple[Given, ...]:
    """With the lowest of these for the first right attempt."""
    for at, one in enumerate(attempts):
        if one.result == "right":
            right = one._replace(if_right=max(standings, key=RIGHT.index))
            return *attempts[:at], right, *attempts[at + 1 :]
    return attempts


def _first_handed_in(copies: Sequence[Answer]) -> Answer:
    if not (handed_in := [one for one in copies if one.attempts]):
        return max(copies, key=lambda one: one.is_waiting)
    is_dated = all(one.attempts[0].time for one in handed_in)
    first = min(handed_in, key=lambda one: one.attempts[0].time * is_dated)
    distinct = {(one.asked.prompt, one.attempts[0].answer) for one in handed_in}
    return first._replace(total=max(len(distinct), *(one.total for one in handed_in)))


def _times(document: Fields) -> list[int]:
    """Of its attempts. Reading the whole history of each answer would slow marking."""
    count = len(document["attempts"])
    if not (fits(document, _TIMED) and len(changes := document["history"]["attempts"]) == count):
        return [0] * count
    return [one.time * one.is_dated for one in map(Change.of, changes)]


def _is_news(attempt: Given, known: Sequence[Given]) -> bool:
    if attempt.misconception and all(attempt.misconception != it.misconception for it in known):
        return True
    # One whose text was not saved may be any attempt with its result.
    is_alike = (it.result == attempt.result and attempt.answer in ("", it.answer) for it in known)
    return attempt.result != UNSAVED.result and not any(is_alike)


def asked_in(fields: kinds.Asked) -> Asked:
    """With texts that can be printed, and numbers that can be drawn."""
    return _asked(json.dumps([fields.get(name) for name in Asked._fields]))


@lru_cache(maxsize=4096)
def _asked(values: str) -> Asked:
    """A class is asked much the same, so each question is read once."""
    asked = Asked.read(dict(zip(Asked._fields, json.loads(values), strict=True)))
    name, kind, title = (one_line(text, LONGEST_NAME) for text in asked[:3])
    if form := asked.form:
        options = {in_lines(key): in_lines(text) for key, text in form.options.items()}
        between = form.between if all(map(_is_drawable, form.between)) else ()
        form = form._replace(
            options=options, unit=one_line(form.unit, LONGEST_NAME), between=between
        )
    if key := asked.key:
        if truth := key.truth:
            value = truth.value if _is_drawable(truth.value) else None
            truth = Truth(value, one_line(truth.source), one_line(truth.label, LONGEST_NAME))
        key = Key(in_lines(key.answer), truth, {id: in_lines(it) for id, it in key.replies.items()})
    if quiz := asked.quiz if asked.is_marked else None:
        its, of = (one_line(text, LONGEST_NAME) for text in (quiz.name, quiz.of))
        lesson = (
            one_line(quiz.lesson, LONGEST_NAME) if isinstance(quiz.lesson, str) else quiz.lesson
        )
        quiz = InQuiz(its, quiz.number, lesson, of, in_lines(quiz.picture))
    return Asked(name, kind, title, in_lines(asked.prompt), asked.stretch, form, key, quiz=quiz)


def _is_drawable(value: float | str | None) -> bool:
    return not isinstance(value, int | float) or abs(value) < LARGEST


@lru_cache(maxsize=4096)
def _safe_attempt(attempt: Attempt) -> Attempt:
    words = one_line(attempt.misconception or "", LONGEST_NAME) or None
    id = words and (attempt.misconception_id or id_for(words))
    return Attempt(in_lines(attempt.answer[:LONGEST_WRITING]), attempt.result, words, id)


def in_lines(text: str) -> str:
    """Safe in a page and in a spreadsheet, with its lines kept."""
    if text.isprintable():
        return text
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))
