"""When live code runs: one at a time, in the background, and only while nothing else does."""

import threading
from collections.abc import Collection
from time import monotonic
from typing import Any, Protocol

from pawlab.hosts import background
from pawlab.notebook.cells import inputs
from pawlab.notebook.cells.inputs import Inputs
from pawlab.support.notebooks import request, shell
from pawlab.widgets.live.run import Run
from pawlab.widgets.shell import LOCK, CellRun, current_cell_run

_HEAD_START = 0.01
"""For the board's own messages."""
_SLOW = 0.1
_MOST_ROUNDS = 5
"""For one click or cell. Two live cells that change each other's data would go on for ever."""


class Box(Protocol):
    cell: CellRun
    inputs: Inputs
    owned: set[str]
    seconds: float

    @property
    def is_wanted(self) -> bool: ...
    @property
    def private_tables(self) -> list[Any]: ...
    def begin(self) -> Run: ...
    def finish(self, run: Run) -> bool: ...
    def fall_behind(self) -> None: ...
    def look_at_the_lesson(self) -> None: ...
    def stop(self) -> None: ...


class Worker:
    def __init__(self) -> None:
        self.boxes: list[Box] = []
        """Oldest first."""
        self._running: tuple[Box, Run] | None = None
        self._busy: set[int] = set()
        """The threads that are answering a click or running a cell."""
        self._rounds: dict[Box, int] = {}
        self._is_started, self._last_busy = False, 0.0
        self._shell: Any = None
        self._cells_thread: int | None = None
        inputs.followers.append(self._look_at_names)

    def add(self, box: Box) -> None:
        """From the cell that makes it, whose output is that of its first run."""
        if background.has_background() and self._shell is not (ipython := shell()):
            self._shell = ipython
            self._busy.add(threading.get_ident())
            ipython.events.register("pre_execute", self._hold)
            ipython.events.register("post_execute", self._release)
            ipython.events.register("post_run_cell", self._after_cell)
            # Ahead of the hook that sets the cell's luck.
            ipython.events.callbacks["pre_run_cell"].insert(0, self._before_cell)
        self._hand_over(box.owned)
        self.boxes.append(box)
        self._run_now(box)

    def wake(self, box: Box | None = None) -> None:
        """Something may be out of date. A run of this `box` is no longer wanted."""
        if self._running and self._running[0] is box:
            self._running[1].give_up()
        if not background.has_background():
            self._rounds.clear()
            self._catch_up()
        elif not (self._is_started or self._busy) and self._next():
            self._is_started = True
            background.start(self._work, _HEAD_START)

    def _next(self) -> Box | None:
        """The quickest first, so that a slow one holds up only those that read its names."""
        boxes = [it for it in self.boxes if it.is_wanted and self._rounds.get(it, 0) < _MOST_ROUNDS]

        def rank(box: Box) -> tuple[bool, bool]:
            waits = any(it.owned & box.inputs.read for it in boxes if it is not box)
            return waits, box.seconds > _SLOW

        return min(boxes, key=rank, default=None)

    def _work(self) -> None:
        with LOCK:
            box = None if self._busy else self._next()
            # A run that cannot pause would hold up a click, so it waits for a lull as long as it.
            if box and not background.can_pause() and box.seconds > _SLOW:
                lull = self._last_busy + min(2.0, box.seconds) - monotonic()
                if lull > 0:
                    return background.start(self._work, lull)
            if box is None:
                self._is_started = False
                return None
            self._running = box, (run := box.begin())
        run.is_in_background = True
        try:
            if self._busy:  # It came in too early to hold this run.
                run.give_up()
            else:
                run.go()
        finally:
            with LOCK:
                self._running, self._is_started = None, False
                self._finish(box, run)
                self.wake()
        return None

    def _run_now(self, box: Box) -> None:
        run = box.begin()
        try:
            run.go()
        finally:
            with LOCK:
                self._finish(box, run)

    def _finish(self, box: Box, run: Run) -> None:
        if box.finish(run):
            self._rounds[box] = self._rounds.get(box, 0) + 1
            inputs.names_may_have_changed()

    def _catch_up(self) -> None:
        while box := self._next():
            self._run_now(box)

    def _look_at_names(self) -> None:
        for box in tuple(self.boxes):
            is_running = self._running and self._running[0] is box and not self._busy
            if not is_running and box.inputs.changed():
                box.fall_behind()

    def _hold(self) -> None:
        self._busy.add(threading.get_ident())
        self._rounds.clear()
        if running := self._running:
            running[1].hold()

    def _release(self) -> None:
        if self._cells_thread == threading.get_ident():
            return  # Other hooks have yet to show the cell's figures, and to note its luck.
        with LOCK:
            for box in tuple(self.boxes):
                box.look_at_the_lesson()
            self._busy.discard(threading.get_ident())
            self._last_busy = monotonic()
            if self._running:
                self._running[1].is_held = bool(self._busy)
            self.wake()

    def _before_cell(self, info: Any) -> None:
        self._cells_thread = threading.get_ident()
        gone = {current_cell_run().cell, *request().get("metadata", {}).get("deletedCells", ())}
        with LOCK:
            if self._running:
                self._running[1].give_up()
            for box in tuple(self.boxes):
                box.stop() if box.cell.cell in gone else box.look_at_the_lesson()
        # What a cell reads must not depend on how far the background has got.
        read = Inputs.named(info.raw_cell or "", self._shell.user_ns).read
        if any(box.is_wanted for box in self.boxes) and any(it.owned & read for it in self.boxes):
            self._catch_up()

    def _after_cell(self, result: Any) -> None:
        if result and not (code := result.info.raw_cell or "").lstrip().startswith("%%live"):
            self._hand_over(inputs.made_by(code))
        with LOCK:
            self._cells_thread = None
            self._look_at_names()
            self._release()

    def _hand_over(self, names: Collection[str]) -> None:
        """A name belongs to the cell that made it last, so no live cell changes it behind that."""
        for box in tuple(self.boxes):
            box.owned.difference_update(names)
            if not box.inputs.remade.isdisjoint(names):
                box.fall_behind()


WORKER = Worker()
