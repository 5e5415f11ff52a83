"""A diagram's state in the learner's workbook, so that its cell brings it back by itself."""

import copy
import json
from collections.abc import Collection
from itertools import count

from pawlab.diagrams.presenters.screen import State
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.workbook.documents import tag

_CONTESTED = "You have another version of this diagram. Choose one on the lesson's first card."


class KeptState:
    def __init__(
        self, lesson: OpenLesson, setup: object, cell: str, taken: Collection[str]
    ) -> None:
        """Take up this cell's state, or else that of a like diagram that is not on show."""
        self._lesson, self._stamp = lesson, lesson.page.stamp
        self._fields = {"setup": tag(setup), "cell": tag(cell)}
        kept = lesson.page.documents("diagram") if lesson.is_started else {}
        alike = [key for key, it in kept.items() if it["setup"] == tag(setup) and key not in taken]
        alike.sort(key=lambda key: (kept[key]["cell"] != tag(cell), key))
        numbered = (f"diagram-{tag(setup)}-{number}" for number in count(1))
        self.key = alike[0] if alike else next(key for key in numbered if key not in taken)
        self.state: State = kept[self.key]["state"] if alike else {}
        self._stored = copy.deepcopy(self.state)

    @property
    def is_stale(self) -> bool:
        """Whether the lesson has since been started again, or has changed hands."""
        return self._lesson.page.stamp != self._stamp

    def belongs_to(self, lesson: OpenLesson) -> bool:
        return self._lesson is lesson and not self.is_stale

    def keep(self, state: State) -> None:
        self._lesson.catch_up()
        if self._lesson.is_started and not self.is_stale and state != self.state:
            page = self._lesson.page
            is_unseen = (page.read(self.key) or {}).get("state", {}) != self._stored
            self.state, self._stored = state, json.loads(json.dumps(state))
            page.write(self.key, self._fields | {"state": self._stored}, unseen=is_unseen)
            if is_unseen:
                self._lesson.changed()

    def problem(self) -> str:
        if self.is_stale:
            return "Other work is open now, so this is not being saved. Run its cell again."
        is_contested = bool(self._lesson.page.rivals(self.key))
        return " ".join(self._lesson.problems(self.key) + [_CONTESTED] * is_contested)
