"""One learner's practice on some lessons: the question that they are at, and the tally."""

from dataclasses import dataclass

from pawlab.course.practice import Sources, in_turn, key_of, problem_for
from pawlab.exercises.practice.figures import Figure
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, key_for, of_kind, tag
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import DOCUMENTS, Progress, Tally, tallies
from pawlab.workbook.records import Record


@dataclass(frozen=True)
class PracticeExercise(Exercise):
    practiced: LessonName
    """The lessons that its set is about, which need not be the open one."""
    drawn_from: LessonName
    number: int
    figure: Figure

    @property
    def key(self) -> str:
        # If a later pawlab asks something else at this number, both questions are kept.
        asked = tag((self.question.prompt, self.figure.description))
        return key_for("practice", f"{self.practiced}_{self.number}_{asked}")

    @property
    def has_changed(self) -> bool:
        return False

    def _list(self) -> None:
        """Practice has its own line."""

    @property
    def was_shown(self) -> bool:
        """Whether the solution was opened before the answer was found."""
        stored = self.lesson.page.read_as(kinds.Practice, self.key)
        return stored is not None and stored["was_shown"]

    def document(self, progress: Progress, place: int = 0) -> Fields:
        was_shown = self.was_shown or (progress.solution_seen and progress.best != "right")
        return super().document(progress, self.number) | {
            "lesson": self.practiced,
            "picture": self.figure.description,
            "was_shown": was_shown,
            **({"drawn_from": self.drawn_from} if self.drawn_from != self.practiced else {}),
        }


class PracticeSession:
    """It keeps nothing itself, so it follows the workbook to another learner or another try."""

    def __init__(self, lesson: OpenLesson, source: Sources, wanted: int = 0) -> None:
        self.lesson, self.source, self._wanted = lesson, source, wanted
        self.practiced = key_of(*source)

    def enter(self) -> None:
        """Put the homework and the question on show in the workbook."""
        page, key = self.lesson.page, key_for("homework", str(self.practiced))
        stored = page.read_as(kinds.Homework, key)
        if self._wanted and not (stored and stored["wanted"] == self._wanted):
            page.write(key, kinds.Homework(lesson=self.practiced, wanted=self._wanted))
        self.exercise().enter()

    def exercise(self) -> PracticeExercise:
        asked = of_kind(kinds.Practice, self._documents()).values()
        return self._exercise(max((fields["place"] for fields in asked), default=1))

    def move_on(self) -> None:
        self._exercise(self.exercise().number + 1).enter()
        self.lesson.changed()

    def tally(self) -> Tally:
        tally = tallies(self._documents()).get(self.practiced, Tally())
        return tally._replace(wanted=tally.wanted or self._wanted)

    def record(self) -> Record:
        return self.lesson.record("practice", documents=self._documents())

    def _documents(self) -> dict[str, Fields]:
        found = self.lesson.page.documents(*DOCUMENTS)
        return {key: fields for key, fields in found.items() if fields["lesson"] == self.practiced}

    def _exercise(self, number: int) -> PracticeExercise:
        source, turn = in_turn(self.source, number)
        # A mixed set must not ask what one lesson's own has shown the working of.
        purpose = f"practice {self.practiced}" if self.source[1:] else "practice"
        problem = problem_for(source, self.lesson.own_seed, turn, purpose)
        about = self.practiced, key_of(source), number, problem.figure
        return PracticeExercise(self.lesson, problem.question, *about)
