"""Which cell to run next, so that a step is as it would be had the notebook run from its top."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pawlab.course.outline import makes_a_question, parsed, started_in
from pawlab.notebook.cells.inputs import Inputs, made_by
from pawlab.notebook.cells.makers import MAKERS
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.steps.runs import RUNS


class Cell(NamedTuple):
    """A code cell of the step on screen, or of one before it."""

    id: str
    source: str
    given: str
    """As it was handed out."""
    number: int
    """Of the run whose output the page has, or 0."""
    is_here: bool
    is_wanted: bool
    """Whether it is to run even if no other cell needs it."""
    only_shows: bool
    is_stuck: bool
    """It was running when its page was closed, and may never end."""


class Plan:
    def __init__(self, cells: list[Cell], names: dict[str, Any], is_glance: bool) -> None:
        """A glance comes after a click, and leaves alone what the learner may be using."""
        self._cells, self._names = cells, names
        self._is_glance = is_glance and not NOTEBOOK.lesson.is_stale
        self._start = next((it for it in cells if started_in([it.source]) is not None), None)
        self.blocked: dict[str, str] = {}
        """Each cell that cannot run, and the cell above whose error is why."""
        for cell in cells:
            if cause := next(self._causes(cell), None):
                self.blocked[cell.id] = cause

    def next_to_run(self, by_hand: str = "") -> Cell | None:
        """With a cell that is about to be run `by_hand`, only what must come before that."""
        for cell in self._needed(by_hand):
            if cell.id == by_hand:
                return self._whose_name_is_taken(cell, but_for=by_hand)
            if self._is_due(cell):
                return self._whose_name_is_taken(cell) or cell
        return None

    def _needed(self, by_hand: str) -> list[Cell]:
        """A cell may change anything, so one that reads a name needs all that comes before it."""
        needed: list[Cell] = []
        is_read_here = is_read_by_a_run = False
        for cell in reversed(self._cells):
            is_wanted = cell.is_here and (cell.is_wanted or cell.id in (by_hand, *RUNS))
            # The steps before get ready for this one's Run buttons too.
            is_read = is_read_by_a_run if cell.is_here else is_read_here
            is_idle = cell.only_shows and not _made_by(cell) and not makes_a_question(cell.source)
            if is_wanted or cell is self._start or (is_read and not is_idle):
                needed.append(cell)
            if cell.is_here and self._needs_others(cell):
                is_read_here, is_read_by_a_run = True, is_read_by_a_run or is_wanted
        return needed[::-1]

    def _needs_others(self, cell: Cell) -> bool:
        """A card of the lesson's own needs only the first cell."""
        is_plain = cell.only_shows and Inputs.named(cell.source, self._names).read <= {"pawlab"}
        return not (is_plain and NOTEBOOK.lesson.questions.folder)

    def _is_due(self, cell: Cell) -> bool:
        run = RUNS.get(cell.id)
        if cell.id in self.blocked or cell.is_stuck:
            return False
        if cell is self._start:  # Its card may have something to say to whoever has just sat down.
            is_stale = NOTEBOOK.lesson.is_stale and not cell.is_here
            return is_stale or not run or (run.count != cell.number and not self._is_glance)
        if run is None:
            return True
        if run.source != cell.source and cell.is_here and cell.number:  # It is being typed in.
            return False
        if self._is_glance:
            return (
                cell.is_here
                and not run.is_in_use
                and run.source == cell.source
                and run.is_outdated()
            )
        return (run.source, run.count) != (cell.source, cell.number) or run.is_outdated()

    def _whose_name_is_taken(self, cell: Cell, but_for: str = "") -> Cell | None:
        """A cell above that must run again first, since another has put its name to a new use."""
        for name, maker in self._makers_for(cell):
            # One between the two may have added to what the name holds.
            since = self._cells[self._cells.index(maker) : self._cells.index(cell)]
            is_taken = MAKERS.of.get(name) not in (but_for, *(it.id for it in since))
            if is_taken and maker is not self._start and not maker.is_stuck:
                return self._whose_name_is_taken(maker) or maker
        return None

    def _causes(self, cell: Cell) -> Iterator[str]:
        for name, maker in self._makers_for(cell):
            run = RUNS.get(maker.id)
            if maker.id in self.blocked:
                yield self.blocked[maker.id]
            elif maker.is_stuck or (run and run.has_stopped):
                yield maker.id
            elif run and run.has_failed and name not in self._names:
                yield maker.id

    def _makers_for(self, cell: Cell) -> list[tuple[str, Cell]]:
        """Each name that it reads, with the nearest cell above that makes it, from the top down."""
        inputs = Inputs.named(cell.source, self._names)
        left, found = {*inputs.values, *inputs.remade}, []
        for above in reversed(self._cells[: self._cells.index(cell)]):
            made = left & _made_by(above)
            left -= made
            found += [(name, above) for name in sorted(made)]
        return found[::-1]


def _made_by(cell: Cell) -> set[str]:
    """One that cannot be read is taken to be about what it was about."""
    return made_by(cell.source) or (set() if parsed(cell.source) else made_by(cell.given))
