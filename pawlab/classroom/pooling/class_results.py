"""A lesson's pooled results, from the codes that its workbook holds."""

import re
from collections.abc import Callable
from functools import cached_property

from pawlab.classroom.pooling.counting import pool
from pawlab.classroom.pooling.pool import Pool
from pawlab.course.journal import OpenLesson
from pawlab.course.workbook.documents import key_for

LONGEST_PASTE = 100_000

_CODE = re.compile(r"paw1\w*", re.IGNORECASE)
_LONGEST_LABEL = 40


class ClassResults:
    """Until there are enough real codes, a simulated class stands in."""

    def __init__(
        self,
        lesson: OpenLesson,
        name: str,
        like: object,
        pretend: Callable[[], Pool] | None,
        to_begin_with: str = "",
    ) -> None:
        self._lesson, self._like, self._make_pretend = lesson, like, pretend
        self.key, self._to_begin_with = key_for("codes", name), to_begin_with
        self._own_key = key_for("share", name)
        self._counted: tuple[str, Pool] = "", Pool([], [])

    @property
    def text(self) -> str:
        fields = self._lesson.page.read(self.key)
        return fields["text"][:LONGEST_PASTE] if fields else self._to_begin_with

    def paste(self, text: str) -> None:
        if text != self.text:
            self._lesson.page.write(self.key, {"text": text[:LONGEST_PASTE]})

    def keep_own(self, code: str) -> None:
        """The learner's own code goes in the workbook, so that the teacher can pool the class."""
        page = self._lesson.page
        if (page.read(self._own_key) or {}).get("code") != code:
            page.write(self._own_key, {"pool": self.key, "code": code})

    @property
    def real(self) -> Pool:
        if (text := self.text) != self._counted[0]:
            # As a list of lines, it is never taken for the name of a file.
            self._counted = (
                text,
                pool(text.split("\n"), like=self._like, one_each=True)
                if text.strip()
                else Pool([], []),
            )
        return self._counted[1]

    @property
    def missing_groups(self) -> list[str]:
        """Those of the experiment for which no code has come."""
        wanted = self._pretend.groups if self._pretend else ()
        return [group for group in wanted if group and group not in self.real.groups]

    @property
    def pool(self) -> Pool:
        is_enough = self.real and not self.missing_groups
        return self.real if is_enough or self._pretend is None else self._pretend

    def problems(self) -> list[str]:
        """Each with whose line it was, since a damaged code cannot say that itself."""
        lines = self.text.split("\n")
        return [
            "There is no code in the box. A code begins with PAW1."
            if problem.kind == "no code"
            else f"Line {problem.line}{_whose(lines, problem.line, problem.name)}: {problem.cause}"
            for problem in self.real.problems
        ]

    @cached_property
    def _pretend(self) -> Pool | None:
        return self._make_pretend() if self._make_pretend else None


def _whose(lines: list[str], number: int, name: str) -> str:
    """The name in the code, or the words before it on its line, or the line above as in a chat."""
    above = next((line for line in reversed(lines[: number - 1]) if line.strip()), "")
    own = "".join(lines[number - 1 : number])
    before = _CODE.split(own)[0] if _CODE.search(own) else " ".join(own.split()[:-1])
    words = name or before.strip(" \t:,;-–\"'") or ("" if _CODE.search(above) else above.strip())
    return f" ({words[-_LONGEST_LABEL:]})" if words else ""
