"""Where a learner's code stopped: the piece that failed, and what its names stood for."""

import ast
import inspect
import linecache
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from numbers import Number
from traceback import FrameSummary
from types import FrameType, ModuleType
from typing import Any

from pawlab.support.tracebacks import is_learners
from pawlab.support.words import Named, listed

UNKNOWN: Any = object()
"""The value of code that would have to be run again."""

_KINDS: tuple[tuple[Any, str], ...] = (
    (type(None), "`None`"),
    (bool, "`True` or `False`"),
    (Number, "a number"),
    (str, "a text"),
    (Mapping, "a dictionary"),
    (list | tuple | range | Set, "a list"),
    (ModuleType, "a module"),
)


class Scene:
    def __init__(self, frame: FrameType, instruction: int) -> None:
        code = frame.f_code
        self.in_function = bool(code.co_flags & inspect.CO_NEWLOCALS)
        self.locals = _public(frame.f_locals) if self.in_function else {}
        self.globals = _public(frame.f_globals)
        self.names = {**_public(frame.f_builtins), **self.globals, **self.locals}
        place = next(islice(code.co_positions(), max(instruction, 0) // 2, None))
        self.line = place[0] or frame.f_lineno
        self.body: ast.AST = ast.Module([], [])
        """The function that stopped, or else the cell. It is empty if no source is kept."""
        with suppress(SyntaxError, ValueError):
            self.body = ast.parse("".join(linecache.getlines(code.co_filename)))
        for node in ast.walk(self.body):
            is_around = isinstance(node, ast.FunctionDef) and self.line in _lines(node)
            if is_around and self.in_function:
                self.body = node
        at_place = [node for node in ast.walk(self.body) if _place(node) == place]
        self.node = at_place[-1] if at_place else None
        """The piece of code that failed."""

    def parent(self, node: ast.AST | None) -> ast.AST | None:
        around = (up for up in ast.walk(self.body) if node in list(ast.iter_child_nodes(up)))
        return next(around, None)

    def is_called(self, node: ast.AST | None) -> bool:
        return isinstance(call := self.parent(node), ast.Call) and call.func is node

    def value(self, node: ast.AST | None) -> Any:
        """What a piece of code stands for, found without calling anything in it."""
        with suppress(Exception):
            match node:
                case ast.Name(id=name):
                    return self.names[name]
                case ast.Attribute(value=owner, attr=field):
                    return getattr(self.value(owner), field)
                case ast.Subscript(value=owner, slice=key):
                    return self.value(owner)[self.value(key)]
                case ast.List(elts=items):
                    return list(map(self.value, items))
                case ast.JoinedStr():
                    return ""
                case ast.Call(func=ast.Name(id="len" | "sum")):
                    return 0
                case ast.expr():
                    return ast.literal_eval(node)
        return UNKNOWN

    def lines_that_make(self, name: str) -> list[int]:
        return sorted(
            node.lineno
            for node in ast.walk(self.body)
            if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
        )

    def made_from(self, node: ast.AST) -> ast.expr | None:
        """What stands after the last `name =` for a name."""
        lines = (one for one in ast.walk(self.body) if isinstance(one, ast.Assign))
        made = [line.value for line in lines if source(line.targets[0]) == source(node)]
        return made[-1] if made else None

    def item_of(self, whole: ast.AST) -> str:
        """The name that a loop gives to each item of a list."""
        loops = (node for node in ast.walk(self.body) if isinstance(node, ast.For))
        over_it = (loop for loop in loops if ast.dump(whole) in map(ast.dump, ast.walk(loop.iter)))
        return next((loop.target.id for loop in over_it if isinstance(loop.target, ast.Name)), "")


def scene_of(error: BaseException) -> Scene | None:
    """In the learner's innermost frame."""
    step, last = error.__traceback__, None
    while step:
        code = step.tb_frame.f_code
        # A dataclass's methods are written by Python, in a file that is nobody's.
        is_pythons = code.co_filename.startswith("<frozen") or code.co_name.startswith("__")
        if not is_pythons and is_learners(FrameSummary(code.co_filename, 0, "", line="")):
            last = step
        step = step.tb_next
    return Scene(last.tb_frame, last.tb_lasti) if last else None


def quoted(node: ast.AST) -> str:
    return f"`{source(node)}`"


def source(node: ast.AST) -> str:
    """With the double quotes that the lessons use."""
    text = ast.unparse(node)
    return text if '"' in text else text.replace("'", '"')


def any_of(names: Iterable[str], joiner: str = "or") -> str:
    return listed((f"`{name}`" for name in names), joiner)


def kind(value: object) -> str:
    """What a beginner would call a value, or "" if there is no such word."""
    if inspect.isroutine(value):
        return "a function"
    if is_record(value):
        return f"a whole {type(value).__name__.lower()}"
    if isinstance(value, Named):
        return value._noun
    return next((words for types, words in _KINDS if isinstance(value, types)), "")


def is_record(value: object) -> bool:
    """A named tuple, such as a card."""
    return isinstance(value, tuple) and hasattr(value, "_fields")


def fields(value: Any) -> list[str]:
    return list(value._fields) if is_record(value) else list(_public(dict.fromkeys(dir(value))))


def _public(names: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in names.items() if name[:1].isalpha()}


def _place(node: ast.AST) -> tuple[int | None, ...]:
    parts = "lineno", "end_lineno", "col_offset", "end_col_offset"
    return tuple(getattr(node, part, None) for part in parts)


def _lines(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
