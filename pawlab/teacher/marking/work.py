"""One learner's documents for one lesson, and what they say."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pawlab.support.errors import FileError
from pawlab.support.words import tidy
from pawlab.teacher.marking.answers import Answer, Slot, slot_of
from pawlab.workbook.documents import Documents
from pawlab.workbook.lesson_list import LessonList
from pawlab.workbook.page import LessonName

NO_NAME = "no name typed"


class UntouchedError(FileError):
    """A lesson that came along with the rest of a learner's folder."""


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

    # `reading.joined` fills in the rest, from those documents.
    tries: Sequence[Documents] = ()
    asks: LessonList = LessonList("", [], [], "")
    answers: Mapping[Slot, Answer] = {}
    practice: Documents = {}  # noqa: RUF012 - It is never changed.

    def questions(self) -> dict[Slot, tuple[Answer, bool]]:
        """Each that was set, and whether it is optional, as is one that was answered and cut."""
        listed = {
            (slot := slot_of(one)): (self.answers.get(slot) or Answer(one), one.stretch)
            for one in self.asks.questions
        }
        others = ((slot, it) for slot, it in self.answers.items() if slot not in listed)
        return listed | {slot: (answer, True) for slot, answer in others if answer.is_begun}


def lesson_key(lesson: LessonName) -> str:
    """The same however a lesson's name was typed. Numbers sort in their order."""
    return f"{tidy(str(lesson)):>3}"
