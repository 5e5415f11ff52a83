"""The document that says what a lesson asked a learner."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pawlab.exercises.asked import Asked
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, tag
from pawlab.workbook.page import LessonName, Page

KEY = "asks"
NO_OUTLINE = tag([])
"""The outline of a notebook whose code is not known."""


class LessonList(NamedTuple):
    title: str
    """With its place, as in "A6: Am I due?". A lesson that is only a notebook has none."""
    questions: list[Asked]
    left_out: list[str]
    """The questions that the lesson's folder asks, and this copy of its notebook does not."""
    outline: str
    """The same for as long as the notebook's code names the same questions."""
    asked_by: Mapping[str, str] = {}
    """The outline that named each question. One that only running the code showed has none."""

    @classmethod
    def on(cls, page: Page) -> "LessonList | None":
        if (asks := page.read_as(kinds.Asks, KEY)) is None:
            return None
        questions = list(map(Asked.read, asks["questions"]))
        asked_by = {name: str(by) for name, by in asks.get("asked_by", {}).items()}
        return cls(asks["title"], questions, asks["left_out"], asks["outline"], asked_by)

    def fields(self) -> Fields:
        return self._asdict() | {
            "questions": [one.fields() for one in self.questions],
            "asked_by": dict(self.asked_by),
        }

    def save(self, page: Page) -> None:
        if not (fields := self.fields()).items() <= (page.read(KEY) or {}).items():
            page.write(KEY, fields)


def untitled(lesson: LessonName) -> str:
    """What to call a lesson whose list has no title."""
    return f"Lesson {lesson}" if isinstance(lesson, int) else lesson or "No lesson"


def place_in(title: str) -> tuple[str, int] | None:
    """Its unit's letter and its number there."""
    place = re.match(r"([A-Z])([0-9]{1,3}): ", title)
    return (place[1], int(place[2])) if place else None
