"""Keeping the number of live widgets bounded, without closing one that is in use."""

import threading
from typing import NamedTuple

from IPython.display import display
from ipywidgets import Widget

from pawlab.hosts.boxes import ReopeningBox
from pawlab.support.notebooks import named_cell, request
from pawlab.widgets.stills import Still

MOST_UNSEEN = 30

LOCK = threading.RLock()
"""A kernel may handle clicks on one thread while a cell runs on another."""

_awake: list["ManagedBox"] = []


class CellRun(NamedTuple):
    cell: str
    run: str


def current_cell_run() -> CellRun:
    """Which cell is running, and which run of it this is. Both are empty outside a kernel."""
    message = request()
    cell = named_cell() or message.get("content", {}).get("code")
    return CellRun(str(cell or ""), message.get("header", {}).get("msg_id", ""))


def close_whole(widget: Widget) -> None:
    """Close a widget with the children, layout and style that `close` leaves open."""
    for child in getattr(widget, "children", ()):
        close_whole(child)
    for part in (getattr(widget, "layout", None), getattr(widget, "style", None), widget):
        if isinstance(part, Widget):
            part.close()


class ManagedBox(ReopeningBox):
    """A widget that is put to sleep once no page shows it, and wakes when it is shown again."""

    def __init__(self) -> None:
        super().__init__()
        self._shown_in = current_cell_run()
        self._views: set[str] = set()
        self._replaced = False
        with LOCK:
            _admit(self)

    def _build(self) -> None:
        """Make the children."""
        raise NotImplementedError

    def _still(self) -> Still:
        raise NotImplementedError

    def _show_still(self) -> None:
        display(self._still().output(), raw=True)

    def close(self) -> None:
        if self in _awake:
            _awake.remove(self)
            for child in self.children:
                close_whole(child)
            self.layout.close()
        super().close()

    def _ipython_display_(self) -> None:
        with LOCK:
            self._shown_in, self._replaced = current_cell_run(), False
            if self.comm is None:
                self._reopen()
                _admit(self)
                self._build()
            self._show_still()
            self._show_view()


def _admit(newcomer: ManagedBox) -> None:
    now = newcomer._shown_in
    for box in _awake:
        box._replaced |= box._shown_in.cell == now.cell and box._shown_in.run != now.run
    # A page draws a widget some time after its cell ran, so "unseen" alone is not enough.
    unseen = [box for box in _awake if not box._views]
    for box in unseen:
        if box._replaced or box not in unseen[-MOST_UNSEEN:]:
            box.close()
    # Colab and VS Code drop an output without a word, so its view never says that it has gone.
    for box in [box for box in _awake if box._replaced][:-MOST_UNSEEN]:
        box.close()
    _awake.append(newcomer)


def in_use() -> list[ManagedBox]:
    """The live widgets whose cell has not been run again since."""
    return [box for box in _awake if not box._replaced]
