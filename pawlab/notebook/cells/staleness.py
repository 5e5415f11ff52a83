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
from pawlab.notebook.cells.makers import MAKERS
from pawlab.support.notebooks import named_cell

_OF_THE_RULES = {"options", "rules", "name", "names", "ranks", "copies", "die", "columns", "deck"}
_OF_THE_RULES |= {"jokers", "has_lucky_dog"}
_TAKE_ONLY_RULES = {"simulate", "new_game"}


class Staleness:
    """A later cell of the lesson may put a name to a new use, which outdates nothing."""

    def __init__(self, source: str, names: dict[str, Any], followed: Collection[object]) -> None:
        """`followed` is what the output keeps up with by itself."""
        self._cell = named_cell()
        read = Inputs.named(source, names).values.values()
        self._for_rules = _read_only_for_rules([source, *_sources(read, names)])
        self._followed = {n for n, it in names.items() if any(it is one for one in followed)}
        self._then = Inputs(source, names, self._fingerprint)
        self._changed: set[str] = set()

    @property
    def values(self) -> dict[str, Any]:
        return self._then.values

    def changed(self) -> list[str]:
        """The names that no longer hold what the cell read."""
        reused = {it for it in self.values if MAKERS.goes_on_from(self._cell, MAKERS.of.get(it))}
        self._changed = (self._changed & reused) | (set(self._then.changed()) - reused)
        return sorted(self._changed)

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
