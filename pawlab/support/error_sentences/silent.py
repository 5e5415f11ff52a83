"""Sentences for code that runs, but not as a beginner means it."""

import ast
import inspect
import re
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from types import FrameType
from typing import Any

from pawlab.support.error_sentences.scene import (
    Scene,
    any_of,
    fields,
    is_record,
    kind,
    quoted,
    source,
)
from pawlab.support.error_sentences.values import AND_OR, CARET, UNQUOTE, unlike


def silent_slip(cell: str) -> str:
    """For what a cell's text alone shows."""
    if re.search(r"^ *\w+ *= *\d{1,3}(,\d{3})+ *(#.*)?$|\brange\(\d{1,3}(,000)+\)", cell, re.M):
        return "In Python a comma parts two numbers: write `40000`, not `40,000`."
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        if "^" in cell and any(map(_raises_by_caret, ast.walk(ast.parse(cell)))):
            return CARET
    return ""


def _raises_by_caret(node: ast.AST) -> bool:
    """Whether this is `2 ^ 10`, which Python works out as 8 with no complaint."""
    return (
        isinstance(node, ast.BinOp)
        and isinstance(node.op, ast.BitXor)
        and not any(isinstance(side, ast.Set | ast.Call) for side in (node.left, node.right))
    )


def scene_at_return(function: Callable[..., Any], arguments: Sequence[Any]) -> Scene | None:
    """A function's code and names as it ends, found by calling it again."""
    code, frames = getattr(inspect.unwrap(function), "__code__", None), list[FrameType]()

    def watch(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code is code:
            frames[:] = [frame]

    profiler = sys.getprofile()
    with suppress(Exception):
        sys.setprofile(watch)
        try:
            function(*arguments)
        finally:
            sys.setprofile(profiler if callable(profiler) else None)
        scene = Scene(frames[0], frames[0].f_lasti)
        return scene if isinstance(scene.body, ast.FunctionDef) else None
    return None


def sure_slips(scene: Scene) -> Iterator[str]:
    """Code that cannot do what it seems to, so that a wrong result shows no wrong idea."""
    for node in ast.walk(scene.body):
        match node:
            case ast.Expr(ast.Compare(left=ast.Name(name), ops=[ast.Eq()], comparators=[value])):
                if name in source(value):
                    yield f"`==` only asks a question. To change `{name}`, write a single `=`."
            case ast.Assign(targets=[name], value=ast.UnaryOp(ast.UAdd(), amount)):
                adding = f"{source(name)} = {source(name)} + {source(amount)}"
                yield f"`=+` only sets {quoted(name)} to {quoted(amount)}: write `{adding}`."
            case ast.Expr(ast.JoinedStr() as text):
                yield f"Line {node.lineno} makes {quoted(text)}, but does not `return` it."
            case ast.Expr(ast.Attribute() as method) if inspect.isroutine(scene.value(method)):
                yield unlike([method], scene)
            case ast.BoolOp(
                values=[ast.Compare(), *_, ast.Constant() as alone]
                | [ast.Constant() as alone, *_, ast.Compare()]
            ):
                yield f"{quoted(alone)} is no test by itself: say again what is compared with it."
            case ast.Compare(comparators=[ast.BinOp(op=ast.BitAnd() | ast.BitOr()), _, *_]):
                yield AND_OR
            case ast.Compare():
                yield from filter(None, _never_equal(node, scene))
            case ast.Return(ast.Constant(str(word))) if word.capitalize() in ("True", "False"):
                yield f"In quotes it is only a word: write `{word.capitalize()}` with none."


def likely_slips(scene: Scene) -> Iterator[str]:
    """Code that is often a slip, for when nothing better explains a wrong result."""
    nodes = list(ast.walk(scene.body))
    for node in nodes:
        match node:
            case ast.Expr(ast.BinOp() | ast.Compare() | ast.BoolOp() as lost):
                yield f"Line {node.lineno} works out {quoted(lost)}, and then drops it."
            case ast.For(body=[*_, last]) if _always_returns(last):
                yield "A `return` ends the whole function, so your loop stops on its first round."
            case ast.Constant(str(text)) if set(re.findall(r"{(\w+)}", text)) & set(scene.locals):
                yield "Python fills in curly brackets only with an `f` before the quotes."
            case ast.Constant(str(word)) if word in scene.locals:
                yield UNQUOTE.format(word)
            case ast.Compare(comparators=[ast.Constant(str(digits))]) if digits.isdigit():
                yield f"In quotes, `{digits}` is a text, which equals no number: take them away."
            case ast.Return(ast.Tuple([ast.Compare(), ast.Compare()])):
                yield "A comma does not join two tests: Python uses the words `and` and `or`."
            case ast.If(body=[ast.Assign([name], ast.Constant(1))]):
                yield f"`{source(name)} = 1` never gets past 1. To count, add to what it holds."
            case ast.BinOp(op=ast.FloorDiv()):
                yield "`//` rounds down to a whole number. To divide, write a single `/`."
    yield from filter(None, [_lacks_return(scene.body)])
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    counters = {source(node.target) for node in nodes if isinstance(node, ast.AugAssign)}
    if unused := [name for name in scene.locals if name not in read | counters]:
        yield f"Your function never uses {any_of(unused)}."


def lacks_return(function: Callable[..., Any]) -> str:
    """For a bot or a painter that gave back None, if it can give back nothing else."""
    with suppress(OSError, TypeError, SyntaxError):
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
        if isinstance(definition, ast.FunctionDef):
            return _lacks_return(definition)
    return ""


def _lacks_return(function: ast.AST) -> str:
    nodes = list(ast.walk(function))
    if any(isinstance(node, ast.Return) and _gives(node) for node in nodes):
        return ""
    if any(isinstance(node, ast.Name) and node.id == "print" for node in nodes):
        return "`print` only shows a value. To give it back, write `return` in its place."
    return "A function gives back only what follows a `return`, and yours has none."


def _gives(line: ast.Return) -> bool:
    return line.value is not None and not source(line.value).startswith("print(")


def _always_returns(line: ast.stmt) -> bool:
    if isinstance(line, ast.If) and line.orelse:
        return _always_returns(line.body[-1]) and _always_returns(line.orelse[-1])
    return isinstance(line, ast.Return)


def _never_equal(test: ast.Compare, scene: Scene) -> Iterator[str]:
    """Python lets `==` and `in` compare things of different kinds, and always says no."""
    for sign, (left, right) in zip(test.ops, pairwise([test.left, *test.comparators]), strict=True):
        first, second = scene.value(left), scene.value(right)
        if isinstance(sign, ast.In | ast.NotIn):
            held = set(map(kind, second)) if kind(second) == "a list" else set()
            if len(held) == 1 and _differ(kind(first), one := held.pop()):
                yield _never_in(left, right, one, scene)
        elif _differ(kind(first), kind(second)):
            yield f"{quoted(test)} always comes out the same. {unlike([left, right], scene)}"


def _differ(first: str, second: str) -> bool:
    """None may stand for anything, and True is the number 1."""
    return first != second and first.startswith("a ") and second.startswith("a ")


def _never_in(item: ast.expr, items: ast.expr, held: str, scene: Scene) -> str:
    value = scene.value(item)
    said = (
        f"{quoted(item)} is {kind(value)}, but each item of {quoted(items)} is {held}, "
        "so it is never found there"
    )
    if is_record(value):
        parts = [f"{source(item)}.{part}" for part in fields(value)]
        return f"{said}: look for one part of it, {any_of(parts)}."
    return f"{said}: take away its quotes." if isinstance(value, str) else f"{said}."
