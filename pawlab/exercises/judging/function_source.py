"""Reading a function's source: its gaps, and its text as a solution."""

import ast
import dis
import inspect
import textwrap
import warnings
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

Definition = ast.FunctionDef | ast.Lambda

_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def is_unwritten(function: FunctionType, starter: str = "") -> bool:
    """Whether a function has no body yet, or nothing has been written for its `...`.

    That is certain only with `starter`, the function as it was handed out.
    """
    definition = _find(function)[0]
    # Python drops the code below a `return ...`, so only the source shows it.
    returns_early = any(isinstance(gap, ast.Return) and below for gap, below in _gaps(definition))
    if not returns_early and all(
        step.opname in _DOES_NOTHING and (step.opname == "RESUME" or step.argval in (None, ...))
        for step in dis.get_instructions(function)
    ):
        return True
    if definition is None:
        return any(constant is ... for constant in function.__code__.co_consts)
    if handed_out := starter_definition(starter):
        return _steps(definition) == _steps(handed_out)
    return any(_is_open(*gap) for gap in _gaps(definition))


def has_a_gap(function: FunctionType) -> bool:
    """Whether a `...` stands for a value, or ends a block. Above other code it does no harm."""
    return _has_a_gap(_find(function)[0])


def has_a_gap_in(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _has_a_gap(ast.parse(code))
    except (SyntaxError, ValueError):
        return False


def has_a_line_of_dots(function: FunctionType) -> bool:
    return any(isinstance(gap, ast.Expr) for gap, _ in _gaps(_find(function)[0]))


def starter_definition(starter: str) -> ast.FunctionDef | None:
    try:
        statements = ast.parse(textwrap.dedent(starter)).body
    except (SyntaxError, ValueError):
        return None
    return next((one for one in statements if isinstance(one, ast.FunctionDef)), None)


def plain_source(function: Callable[..., Any], name: str) -> str | None:
    """The function as a `def`, without the annotations that a learner has not met."""
    definition, lines = _find(function)
    if definition is None:
        return None
    for node in ast.walk(definition.args):
        if isinstance(node, ast.arg):
            node.annotation = None
    if isinstance(definition, ast.Lambda):
        body = f"return {ast.unparse(definition.body)}"
    else:
        first = definition.body[0].lineno - 1
        if lines[first][: definition.body[0].col_offset].strip():  # It shares the `def` line.
            body = "\n".join(map(ast.unparse, definition.body))
        else:
            while lines[first - 1].lstrip().startswith("#"):
                first -= 1
            body = textwrap.dedent("".join(lines[first : definition.end_lineno])).rstrip()
    return f"def {name}({ast.unparse(definition.args)}):\n{textwrap.indent(body, '    ')}"


def whole_source(function: Callable[..., Any]) -> tuple[str, Definition] | None:
    """Its `def` with any decorators, or its `lambda`, and the syntax tree of that."""
    definition, lines = _find(function)
    return None if definition is None else (text_of(definition, lines), definition)


def text_of(definition: Definition, lines: list[str]) -> str:
    """With its comments, if it has whole lines to itself."""
    if isinstance(definition, ast.Lambda) or definition.col_offset:
        return ast.unparse(definition)
    first = min([definition.lineno, *(one.lineno for one in definition.decorator_list)])
    return "\n".join(line.rstrip("\r\n") for line in lines[first - 1 : definition.end_lineno])


def _find(function: Callable[..., Any]) -> tuple[Definition | None, list[str]]:
    """A function's syntax tree and the lines of its file or cell, if they are kept."""
    try:
        code = inspect.unwrap(function).__code__
        lines = inspect.findsource(code)[0]
        tree = ast.parse("".join(lines))
    except (AttributeError, OSError, SyntaxError, TypeError):
        return None, []
    # Several lambdas may share a line, so the right one is known by where its code lies.
    places = [(line, start) for line, _, start, end in code.co_positions() if line and start != end]

    def is_it(node: Definition) -> bool:
        if isinstance(node, ast.FunctionDef):
            first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            return (node.name, first) == (code.co_name, code.co_firstlineno)
        start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        is_here = (code.co_name, code.co_firstlineno) == ("<lambda>", node.lineno)
        return is_here and all(start <= place < end for place in places)

    found = [node for node in ast.walk(tree) if isinstance(node, Definition) and is_it(node)]
    return (found[-1] if found else None), lines


def _steps(definition: Definition) -> list[str]:
    body = definition.body if isinstance(definition, ast.FunctionDef) else [definition.body]
    return list(map(ast.dump, body))


def _has_a_gap(code: ast.AST | None) -> bool:
    return any(not isinstance(gap, ast.Expr) or not below for gap, below in _gaps(code))


def _gaps(definition: ast.AST | None) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    """Each statement with a `...` of its own, and the statements below it in its block."""
    for node in ast.walk(definition) if definition else ():
        for block in (getattr(node, part, None) for part in ("body", "orelse", "finalbody")):
            if isinstance(block, list):
                yield from ((s, block[at + 1 :]) for at, s in enumerate(block) if _has_dots(s))


def _has_dots(node: ast.AST) -> bool:
    if isinstance(node, ast.Subscript):  # As in NumPy's `table[..., 0]`.
        return False
    inside = (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.stmt))
    return (isinstance(node, ast.Constant) and node.value is ...) or any(map(_has_dots, inside))


def _is_open(gap: ast.stmt, below: list[ast.stmt]) -> bool:
    """Whether no code below a `...` takes its place."""
    if isinstance(gap, ast.Expr | ast.Return):
        return not below
    return not _assigned(gap) or _assigned(gap) not in map(_assigned, below[:1])


def _assigned(statement: ast.stmt) -> list[str]:
    return list(map(ast.unparse, statement.targets)) if isinstance(statement, ast.Assign) else []
