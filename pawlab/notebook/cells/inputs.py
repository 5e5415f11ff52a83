"""What a cell's code reads from other cells, and whether any of it has changed since."""

import ast
import copy
import dis
from collections.abc import Callable, Iterator, Mapping
from functools import singledispatch
from types import CodeType, FunctionType
from typing import Any

from pawlab.course.outline import parsed
from pawlab.games.engine.game import Game, state_of

followers: list[Callable[[], None]] = []
"""Each is called once a cell has run, or a live cell has run again."""


def names_may_have_changed() -> None:
    for follower in tuple(followers):
        follower()


class Inputs:
    """The names that some code reads and does not make, with what each holds now.

    Those that its functions read count too.
    """

    def __init__(self, code: str | Callable[..., Any], names: Mapping[str, Any]) -> None:
        self._names = names
        self.values: dict[str, Any] = {}
        read, made = _names_in(code) if isinstance(code, str) else (list(_read_by(code)), set())
        for name in read:
            if name in names and name not in made and name not in self.values:
                self.values[name] = names[name]
                if getattr(names[name], "__globals__", None) is names:
                    read += _read_by(names[name])
        self._then = {name: fingerprint(value) for name, value in self.values.items()}

    def changed(self) -> list[str]:
        return [name for name, then in self._then.items() if _differs(self._names.get(name), then)]


@singledispatch
def fingerprint(value: Any) -> object:
    """Something that is equal for as long as the value means the same."""
    if isinstance(value, FunctionType):
        return value.__code__
    return copy.copy(value) if isinstance(value, list | dict | set) else value


@fingerprint.register
def _(game: Game) -> object:
    return game.seed, game.options, game.names, list(state_of(game).steps)


def _differs(value: object, then: object) -> bool:
    now = fingerprint(value)
    try:
        return now is not then and bool(now != then)
    except ValueError:  # An array has no one answer.
        return True


def _names_in(source: str) -> tuple[list[str], set[str]]:
    read, made = [], set()
    for node in ast.walk(parsed(source) or ast.Pass()):
        match node:
            case ast.Name(name, ast.Load()):
                read.append(name)
            case ast.Name(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                made.add(name)
    return read, made


def _read_by(function: object) -> Iterator[str]:
    code = getattr(function, "__code__", function)
    if isinstance(code, CodeType):
        loads = (one for one in dis.get_instructions(code) if one.opname == "LOAD_GLOBAL")
        yield from (one.argval for one in loads)
        for inner in code.co_consts:
            yield from _read_by(inner)
