"""An entry's file, from the functions and values that are in this Python now."""

import ast
import inspect
import math
import sys
from contextlib import suppress
from dataclasses import fields
from fractions import Fraction
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any, cast

from pawlab.exercises.judging.function_source import whole_source
from pawlab.games.core.memories import FunctionMemory, Memory
from pawlab.games.engine.bots import Bot
from pawlab.notebook.entry.draft import LONGEST_FILE, OWN_NAMES, TOO_LONG, Draft, EntryFile
from pawlab.support.lazy import is_instance

_PUBLIC = ("pawlab.memory", "pawlab", "pawlab.capers", "pawlab.dig")
_BRACKETS: dict[type, str] = {
    list: "[{}]",
    tuple: "({},)",
    set: "{{{}}}",
    frozenset: "frozenset([{}])",
}


class _CannotCopyError(Exception):
    pass


def file_of(bot: object, memory: object = None) -> EntryFile:
    draft = _FromValues(dict(zip(OWN_NAMES, (bot, memory), strict=True)))
    try:
        draft.put("bot", bot)
        if memory is not None:
            draft.put("memory", memory)
    except (OverflowError, RecursionError):
        return EntryFile("", (TOO_LONG,))
    return draft.finished()


class _FromValues(Draft):
    def __init__(self, meant: dict[str, object]) -> None:
        super().__init__()
        self._meant = meant
        """What each name stands for, since a file has only one of each."""
        self._begun: set[str] = set()
        self._room = LONGEST_FILE

    def bring(self, name: str, scope: object) -> bool:
        if not isinstance(scope, FunctionType):  # An expression has brought its own names.
            return True
        names = scope.__globals__
        if name in (free := scope.__code__.co_freevars) and scope.__closure__:
            with suppress(ValueError):
                names = {name: scope.__closure__[free.index(name)].cell_contents}
        if name in names:
            self.put(name, names[name])
        return name in names

    def put(self, name: str, value: object) -> None:
        if not self._claim(name, value):
            return
        if line := self._import_of(name, value):
            self.imports.add(line)
            return
        try:
            if (function := _written(value)) and function.__code__.co_name in (name, "<lambda>"):
                self._define(name, function)
            else:
                self.add(name, f"{name} = {self._expression(value)}")
        except _CannotCopyError:
            self.problems.append(
                f"`{name}` cannot go in a file. Functions can, and so can numbers, texts, and "
                "lists or dictionaries of those."
            )

    def _claim(self, name: str, value: object) -> bool:
        """Whether the name is still to be made."""
        if (meant := self._meant.setdefault(name, value)) is not value:
            if isinstance(value, ModuleType):
                advice = f"import `{value.__name__}`, and use it by that whole name"
            elif name in OWN_NAMES:
                advice = "give yours another name"
            elif _is_same_number(meant, value):
                return False
            else:
                advice = "give each its own name, and run their cells"
            self.problems.append(f"The file needs `{name}` for two different things: {advice}.")
            return False
        is_new = name not in self._begun
        self._begun.add(name)
        return is_new

    def _define(self, name: str, function: FunctionType) -> None:
        if (found := whole_source(function)) is None:
            self.problems.append(f"The code of `{name}` cannot be found: write it in a cell.")
            return
        code, definition = found
        if extra := next(iter(vars(function)), None):
            self.problems.append(f"`{name}.{extra}` cannot go in a file: give it a plain name.")
        self.add(name, f"{name} = {code}" if isinstance(definition, ast.Lambda) else code, function)
        # Python worked the defaults out when the `def` ran, and the file will do so afresh.
        for given, default in zip(
            definition.args.defaults, function.__defaults__ or (), strict=False
        ):
            now = self._meant.get(given.id, default) if isinstance(given, ast.Name) else default
            if now is not default and not _is_same_number(now, default):
                self.problems.append(
                    f"`{ast.unparse(given)}` has changed since `{name}` was made: run its cell."
                )

    def _import_of(self, name: str, value: object) -> str | None:
        if isinstance(value, ModuleType):
            self.check_module(value.__name__)
            return f"import {value.__name__}" + f" as {name}" * (name != value.__name__)
        if home := _home_of(value):
            return f"from {home[0]} import {home[1]}" + f" as {name}" * (name != home[1])
        return None

    def _expression(self, value: Any) -> str:
        self._room -= len(value) if isinstance(value, str | bytes) else 1
        if self._room < 0 or (type(value) is int and value.bit_length() > LONGEST_FILE // 2):
            raise OverflowError
        if is_instance(value, "numpy.generic"):
            value = value.item()
        if type(value) is float and not math.isfinite(value):
            return f'float("{value}")'
        if value is ...:
            return "..."
        if value is None or type(value) in (bool, int, float, str, bytes, range):
            return repr(value)
        if type(value) is dict:
            pairs = (": ".join(map(self._expression, pair)) for pair in value.items())
            return f"{{{', '.join(pairs)}}}"
        if (kind := type(value)) in _BRACKETS:
            items = list(map(self._expression, value))
            items = items if kind in (list, tuple) else sorted(items)
            return _BRACKETS[kind].format(", ".join(items)) if items else repr(value)
        if isinstance(value, FunctionMemory):
            return self._expression(value.function)
        if isinstance(value, Fraction):
            return f"{self._named(Fraction)}({value.numerator}, {value.denominator})"
        if isinstance(value, Memory | Bot) and _home_of(kind):
            given = (getattr(value, one.name) for one in fields(cast(Any, value)) if one.init)
            return f"{self._named(kind)}({', '.join(map(self._expression, given))})"
        if _home_of(value) or _written(value):
            return self._named(value)
        raise _CannotCopyError

    def _named(self, value: Any) -> str:
        name: str = function.__code__.co_name if (function := _written(value)) else value.__name__
        if not name.isidentifier():
            name = f"function_{len(self._begun)}"
        self.put(name, value)
        return name


def _is_same_number(one: object, other: object) -> bool:
    return type(one) is type(other) and isinstance(one, int | float | str) and one == other


def _written(value: Any) -> FunctionType | None:
    """The function of a `def` or a `lambda` that no import brings, under any decorator."""
    is_plain = callable(value) and not inspect.ismethod(value) and not _home_of(value)
    function = inspect.unwrap(value) if is_plain else None
    return function if isinstance(function, FunctionType) else None


def _home_of(value: Any) -> tuple[str, str] | None:
    """The module that every computer can import a function or a class from, and its name there."""
    if not callable(value) or not isinstance(name := getattr(value, "__name__", None), str):
        return None
    # The functions of `random` are methods of one object.
    module = getattr(value, "__module__", None) or type(getattr(value, "__self__", 0)).__module__
    package = module.partition(".")[0]
    if package == "pawlab":
        homes = [it for it in _PUBLIC if name in import_module(it).__all__]
    else:
        homes = [module] * (package == "numpy" or package in sys.stdlib_module_names)
    return next(
        ((it, name) for it in homes if getattr(sys.modules.get(it), name, 0) is value), None
    )
