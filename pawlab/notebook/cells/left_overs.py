"""Names that still hold what a cell worked out from the lesson's table under earlier rules."""

from collections.abc import Iterable, Mapping
from types import FunctionType, ModuleType
from typing import Any

from pawlab.course.table_rules import TableRules
from pawlab.games.engine.game import Game
from pawlab.notebook.cells.inputs import Inputs, made_by
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.hosts import to_catch_up
from pawlab.support.notebooks import shell

_made_under: dict[str, TableRules | None] = {}
"""None for a name that keeps up with the table by itself."""
_live_reads: dict[str, set[str]] = {}


def note_cell(source: str, names: Mapping[str, Any]) -> None:
    """Once it has run."""
    read, is_live = Inputs.named(source, names).values, source.lstrip().startswith("%%live")
    made = made_by(source)
    # The table's own cell reads it too, as it makes the deck.
    rules = rules_behind(read | {"": names["table"]} if "table" in made & names.keys() else read)
    for name in made:
        _made_under.pop(name, None)
        _live_reads.pop(name, None)
        value = names.get(name)
        if rules and is_live:
            _made_under[name], _live_reads[name] = None, set(read)
        elif rules and not isinstance(value, FunctionType | ModuleType):
            _made_under[name] = None if hasattr(value, "_follow") else rules


def rules_behind(read: Mapping[str, Any]) -> TableRules | None:
    """Those of the table that these names go back to, if they do. Earlier ones come first."""
    rules = NOTEBOOK.lesson.table_rules()
    has_a_game = any(isinstance(getattr(it, "game", it), Game) for it in read.values())
    if not (rules and (has_a_game or not _made_under.keys().isdisjoint(read))):
        return None
    return next((then for then in _rules_of(read, set()) if then != rules), rules)


def _rules_of(names: Iterable[str], seen: set[str]) -> Iterable[TableRules]:
    for name in set(names) - seen:
        seen.add(name)
        if then := _made_under.get(name):
            yield then
        yield from _rules_of(_live_reads.get(name, ()), seen)


def is_earlier(rules: TableRules | None) -> bool:
    return rules not in (None, NOTEBOOK.lesson.table_rules())


def is_left_over(value: object) -> bool:
    """Whether a name that holds this very thing goes back to earlier rules."""
    names = shell().user_ns if shell() else {}
    return is_earlier(rules_behind({it: value for it in _made_under if names.get(it) is value}))


def notice() -> MessageBox:
    """In place of an output, which would otherwise mix two sets of rules."""
    advice = f"Some of what this needs was worked out before that. {to_catch_up()}"
    return MessageBox("plain", "The table's rules have changed.", (advice,))
