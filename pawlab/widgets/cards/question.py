"""What a question's card shows, and what its controls do."""

import contextlib
import math
from collections.abc import Mapping
from typing import Any

from pawlab.exercises.kinds.coding import Coding
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING, Prediction, Written
from pawlab.exercises.question import KEPT, Marked, Verdict
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import LONGEST, is_blank
from pawlab.notebook.checking import heading, worked
from pawlab.notebook.exercises import Exercise
from pawlab.support.step_view import in_step_view
from pawlab.widgets.cards.screen import CardScreen, Field, Note, problem_notes
from pawlab.widgets.controls import Control, button
from pawlab.workbook.progress import Progress
from pawlab.workbook.records import Record

TRIES_BEFORE_SOLUTION = 2
WORDS_BEFORE_MODEL = 4

_NOT_STARTED = "This answer is not being saved, because the lesson's first cell has not run."
_TRY_FIRST = Note("plain", "The solution opens once you have checked two different answers.")
_WRITE_FIRST = Note("plain", "The example opens once you have kept a sentence of your own.")
_CHANGED = Note("plain", "This question has changed. Your earlier answer stays on record.")
_EXPLAIN = "Show the explanation"
_COUNTS = "If you open it, your teacher will see that you did."
_BADGES = {"right": ("Right", "good"), "blank": ("", "plain"), "unreadable": ("", "plain")}


class QuestionPresenter:
    def __init__(self, exercise: Exercise, needs_start: bool = True, counts: str = _COUNTS) -> None:
        """`counts` says what comes of opening the solution."""
        self._counts = counts
        self._compared_on: str | None = None
        """The page whose learner was right first, and then asked for the solution."""
        self._exercise, self._question = exercise, exercise.question
        self.key = exercise.key
        self._options: Mapping[str, str] = getattr(self._question, "options", None) or {}
        self._without_start = [_NOT_STARTED] * needs_start
        self._reply: Note | None = None
        """To the latest click, when that changed nothing."""

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        exercise, question, text = self._exercise, self._question, typed.get("answer")
        self._reply = None
        if text is not None:
            exercise.draft(text)
        if action == "check" and text is not None:
            verdict = exercise.answer(text)
            if is_blank(text):
                what = "Choose an option" if self._options else "Type something in the box"
                self._reply = Note("plain", f"{what} first.")
            elif verdict.result != KEPT and not isinstance(question, Marked):
                self._reply = self._feedback(verdict)
        elif action == "hint":
            exercise.take_hint()
        elif action == "solution":
            if exercise.progress.best == "right":  # That is no help, so the marks do not hear.
                self._compared_on = exercise.lesson.page.stamp
            elif self._has_earned_solution(exercise.progress):
                exercise.see_solution()
            else:
                self._reply = _TRY_FIRST if isinstance(question, Marked) else _WRITE_FIRST
        elif action == "explanation" and self._offers_explanation(exercise.progress):
            exercise.see_solution()  # An explanation may hold the answer.

    def record(self) -> Record:
        return self._exercise.record("check")

    def screen(self) -> CardScreen:
        exercise, question = self._exercise, self._question
        progress, lesson = exercise.progress, exercise.lesson
        text = progress.box
        is_coding = isinstance(question, Coding)
        problems = lesson.problems(exercise.key) if lesson.is_started else self._without_start
        return CardScreen(
            question.title,
            *self._badge(progress),
            question.prompt,
            fields=[] if is_coding else [self._field(text)],
            reading="" if is_coding else question.reading_of(text),
            actions=self._actions(progress),
            notes=[*problem_notes(problems), *self._notes(progress)],
            stamp=lesson.page.stamp,
            documents=(exercise.key,),
        )

    def _badge(self, progress: Progress) -> tuple[str, str]:
        if isinstance(self._question, Marked):
            badge = _BADGES.get(progress.best, ("Not right yet", "near"))
            if progress.best == "right" != progress.latest.result:
                badge = "Right before", "good"
        else:
            badge = ("Kept", "good") if self._exercise.values else _BADGES["blank"]
        return ("Optional", "plain") if self._question.stretch and not badge[0] else badge

    def _field(self, text: str) -> Field:
        question = self._question
        if isinstance(question, Written):
            return Field("lines", "answer", "Your answer", text, LONGEST_WRITING)
        label = "Your prediction" if isinstance(question, Prediction) else "Your answer"
        if self._options:
            return Field("options", "answer", label, text, options=self._options)
        if isinstance(question, Prediction):
            slider = _slider(question, text)
            return Field("box", "answer", label, text, 200, unit=question.unit, slider=slider)
        return Field("box", "answer", label, text, LONGEST)

    def _actions(self, progress: Progress) -> list[Control]:
        question, actions = self._question, []
        if not isinstance(question, Coding):
            labels = {Prediction: "Keep my prediction", Written: "Keep my answer"}
            actions.append(button("check", labels.get(type(question), "Check"), primary=True))
        if question.hints:
            has_more = progress.hints < len(question.hints)
            actions.append(button("hint", "Hint", enabled=has_more))
        if isinstance(question, Marked) and progress.best == "right":
            if question.solution:
                is_shown = self._shows_solution(progress)
                actions.append(button("solution", "Solution", enabled=not is_shown))
        elif isinstance(question, Marked) or question.solution:
            label = "Solution" if isinstance(question, Marked) else "Show an example"
            if self._has_earned_solution(progress) or progress.hints == len(question.hints) > 0:
                actions.append(button("solution", label, enabled=not progress.solution_seen))
            if self._offers_explanation(progress):
                actions.append(button("explanation", _EXPLAIN))
        return actions

    def _offers_explanation(self, progress: Progress) -> bool:
        is_early = progress.real_tries > 0 and not self._has_earned_solution(progress)
        return bool(self._question.explanation) and is_early and not self._is_explained(progress)

    def _shows_solution(self, progress: Progress) -> bool:
        is_compared = self._compared_on == self._exercise.lesson.page.stamp
        return progress.solution_seen or (is_compared and progress.best == "right")

    def _warning(self, progress: Progress) -> list[Note]:
        """What a button that gives the answer away will do, before it is pressed."""
        if not isinstance(self._question, Marked) or self._is_explained(progress):
            return []
        if self._offers_explanation(progress):
            what = f"“{_EXPLAIN}” gives the answer away, so it counts as the solution."
        elif self._has_earned_solution(progress):
            what = "“Solution” shows the working and the answer."
        else:
            return []
        return [Note("plain", what, self._counts)]

    def _has_earned_solution(self, progress: Progress) -> bool:
        if isinstance(self._question, Marked):
            return progress.best == "right" or progress.real_tries >= TRIES_BEFORE_SOLUTION
        return any(len(it.split()) >= WORDS_BEFORE_MODEL or len(it) > 20 for it in progress.kept)

    def _is_explained(self, progress: Progress) -> bool:
        return progress.best in ("right", KEPT) or progress.solution_seen

    def _notes(self, progress: Progress) -> list[Note]:
        question = self._question
        notes = [self._reply] if self._reply else self._latest(progress)
        notes += [_CHANGED] * self._exercise.has_changed
        notes += [
            Note("plain", f"Hint {number} of {len(question.hints)}", markdown=text)
            for number, text in enumerate(question.hints[: progress.hints], 1)
        ]
        if self._shows_solution(progress):
            paragraphs, code = worked(question)
            title = "Solution" if isinstance(question, Marked) else "One possible answer"
            notes.append(Note("plain", title, markdown="\n\n".join(paragraphs), code=code))
        if question.explanation and self._is_explained(progress):
            notes.append(Note("plain", "Why", markdown=question.explanation))
        return notes + self._warning(progress)

    def _latest(self, progress: Progress) -> list[Note]:
        """On the answer in the box. Once that is edited, the feedback is no longer about it."""
        question, latest = self._question, progress.latest
        if isinstance(question, Coding):  # Its feedback stands under its code.
            kept = Note("plain", "Your code, as it was last run", code=latest.answer)
            # In a step it would stand where the learner is about to type.
            return [kept] if progress.attempts and not in_step_view() else []
        if isinstance(question, Written) and progress.draft:
            return [Note("good", "Saved as you type.")]
        if progress.draft or not progress.attempts:
            return []
        verdict = question.mark(latest.answer)
        if verdict.result != latest.result:  # It was given in code, or the question has changed.
            verdict = Verdict(latest.result, "")
        note = self._feedback(verdict)
        if isinstance(question, Prediction) and question.explanation:
            note.markdown = "It is not marked."
        if isinstance(question, Prediction) and latest.answer != (first := progress.kept[0]):
            note.text = (f"Your first prediction, {first}, stays on record.",)
        return [note]

    def _feedback(self, verdict: Verdict) -> Note:
        tone, title = heading(verdict)
        if verdict.result == "error":
            title = "That cell did not run."
        return Note(tone, title, markdown=verdict.message)


def _slider(question: Prediction, text: str) -> dict[str, Any] | None:
    if not (question.chance or question.between):
        return None
    low, high = question.between or (0, 100)
    step = 1 if high - low >= 20 else 10 ** math.floor(math.log10((high - low) / 20))
    value = None
    with contextlib.suppress(UnreadableError):
        value = float(question.number_in(text).value) * (100 if question.chance else 1)
    sign = "%" * question.chance
    return {"min": float(low), "max": float(high), "step": step, "value": value, "sign": sign}
