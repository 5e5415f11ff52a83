"""A diagram's state in the learner's workbook."""

import copy
import json
from collections.abc import Collection

from pawlab.diagrams.presenters.screen import State
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.widgets.kept_document import KeptDocument

_CONTESTED = "You have another version of this diagram. Choose one on the lesson's first card."


class KeptState(KeptDocument):
    def __init__(
        self, lesson: OpenLesson, setup: object, cell: str, taken: Collection[str]
    ) -> None:
        super().__init__(lesson, "diagram", setup, cell)
        self.state: State = (self._find(taken) or {}).get("state", {})
        self._stored = copy.deepcopy(self.state)

    def keep(self, state: State) -> None:
        if self.can_go_on() and self._lesson.is_started and state != self.state:
            page = self._lesson.page
            is_unseen = (page.read(self.key) or {}).get("state", {}) != self._stored
            self.state, self._stored = state, json.loads(json.dumps(state))
            page.write(self.key, self._tags | {"state": self._stored}, unseen=is_unseen)
            if is_unseen:
                self._lesson.changed()

    def problem(self) -> str:
        if self.is_stale:
            return "Other work is open now, so this is not being saved. Run its cell again."
        contested = _CONTESTED if self._lesson.page.rivals(self.key) else ""
        return f"{super().problem()} {contested}".strip()
