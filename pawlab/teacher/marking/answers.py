"""A learner's answer to one question, read from its documents. Anyone can edit those."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pawlab.exercises.asked import Asked, Form, Key
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING, Truth
from pawlab.exercises.question import KEPT, LONGEST_NAME, RESULTS, id_for
from pawlab.notebook.exercises import unmarked_values
from pawlab.support.words import printable
from pawlab.workbook.documents import Fields
from pawlab.workbook.progress import Attempt, Progress

LARGEST = 1e15
UNSAVED = Attempt("", "blank")
"""A notebook's outputs count every attempt, but keep only the latest. This stands for another."""

Slot = tuple[str, str]
"""A question's name, and its kind if it is not marked: a guess may have an exercise's name."""


class Answer(NamedTuple):
    asked: Asked
    """As it was asked last."""
    progress: Progress = Progress()
    """In every try. A prediction's or a written answer's attempts are the values that it had."""
    askings: tuple[Asked, ...] = ()
    """What each attempt answered, since one name can be asked again with other numbers."""

    @classmethod
    def read(cls, fields: Fields) -> "Answer":
        asked, progress = asked_in(fields), Progress.of(fields)
        attempts = progress.attempts
        if not asked.is_marked:
            texts = unmarked_values(progress, asked.kind == "written")
            attempts = tuple(Attempt(text, KEPT) for text in texts)
        attempts = tuple(map(_safe_attempt, attempts))
        return cls(asked, progress._replace(attempts=attempts), (asked,) * len(attempts))

    @property
    def result(self) -> str:
        """The best."""
        results = (one.result for one in self.progress.attempts if one.result != KEPT)
        return min(results, key=RESULTS.index, default="blank")

    @property
    def typed(self) -> list[str]:
        return [one.answer for one in self.progress.attempts if one.answer]

    @property
    def is_begun(self) -> bool:
        return self.progress._replace(draft="") != Progress()

    def with_attempts(self, pairs: Sequence[tuple[Asked, Attempt]]) -> "Answer":
        progress = self.progress._replace(attempts=tuple(attempt for _, attempt in pairs))
        return self._replace(progress=progress, askings=tuple(asked for asked, _ in pairs))

    @property
    def pairs(self) -> list[tuple[Asked, Attempt]]:
        return list(zip(self.askings, self.progress.attempts, strict=True))


def slot_of(asked: Asked) -> Slot:
    return asked.question, "" if asked.is_marked else asked.kind


def added_up(answers: Sequence[Answer]) -> Answer:
    """One workbook's answers to a question, the earliest first."""
    if len(answers) == 1:
        return answers[0]
    whole = Answer(answers[-1].asked, _counts(answers, sum(one.progress.count for one in answers)))
    return whole.with_attempts([pair for one in answers for pair in one.pairs])


def overlaid(copies: Sequence[Answer]) -> Answer:
    """Copies of one answer, the latest last. Each has totals, so counts are not added."""
    if len(copies) == 1:
        return copies[0]
    if not copies[0].asked.is_marked:
        return next((one for one in reversed(copies) if one.typed), copies[-1])
    fullest = max(reversed(copies), key=lambda one: len(one.typed))
    pairs = fullest.pairs
    for asked, attempt in (pair for one in copies for pair in one.pairs):
        if _is_news(attempt, [known for _, known in pairs]):
            pairs.append((asked, attempt))
    counts = _counts(copies, max(one.progress.count for one in copies))
    return Answer(fullest.asked, counts).with_attempts(pairs)


def _counts(answers: Sequence[Answer], count: int) -> Progress:
    hints = max(one.progress.hints for one in answers)
    return Progress((), count, hints, any(one.progress.solution_seen for one in answers))


def _is_news(attempt: Attempt, known: list[Attempt]) -> bool:
    if attempt.misconception and all(attempt.misconception != it.misconception for it in known):
        return True
    # One whose text was not saved may be any attempt with its result.
    is_alike = (it.result == attempt.result and attempt.answer in ("", it.answer) for it in known)
    return attempt.result != UNSAVED.result and not any(is_alike)


def asked_in(fields: Fields) -> Asked:
    """With texts that can be printed, and numbers that can be drawn."""
    return _asked(json.dumps([fields.get(name) for name in Asked._fields]))


@lru_cache(maxsize=4096)
def _asked(values: str) -> Asked:
    """A class is asked much the same, so each question is read once."""
    asked = Asked.read(dict(zip(Asked._fields, json.loads(values), strict=True)))
    name, kind, title = (one_line(text)[:LONGEST_NAME] for text in asked[:3])
    form, key = asked.form and _safe_form(asked.form), asked.key and _safe_key(asked.key)
    return Asked(name, kind, title, printable_lines(asked.prompt), asked.stretch, form, key)


def _safe_form(form: Form) -> Form:
    options = {printable_lines(key): printable_lines(text) for key, text in form.options.items()}
    between = form.between if all(abs(end) < LARGEST for end in form.between) else ()
    return form._replace(options=options, unit=one_line(form.unit)[:LONGEST_NAME], between=between)


def _safe_key(key: Key) -> Key:
    if truth := key.truth:
        value = truth.value
        is_drawable = not isinstance(value, int | float) or abs(value) < LARGEST
        label = one_line(truth.label)[:LONGEST_NAME]
        truth = Truth(value if is_drawable else None, one_line(truth.source), label)
    replies = {id: printable_lines(text) for id, text in key.replies.items()}
    return Key(printable_lines(key.answer), truth, replies)


@lru_cache(maxsize=4096)
def _safe_attempt(attempt: Attempt) -> Attempt:
    words = one_line(attempt.misconception or "")[:LONGEST_NAME] or None
    id = words and (attempt.misconception_id or id_for(words))
    return Attempt(printable_lines(attempt.answer[:LONGEST_WRITING]), attempt.result, words, id)


def printable_lines(text: str) -> str:
    if text.isprintable():
        return text
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))
