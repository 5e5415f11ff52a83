"""The practice card: one question at a time, with its picture, and the tally."""

from collections.abc import Mapping
from typing import Any

from pawlab.course.practice import short_name
from pawlab.exercises.practice.figures import drawn
from pawlab.notebook.practice import PracticeSession
from pawlab.widgets.cards.comments import all_notes
from pawlab.widgets.cards.question import QuestionPresenter
from pawlab.widgets.cards.screen import CardScreen, Note
from pawlab.widgets.cards.widget import Card
from pawlab.widgets.controls import button
from pawlab.workbook.documents import Fields
from pawlab.workbook.records import Record

_NOT_SAVED = Note("plain", "This practice is not saved, because no lesson has been started.")
_COUNTS = "If you open it, this question will not count, and the next one will."
_NOT_COUNTED = Note("plain", "You have seen this solution, so it is the next question that counts.")


class PracticePresenter:
    def __init__(self, session: PracticeSession) -> None:
        self._session = session
        self.key = f"practice {session.practiced}"
        self._asking = QuestionPresenter(session.exercise(), needs_start=False, counts=_COUNTS)

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        session, exercise = self._session, self._session.exercise()
        session.enter()  # The workbook may have changed hands since the cell was run.
        # Enter presses the primary button, which must not skip an answer that was just typed.
        if action == "next" and self._is_solved(typed):
            session.move_on()
        elif action == "skip":
            exercise.draft(typed.get("answer", ""))
            session.move_on()
        else:
            self._follow().act("check" if action == "next" else action, value, typed)

    def record(self) -> Record:
        return self._session.record()

    def screen(self) -> CardScreen:
        session = self._session
        exercise, tally, screen = session.exercise(), session.tally(), self._follow().screen()
        if self._is_solved({}):
            others = [one for one in screen.actions if one.action == "solution"]
            screen.actions = [button("next", "Next question", primary=True), *others]
        else:
            screen.actions.append(button("skip", "Next question"))
        screen.notes += [_NOT_COUNTED] * exercise.was_shown
        if tally.wanted and tally.done == tally.wanted and self._is_solved({}):
            screen.notes.append(
                Note("good", "That is all that was set. You can go on if you like.")
            )
        screen.title = f"Practice for {short_name(session.source)}: question {exercise.number:,}"
        screen.badge = str(tally) if tally.wanted or tally.tried else "Optional"
        screen.tone = "good" if tally.is_complete else "plain"
        screen.figure = drawn(exercise.figure)
        screen.notes += [_NOT_SAVED] * (not session.lesson.is_started)
        # A new stamp empties the box, and drops a click meant for the last question.
        screen.stamp += f" {exercise.key}"
        return screen

    def _follow(self) -> QuestionPresenter:
        exercise = self._session.exercise()
        if exercise.key != self._asking.key:
            self._asking = QuestionPresenter(exercise, needs_start=False, counts=_COUNTS)
        return self._asking

    def _is_solved(self, typed: Mapping[str, str]) -> bool:
        """Whether the box holds an answer that was checked and is right."""
        progress = self._session.exercise().progress
        text = typed.get("answer", progress.box)
        return progress.latest.result == "right" and text.strip() == progress.latest.answer.strip()


class PracticeCard(Card):
    """Questions without end. Make one with `practice`."""

    def __init__(self, session: PracticeSession) -> None:
        self._session = session
        super().__init__(session.lesson, PracticePresenter(session))

    def _comments(self, screen: CardScreen) -> list[Note]:
        """A learner has often moved on by the time that a comment comes."""

        def is_earlier(key: str, fields: Fields) -> bool:
            return key not in screen.documents and fields.get("lesson") == self._session.practiced

        return [*super()._comments(screen), *all_notes(self._lesson.page, is_earlier)]

    @property
    def tried(self) -> int:
        """How many questions have had an answer."""
        return self._session.tally().tried

    @property
    def done(self) -> int:
        """How many were answered rightly before their solution was opened."""
        return self._session.tally().done
