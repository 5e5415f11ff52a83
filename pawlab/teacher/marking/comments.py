"""A class's comments and scores, wherever the teacher typed them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from pawlab.support.errors import OptionError
from pawlab.support.words import brief
from pawlab.teacher.marking.answers import in_lines
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.pieces import pieces_of
from pawlab.teacher.marking.work import LearnerWork, heading_start, lesson_key
from pawlab.workbook.comments import Comment
from pawlab.workbook.documents import kind_of
from pawlab.workbook.page import lesson_folder

_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2})"
_SCORE = re.compile(rf"{_NUMBER}(?:\s*(?:/|out of|of)\s*{_NUMBER})?", re.IGNORECASE)


class Stray(NamedTuple):
    """A row of an earlier sheet, whose lesson's work is not here this time."""

    cells: Mapping[str, str]
    comment: Comment
    learner: str = ""
    """Their id, if other work of theirs is here."""


class Feedback(NamedTuple):
    by_learner: Mapping[str, Sequence[Comment]] = {}
    """A piece may have several, and then the first score counts."""
    strays: Sequence[Stray] = ()

    def of(self, learner: LearnerWork) -> list[Comment]:
        strays = (one.comment for one in self.strays if one.learner == learner.id)
        return [*self.by_learner.get(learner.id, ()), *strays]

    @property
    def total(self) -> int:
        return sum(map(len, self.by_learner.values())) + len(self.strays)


NO_FEEDBACK = Feedback()


def comment_text(typed: str) -> str:
    return in_lines(typed.strip())


def score_text(typed: str) -> str:
    """In the one form that is kept: "2.5" or "2.5/4"."""
    if not typed.strip():
        return ""
    match = _SCORE.fullmatch(typed.strip())
    numbers = [Decimal(it.replace(",", ".")) for it in match.groups() if it] if match else []
    if not numbers or numbers[1:] == [0]:
        raise OptionError(
            f"A score is a number such as 3, 2.5 or 3/4, not {brief(typed.strip())}: "
            "words go in the comment."
        )
    if numbers[0] > numbers[-1]:
        raise OptionError(f"The score {brief(typed.strip())} is more than it is out of.")
    return "/".join(f"{number.normalize():f}" for number in numbers)


def score_columns(marks: Marks, feedback: Feedback) -> dict[str, dict[str, object]]:
    """For the gradebook, by heading and learner: the sums, in all and for each scored lesson."""
    scores: dict[str, dict[str, list[str]]] = {"": defaultdict(list)}
    edited = ((one.id, work) for one in marks.learners for work in one.works if work.removed)
    removed = {(id, it.lesson, it.id) for id, of in edited for it in pieces_of(of) if it.is_removed}
    lessons = {lesson_folder(it): it for it in sorted(marks.lessons, key=lesson_key)}
    for folder, lesson in lessons.items():
        title = heading_start(lesson)
        for learner, comments in feedback.by_learner.items():
            scored = (one for one in reversed(comments) if one.score and one.lesson == folder)
            written = (one for one in scored if kind_of(one.piece) == "written")
            counted = (one for one in written if (learner, folder, one.piece) not in removed)
            if own := list({one.piece: one.score for one in counted}.values()):
                scores.setdefault(title, {})[learner] = own
                scores[""][learner] += own
    columns: dict[str, dict[str, object]] = {}
    for title, learners in scores.items():
        for learner, own in learners.items():
            # A sum of what they were out of would mislead if one score did not say.
            sums = zip(*(score.split("/") for score in own), strict=False)
            for part, numbers in zip(("score", "out of"), sums, strict=False):
                total = float(sum(map(Decimal, numbers)))
                columns.setdefault(f"{title}written {part}", {})[learner] = total
    return columns
