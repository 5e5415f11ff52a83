"""The kernel's end of the comm that a notebook's plugin opens. With no plugin, nothing is sent."""

import importlib
import json
from typing import Any

from pawlab.notebook.cells.kept_code import QUESTION, exchange
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.support.shapes import fits
from pawlab.workbook.documents import tag

_TARGET = "pawlab.code"
_MOST_PAGES = 8


class CodeChannel:
    def __init__(self, ipython: Any) -> None:
        self._comms: list[Any] = []
        self._told = ""
        if hasattr(ipython, "kernel"):
            self._manager(ipython.kernel).register_target(_TARGET, self._opened)

    @staticmethod
    def _manager(kernel: Any) -> Any:
        manager = getattr(kernel, "comm_manager", None)
        return manager or importlib.import_module("comm").get_comm_manager()

    def _opened(self, comm: Any, _: Any) -> None:
        comm.on_msg(lambda message: self._answer(comm, message["content"]["data"]))
        # A page that is closed or reloaded does not say so.
        self._comms = [*self._comms, comm][-_MOST_PAGES:]

    def _answer(self, comm: Any, data: dict[str, Any]) -> None:
        lesson, reply = NOTEBOOK.lesson, {"state": "off"}
        try:
            if fits(question := json.loads(data["json"]), QUESTION):
                before = _state_of(lesson)
                reply = exchange(lesson, question)
                self._told = _state_of(lesson)
                if self._told != before:
                    lesson.changed()
                if self._tell not in lesson.watchers:
                    lesson.watchers.append(self._tell)
        finally:
            # Cells may be waiting for it. As text, since the site's kernel drops a None.
            comm.send({"number": data["number"], "json": json.dumps(reply)})

    def _tell(self) -> None:
        """The page asks again when the learner or their code has changed."""
        if self._told != (state := _state_of(NOTEBOOK.lesson)):
            self._told = state
            for comm in self._comms:
                comm.send({"news": True})


def _state_of(lesson: OpenLesson) -> str:
    return tag((lesson.learner.id, lesson.page.documents("cell", "ran")))
