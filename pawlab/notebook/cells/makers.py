"""Which cell gave each name its value, and which of two cells comes first."""

from collections.abc import Sequence
from typing import Any

from pawlab.notebook.cells.inputs import Inputs, made_by
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.notebooks import named_cell


class Makers:
    def __init__(self) -> None:
        self.of: dict[str, str] = {}
        """By name, the cell that last made it or changed what it holds."""
        self.running = ""
        self._inputs: Inputs | None = None
        self._sources: dict[str, str] = {}
        """No kernel is told where a cell stands, but cells are first run from the top down."""
        self._places: dict[str, int] = {}

    def hear_order(self, cells: Sequence[str]) -> None:
        """The step view does tell."""
        self._places = {cell: place for place, cell in enumerate(cells)}

    def begin(self, source: str, names: dict[str, Any]) -> None:
        if cell := named_cell():
            self.running, self._sources[cell], self._inputs = cell, source, Inputs(source, names)

    def end(self) -> None:
        if inputs := self._inputs:
            changed = made_by(self._sources[self.running]).union(inputs.changed())
            self.of |= dict.fromkeys(changed, self.running)
        self._inputs = None

    def goes_on_from(self, cell: str, later: str | None) -> bool:
        """Whether `later` comes after that cell, and so may put its names to a new use."""
        if later in self._places and cell in self._places:
            return self._places[later] > self._places[cell]
        folder, order = NOTEBOOK.lesson.questions.folder, list(self._sources)
        if not folder or later not in order or cell in order[order.index(later) :]:
            return False
        # A cell that a learner has added could stand anywhere.
        return self._sources[later].strip() in map(str.strip, folder.code + folder.learners_code)


MAKERS = Makers()
