"""A widget's document in the learner's workbook, so that its cell brings it back by itself."""

from collections.abc import Callable
from itertools import count
from typing import Any, Generic, TypeVar

from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import PawlabError
from pawlab.workbook import kinds
from pawlab.workbook.documents import tag

Kept = TypeVar("Kept", kinds.Table, kinds.Diagram)


class KeptDocument(Generic[Kept]):
    def __init__(self, kind: type[Kept], setup: object, cell: str) -> None:
        self._lesson, self._stamp = NOTEBOOK.lesson, NOTEBOOK.lesson.page.stamp
        self._kind: type[Kept] = kind
        self._tags = {"setup": tag(setup), "cell": tag(cell)}
        self._stem, self.key = f"{kind.__name__.lower()}-{tag(setup)}", ""

    def _find(self, beside: list[Any], take_up: Callable[[Kept], bool] = bool) -> Kept | None:
        """This cell's document, or else that of a like widget that is not on show `beside` it.

        `take_up` may pass one over, or raise PawlabError for one that makes no sense.
        """
        page, tags = self._lesson.page, self._tags
        others = (it for it in beside if isinstance(it, KeptDocument) and not it.is_stale)
        taken = [it.key for it in others if it._lesson is self._lesson]
        kept = page.all_of(self._kind) if self._lesson.is_started else {}
        alike = [key for key, it in kept.items() if it["setup"] == tags["setup"]]
        for key in sorted(alike, key=lambda key: kept[key]["cell"] != tags["cell"]):
            try:
                if key not in taken and take_up(kept[key]):
                    self.key = key
                    return kept[key]
            except PawlabError:
                page.reject(key)
        numbered = (f"{self._stem}-{number}" for number in count(1))
        self.key = next(key for key in numbered if key not in kept and key not in taken)
        return None

    @property
    def is_stale(self) -> bool:
        """Whether the lesson has since been started again, or has changed hands."""
        return self._lesson.page.stamp != self._stamp

    def can_go_on(self) -> bool:
        self._lesson.catch_up()
        return not self.is_stale

    def problem(self) -> str:
        return " ".join(self._lesson.problems(self._stem))
