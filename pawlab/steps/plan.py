"""Which cell to run next, so that a step is as it would be had the notebook run from its top."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pawlab.course.outline import makes_a_question, parsed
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
    has_output: bool
    run: str
    """The page's name for the run that its output is from, if the step view made that run."""
    is_here: bool
    is_start: bool
    is_wanted: bool
    """Whether its step runs it even if no other cell needs it."""
    only_shows: bool
    is_stuck: bool
    """It was running when its page was closed, and may never end."""
    is_trusted: bool


class Plan:
    def __init__(self, cells: list[Cell], names: dict[str, Any], is_glance: bool) -> None:
        """A glance comes after a click, and leaves alone what the learner may be using."""
        self._cells, self._names = cells, names
        self._is_glance = is_glance and not NOTEBOOK.lesson.is_stale
        self.blocked: dict[str, str] = {}
        """Each cell that cannot run, and the unfinished cell above that is why."""
        for cell in cells:
            if cause := next(self._causes(cell), None):
                self.blocked[cell.id] = cause

    def next_to_run(self, by_hand: str = "") -> Cell | None:
        """With a cell that is about to be run `by_hand`, only what must come before that."""
        for cell in self._needed(by_hand):
            if cell.id == by_hand:
                # Pressing Run once more may be meant to add one more.
                is_repeat = cell.id in RUNS and RUNS[cell.id].source == cell.source
                return self._whose_name_is_taken(cell, is_repeat)
            if self._is_due(cell):
                return self._whose_name_is_taken(cell) or cell
        return None

    def _needed(self, by_hand: str) -> list[Cell]:
        """A cell may change anything, so one that reads a name needs all that comes before it."""
        here = [it for it in self._cells if it.is_here]
        wanted = [it for it in here if it.is_wanted or it.id == by_hand or it.id in RUNS]
        readers = [it for it in here if self._needs_others(it)]
        # The steps before get ready for a Run button too, but its own step waits for it.
        ends = [it if it in wanted else here[0] for it in readers]
        above = self._cells[: max(map(self._cells.index, ends), default=0)]
        return [
            cell
            for cell in self._cells
            if cell.is_start or cell in wanted or (cell in above and not _is_idle(cell))
        ]

    def _needs_others(self, cell: Cell) -> bool:
        """A card of the lesson's own needs only the first cell."""
        is_plain = cell.only_shows and self._read_by(cell) <= {"pawlab"}
        return not (is_plain and NOTEBOOK.lesson.questions.folder)

    def _is_due(self, cell: Cell) -> bool:
        if cell.id in self.blocked or self._would_hang(cell):
            return False
        if (run := RUNS.get(cell.id)) is None:
            return True
        if cell.is_start and NOTEBOOK.lesson.is_stale:
            return not cell.is_here  # Its card may be speaking to whoever has just sat down.
        is_edited = run.source != cell.source
        if is_edited and cell.is_here and cell.has_output:  # It is being typed in.
            return False
        if self._is_glance:
            return cell.is_here and not (is_edited or run.is_in_use) and run.is_overtaken()
        is_on_this_page = cell.has_output and run.name == cell.run
        return is_edited or not is_on_this_page or (run.is_outdated() and not cell.is_start)

    def _would_hang(self, cell: Cell) -> bool:
        """Nobody would see a question that `input` asks in another step."""
        return cell.is_stuck or (not cell.is_here and "input" in self._read_by(cell))

    def _whose_name_is_taken(self, cell: Cell, is_repeat: bool = False) -> Cell | None:
        """A cell above that must run again first, since another has put its name to a new use."""
        for name, maker in self._makers_for(cell):
            # One between the two may have added to what the name holds.
            since = self._cells[self._cells.index(maker) : self._cells.index(cell) + is_repeat]
            is_taken = MAKERS.of.get(name) not in [it.id for it in since]
            if is_taken and not (maker.is_start or self._would_hang(maker)):
                return self._whose_name_is_taken(maker) or maker
        return None

    def _causes(self, cell: Cell) -> Iterator[str]:
        for name, maker in self._makers_for(cell):
            run = RUNS.get(maker.id)
            if maker.id in self.blocked:
                yield self.blocked[maker.id]
            elif run.lacks(name) if run else self._would_hang(maker):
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

    def _read_by(self, cell: Cell) -> set[str]:
        return Inputs.named(cell.source, self._names).read


def _is_idle(cell: Cell) -> bool:
    """Whether it leaves nothing for another cell."""
    return cell.only_shows and not _made_by(cell) and not makes_a_question(cell.source)


def _made_by(cell: Cell) -> set[str]:
    """One that cannot be read is taken to be about what it was about."""
    return made_by(cell.source) or (set() if parsed(cell.source) else made_by(cell.given))
