"""One piece of live code: what it follows, and what becomes of each of its runs."""

from time import monotonic
from typing import Any

from pawlab.games.core.view import View
from pawlab.games.engine.game import Game, state_of
from pawlab.hosts import background
from pawlab.notebook.cells import left_overs
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.hosts import to_catch_up
from pawlab.support.notebooks import page_id
from pawlab.widgets.live.belongings import Belongings
from pawlab.widgets.live.code import Code
from pawlab.widgets.live.followed import FollowedBoard, Standing
from pawlab.widgets.live.output import printed
from pawlab.widgets.live.paint import summary
from pawlab.widgets.live.run import Run
from pawlab.widgets.live.tables import TABLES
from pawlab.widgets.live.widget import LiveOutput
from pawlab.widgets.live.worker import WORKER
from pawlab.widgets.shell import LOCK, Event

_PATIENCE = 0.15
"""Seconds for which an old output may stand without saying that it is old."""
_NO_TABLE = "A view never changes. To follow the board, write table.game.view() in this cell."


class LiveBox(LiveOutput):
    """What `table.watch` returns. `stop()` ends it."""

    def __init__(self, code: Code) -> None:
        super().__init__()
        self.code, self.inputs = code, code.inputs()
        self.owned = set(code.made)
        """The names that the notebook takes from it."""
        self._as_found = Belongings("", code.names, code.made)
        self._stamp = NOTEBOOK.lesson.page.stamp if NOTEBOOK.lesson.is_started else None
        self._cards_seen: object = None
        self._cards_then: object = None
        self.seconds = self._began = 0.0
        self.has_failed = False
        self._behind_since: float | None = None
        self._standings: dict[FollowedBoard, Standing] = {}
        self._painted: set[FollowedBoard] = set()
        self._drawn_for: int | None = None
        """The width that its charts were made to fit."""
        self._is_removed, self._was_left_over, self._page = False, False, page_id()
        try:
            WORKER.add(self)
        except KeyboardInterrupt:
            self.close()
            raise
        with LOCK:
            self._appear()

    @property
    def is_wanted(self) -> bool:
        return self._behind_since is not None and not self._is_removed

    @property
    def private_tables(self) -> list[FollowedBoard]:
        return [table for table, standing in self._standings.items() if standing.is_private]

    def fall_behind(self) -> None:
        if self._behind_since is None:
            self._behind_since = since = monotonic()
            if background.has_background():
                background.start(lambda: self._own_up(since), _PATIENCE)
        WORKER.wake(self)

    def _own_up(self, since: float) -> None:
        with LOCK:
            if self._behind_since == since:
                self._status = "behind"
                self._refresh()

    def look_at_the_lesson(self) -> None:
        """After every click and cell."""
        if self._stamp not in (None, NOTEBOOK.lesson.page.stamp):  # It holds another's work.
            self.stop()
            self._wipe(f"Other work is open now. {to_catch_up()}")
        elif (
            self._cards_seen not in (None, _cards()) or self._was_left_over != self._is_left_over()
        ):
            self.fall_behind()

    def _is_left_over(self) -> bool:
        return left_overs.is_earlier(left_overs.rules_behind(self.inputs.values))

    def begin(self) -> Run:
        self.inputs, self._began, self._cards_then = self.code.inputs(), monotonic(), _cards()
        for diagram in self._diagrams:
            diagram._replaced = True  # So that the next takes up what was done in it.
        given = self.code.table and self.code.table._latest()
        named = _tables_among([given, *self.inputs.values.values()])
        moves = [len(state_of(table._game).steps) for table in named]
        seed = f"{NOTEBOOK.lesson.page.seed} {self.code.source} {moves}"
        run = Run(self.code.work, Belongings(seed, self.code.names, self.code.made), self.cell)
        run.width = self._width
        for table in named:
            run.follow(table)
        return run

    def finish(self, run: Run) -> bool:
        """Take up what a run has made, and say so, unless that is no longer wanted."""
        is_wanted = not run.is_given_up and self in WORKER.boxes
        self.seconds = max(monotonic() - self._began, 0 if is_wanted else self.seconds)
        if is_wanted and any(table._standing() != then for table, then in run.tables.items()):
            # A click on another thread has overtaken a run that its cell was waiting for.
            is_wanted, self._behind_since, self._tables = False, monotonic(), list(run.tables)
        if is_wanted:
            self._take_up(run)
        self._close_unused(run.made)
        return is_wanted

    def _take_up(self, run: Run) -> None:
        self.has_failed = run.has_failed
        if not run.stopped:
            run.belongings.leave(self.owned)
        self.inputs, self._behind_since, self._status = self.code.inputs(), None, "live"
        self._cards_seen = self._cards_then if run.reads_cards else None
        self._drawn_for = run.width if run.fits_its_width else None
        if self._drawn_for not in (None, self._width) or self._cards_seen not in (None, _cards()):
            self._behind_since = monotonic()  # They changed while it ran.
        self._tables = list(run.tables)
        # What it reads from another live cell may be a hand too.
        sources = [it for it in WORKER.boxes if it.owned & self.inputs.read and it is not self]
        self._listen_to([*self._tables, *(table for it in sources for table in it.private_tables)])
        self._is_private = bool(self.private_tables)
        if not (self._tables or sources or run.reads_cards):
            views = (value for value in self.inputs.values.values() if isinstance(value, View))
            run.show(_NO_TABLE if any(views) else None)
        self._was_left_over = self._is_left_over()
        if self._was_left_over:
            run.output.clear_output()
            run.output.publish(left_overs.notice()._output()[0])
            run.marks = {}
        self._paint(run)
        self._show(run.output.parts(), [it for it in run.output.widgets if it not in TABLES])

    def _paint(self, run: Run) -> None:
        for table in {*self._painted, *run.marks}:
            if table not in self._painted:
                paint_with(table, self)
                self._painted.add(table)
            marks, is_mine = run.marks.get(table), table._painted_by is self
            if is_mine:
                table._show_marks(marks)
            if table in run.marks:
                is_quiet = marks is None or not (marks or self.code.only_paints)
                told = "Nothing is painted now." if is_quiet else summary(marks or {})
                run.show(told if is_mine else "This no longer paints the board.")

    def _clear_paint(self) -> None:
        for table in self._painted:
            if table._painted_by is self:
                table._show_marks(None)

    def _listen_to(self, tables: list[FollowedBoard]) -> None:
        for followers in self._followed:
            followers.remove(self._follow)
        self._standings = {table: table._standing() for table in tables}
        self._followed = [table._followers for table in self._standings]
        for followers in self._followed:
            followers.append(self._follow)

    def _follow(self) -> None:
        standings = {table: table._standing() for table in self._standings}
        if standings != self._standings:
            self._standings = standings
            if self._is_private and not self.private_tables:
                self._wipe()  # With the click that covers the hand, however slow the code is.
            self.fall_behind()

    def _wipe(self, why: str = "") -> None:
        """Both what it shows, and what its names hold."""
        self._as_found.leave(self.owned)
        self._is_private = False
        self._show([printed(why)] * bool(why), [])

    def _dispatch(self, event: Event) -> None:
        if self._drawn_for not in (None, self._width):
            self.fall_behind()
        if event["action"] != "shown":
            return
        if self._page != page_id():  # A page that is reloaded says no goodbyes.
            self._page, self._views = page_id(), {event["view"]}
        if self._is_removed:  # Its cell was only moved, or has been brought back.
            self._is_removed, self._behind_since = False, None
            self.fall_behind()
        self._refresh()

    def _leave_page(self) -> None:
        self._is_removed = self in WORKER.boxes
        self._clear_paint()
        WORKER.wake(self)

    def stop(self) -> None:
        """Stop following the table. The last output stays, and says that it has stopped."""
        with LOCK:
            if self in WORKER.boxes:
                WORKER.boxes.remove(self)
                WORKER.wake(self)
                self._listen_to([])
                self._clear_paint()
                self._status, self._is_removed, self._behind_since = "stopped", False, None
                self._drawn_for = None
                self._wipe() if self._is_private else self._refresh()

    def close(self) -> None:
        if self.comm is not None:
            self.stop()
        super().close()


def paint_with(table: FollowedBoard, box: LiveBox | None) -> None:
    """A board has one painter: the latest."""
    earlier, table._painted_by = table._painted_by, box
    table._show_marks(None)
    if earlier and earlier.code.only_paints:
        earlier.stop()
    elif earlier in WORKER.boxes:
        earlier.fall_behind()


def _cards() -> object:
    return NOTEBOOK.lesson, NOTEBOOK.lesson.changes


def _tables_among(values: list[Any]) -> list[FollowedBoard]:
    """Each table that is one of these, or has one of them on its board."""
    games = [value for value in values if isinstance(value, Game)]
    named = [table for value in values for table in TABLES if table is value]
    playing = (it._latest() for it in TABLES if it._game in games)
    return list(dict.fromkeys([*named, *playing]))
