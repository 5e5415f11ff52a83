"""The widget that shows live code's latest output, with its board beside it."""

from html import escape
from time import monotonic
from typing import Any

from IPython.display import display
from ipywidgets import Box

from pawlab.games.engine.game import Game, state_of
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.notebooks import page_id, shell
from pawlab.widgets.live.belongings import Belongings
from pawlab.widgets.live.code import Code
from pawlab.widgets.live.followed import TABLES, FollowedBoard, Standing
from pawlab.widgets.live.paint import summary
from pawlab.widgets.live.run import Run
from pawlab.widgets.live.worker import WORKER
from pawlab.widgets.shell import LOCK, Controls, Event, Shell, current_cell_run
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import HAS_PICTURES, Still

_PATIENCE = 0.15
"""Seconds for which an old output may stand without saying that it is old."""
_PRIVATE = "This can show a hand, so it is not kept."


class _Panel(Controls):
    _esm = script("watch.js")
    _css = page_source("frame.css", "watch.css")


class LiveBox(Shell):
    """What `table.watch` returns. `stop()` ends it."""

    _noun, _css_class, _is_light = "a live output", "pawlab-watch", True

    def __init__(self, code: Code) -> None:
        super().__init__()
        self.code, self.cell, self.inputs = code, current_cell_run(), code.inputs()
        self.owned = set(code.made)
        """The names that the notebook takes from it."""
        self.cards_seen: object = None
        self.seconds = self._began = 0.0
        self._behind_since: float | None = None
        self._standings: dict[FollowedBoard, Standing] = {}
        self._tables: list[FollowedBoard] = []
        self._painted: set[FollowedBoard] = set()
        self._drawn_for: int | None = None
        """The width that its charts were made to fit."""
        self._parts: list[Still] = []
        self._diagrams: list[Shell] = []
        self._status, self._page = "live", page_id()
        self._is_private = self._is_removed = self._was_shown = False
        self._panel, self._beside = _Panel(), Box().add_class("pawlab-beside")
        self._side = Box([self._panel]).add_class("pawlab-watch-side")
        self._connect(self._panel)
        try:
            WORKER.add(self)
        except KeyboardInterrupt:
            self.close()
            raise
        with LOCK:
            self._was_shown = True
            self._lay_out()
            if shell():
                super()._ipython_display_()
            else:
                self._refresh()

    @property
    def is_wanted(self) -> bool:
        return self._behind_since is not None and not self._is_removed

    @property
    def private_tables(self) -> list[FollowedBoard]:
        return [table for table, standing in self._standings.items() if standing.is_private]

    def fall_behind(self) -> None:
        self._behind_since = self._behind_since or monotonic()
        WORKER.wake(self)

    def say_if_behind(self) -> None:
        since = self._behind_since
        if self._status == "live" and since and monotonic() - since > _PATIENCE:
            with LOCK:
                self._status = "behind"
                self._refresh()

    def begin(self) -> Run:
        self.inputs, self._began = self.code.inputs(), monotonic()
        for diagram in self._diagrams:
            diagram._replaced = True  # So that the next takes up what was done in it.
        given = self.code.table and self.code.table._latest()
        named = _tables_among([given, *self.inputs.values.values()])
        moves = [len(state_of(table._game).steps) for table in named]
        seed = f"{NOTEBOOK.lesson.page.seed} {self.code.source} {moves}"
        belongings = Belongings(seed, self.code.names, self.code.made)
        run = Run(self.code.work, belongings, self.cell)
        run.width = self._width
        for table in named:
            run.follow(table)
        return run

    def finish(self, run: Run) -> bool:
        """Take up what a run has made, and say so, unless that is no longer wanted."""
        is_wanted = not run.is_given_up and self in WORKER.boxes
        if is_wanted and any(table._standing() != then for table, then in run.tables.items()):
            # A click on another thread has overtaken a run that its cell was waiting for.
            is_wanted, self._behind_since, self._tables = False, monotonic(), list(run.tables)
        self.seconds = max(monotonic() - self._began, 0 if is_wanted else self.seconds)
        earlier = self._diagrams
        if is_wanted:
            self._diagrams = [it for it in run.output.widgets if it not in TABLES]
            self._take_up(run)
            if self._drawn_for not in (None, self._width):  # The page has measured it meanwhile.
                self._behind_since = monotonic()
        for diagram in (*earlier, *run.made):
            if diagram not in self._diagrams and diagram._shown_in == self.cell:
                diagram.close()
        return is_wanted

    def _take_up(self, run: Run) -> None:
        if not run.stopped:
            run.belongings.leave(self.owned)
        lesson = NOTEBOOK.lesson
        self.inputs, self._behind_since, self._status = self.code.inputs(), None, "live"
        self.cards_seen = (lesson, lesson.changes) if run.reads_cards else None
        self._drawn_for = run.width if run.fits_its_width else None
        self._tables = list(run.tables)
        # What it reads from another live cell may be a hand too.
        sources = (it for it in WORKER.boxes if it.owned & self.inputs.read and it is not self)
        self._listen_to([*self._tables, *(table for it in sources for table in it.private_tables)])
        self._is_private = bool(self.private_tables)
        for table in {*self._painted, *run.marks}:
            if table not in self._painted:
                paint_with(table, self)
                self._painted.add(table)
            marks = run.marks.get(table)
            if table._painted_by is self:
                table._show_marks(marks)
            if table in run.marks:
                told = "No card is painted now." if marks is None else summary(marks)
                is_mine = table._painted_by is self
                run.show(told if is_mine else "This no longer paints the board.")
        self._parts = run.output.parts()
        if self._was_shown:
            self._lay_out()
            self._refresh()

    def _listen_to(self, tables: list[FollowedBoard]) -> None:
        for followers in self._followed:
            followers.remove(self._follow)
        self._standings = {table: table._standing() for table in tables}
        self._followed = [table._followers for table in tables]
        for followers in self._followed:
            followers.append(self._follow)

    def _follow(self) -> None:
        standings = {table: table._standing() for table in self._standings}
        if standings != self._standings:
            self._standings = standings
            if self._is_private and not self.private_tables:
                self._wipe()
            self.fall_behind()

    def _wipe(self) -> None:
        """With the click that covers the hand, however slow the code is."""
        diagrams, self._diagrams, self._parts, self._is_private = self._diagrams, [], [], False
        self._lay_out()
        self._refresh()
        for diagram in diagrams:
            diagram.close()

    def _lay_out(self) -> None:
        """A cell shows each board once."""
        tables = self._tables[:1]
        if not self._beside.children:
            tables = [it for it in tables if self.cell not in (it._displayed_in, it._beside_in)]
        for table in tables:
            table._beside_in = self.cell
        for widget in (*tables, *self._diagrams):
            widget._wake()
        self._beside.children = tuple(tables)
        self._side.children = self._panel, *self._diagrams
        self.children = self._side, *[self._beside] * len(tables)

    def _refresh(self) -> None:
        if self.comm is not None:
            self._publish({"parts": [part.image for part in self._parts], "state": self._status})
            if not shell() and self._parts and self._status == "live":
                print(self._still().text)

    def _dispatch(self, event: Event) -> None:
        if self._drawn_for not in (None, self._width):
            self.fall_behind()
        if event["action"] != "shown":
            return
        if self._page != page_id():  # A page that is reloaded says no goodbyes.
            self._page, self._views = page_id(), {event["view"]}
        if self._is_removed:  # Its cell was only moved, or has been brought back.
            self._is_removed = False
            self.fall_behind()
        self._refresh()

    def _leave_page(self) -> None:
        self._is_removed = True
        self._clear_paint()
        WORKER.wake(self)

    def _clear_paint(self) -> None:
        for table in self._painted:
            if table._painted_by is self:
                table._show_marks(None)

    def _reply(self, problem: str) -> None:
        self._refresh()

    def _still(self) -> Still:
        if self._is_private:
            return Still(_PRIVATE, f"<p>{_PRIVATE}</p>")
        parts = [*self._parts, *(diagram._still() for diagram in self._diagrams)]
        text = "\n".join(part.text for part in parts)
        if not HAS_PICTURES:
            return Still(text, f"<pre>{escape(text)}</pre>")
        boards = [table._still() for table in self._beside.children if shell()]
        return Still(text, "".join(part.image for part in (*boards, *parts)))

    def _ipython_display_(self) -> None:
        if current_cell_run() != self.cell:  # Its own cell has shown it already.
            display(self._still().output(), raw=True)

    def stop(self) -> None:
        """Stop following the table. The last output stays, and says that it has stopped."""
        with LOCK:
            if self in WORKER.boxes:
                WORKER.boxes.remove(self)
                WORKER.wake(self)
                if self._is_private:
                    self._wipe()
                self._listen_to([])
                self._clear_paint()
                self._status, self._is_removed, self._behind_since = "stopped", False, None
                self._refresh()

    def close(self) -> None:
        if self.comm is not None:
            self.stop()
            # The board, and a diagram from another cell, are not ours to close.
            self._beside.children, self._side.children = (), (self._panel,)
            self.children = self._side, self._beside
            for diagram in self._diagrams:
                if diagram._shown_in == self.cell:
                    diagram.close()
        super().close()


def paint_with(table: FollowedBoard, box: LiveBox | None) -> None:
    """A board has one painter: the latest."""
    earlier, table._painted_by = table._painted_by, box
    table._show_marks(None)
    if earlier and earlier.code.only_paints:
        earlier.stop()
    elif earlier:
        earlier.fall_behind()


def _tables_among(values: list[Any]) -> list[FollowedBoard]:
    """Each table that is one of these, or has one of them on its board."""
    games = [value for value in values if isinstance(value, Game)]
    named = [table for value in values for table in TABLES if table is value]
    playing = (it._latest() for it in TABLES if it._game in games)
    return list(dict.fromkeys([*named, *playing]))
