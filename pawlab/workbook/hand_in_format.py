"""The one file that a learner gives the teacher: every document of a lesson, in every try."""

import re
from typing import Any, NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook.documents import (
    LEARNER_ID,
    Fields,
    UnusableError,
    encode,
    is_known,
    is_sound,
    without_format,
)
from pawlab.workbook.page import LessonName, Page

FORMAT = "pawlab-hand-in"
ENDING = ".pawlab.json"

_SHAPE = {
    "name": str,
    "class_code": str,
    "lesson": (range(1000), str),
    "id": str,
    "damaged_files": range(10**6),
    "tries": [dict],
}


class HandIn(NamedTuple):
    name: str
    class_code: str
    lesson: LessonName
    id: str
    """The same in every file and notebook that came from one page of one workbook."""
    damaged_files: int
    tries: list[dict[str, Fields]]
    learner: str = ""
    """The learner's id. Work that was begun under release 0.1 has none."""

    @classmethod
    def of(cls, page: Page) -> "HandIn":
        tries, (name, class_code, _) = page.tries(), page.learner
        learner = page.learner.unique_id if page.shelf.is_lasting else ""
        return cls(name, class_code, page.lesson, page.id, len(page.damage()), tries, learner)

    @classmethod
    def read(cls, whole: Any) -> "HandIn":
        """From parsed JSON. A bad document is counted and left out; a bad whole is refused."""
        fields = without_format(whole, FORMAT)
        if not fits(fields, _SHAPE):
            raise UnusableError("is damaged")
        damaged = fields["damaged_files"]
        tries: list[dict[str, Fields]] = []
        for documents in fields["tries"]:
            known = list(filter(is_known, documents))
            tries.append({key: documents[key] for key in known if is_sound(key, documents[key])})
            damaged += len(known) - len(tries[-1])
        learner = fields["learner"] if fits(fields, {"learner": LEARNER_ID}) else ""
        return cls._make([*(fields[key] for key in cls._fields[:4]), damaged, tries, learner])

    @property
    def file_name(self) -> str:
        lesson = f"lesson {self.lesson}" if isinstance(self.lesson, int) else self.lesson
        words = re.findall(r"\w+", f"{self.name or 'No name'} {self.class_code} {lesson}")
        return f"{'-'.join(words)[:60]}{ENDING}"

    def encoded(self) -> bytes:
        return encode(self._asdict(), FORMAT)
