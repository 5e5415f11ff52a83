"""What a teacher has typed in for one of a lesson's pools."""

from typing import NamedTuple

from pawlab.sharing.codes.added import About
from pawlab.sharing.codes.entries import TypedEntry
from pawlab.workbook.page import LessonName


class DeskResults(NamedTuple):
    lesson: LessonName
    lesson_title: str
    pool: str
    """The key of its card."""
    about: About
    entries: tuple[TypedEntry, ...]
    left_out: int = 0
    """How many lines were not counted."""
