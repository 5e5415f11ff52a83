"""The variable that a cell gave to a function, so that what the function made can follow it."""

import ast
from collections.abc import Callable
from typing import Any

from pawlab.course.outline import parsed
from pawlab.support.notebooks import running_code, shell


def first_argument(function: str, given: object, makers: tuple[str, ...]) -> Callable[[], Any]:
    """A way to ask what the running cell would now give to its one call of `function`.

    Asking must change nothing. So where the argument calls anything but the `makers`, or the
    cell's code does not show where `given` came from, the answer is always `given`.
    """
    nodes = ast.walk(parsed(running_code()) or ast.Pass())
    calls = [node for node in nodes if isinstance(node, ast.Call) and _called(node) == function]
    if len(calls) != 1:
        return lambda: given
    argument = next(iter([*calls[0].args, *(word.value for word in calls[0].keywords)]), None)
    if argument is None or not all(_is_harmless(node, makers) for node in ast.walk(argument)):
        return lambda: given
    code, names = compile(ast.Expression(argument), "<argument>", "eval"), shell().user_ns

    def now() -> Any:
        return eval(code, names)

    try:
        return now if now() == given else lambda: given
    except Exception:  # The call is inside a function, whose variables are its own.
        return lambda: given


def _called(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]


def _is_harmless(node: ast.AST, makers: tuple[str, ...]) -> bool:
    if isinstance(node, ast.Call):
        return _called(node) in makers
    return not isinstance(node, ast.NamedExpr | ast.Await)
