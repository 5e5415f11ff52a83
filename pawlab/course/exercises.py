"""One question in one learner's hands: what cards, `check` and `predict` all do with it."""

import contextlib
import inspect
import textwrap
from dataclasses import dataclass
from fractions import Fraction
from types import FunctionType
from typing import Any

from pawlab.course.arithmetic import UnreadableError
from pawlab.course.borrowed_code import NOW
from pawlab.course.choice_questions import chosen
from pawlab.course.journal import JOURNAL, OpenLesson
from pawlab.course.number_parsing import is_blank, readings
from pawlab.course.question_types import KEPT, Marked, Question, Verdict
from pawlab.course.questions import Choice, Coding, Number, Prediction, Written, find, is_ours
from pawlab.course.records import Record
from pawlab.course.unmarked_questions import LONGEST_WRITING, as_typed
from pawlab.course.workbook.documents import Fields, key_for, tag
from pawlab.course.workbook.progress import Attempt, Progress
from pawlab.support.words import brief

BLANK = Verdict("blank", "Put your answer in place of the `...` and run the cell again.")

_LONGEST_GUESS = 200


def exercise_for(question: object) -> "Exercise":
    """From a question or its name, in the lesson that is open."""
    lesson = JOURNAL.open
    if not isinstance(question, Question):
        question = find(question, lesson.lesson, lesson.questions)
    lesson.questions[question.name] = question
    return Exercise(lesson, question)


@dataclass(frozen=True)
class Exercise:
    lesson: OpenLesson
    question: Question

    @property
    def key(self) -> str:
        is_guess = isinstance(self.question, Prediction)
        return key_for("prediction" if is_guess else "answer", self.question.name)

    @property
    def progress(self) -> Progress:
        return Progress.of(self.lesson.page.read(self.key))

    def enter(self) -> None:
        """List the question in the workbook, so that the marks know of it even if it is blank."""
        if not self.lesson.page.read(self.key) and not self.lesson.page.damage(self.key):
            self._save(Progress())

    def mark_again(self) -> None:
        """A teacher may have corrected their answer since these attempts were made."""
        if not isinstance(self.question, Number | Choice) or is_ours(self.question):
            return
        progress, attempts = self.progress, []
        for attempt in progress.attempts:
            verdict = self.question._mark(attempt.answer)
            has_changed = (verdict.result == "right") != (attempt.result == "right")
            has_changed &= verdict.result != "unreadable"  # What was once read keeps its mark.
            marked = Attempt(attempt.answer, verdict.result, verdict.misconception)
            attempts.append(marked if has_changed else attempt)
        self._keep(progress._replace(attempts=tuple(attempts)))

    def answer(self, given: Any) -> Verdict:
        verdict = BLANK if is_blank(given) else self.question._mark(given)
        is_refused = verdict.result != KEPT and not isinstance(self.question, Marked)
        if verdict.result == "blank" or is_refused:
            self.enter()
        else:
            attempt = Attempt(self._as_text(given), verdict.result, verdict.misconception)
            progress = self.progress
            after = progress.after(attempt)._replace(draft="")
            # With a workbook, Run All would otherwise count each old answer in a cell once more.
            is_old = self.lesson.is_started and attempt in progress.attempts
            self._keep(after._replace(count=progress.count) if is_old else after)
        return verdict

    def answer_from_code(self, given: Any) -> Verdict | None:
        """None if the code is another learner's, and then nothing is recorded."""
        question, cell, text = self.question, NOW.cell, self._as_text(given)
        is_function = isinstance(question, Coding) and isinstance(given, FunctionType)
        starter = getattr(question, "starter", "") if is_function else None
        if not is_blank(given) and cell.is_borrowed(
            self.key, text, starter, lambda: question._mark(given).result == "right"
        ):
            self.enter()
            return None
        verdict = self.answer(given)
        cell.has_answered |= verdict.result != "blank"
        return verdict

    def count_failure(self, source: str) -> None:
        """A cell that held the answer could not run."""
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
        fields: Record = {"question": question.name}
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
            if not is_ours(question):
                fields["own"] = True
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
        question, text = self.question, self.latest_answer
        with contextlib.suppress(UnreadableError):
            if isinstance(question, Number | Prediction) and not getattr(question, "options", None):
                return question._number(text).value
        return None

    def _keep(self, progress: Progress) -> None:
        if progress != self.progress:
            self._save(progress)
            self.lesson.changed()

    def _save(self, progress: Progress) -> None:
        page = self.lesson.page
        earlier = page.read(self.key)
        place = earlier["place"] if earlier else len(page.documents("answer", "prediction"))
        page.write(self.key, self.document(progress, place))

    def document(self, progress: Progress, place: int = 0) -> Fields:
        """It describes the question too, so that a teacher's own can be marked anywhere."""
        question = self.question
        about = {
            "question": question.name,
            "kind": type(question).__name__.lower(),
            "title": question.title,
            "prompt": question.prompt,
            "stretch": question.stretch,
            "place": place,
        }
        return about | progress.fields()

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
