"""What shows only when a class's work is set side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from pawlab.teacher.marking.answers import Answer
from pawlab.teacher.marking.importers.earlier_lessons import with_classmates_questions
from pawlab.teacher.marking.names import class_key, some_of
from pawlab.teacher.marking.reading import age
from pawlab.teacher.marking.work import LearnerWork, Work, lesson_key
from pawlab.workbook.page import LessonName


def compared(learners: Sequence[LearnerWork]) -> list[LearnerWork]:
    works = with_classmates_questions([work for one in learners for work in one.works])
    noted = _with_what_they_lack(works)
    return [one._replace(works=tuple(next(noted) for _ in one.works)) for one in learners]


def _with_what_they_lack(works: list[Work]) -> Iterator[Work]:
    """A question that was cut from one copy alone may have been deleted by its learner."""
    were_set: dict[tuple[str, str], set[str]] = defaultdict(set)
    classes = [were_set[class_key(work.class_code), lesson_key(work.lesson)] for work in works]
    for work, names in zip(works, classes, strict=True):
        names.update(asked.question for asked in work.asks.questions)
    for work, names in zip(works, classes, strict=True):
        if lacking := [name for name in work.asks.left_out if name in names]:
            note = f"this copy lacks {some_of(lacking, 3)}, which classmates were set"
            work = work if note in work.notes else work.noted(note)
        yield work


class Wording:
    """A misconception counts by its id, and has the words of the latest work that showed it."""

    def __init__(self, works: Sequence[Work]) -> None:
        self._works = works
        self._latest = cache(self._reworded_in)

    def applied(self, work: Work, answer: Answer) -> Answer:
        if not (latest := self._latest(work.lesson)):
            return answer

        name, attempts = answer.asked.question, []
        for one in answer.attempts:
            words = latest.get((name, one.misconception_id), one.misconception)
            attempts.append(one._replace(misconception=words))
        return answer._replace(attempts=tuple(attempts))

    def _reworded_in(self, lesson: LessonName) -> dict[tuple[str, str | None], str]:
        met: dict[tuple[str, str | None], list[tuple[Work, str]]] = defaultdict(list)
        for work in (work for work in self._works if work.lesson == lesson):
            for answer in work.every_answer:
                for one in answer.attempts:
                    if words := one.misconception:
                        met[answer.asked.question, one.misconception_id].append((work, words))
        return {
            key: max(reversed(some), key=lambda pair: age(pair[0]))[1]
            for key, some in met.items()
            if len({words for _, words in some}) > 1
        }
