"""The kernel's end of a comm that the extension opens. With no extension, nothing is sent."""

import importlib
import json
from collections.abc import Callable
from typing import Any

from pawlab.support.shapes import fits
from pawlab.workbook.documents import Fields

_MOST_PAGES = 8


class PageChannel:
    def __init__(
        self, ipython: Any, target: str, shape: Fields, answer: Callable[[Fields], Fields]
    ) -> None:
        """`answer` gets each question that has the `shape`."""
        self._shape, self._answer = shape, answer
        self._comms: list[Any] = []
        if hasattr(ipython, "kernel"):
            manager = getattr(ipython.kernel, "comm_manager", None)
            manager = manager or importlib.import_module("comm").get_comm_manager()
            manager.register_target(target, self._opened)

    def tell_news(self) -> None:
        """Each page then asks again."""
        for comm in self._comms:
            comm.send({"news": True})

    def _opened(self, comm: Any, _: Any) -> None:
        comm.on_msg(lambda message: self._reply(comm, message["content"]["data"]))
        # A page that is closed or reloaded does not say so.
        self._comms = [*self._comms, comm][-_MOST_PAGES:]

    def _reply(self, comm: Any, data: Fields) -> None:
        reply = {"state": "off"}
        try:
            if fits(question := json.loads(data["json"]), self._shape):
                reply = self._answer(question)
        finally:
            # Cells may be waiting for it. As text, since the site's kernel drops a None.
            comm.send({"number": data["number"], "json": json.dumps(reply)})
