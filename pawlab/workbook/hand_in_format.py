"""The one file that a learner gives the teacher: every document of a lesson, in every try."""

import re
from typing import Any, NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook import documents, kinds
from pawlab.workbook.documents import Documents, is_known, is_sound
from pawlab.workbook.page import LessonName, Page

FORMAT = "pawlab-hand-in"
ENDING = ".pawlab.json"

_SHAPE = {"name": str, "class_code": str, "lesson": (range(1000), str), "id": str}


class HandIn(NamedTuple):
    name: str
    class_code: str
    lesson: LessonName
    id: str
    """The same in every file and notebook that came from one page of one workbook."""
    damaged_files: int
    tries: list[Documents]
    learner: str = ""
    """The learner's `unique_id`."""

    @classmethod
    def of(cls, page: Page) -> "HandIn":
        tries, (name, class_code, _) = page.tries(), page.learner
        learner = page.learner.unique_id if page.shelf.is_lasting else ""
        return cls(name, class_code, page.lesson, page.id, len(page.damage()), tries, learner)

    @classmethod
    def read(cls, whole: Any) -> "HandIn":
        """From parsed JSON. A bad document is counted and left out; a bad whole is refused."""
        fields = documents.without_format(whole, FORMAT)
        if not fits(fields, _SHAPE | {"damaged_files": range(10**6), "tries": [dict]}):
            raise documents.UnusableError("is damaged")
        damaged = fields["damaged_files"]
        tries: list[Documents] = []
        for one in fields["tries"]:
            known = list(filter(is_known, one))
            tries.append({key: one[key] for key in known if is_sound(key, one[key])})
            damaged += len(known) - len(tries[-1])
        learner = fields["learner"] if fits(fields, {"learner": kinds.LEARNER_ID}) else ""
        return cls._make([*(fields[key] for key in _SHAPE), damaged, tries, learner])

    def file_name(self, called: str = "") -> str:
        lesson = f"lesson {called or self.lesson}" if isinstance(self.lesson, int) else self.lesson
        words = re.findall(r"\w+", f"{self.name or 'No name'} {self.class_code} {lesson}")
        return f"{'-'.join(words)[:60]}{ENDING}"

    def encoded(self) -> bytes:
        return documents.encode(self._asdict(), FORMAT)
