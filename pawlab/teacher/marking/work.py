"""One learner's work on one lesson, as far as marks need it."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pawlab.exercises.question import RESULTS
from pawlab.support.errors import FileError
from pawlab.support.words import printable as printable
from pawlab.support.words import tidy
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.learners import plain
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import Attempt

MAX_MISCONCEPTIONS = 20
NO_NAME = "no name typed"

_ACCENTS = range(0x300, 0x370)
_PLAIN_LETTERS = dict.fromkeys(_ACCENTS, "") | str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""}
)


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


class Response(NamedTuple):
    """Everything that a learner typed for one question."""

    kind: str
    """The question's class in small letters. A notebook's own record may say only "marked"."""
    attempts: tuple[Attempt, ...]
    """The first comes first. A prediction's or a written answer's values have the result KEPT."""
    title: str = ""
    prompt: str = ""
    stretch: bool = False
    draft: str = ""
    is_whole: bool = True
    """False if it is from a notebook's outputs alone, which keep only the latest attempt."""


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
    responses: Mapping[str, Response] = {}
    tries: Sequence[Mapping[str, Fields]] = ()
    """The workbook's documents by their keys, for each time that the lesson was started."""
    digest: str = ""
    """The same for files with the same bytes."""
    stored: Sequence[Mapping[str, Fields]] = ()
    """`tries` with what has been withdrawn, which a merge with an earlier copy needs."""
    is_hand_in: bool = False
    """Whether `tries` holds all that is known of it, as it does not for a notebook."""
    learner: str = ""
    """The learner's id, if the work has one. It is the same in every lesson."""

    @property
    def lesson(self) -> LessonName:
        return min(self.lessons, key=str, default="")

    def documents(self, *kinds: str) -> list[Fields]:
        """From every try, the earliest first."""
        return [it for one in self.tries for key, it in one.items() if kind_of(key) in kinds]


def lesson_key(lesson: LessonName) -> str:
    """The same however a lesson's name was typed. Numbers sort in their order."""
    return f"{tidy(str(lesson)):>3}"


def printable_lines(text: str) -> str:
    if text.isprintable():
        return text
    return "\n".join(map(printable, text.expandtabs(4).splitlines()))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def name_key(name: str) -> str:
    """The same whatever capitals and stray spaces were typed. Dana is not Dan A."""
    return plain(name).replace("’", "'")


def class_key(class_code: str) -> str:
    return name_key(class_code).replace(" ", "")


def name_words(name: str) -> tuple[str, ...]:
    """Without capitals, accents and punctuation, for telling which names are alike."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    return tuple(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    )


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


def fullest(copies: Iterable[Mapping[str, Fields]]) -> dict[str, Fields]:
    """Of each practice document, the copy with the most work in it."""

    def size(pair: tuple[str, Fields]) -> list[int]:
        names = (
            ("wanted",) if kind_of(pair[0]) == "homework" else ("count", "hints", "solution_seen")
        )
        return [pair[1][name] for name in names]

    return dict(sorted((pair for copy in copies for pair in copy.items()), key=size))
