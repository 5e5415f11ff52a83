"""A lesson's pooled results, from the codes that were pasted and those of a live class."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from pawlab.classroom.pooling.code_search import find_codes
from pawlab.classroom.pooling.counting import pool
from pawlab.classroom.pooling.pool import Pool
from pawlab.course.journal import OpenLesson
from pawlab.course.workbook.documents import key_for
from pawlab.course.workbook.members import class_codes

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
        earlier_lesson: int | None = None,
    ) -> None:
        """With `earlier_lesson`, a live class's results are those of that lesson."""
        self._earlier_lesson = earlier_lesson
        self._lesson, self._like, self._make_pretend = lesson, like, pretend
        self.key, self._to_begin_with = key_for("codes", name), to_begin_with
        self._own_key = key_for("share", name)
        self._counted: tuple[object, Pool] = None, Pool([], [])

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
    def live_codes(self) -> list[str] | None:
        """What a live class has gathered, with no names. None outside one."""
        page = self._lesson.page
        if self._earlier_lesson is None:
            pools = class_codes(page.shelf, page.learner, page.lesson)
            return None if pools is None else pools.get(self.key, [])
        pools = class_codes(page.shelf, page.learner, self._earlier_lesson)
        return None if pools is None else [code for codes in pools.values() for code in codes]

    @property
    def real(self) -> Pool:
        text, live = self.text, self.live_codes or []
        if (text, live) != self._counted[0]:
            # As a list of lines, it is never taken for the name of a file.
            lines = text.split("\n") + _not_pasted(live, text)
            counted = (
                pool(lines, like=self._like, one_each=True, if_blank=self._pretend)
                if any(map(str.strip, lines))
                else None
            )
            self._counted = (text, live), Pool([], []) if counted is None else counted
        return self._counted[1]

    @property
    def is_alone(self) -> bool:
        """Whether a live class has only its first result, which is no class to learn from."""
        return len(self.real) == 1 and not self.text.strip() and self._pretend is not None

    @property
    def missing_groups(self) -> list[str]:
        """Those of the experiment for which no code has come."""
        wanted = self._pretend.groups if self._pretend else ()
        return [group for group in wanted if group and group not in self.real.groups]

    @property
    def pool(self) -> Pool:
        is_enough = self.real and not self.missing_groups and not self.is_alone
        return self.real if is_enough or self._pretend is None else self._pretend

    def problems(self) -> list[str]:
        """Each with whose line it was, since a damaged code cannot say that itself."""
        lines = self.text.split("\n")
        return [
            "There is no code in the box. A code begins with PAW1."
            if problem.kind == "no code"
            else f"From the class: {problem.cause}"
            if problem.line > len(lines)
            else f"Line {problem.line}{_whose(lines, problem.line, problem.name)}: {problem.cause}"
            for problem in self.real.problems
        ]

    @cached_property
    def _pretend(self) -> Pool | None:
        return self._make_pretend() if self._make_pretend else None


def _not_pasted(live: list[str], text: str) -> list[str]:
    """A result that was also pasted counts once, though only one of its codes has its name."""
    if not (live and text.strip()):
        return live
    pasted = {found.entry for found in find_codes(text) if found.entry}
    spare, others = Counter(replace(entry, name="") for entry in pasted), []
    for found in find_codes("\n".join(live)):
        if found.entry and spare[nameless := replace(found.entry, name="")]:
            spare[nameless] -= 1
        else:
            others.append(found.text)
    return others


def _whose(lines: list[str], number: int, name: str) -> str:
    """The name in the code, or the words before it on its line, or the line above as in a chat."""
    above = next((line for line in reversed(lines[: number - 1]) if line.strip()), "")
    own = "".join(lines[number - 1 : number])
    before = _CODE.split(own)[0] if _CODE.search(own) else " ".join(own.split()[:-1])
    words = name or before.strip(" \t:,;-–\"'") or ("" if _CODE.search(above) else above.strip())
    return f" ({words[-_LONGEST_LABEL:]})" if words else ""
