"""Marks for practice. Each learner has their own questions, so each row says what was asked."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pawlab.exercises.question import LONGEST_NAME
from pawlab.teacher.marking.hand_ins import answer_of
from pawlab.teacher.marking.work import Answer, one_line
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.practice_tally import tallies
from pawlab.workbook.progress import Progress

_LONGEST_NOTE = 1000


class Practiced(NamedTuple):
    lesson: int
    number: int
    kind: str
    answer: Answer
    typed: list[str]
    note: str

    @property
    def name(self) -> str:
        return f"practice {self.lesson}, question {self.number}: {self.kind}"


def practiced(documents: Mapping[str, Fields]) -> list[Practiced]:
    """In order, without the question that is merely on show."""
    asked = (_practiced(fields) for key, fields in documents.items() if kind_of(key) == "practice")
    found = sorted(asked, key=lambda one: (one.lesson, one.number))
    last = {one.lesson: one.number for one in found}
    return [one for one in found if one.answer != Answer() or one.number < last[one.lesson]]


def homework(documents: Mapping[str, Fields]) -> Iterator[tuple[Any, str]]:
    """Each lesson whose practice was set, and how much of it is done."""
    return ((lesson, str(tally)) for lesson, tally in tallies(documents).items() if tally.wanted)


def _practiced(fields: Fields) -> Practiced:
    progress = Progress.of(fields)
    asked = one_line(f"{fields['prompt']} {fields['picture']}".replace("**", ""))[:_LONGEST_NOTE]
    return Practiced(
        fields["lesson"],
        fields["place"],
        one_line(fields["question"])[:LONGEST_NAME],
        answer_of([progress]),
        [attempt.answer[:_LONGEST_NOTE] for attempt in progress.attempts],
        f"{'Not counted: the solution was opened first. ' * fields['was_shown']}{asked}",
    )
