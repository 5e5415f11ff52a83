"""One run of live code. It always ends, makes way for clicks, and leaves no trace."""

import threading
from collections.abc import Callable
from time import monotonic
from traceback import walk_stack
from types import FrameType
from typing import Any

from pawlab.exercises.judging.guarded_calls import Guard, Stopped, is_learners_file, slowness
from pawlab.games.core.marks import Mark
from pawlab.games.engine.game import Game, state_of
from pawlab.hosts import background
from pawlab.hosts.ipython import diverted, show_open_figures
from pawlab.support.hosts import is_browser
from pawlab.support.live_code import LIVE
from pawlab.widgets.live.belongings import Belongings
from pawlab.widgets.live.followed import FollowedBoard, Standing
from pawlab.widgets.live.output import Output
from pawlab.widgets.live.tables import TABLES
from pawlab.widgets.shell import CellRun, Shell

MOST_SECONDS = 5.0
"""Of its own running, and more on a slow machine."""
MOST_BYTES = 300_000_000
_NARROWEST = 260
_LONGEST_WAIT = 0.5
"""After that it is given up, since what it waits for may want a lock that it holds."""
_DELICATE = (
    "asyncio",
    "importlib",
    "pyodide",
    "pawlab.games.engine.state",
    "pawlab.notebook.exercises",
    "pawlab.workbook",
    "pawlab.widgets.shell",
    "pawlab.diagrams.widget",
)
"""These change what a click also reads, so a run is never paused or given up inside them."""


class Run(Guard):
    def __init__(
        self, work: Callable[["Run"], object], belongings: Belongings, cell: CellRun
    ) -> None:
        def whole() -> None:
            work(self)
            show_open_figures()

        super().__init__(whole)
        self.call_seconds = MOST_SECONDS * slowness()
        self.belongings, self.cell, self._every_table = (
            belongings,
            cell,
            list[FollowedBoard](TABLES),
        )
        self.output, self.reads_cards = Output(), False
        self.width, self.fits_its_width = 0, False
        self.tables: dict[FollowedBoard, Standing] = {}
        """Those that it looked at, and where each stood."""
        self.marks: dict[FollowedBoard, dict[int, Mark] | None] = {}
        self.made: list[Shell] = []
        self.is_given_up = self.is_held = self.has_failed = False
        self.is_still = threading.Event()
        """Set while it runs none of the learner's code."""
        self.is_in_background = False
        self._memory = self._memory_before = 0
        self._turn, self.next_pause = threading.Lock(), monotonic() + background.SLICE

    def go(self) -> None:
        token = LIVE.set(self)
        try:
            with diverted(lambda: LIVE.get() is self, self.output):
                try:
                    self.belongings.borrow()
                    self.call((), {})
                except (Exception, Stopped, SystemExit) as error:
                    if not self.is_given_up:
                        self.has_failed = True
                        self.output.show_problem(error)
        finally:
            self.belongings.give_back()
            LIVE.reset(token)
            self.is_still.set()

    def hold(self) -> None:
        """From a click or a cell, which needs the notebook as it was."""
        with self._turn:
            self.is_held, self.next_pause = True, 0
        if not is_browser():  # There, a click comes only during a pause.
            self.is_still.wait(2 * background.SLICE)  # Longer, if it is asleep or inside NumPy.
        self.belongings.give_back()

    def give_up(self) -> None:
        self.is_given_up, self.next_pause = True, 0

    def pause(self, frame: FrameType) -> None:
        began = monotonic()
        if self.stopped or _is_delicate(frame):
            self.next_pause = began + background.SLICE / 20
            return
        self.next_pause = began + background.SLICE
        self._memory = background.memory_in_use()
        self._memory_before = self._memory_before or self._memory
        if self.is_in_background:
            self._make_way(began)
        waited = monotonic() - began
        self.started, self.library_ends = self.started + waited, self.library_ends + waited
        if self.is_given_up:
            self.stopped = Stopped("", "")
            if not is_learners_file(frame.f_code.co_filename):
                self.library_ends = 0

    def _make_way(self, began: float) -> None:
        self.belongings.give_back()
        self.is_still.set()
        background.pause(0)
        while not self.is_given_up:
            with self._turn:
                if not self.is_held:
                    self.is_still.clear()
                    self.next_pause = monotonic() + background.SLICE
                    self.belongings.borrow()
                    return
            background.pause(background.SLICE)
            if monotonic() - began > _LONGEST_WAIT:
                self.give_up()

    def is_too_big(self) -> bool:
        return self._memory - self._memory_before > MOST_BYTES

    def room(self, wanted: int) -> int:
        self.fits_its_width = True
        return min(wanted, max(self.width or wanted, _NARROWEST))

    def show(self, thing: Any) -> None:
        self.output.show(thing)

    def follow(self, table: FollowedBoard) -> None:
        if table not in self.tables:
            self.tables[table] = table._standing()

    def hands_on_show(self, game: Game) -> tuple[int, ...] | None:
        for table in self._every_table:
            if table._game is game:
                self.follow(table)
                return table._hands_on_show()
        # A copy holds the same hands.
        twins = (table for table in self.tables if _deal(table._game) == _deal(game))
        return next((table._hands_on_show() for table in twins), None)


def _deal(game: Game) -> object:
    return game.name, game.seed, state_of(game).origin is None


def _is_delicate(frame: FrameType) -> bool:
    for outer, _ in walk_stack(frame):
        if outer.f_code is Run.go.__code__:
            break
        if str(outer.f_globals.get("__name__")).startswith(_DELICATE):
            return True
    return False
