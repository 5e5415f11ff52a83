"""One question in one learner's hands: what cards, `check` and `predict` all do with it."""

import contextlib
import inspect
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import FunctionType
from typing import Any

from pawlab.exercises.asked import Asked, Key
from pawlab.exercises.kinds.choice import Choice, chosen
from pawlab.exercises.kinds.coding import Coding
from pawlab.exercises.kinds.number import Number
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING, Prediction, Written, as_typed
from pawlab.exercises.question import KEPT, Marked, Question, Verdict
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import is_blank, readings
from pawlab.notebook.askings import attempt_of, is_another, marked_again
from pawlab.notebook.cells.borrowed_code import NOW
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.support.live_code import LIVE
from pawlab.support.step_view import runs_by_itself
from pawlab.support.words import brief
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, key_for, tag
from pawlab.workbook.progress import Attempt, Progress
from pawlab.workbook.records import Record

BLANK = Verdict("blank", "Put your answer in place of the `...`, and run the cell.")
UNCHECKED = Verdict("blank", "Press Run to check it.")

_LONGEST_GUESS = 200


def exercise_for(question: object) -> "Exercise":
    """From a question or its name, in the lesson that is open."""
    lesson = NOTEBOOK.lesson
    if run := LIVE.get():
        run.reads_cards = True
    if not isinstance(question, Question):
        return Exercise(lesson, lesson.questions.find(question, lesson.page.seed))
    lesson.questions.known[question.name] = question
    return Exercise(lesson, question)


@dataclass(frozen=True)
class Exercise:
    lesson: OpenLesson
    question: Question
    _keys: dict[str, str] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def key(self) -> str:
        """Where its name has been answered as another question, this one has its own document."""
        page = self.lesson.page
        if page.stamp not in self._keys:
            is_from_a_folder = self.lesson.questions.is_from_the_folder(self.question, page.seed)
            for key in self._possible_keys():
                stored = page.read_as(kinds.Answer, key)
                if not (stored and is_another(stored, self.question, is_from_a_folder)):
                    break
            self._keys[page.stamp] = key
        return self._keys[page.stamp]

    def _possible_keys(self) -> Iterator[str]:
        question = self.question
        kind = "prediction" if isinstance(question, Prediction) else "answer"
        yield key_for(kind, question.name)
        yield key_for(kind, name := f"{question.name} {tag((question.kind, question.prompt))}")
        yield key_for(kind, f"{name} {tag(Key.of(question).answer)}")

    def as_now(self) -> "Exercise":
        """Itself, unless the lesson's table has been made again with other rules."""
        question = self.lesson.questions.as_now(self.question, self.lesson.page.seed)
        return self if question is self.question else replace(self, question=question)

    @property
    def has_changed(self) -> bool:
        """Whether it was answered as another question, and not yet as this one."""
        return self.key != next(self._possible_keys()) and not self.progress.attempts

    @property
    def is_cut(self) -> bool:
        """Whether the lesson has no card for it, so that nothing should wait for its answer."""
        return self.lesson.questions.is_cut(self.question, self.lesson.page.seed)

    @property
    def progress(self) -> Progress:
        return Progress.of(self._stored)

    @property
    def _stored(self) -> kinds.Answer | None:
        return self.lesson.page.read_as(kinds.Answer, self.key)

    def enter(self) -> None:
        """List the question in the workbook, so that the marks know of it even if it is blank."""
        self._list()
        if (stored := self._stored) is None:
            is_due = not self.lesson.page.damage(self.key)
        else:  # It may have been reworded.
            is_due = not stored["attempts"] and Asked.read(stored) != Asked.of(self.question)
        if is_due:
            self._save(Progress.of(stored))

    def mark_again(self) -> None:
        """A teacher may have corrected her answer since these attempts were made."""
        stored = self._stored
        if stored and stored["attempts"] and isinstance(self.question, Number | Choice):
            then, now = Asked.read(stored), Asked.of(self.question, with_key=True)
            is_stale = then.key and now.key and then.key.answer != now.key.answer
            if is_stale or then.key is None or then.form != now.form:
                self._keep(marked_again(stored, self.question), even_so=then.key is not None)

    def answer(self, given: Any) -> Verdict:
        verdict = self._mark(given)
        is_refused = verdict.result != KEPT and not isinstance(self.question, Marked)
        if verdict.result == "blank" or is_refused:
            self.enter()
        else:
            attempt = attempt_of(self._as_text(given), verdict)
            progress = self.progress
            after = progress.after(attempt)._replace(draft="")
            # With a workbook, Run All would otherwise count each old answer in a cell once more.
            is_old = self.lesson.is_started and attempt[:2] in (it[:2] for it in progress.attempts)
            self._keep(after._replace(count=progress.count) if is_old else after)
        return verdict

    def answer_from_code(self, given: Any) -> Verdict | None:
        """None if the code is another learner's, and then nothing is recorded."""
        question, cell, text = self.question, NOW.cell, self._as_text(given)
        is_function = isinstance(question, Coding) and isinstance(given, FunctionType)
        starter = getattr(question, "starter", "") if is_function else None
        if not is_blank(given) and cell.is_borrowed(
            self.key, text, starter, lambda: question.mark(given).result == "right"
        ):
            self.enter()
            return None
        if runs_by_itself():
            return self._recall(given)
        verdict = self.answer(given)
        cell.has_answered |= verdict.result != "blank"
        return verdict

    def _mark(self, given: Any) -> Verdict:
        return BLANK if is_blank(given) else self.question.mark(given)

    def _recall(self, given: Any) -> Verdict:
        """The verdict only if it is on record, since one that cost no attempt would be a peek."""
        verdict, made = self._mark(given), [one[:2] for one in self.progress.attempts]
        if verdict.result != "blank" and (self._as_text(given), verdict.result) not in made:
            return UNCHECKED
        self.enter()
        return verdict

    def count_failure(self, source: str) -> None:
        """A cell that held the answer could not run."""
        if not runs_by_itself():
            self._keep(self.progress.after(Attempt(source[:LONGEST_WRITING], "error")))

    def draft(self, text: str) -> None:
        progress = self.progress
        text = text[:LONGEST_WRITING]
        self._keep(progress._replace(draft="" if text == progress.latest.answer else text))

    def take_hint(self) -> int:
        progress = self.progress
        shown = min(progress.hints + 1, len(self.question.hints))
        self._keep(progress._replace(hints=shown))
        return shown

    def see_solution(self) -> None:
        self._keep(self.progress._replace(solution_seen=True))

    def record(self, kind: str, verdict: Verdict | None = None) -> Record:
        """A check's record holds its own verdict, and any other the latest one."""
        question, progress = self.question, self.progress
        fields: Record = {"question": question.name, "asked": self._asked(progress).fields()}
        if isinstance(question, Marked):
            latest = verdict or progress.latest
            fields |= {
                "result": latest.result,
                "attempts": progress.count,
                "hints": progress.hints,
                "solution_seen": progress.solution_seen,
                "misconception": latest.misconception,
                "misconceptions": progress.misconceptions,
            }
            if self.lesson.is_started:
                fields |= {"best": progress.best, "answer": progress.latest.answer}
            if ids := progress.misconception_ids:
                fields["misconception_ids"] = ids
            if (at := progress.first_right) is not None and (by := progress.attempts[at].helped_by):
                misses = sum(one.is_miss for one in progress.attempts[:at])
                fields["first_right"] = {"misses": misses, "helped_by": by}
        else:
            kind = "written" if isinstance(question, Written) else "prediction"
            values: list[str | None] = [*self.values] or [None]
            fields |= {"value": values[-1], "first_value": values[0]}
        return self.lesson.record(kind, **fields)

    @property
    def values(self) -> list[str]:
        return unmarked_values(self.progress, isinstance(self.question, Written))

    @property
    def latest_answer(self) -> str | None:
        if isinstance(self.question, Marked):
            return self.progress.latest.answer or None
        return next(reversed(self.values), None)

    @property
    def latest_number(self) -> Fraction | None:
        return self.number_in(self.latest_answer)

    def number_in(self, text: str | None) -> Fraction | None:
        question = self.question
        with contextlib.suppress(UnreadableError):
            if isinstance(question, Number | Prediction) and not getattr(question, "options", None):
                return question.number_in(text).value
        return None

    def _keep(self, progress: Progress, even_so: bool = False) -> None:
        self._list()
        if even_so or progress != self.progress:
            self._save(progress)
            self.lesson.changed()

    def _list(self) -> None:
        self.lesson.note_asked(self.question)

    def _asked(self, progress: Progress) -> Asked:
        return Asked.of(self.question, with_key=bool(progress.attempts))

    def _save(self, progress: Progress) -> None:
        page, earlier = self.lesson.page, self._stored
        place = earlier["place"] if earlier else len(page.all_of(kinds.Answer))
        page.write(self.key, self.document(progress, place))

    def document(self, progress: Progress, place: int = 0) -> Fields:
        """It describes the question too, so that it can be marked anywhere."""
        return self._asked(progress).fields() | {"place": place} | progress.fields()

    def _as_text(self, given: Any) -> str:
        question = self.question
        if isinstance(question, Coding) and isinstance(given, FunctionType):
            return _source(given)[:LONGEST_WRITING]
        if key := chosen(getattr(question, "options", None) or {}, given):
            return key
        if isinstance(question, Prediction):
            return " ".join((as_typed(given) or "").split())[:_LONGEST_GUESS]
        if isinstance(given, str):
            return (as_typed(given) or "")[:LONGEST_WRITING]
        return str(given) if readings(given) else brief(given)


def unmarked_values(progress: Progress, is_written: bool) -> list[str]:
    """The first comes first. Sentences count as they stand in their box, with no button pressed."""
    return [*progress.kept, *([progress.draft] if is_written and progress.draft.strip() else [])]


def _source(function: FunctionType) -> str:
    try:
        return textwrap.dedent(inspect.getsource(function))
    except (OSError, SyntaxError):
        code = function.__code__
        return f"# {function.__name__} {tag((code.co_code, code.co_names, code.co_consts))}"
