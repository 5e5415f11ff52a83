"""What shows only when a class's work is set side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from pawlab.support.words import counted, listed
from pawlab.teacher.marking.answers import Answer
from pawlab.teacher.marking.importers.earlier_lessons import with_classmates_questions
from pawlab.teacher.marking.learners import LearnerWork
from pawlab.teacher.marking.names import class_key
from pawlab.teacher.marking.practice import practiced
from pawlab.teacher.marking.reading import age
from pawlab.teacher.marking.work import Work, lesson_key
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import Attempt

_MOST_NAMED = 3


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
            more = len(lacking[_MOST_NAMED:])
            named = listed([*lacking[:_MOST_NAMED], *[counted(more, "other")] * bool(more)])
            note = f"this copy lacks {named}, which classmates were set"
            yield work._replace(notes=tuple(dict.fromkeys([*work.notes, note])))
        else:
            yield work


class Wording:
    """A misconception counts by its id, and has the words of the latest work that showed it."""

    def __init__(self, works: Sequence[Work]) -> None:
        self._works = works
        self._latest = cache(self._reworded_in)

    def applied(self, work: Work, answer: Answer) -> Answer:
        if not (latest := self._latest(work.lesson)):
            return answer

        def worded(attempt: Attempt) -> Attempt:
            words = latest.get((answer.asked.question, attempt.misconception_id))
            return attempt._replace(misconception=words) if words else attempt

        return answer.with_attempts([(asked, worded(one)) for asked, one in answer.pairs])

    def _reworded_in(self, lesson: LessonName) -> dict[tuple[str, str | None], str]:
        met: dict[tuple[str, str | None], list[tuple[Work, str]]] = defaultdict(list)
        for work in (work for work in self._works if work.lesson == lesson):
            for answer in [*work.answers.values(), *(it.answer for it in practiced(work.practice))]:
                for one in answer.progress.attempts:
                    if words := one.misconception:
                        met[answer.asked.question, one.misconception_id].append((work, words))
        return {
            key: max(reversed(some), key=lambda pair: age(pair[0]))[1]
            for key, some in met.items()
            if len({words for _, words in some}) > 1
        }
