"""The latest run of each cell, and whether what it showed still holds."""

import contextlib
import itertools
import re
from typing import Any

from pawlab.notebook.cells import left_overs
from pawlab.notebook.cells.inputs import Inputs
from pawlab.notebook.cells.makers import MAKERS
from pawlab.notebook.cells.staleness import Staleness
from pawlab.notebook.checking import guess_for
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import OptionError
from pawlab.support.lazy import is_instance
from pawlab.support.notebooks import named_cell, request, running_code
from pawlab.widgets.cards.widget import Card, QuestionCard
from pawlab.widgets.live.tables import TABLES, is_table
from pawlab.widgets.shell import current_cell_run, in_use

_LIVE_BOX = "pawlab.widgets.live.box.LiveBox"
_NUMBERS = itertools.count()
_READS_AN_ANSWER = re.compile(r"""\b(check|prediction)\(\s*["']([\w ]+)""")


class Run:
    def __init__(self, result: Any, names: dict[str, Any]) -> None:
        self.source = running_code()  # A site's kernel adds to what IPython gets.
        self.name = str(request().get("metadata", {}).get("pawlab_run", ""))
        self._number = next(_NUMBERS)
        self._has_stopped = not result.success
        shown = [it for it in in_use() if it._shown_in == current_cell_run()]
        self.is_live = self.source.lstrip().startswith("%%live")
        self._live: list[Any] = [it for it in shown if is_instance(it, _LIVE_BOX)]
        self._has_a_board = any(map(is_table, shown))
        self.is_in_use = self._has_a_board or any(isinstance(it, Card) for it in shown)
        """Whether it made a board or a card, which must not be taken from under a finger."""
        self._staleness = Staleness(self.source, names, ())
        self._names, self._play = names, _play_so_far()
        self._cell, self._answers = named_cell(), self._answers_now()
        reads_the_kit_alone = Inputs.named(self.source, names).read <= {"pawlab"}
        self._rules = None if reads_the_kit_alone else NOTEBOOK.lesson.table_rules()

    @property
    def has_failed(self) -> bool:
        return self._has_stopped or any(it.has_failed for it in self._live)

    def lacks(self, name: str) -> bool:
        """Whether it failed to make a name. Live code may fail now and then, and still have it."""
        return self._has_stopped or (self.has_failed and name not in self._names)

    def is_overtaken(self) -> bool:
        """By a move or an answer. Cells that outdate each other would otherwise never rest."""
        return self._play != _play_so_far() and self.is_outdated()

    def changed(self) -> list[str]:
        """Of the names that it read. Those that it changed itself are no reason to run it again."""
        return [name for name in self._staleness.changed() if MAKERS.of.get(name) != self._cell]

    def is_outdated(self) -> bool:
        if self.is_live and not self._has_stopped:  # It keeps up by itself.
            return False
        if self._answers != self._answers_now():
            return True
        if not self._has_a_board and left_overs.is_earlier(self._rules):
            return True
        makers = [RUNS.get(MAKERS.of.get(name, "")) for name in self.changed()]
        if self.is_in_use:  # A move in one game is no reason to deal another.
            return any(maker and maker._number > self._number for maker in makers)
        return bool(makers)

    def _answers_now(self) -> list[str | None]:
        """Those that it read, through a card in a variable or by a question's name."""
        cards = [it for it in self._staleness.values.values() if isinstance(it, QuestionCard)]
        answers = [card.answer for card in cards]
        for call, name in _READS_AN_ANSWER.findall(self.source):
            with contextlib.suppress(OptionError):
                answers.append((exercise_for if call == "check" else guess_for)(name).latest_answer)
        return answers


def _play_so_far() -> object:
    return NOTEBOOK.lesson.changes, {id(table): table._standing() for table in TABLES}


RUNS: dict[str, Run] = {}
_starts: set[str] = set()


def note_start() -> None:
    """All that has run may have been for another learner. A notebook can have two starts."""
    _starts.add(named_cell())
    for cell in RUNS.keys() - _starts:
        del RUNS[cell]


def note_run(result: Any, names: dict[str, Any]) -> None:
    if result is not None and (cell := named_cell()):
        # Before the next cell can put a name to a new use, and so hide that it had changed.
        for run in RUNS.values():
            if not run.is_live:
                run.changed()
        RUNS[cell] = Run(result, names)
