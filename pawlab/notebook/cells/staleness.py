"""Whether what a cell has shown is out of date, because a variable that it read has changed."""

import ast
import inspect
import textwrap
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

from pawlab.course.outline import parsed
from pawlab.course.table_rules import TableRules
from pawlab.games.engine.game import Game
from pawlab.notebook.cells.inputs import Inputs, fingerprint
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.notebooks import named_cell

_OF_THE_RULES = {"options", "rules", "name", "names", "ranks", "copies", "die", "columns", "deck"}
_TAKE_ONLY_RULES = {"simulate", "new_game"}


class RunOrder:
    """No kernel is told where a cell stands, but cells are first run from the top down."""

    def __init__(self) -> None:
        self._cells: dict[str, int] = {}
        self._running: tuple[str, str] | None = None

    def watch(self, ipython: Any) -> None:
        ipython.events.register("pre_run_cell", self._before)
        ipython.events.register("post_run_cell", self._after)

    def _before(self, info: Any) -> None:
        self._running = named_cell(), info.raw_cell
        self._cells.setdefault(named_cell(), len(self._cells))

    def _after(self, result: Any) -> None:
        self._running = None

    def is_going_on_from(self, cell: str) -> bool:
        """Whether the running cell is one of the lesson's own, and comes after that one."""
        folder = NOTEBOOK.lesson.questions.folder
        if not (self._running and folder):
            return False
        running, source = self._running
        is_later = self._cells[running] > self._cells.get(cell, -1)
        return is_later and source.strip() in map(str.strip, folder.code + folder.learners_code)


RUN_ORDER = RunOrder()


class Staleness:
    """A later cell of the lesson may put a name to a new use, which outdates nothing."""

    def __init__(self, source: str, names: dict[str, Any], followed: Collection[object]) -> None:
        """`followed` is what the output keeps up with by itself."""
        self._source, self._names, self._cell = source, names, named_cell()
        read = Inputs.named(source, names).values.values()
        self._for_rules = _read_only_for_rules([source, *_sources(read, names)])
        self._followed = {n for n, it in names.items() if any(it is one for one in followed)}
        self._then = self._last = self._inputs()
        self._changed: set[str] = set()

    @property
    def values(self) -> dict[str, Any]:
        return self._then.values

    def changed(self) -> list[str]:
        """The names that no longer hold what the cell read."""
        if moved := set(self._last.changed()):
            self._last = self._inputs()
            if not RUN_ORDER.is_going_on_from(self._cell):
                self._changed = (self._changed - moved) | (moved & set(self._then.changed()))
        return sorted(self._changed)

    def _inputs(self) -> Inputs:
        return Inputs(self._source, self._names, self._fingerprint)

    def _fingerprint(self, name: str, value: Any) -> object:
        if name in self._followed:
            return None
        if isinstance(game := getattr(value, "game", value), Game):
            return TableRules.of(game) if name in self._for_rules else fingerprint(game)
        return fingerprint(value)


def _sources(values: Iterable[Any], names: dict[str, Any]) -> Iterator[str]:
    """Of those that are the notebook's own functions."""
    for value in values:
        if isinstance(value, FunctionType) and value.__globals__ is names:
            with suppress(OSError):
                yield textwrap.dedent(inspect.getsource(value))


def _read_only_for_rules(sources: list[str]) -> set[str]:
    """The names that are used only as in `table.game.options`, `like=table` or `simulate(table`."""
    nodes = [node for source in sources for node in ast.walk(parsed(source) or ast.Pass())]
    uses = [it.value for it in nodes if isinstance(it, ast.Attribute) and it.attr in _OF_THE_RULES]
    uses += [it.value for it in nodes if isinstance(it, ast.keyword) and it.arg == "like"]
    for call in (it for it in nodes if isinstance(it, ast.Call)):
        if ast.unparse(call.func).rpartition(".")[2] in _TAKE_ONLY_RULES:
            uses += call.args[:1]
    for_rules = {node for use in uses for node in ast.walk(use)}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    return {it.id for it in names} - {it.id for it in names if it not in for_rules}
