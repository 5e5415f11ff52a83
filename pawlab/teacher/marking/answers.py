"""A learner's answer to one question, read from its documents. Anyone can edit those."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pawlab.exercises.asked import Asked, Key
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING, Truth
from pawlab.exercises.question import KEPT, LONGEST_NAME, RESULTS, id_for
from pawlab.notebook.exercises import unmarked_values
from pawlab.support.words import printable
from pawlab.teacher.marking.names import one_line
from pawlab.workbook import kinds
from pawlab.workbook.progress import Attempt, Progress

LARGEST = 1e15
UNSAVED = Attempt("", "blank")
"""A notebook's outputs count every attempt, but keep only the latest. This stands for another."""

Slot = tuple[str, str]
"""A question's name, and its kind if it is not marked: a guess may have an exercise's name."""


class Given(NamedTuple):
    """An attempt, with what it answered, since one name can be asked again with other numbers."""

    asked: Asked
    answer: str
    result: str
    misconception: str | None
    misconception_id: str | None


class Answer(NamedTuple):
    asked: Asked
    """As it was asked last."""
    attempts: tuple[Given, ...] = ()
    """In every try. A prediction's or a written answer's are the values that it had."""
    total: int = 0
    """How many attempts there were, since not all are kept."""
    hints: int = 0
    solution_seen: bool = False

    @classmethod
    def read(cls, fields: kinds.Answer) -> "Answer":
        asked, progress = asked_in(fields), Progress.of(fields)
        values = (Attempt(it, KEPT) for it in unmarked_values(progress, asked.kind == "written"))
        attempts = map(_safe_attempt, progress.attempts if asked.is_marked else values)
        given = tuple(Given(asked, *one) for one in attempts)
        return cls(asked, given, progress.count, progress.hints, progress.solution_seen)

    @property
    def result(self) -> str:
        """The best."""
        results = (one.result for one in self.attempts if one.result != KEPT)
        return min(results, key=RESULTS.index, default="blank")

    @property
    def has_ended_right(self) -> bool:
        """Of the question as it was last attempted, since an earlier one had other numbers."""
        last = [one for one in self.attempts if one.asked.prompt == self.attempts[-1].asked.prompt]
        return self._replace(attempts=tuple(last)).result == "right"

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
    asked, attempts, totals, hints, seen = zip(*answers, strict=True)
    return Answer(asked[-1], tuple(chain(*attempts)), sum(totals), max(hints), any(seen))


def overlaid(copies: Sequence[Answer]) -> Answer:
    """Copies of one answer, the latest last. Each has totals, so those are not added."""
    if len(copies) == 1 or not copies[0].asked.is_marked:
        return next((one for one in reversed(copies) if one.typed), copies[-1])
    asked, attempts, *_ = max(reversed(copies), key=lambda one: len(one.typed))
    every = added_up(copies)
    for attempt in every.attempts:
        attempts += (attempt,) if _is_news(attempt, attempts) else ()
    return every._replace(asked=asked, attempts=attempts, total=max(one.total for one in copies))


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
        options = {_lines(key): _lines(text) for key, text in form.options.items()}
        between = form.between if all(map(_is_drawable, form.between)) else ()
        form = form._replace(
            options=options, unit=one_line(form.unit, LONGEST_NAME), between=between
        )
    if key := asked.key:
        if truth := key.truth:
            value = truth.value if _is_drawable(truth.value) else None
            truth = Truth(value, one_line(truth.source), one_line(truth.label, LONGEST_NAME))
        key = Key(_lines(key.answer), truth, {id: _lines(it) for id, it in key.replies.items()})
    return Asked(name, kind, title, _lines(asked.prompt), asked.stretch, form, key)


def _is_drawable(value: float | str | None) -> bool:
    return not isinstance(value, int | float) or abs(value) < LARGEST


@lru_cache(maxsize=4096)
def _safe_attempt(attempt: Attempt) -> Attempt:
    words = one_line(attempt.misconception or "", LONGEST_NAME) or None
    id = words and (attempt.misconception_id or id_for(words))
    return Attempt(_lines(attempt.answer[:LONGEST_WRITING]), attempt.result, words, id)


def _lines(text: str) -> str:
    if text.isprintable():
        return text
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))
