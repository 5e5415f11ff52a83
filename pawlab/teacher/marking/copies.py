"""Several files of one learner's work on a lesson, as one."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from pawlab.teacher.marking.hand_ins import work_in
from pawlab.teacher.marking.work import Response, Work, combined, fullest
from pawlab.workbook.documents import Documents, Fields
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.history import History
from pawlab.workbook.merging import merged


def joined(works: list[Work]) -> Work:
    """Copies of one learner's work as one, under the first one's name."""
    if len(works) == 1:
        return works[0]
    workbooks = list(_workbooks(by_age := sorted(works, key=age)))
    # A hand-in counts only as merged, since it may hold work that was later given back.
    by_age = [work for work in by_age if not (work.is_hand_in and work.tries)] + workbooks
    asked = dict.fromkeys(question for work in works for question in work.answers)
    questions = [one for one in asked if any(one in work.answers for work in by_age)]
    return works[0]._replace(
        answers={q: combined(w.answers[q] for w in by_age if q in w.answers) for q in questions},
        typed={question: text for work in by_age for question, text in work.typed.items()},
        practice=fullest(work.practice for work in by_age),
        is_hand_in=all(work.is_hand_in for work in works),
        responses=_responses(by_age),
        tries=[documents for work in workbooks for documents in work.tries],
        stored=[documents for work in workbooks for documents in work.stored],
        own=frozenset().union(*(work.own for work in works)),
        notes=tuple(dict.fromkeys(note for work in works for note in work.notes))[:5],
    )


def _responses(by_age: list[Work]) -> dict[str, Response]:
    copies: dict[str, list[Response]] = {}
    for work in reversed(by_age):
        for question, response in work.responses.items():
            copies.setdefault(question, []).append(response)
    found = {}
    for question, some in copies.items():
        best = max(some, key=lambda one: (one.is_whole, len(one.attempts)))
        every = dict.fromkeys(attempt for one in reversed(some) for attempt in one.attempts)
        if best.is_whole:
            known = set(best.attempts)
            attempts = (*best.attempts, *(one for one in every if one not in known))
        else:
            attempts = tuple(every)
        found[question] = best._replace(attempts=attempts)
    return found


def age(work: Work) -> tuple[int, int, int]:
    """The time of its last change. Work with no times has more in it if it is later."""
    documents = (pair for one in work.tries for pair in one.items() if "history" in pair[1])
    changes = (History.of(*pair).latest for pair in documents)
    time = max((change.time for change in changes if change.is_dated), default=0)
    attempts = sum(answer.attempts for answer in work.answers.values())
    return time, attempts, sum(len(text.latest) for text in work.typed.values())


def _workbooks(by_age: list[Work]) -> Iterator[Work]:
    """Copies of one workbook know how they follow each other, and are merged as it would be."""
    copies: dict[str, list[Work]] = {}
    for work in by_age:
        if work.tries:
            copies.setdefault(work.learner or work.workbook, []).append(work)
    for *others, last in copies.values():
        if not others:
            yield last
            continue
        sides = zip_longest(*(work.stored or work.tries for work in (*others, last)), fillvalue={})
        tries = list(map(_merged_try, sides))
        yield work_in(HandIn("", "", last.lesson, last.workbook, 0, tries), last.file, ())


def _merged_try(sides: tuple[Mapping[str, Fields], ...]) -> Documents:
    whole: Documents = {}
    for key, fields in (pair for side in sides for pair in side.items()):
        whole[key] = merged(key, whole.get(key, fields), fields)
    return whole
