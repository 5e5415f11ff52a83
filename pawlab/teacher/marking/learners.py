"""One learner's work on every lesson."""

from collections.abc import Iterable
from typing import NamedTuple

from pawlab.teacher.marking.answers import one_line
from pawlab.teacher.marking.reading import handed_in, joined
from pawlab.teacher.marking.work import Work, lesson_key
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.page import LessonName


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


def known_learner(id: str, name: str, class_code: str, hand_ins: Iterable[HandIn]) -> LearnerWork:
    """For work whose owner is certain. The names inside it are not consulted."""
    name, class_code = one_line(name), one_line(class_code)
    copies: dict[str, list[Work]] = {}
    for hand_in in hand_ins:
        work = handed_in(hand_in._replace(name=name, class_code=class_code), "")
        copies.setdefault(lesson_key(work.lesson), []).append(work)
    return LearnerWork(id, name, class_code, tuple(joined(copies[key]) for key in sorted(copies)))
