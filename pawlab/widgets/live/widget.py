"""The widget that shows live code's latest output, with its board beside it."""

from IPython.display import display
from ipywidgets import Box

from pawlab.notebook.live_outputs import show_live, update_live_outputs
from pawlab.support.notebooks import named_cell, shell
from pawlab.widgets.live.followed import FollowedBoard
from pawlab.widgets.shell import Controls, Shell, current_cell_run
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still

_PRIVATE = "This can show a hand, so it is not kept."


class _Panel(Controls):
    _esm = script("watch.js")
    _css = page_source("frame.css", "watch.css")


class LiveOutput(Shell):
    _noun, _css_class, _is_light = "a live output", "pawlab-watch", True

    def __init__(self) -> None:
        super().__init__()
        self.cell, self._key = current_cell_run(), self.model_id
        self._tables: list[FollowedBoard] = []
        self._parts: list[Still] = []
        self._diagrams: list[Shell] = []
        self._status, self._is_private, self._was_shown = "live", False, False
        self._panel, self._beside = _Panel(), Box().add_class("pawlab-beside")
        self._side = Box([self._panel]).add_class("pawlab-watch-side")
        self._connect(self._panel)

    def _appear(self) -> None:
        self._was_shown = True
        self._refresh()
        if shell():
            super()._ipython_display_()

    def _show(self, parts: list[Still], diagrams: list[Shell]) -> None:
        earlier, self._parts, self._diagrams = self._diagrams, parts, diagrams
        self._refresh()
        update_live_outputs(only=self._key)
        self._close_unused(earlier)

    def _close_unused(self, diagrams: list[Shell]) -> None:
        """One from another cell is not ours to close."""
        for diagram in diagrams:
            if diagram not in self._diagrams and diagram._shown_in == self.cell:
                diagram.close()

    def _refresh(self) -> None:
        if self._was_shown and self.comm is not None:
            self._lay_out()
            self._publish({"parts": [part.image for part in self._parts], "state": self._status})
            if not shell() and self._parts and self._status == "live":
                print(self._still().text)

    def _lay_out(self) -> None:
        """A cell shows each board once."""
        tables = [table._latest() for table in self._tables[:1]]
        if not self._beside.children:
            tables = [it for it in tables if self.cell not in (it._displayed_in, it._beside_in)]
        for table in tables:
            table._beside_in = self.cell
        for widget in (*tables, *self._diagrams):
            widget._wake()
        self._beside.children = tuple(tables)
        self._side.children = self._panel, *self._diagrams
        self.children = self._side, *[self._beside] * len(tables)

    def _reply(self, problem: str) -> None:
        self._refresh()

    def _still(self) -> Still:
        if self._is_private:
            return Still(_PRIVATE, f"<p>{_PRIVATE}</p>")
        parts = [*self._parts, *(diagram._still() for diagram in self._diagrams)]
        text = "\n".join(part.text for part in parts)
        boards = [table._still() for table in self._beside.children if shell()]
        return Still(text, "".join(part.image for part in (*boards, *parts))).for_this_host()

    def _show_still(self) -> None:
        """A saved notebook keeps up with a live chart. A board's picture is too large for that."""
        if self._beside.children or not named_cell():
            super()._show_still()
        else:
            show_live(self._key, lambda: (self._still().output(), None))

    def _ipython_display_(self) -> None:
        if current_cell_run() != self.cell:  # Its own cell has shown it already.
            display(self._still().output(), raw=True)

    def close(self) -> None:
        if self.comm is not None:
            self._tables = []  # Or the board would close with it.
            self._show([], [])
            self.children = self._side, self._beside
        super().close()
