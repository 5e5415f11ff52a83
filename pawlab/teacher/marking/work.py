"""A learner's documents for each lesson, and what they say."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pawlab.exercises.asked import Asked
from pawlab.support.errors import FileError
from pawlab.support.words import tidy
from pawlab.teacher.marking.answers import Answer, Slot, slot_of
from pawlab.workbook.documents import Documents, key_for
from pawlab.workbook.lesson_list import LessonList
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import Tally

NO_NAME = "no name typed"

T = TypeVar("T")
K = TypeVar("K")


class UntouchedError(FileError):
    """A lesson that came along with the rest of a learner's folder."""


class Practiced(NamedTuple):
    lesson: LessonName
    number: int
    answer: Answer
    note: str
    """Each learner has their own questions, so it says what was asked."""
    drawn_from: LessonName
    """The one lesson that it is about, since a set may mix several."""
    picture: str
    """In words."""


class Work(NamedTuple):
    file: str
    name: str
    class_code: str
    lesson: LessonName
    notes: tuple[str, ...]
    workbook: str = ""
    """The same for a file and a notebook that came from one workbook."""
    learner: str = ""
    """The learner's id, if the work has one. It is the same in every lesson."""
    digest: str = ""
    """The same for files with the same bytes."""

    stored: Mapping[str, Sequence[Documents]] = {}
    """The tries of each workbook that it came from, with what has been withdrawn."""
    outputs: Sequence[Documents] = ()
    """What each copy of a notebook says in its outputs."""
    removed: frozenset[str] = frozenset()
    """The keys of the entries that the teacher of a live class has removed."""

    # `reading.joined` fills in the rest, from those documents.
    tries: Sequence[Documents] = ()
    asks: LessonList = LessonList("", [], [], "")
    answers: Mapping[Slot, Answer] = {}
    practiced: Sequence[Practiced] = ()
    tallies: Mapping[LessonName, Tally] = {}

    @property
    def every_answer(self) -> list[Answer]:
        return [*self.answers.values(), *(one.answer for one in self.practiced)]

    @property
    def practice_standings(self) -> Counter[str]:
        """Of the practice questions that were tried."""
        return Counter(one.answer.standing for one in self.practiced if one.answer.attempts)

    def is_removed(self, asked: Asked) -> bool:
        return bool(self.removed) and document_of(asked) in self.removed

    @property
    def quiz_answers(self) -> list[Answer]:
        every = (it for it, _ in self.questions().values() if it.asked.quiz)
        return [it for it in every if not self.is_removed(it.asked)]

    @property
    def has_open_quiz(self) -> bool:
        """One that is not handed in has no mark, which is not a mark of 0."""
        return not all(it.attempts for it in self.quiz_answers)

    def noted(self, *notes: str) -> "Work":
        return self._replace(notes=(*self.notes, *notes))

    def questions(self) -> dict[Slot, tuple[Answer, bool]]:
        """Each that was set, and whether it is optional, as is one that was answered and cut."""
        listed = {
            (slot := slot_of(one)): (self.answers.get(slot) or Answer(one), one.stretch)
            for one in self.asks.questions
        }
        others = ((slot, it) for slot, it in self.answers.items() if slot not in listed)
        return listed | {slot: (it, not it.asked.quiz) for slot, it in others if it.is_begun}


class LearnerWork(NamedTuple):
    id: str
    """No other learner has it, and it shows no name."""
    name: str
    """With no name typed, it is a file's path in brackets."""
    class_code: str
    works: tuple[Work, ...]
    """One for each lesson, with copies combined."""
    notes: tuple[str, ...] = ()
    """Any doubt about who this is. Each work has its own notes too."""
    full_name: str = ""
    """From the roster, or else from the school's platform."""
    user: str = ""
    """The learner's user name or number on that platform."""

    @property
    def lessons(self) -> dict[LessonName, Work]:
        return {work.lesson: work for work in self.works}


def document_of(asked: Asked) -> str:
    return key_for("prediction" if asked.kind == "prediction" else "answer", asked.question)


def heading_start(lesson: LessonName) -> str:
    """Of a lesson's columns in the gradebook."""
    return f"lesson {lesson}: " if isinstance(lesson, int) else f"{lesson}: "


def lesson_key(lesson: LessonName) -> str:
    """The same however a lesson's name was typed. Numbers sort in their order."""
    return f"{tidy(str(lesson)):>3}"


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
