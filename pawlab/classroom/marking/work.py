"""One learner's work on one lesson, as far as marks need it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pawlab.course.question_types import RESULTS
from pawlab.course.workbook.documents import Fields, kind_of
from pawlab.course.workbook.page import LessonName
from pawlab.support.errors import FileError
from pawlab.support.words import tidy

MAX_MISCONCEPTIONS = 20

# Control codes, lone surrogates, and the marks that reverse a line's direction.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class UntouchedError(FileError):
    """A lesson that came along with the rest of a learner's folder."""


class Answer(NamedTuple):
    result: str = "blank"
    attempts: int = 0
    hints: int = 0
    solution_seen: bool = False
    misconceptions: tuple[str, ...] = ()


class Typed(NamedTuple):
    """An answer, a prediction or some sentences, in the learner's own words."""

    first: str
    latest: str


class Work(NamedTuple):
    file: str
    name: str
    class_code: str
    lessons: frozenset[LessonName]
    answers: dict[str, Answer]
    notes: tuple[str, ...]
    typed: Mapping[str, Typed] = {}
    own: frozenset[str] = frozenset()
    """The questions that are the teacher's, not pawlab's."""
    workbook: str = ""
    """The same for a file and a notebook that came from one workbook."""
    has_workbook: bool = True
    """False for a notebook that never called `start`, as the released lessons did not."""
    practice: Mapping[str, Fields] = {}
    """The workbook's documents of practice and homework, by their keys."""


def printable(text: str) -> str:
    """Text that is safe in a terminal and in a spreadsheet's cell."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def name_key(name: str) -> str:
    return tidy(unicodedata.normalize("NFKC", name))


def combined(answers: Iterable[Answer]) -> Answer:
    """The best result. Each record carries totals, so counts are not added."""
    results, attempts, hints, seen, misconceptions = zip(*answers, strict=True)
    every = dict.fromkeys(text for some in misconceptions for text in some)
    return Answer(
        min(results, key=RESULTS.index),
        max(attempts),
        max(hints),
        any(seen),
        tuple(every)[:MAX_MISCONCEPTIONS],
    )


def joined(works: list[Work]) -> Work:
    """Copies of one learner's work as one, under the first one's name."""
    questions = dict.fromkeys(question for work in works for question in work.answers)
    # Files cannot be put in order by their dates, but a later one has more in it.
    by_age = sorted(works, key=_size)
    return works[0]._replace(
        answers={q: combined(w.answers[q] for w in works if q in w.answers) for q in questions},
        typed={question: text for work in by_age for question, text in work.typed.items()},
        practice=fullest(work.practice for work in works),
        own=frozenset().union(*(work.own for work in works)),
        notes=tuple(dict.fromkeys(note for work in works for note in work.notes))[:5],
    )


def fullest(copies: Iterable[Mapping[str, Fields]]) -> dict[str, Fields]:
    """Of each practice document, the copy with the most work in it."""

    def size(pair: tuple[str, Fields]) -> list[int]:
        names = (
            ("wanted",) if kind_of(pair[0]) == "homework" else ("count", "hints", "solution_seen")
        )
        return [pair[1][name] for name in names]

    return dict(sorted((pair for copy in copies for pair in copy.items()), key=size))


def _size(work: Work) -> tuple[int, int]:
    attempts = sum(answer.attempts for answer in work.answers.values())
    return attempts, sum(len(text.latest) for text in work.typed.values())
