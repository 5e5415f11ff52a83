"""One learner's quiz. An answer is only a draft until handing in makes it the one attempt."""

from dataclasses import dataclass
from itertools import chain

from pawlab.course.quiz import Quiz, QuizQuestion
from pawlab.exercises.asked import Asked
from pawlab.notebook.askings import attempt_of
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.workbook import kinds
from pawlab.workbook.documents import Documents, as_kind, key_for, of_kind, tag
from pawlab.workbook.effort import effort, standing_tries
from pawlab.workbook.progress import Attempt, Progress
from pawlab.workbook.records import Record


@dataclass(frozen=True)
class QuizExercise(Exercise):
    """As it stood when the session made it, since a click would otherwise read each file often."""

    drawn: QuizQuestion
    kept_as: str
    kept: kinds.Answer | None

    @property
    def key(self) -> str:
        return self.kept_as

    @property
    def _stored(self) -> kinds.Answer | None:
        return self.kept

    @property
    def has_changed(self) -> bool:
        """Since it was handed in."""
        return self.is_handed_in and not self._is_as_in(self._stored)

    @property
    def as_handed_in(self) -> Asked:
        return Asked.read(stored) if (stored := self._stored) else self.drawn.asked()

    @property
    def is_handed_in(self) -> bool:
        return bool(self.progress.attempts)

    @property
    def given(self) -> Attempt:
        """If two computers have each handed it in, the first counts."""
        progress = self.progress
        return progress.attempts[0] if progress.attempts else Attempt(progress.draft, "blank")

    def enter(self) -> None:
        stored = self._stored
        if stored is None or not (stored["attempts"] or self._is_as_in(stored)):
            self._save(Progress())
        elif not self.has_changed:
            self.mark_again()

    def draft(self, text: str) -> None:
        if not self.is_handed_in:
            super().draft(text)

    def hand_in(self) -> None:
        if not self.is_handed_in:
            self.lesson.page.choose(self.key, None)
            verdict = self._mark(text := self.progress.draft)
            answer = "" if verdict.result == "blank" else self._as_text(text)
            self._save(Progress((attempt_of(answer, verdict),), 1))

    def _is_as_in(self, stored: kinds.Answer | None) -> bool:
        return stored is not None and _text(Asked.read(stored)) == _text(self.drawn.asked())

    def _list(self) -> None:
        """The quiz lists all of its questions at once."""

    def _asked(self, progress: Progress) -> Asked:
        return self.drawn.asked(with_key=bool(progress.attempts))


class QuizSession:
    """It keeps no answer itself, so it follows the workbook to another learner or another try."""

    def __init__(self, lesson: OpenLesson, quiz: Quiz) -> None:
        self.lesson, self.quiz, self._entered = lesson, quiz, ""

    def enter(self) -> None:
        """Put its questions in the workbook, once for each that it is opened in."""
        if self._entered == (stamp := self.lesson.page.stamp):
            return
        self._entered = stamp
        self.lesson.questions.quizzes[self.quiz.name] = self.quiz
        self.lesson.list_questions()
        for one in self.exercises():
            one.enter()

    def exercises(self) -> list[QuizExercise]:
        lesson, stored, found = self.lesson, self.lesson.page.documents("answer"), []
        for it in self.quiz.questions(lesson.own_seed):
            key = _key_among(stored, it.asked())
            kept = as_kind(kinds.Answer, stored[key]) if key in stored else None
            found.append(QuizExercise(lesson, it.problem.question, it, key, kept))
        return found

    @property
    def is_handed_in(self) -> bool:
        return all(one.is_handed_in for one in self.exercises())

    @property
    def was_handed_in_before(self) -> bool:
        """Under other numbers, before the lesson was started again."""
        return bool(self._earlier())

    def hand_in(self) -> None:
        for one in self.exercises():
            one.hand_in()
        self.lesson.changed()

    def record(self) -> Record:
        """With what was handed in before, since that is what counts."""
        documents = self._earlier() | self._own(self.lesson.page.documents("answer"))
        return self.lesson.record("practice", documents=documents)

    def _earlier(self) -> Documents:
        page = self.lesson.page
        answers = (pair for one in standing_tries(page.tries()) for pair in self._own(one).items())
        given = ((key, it) for key, it in answers if it["attempts"] and it["seed"] != page.seed)
        return {f"{key}-{it['seed']}": it for key, it in given}

    def _own(self, documents: Documents) -> Documents:
        places = (
            (key, Asked.read(it).quiz) for key, it in of_kind(kinds.Answer, documents).items()
        )
        return {key: documents[key] for key, it in places if it and it.name == self.quiz.name}


def _key_among(stored: Documents, asked: Asked) -> str:
    """If the question has changed, a draft stays with the old one, and a given answer stands."""
    own = {key: it for key, it in stored.items() if it["question"] == asked.question}
    given = (key for key, it in own.items() if it["attempts"])
    alike = (key for key, it in own.items() if _text(Asked.read(it)) == _text(asked))
    spare = key_for("answer", asked.question)
    if spare in own and effort(spare, own[spare]):
        spare = key_for("answer", f"{asked.question} {tag(_text(asked))}")
    return next(chain(given, alike), spare)


def _text(asked: Asked) -> tuple[object, ...]:
    """All that the learner reads."""
    options = asked.form.options if asked.form else {}
    return asked.prompt, asked.quiz and asked.quiz.picture, sorted(options.items())
