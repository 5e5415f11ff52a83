"""Whose code is running. What another learner of this computer left in a cell earns nothing.

A page that swaps code says what its learner typed. Anywhere else the kernel records code as it
runs, and it belongs to whoever ran it first.
"""

import contextlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from pawlab.notebook.cells.kept_code import note_run
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.support.notebooks import named_cell, request
from pawlab.support.shapes import fits
from pawlab.support.step_view import runs_by_itself
from pawlab.workbook import claims, learners
from pawlab.workbook.documents import Fields, key_for, kind_of, tag
from pawlab.workbook.page import tries_of

_ACCOUNT = {"notebook": str, "learner": str, "is_exact": bool, "given": [str], "typed": [str]}

Work = list[tuple[str, Fields]]


@dataclass
class RunningCell:
    """Outside a notebook, and in a cell that starts the lesson, its source is empty."""

    source: str = ""
    has_answered: bool = False
    has_borrowed: bool = False

    def is_borrowed(
        self, key: str, answer: str, starter: str | None, is_right: Callable[[], bool]
    ) -> bool:
        """`starter` is None unless the answer is a function's source."""
        if not self._is_watched:
            return False
        if starter is None:
            is_shared = self._is_anothers and _gave(self._others, key, answer)
        else:
            is_shared = self._is_anothers_function(key, answer, starter, is_right)
        is_borrowed = is_shared and not _gave(self._work(is_own=True), key, answer)
        self.has_borrowed |= is_borrowed
        return is_borrowed

    def has_anothers_function(self, source: str) -> bool:
        """For a function that answers no question."""
        is_shared = self._is_watched and self._is_anothers_function("", source, "", lambda: False)
        is_borrowed = is_shared and not _holds(_code_in(self._work(is_own=True)), source)
        self.has_borrowed |= is_borrowed
        return is_borrowed

    def asks_for_another(self) -> bool:
        """Whether a hint, a solution or a failure in this cell would be another learner's."""
        is_borrowed = self._is_watched and self._is_anothers and not self._is_own_cell
        is_borrowed = is_borrowed and not _is_among(self.source, self._given)
        self.has_borrowed |= is_borrowed
        self.has_answered |= not is_borrowed
        return is_borrowed

    @property
    def notebook_code(self) -> tuple[str, ...]:
        """Every cell that was handed out or typed, if the page has said."""
        return (*self._account["given"], *self._account["typed"]) if self._account else ()

    def finish(self, has_run_well: bool) -> None:
        if not self._is_watched or runs_by_itself():  # Then nobody has made the code their own.
            return
        page, account, cell = self._lesson.page, self._account, named_cell()
        if account and not self._is_vouched:
            return
        if account:
            note_run(page, account["notebook"], cell, self.source if has_run_well else None)
        is_kept = account and (account["is_exact"] or _is_among(self.source, account["typed"]))
        if is_kept or self.has_borrowed or _is_among(self.source, self._given):
            return
        if self.has_answered or self._is_new_code:
            name = tag(cell or self.source)
            page.write(key_for("cell", name), {"cell": name, "source": self.source})

    @property
    def _lesson(self) -> OpenLesson:
        return NOTEBOOK.lesson

    @property
    def _is_watched(self) -> bool:
        return bool(self.source.strip()) and self._lesson.page.shelf.is_lasting

    @property
    def _is_new_code(self) -> bool:
        """Run All before a name is given is not work, even where a teacher has changed a cell."""
        return bool(self._of_the_lesson and self._lesson.learner.name) and not self._is_anothers

    @cached_property
    def _account(self) -> Fields | None:
        """What a page that swaps code has sent with the cell."""
        with contextlib.suppress(KeyError, TypeError, ValueError):
            account: Fields = json.loads(request()["metadata"]["pawlab"])
            return account if fits(account, _ACCOUNT) else None
        return None

    @cached_property
    def _own_ids(self) -> set[str]:
        learner = self._lesson.learner
        return {learner.id, *claims.sources_of(self._lesson.page.shelf, learner)}

    @property
    def _is_vouched(self) -> bool:
        return self._account is not None and self._account["learner"] in self._own_ids

    @property
    def _given(self) -> list[str]:
        account = self._account
        from_the_page = account["given"] if account and account["is_exact"] else []
        return [*from_the_page, *self._of_the_lesson]

    @property
    def _of_the_lesson(self) -> tuple[str, ...]:
        folder = self._lesson.questions.folder
        return folder.learners_code if folder else ()

    @property
    def _is_anothers(self) -> bool:
        """Whether another learner has this very cell, with no page to say that it is this one's."""
        if self._account and self._is_vouched:
            # After a change of learner, a given cell could still read the last one's variables.
            is_clean = self._account["is_exact"] and not self._lesson.is_stale
            if is_clean or _is_among(self.source, self._account["typed"]):
                return False
            if self._account["is_exact"]:
                return True
        return _is_among(self.source, _code_in(self._others))

    @property
    def _is_own_cell(self) -> bool:
        return _is_among(self.source, _code_in(self._work(is_own=True)))

    def _is_anothers_function(
        self, key: str, source: str, starter: str, is_right: Callable[[], bool]
    ) -> bool:
        account = self._account if self._is_vouched else None
        if account and _holds(account["typed"], source) and not _holds(account["given"], source):
            return False
        if not _gave(self._others, key, source) and not _holds(_code_in(self._others), source):
            return False
        # Everyone is handed the same faulty function to mend.
        return not _holds([starter, *self._given], source) or is_right()

    @cached_property
    def _others(self) -> Work:
        return self._work(is_own=False)

    def _work(self, is_own: bool) -> Work:
        page = self._lesson.page
        return [
            document
            for learner in learners.everyone(page.shelf)
            if (learner.id in self._own_ids) == is_own
            for documents in tries_of(page.shelf, learner, page.lesson)
            for document in documents.items()
        ]


class _Now:
    cell = RunningCell()


NOW = _Now()


def _gave(work: Work, key: str, answer: str) -> bool:
    attempts = (one for name, fields in work if name == key for one in fields["attempts"])
    return any(one["answer"] == answer for one in attempts)


def _code_in(work: Work) -> list[str]:
    return [fields["source"] for key, fields in work if kind_of(key) == "cell"]


def _lines(code: str) -> str:
    """Without indents and blank lines, which differ between a function's source and its cell."""
    return "".join(f"\n{line.strip()}" for line in code.splitlines() if line.strip()) + "\n"


def _is_among(cell: str, cells: Iterable[str]) -> bool:
    return cell.strip() in map(str.strip, cells)


def _holds(cells: Iterable[str], function: str) -> bool:
    return any(_lines(function) in _lines(cell) for cell in cells)
