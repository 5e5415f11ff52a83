"""Marks for practice. Each learner has their own questions, so each row says what was asked."""

from collections.abc import Iterable
from typing import NamedTuple

from pawlab.teacher.marking.answers import Answer, one_line
from pawlab.teacher.marking.work import lesson_key
from pawlab.workbook.documents import Documents, Fields, kind_of
from pawlab.workbook.page import LessonName
from pawlab.workbook.practice_tally import DOCUMENTS

_LONGEST_NOTE = 1000


class Practiced(NamedTuple):
    lesson: LessonName
    number: int
    answer: Answer
    note: str

    @property
    def name(self) -> str:
        return f"{set_name(self.lesson)}, question {self.number}: {self.answer.asked.question}"


def set_name(lesson: LessonName) -> str:
    return one_line(f"practice {lesson}")[:_LONGEST_NOTE]


def practiced(documents: Documents) -> list[Practiced]:
    """In order, without the question that is merely on show."""
    asked = (_practiced(fields) for key, fields in documents.items() if kind_of(key) == "practice")
    found = sorted(asked, key=lambda one: (lesson_key(one.lesson), one.number))
    last = {one.lesson: one.number for one in found}
    return [one for one in found if one.answer.is_begun or one.number < last[one.lesson]]


def fullest_practice(copies: Iterable[Documents]) -> Documents:
    """Of each document, the copy with the most work in it."""

    def size(pair: tuple[str, Fields]) -> list[int]:
        names = (
            ("wanted",) if kind_of(pair[0]) == "homework" else ("count", "hints", "solution_seen")
        )
        return [pair[1][name] for name in names]

    pairs = (pair for copy in copies for pair in copy.items() if kind_of(pair[0]) in DOCUMENTS)
    return dict(sorted(pairs, key=size))


def _practiced(fields: Fields) -> Practiced:
    asked = one_line(f"{fields['prompt']} {fields['picture']}".replace("**", ""))[:_LONGEST_NOTE]
    note = f"{'Not counted: the solution was opened first. ' * fields['was_shown']}{asked}"
    return Practiced(fields["lesson"], fields["place"], Answer.read(fields), note)
