"""The three kinds of live code, each as what it reads, what it makes, and a way to run it."""

import ast
import inspect
import re
from collections.abc import Callable, Collection
from functools import partial
from types import CodeType
from typing import Any, NamedTuple

from pawlab.hosts.ipython import keep_source
from pawlab.notebook.cells.inputs import Inputs, made_by
from pawlab.support.errors import OptionError
from pawlab.support.notebooks import running_code
from pawlab.support.words import brief
from pawlab.widgets.live.followed import FollowedBoard
from pawlab.widgets.live.paint import marks_for
from pawlab.widgets.live.run import Run
from pawlab.workbook.documents import tag

Function = Callable[..., object]
_ONLY_PYTHON = "A live cell holds only Python. Put a line with `%` or `!` in another cell."


class Code(NamedTuple):
    work: Callable[[Any], object]
    source: str
    """Code that reads what the work does. It also decides the luck."""
    names: dict[str, Any]
    made: Collection[str] = ()
    table: FollowedBoard | None = None
    only_paints: bool = False

    def inputs(self) -> Inputs:
        return Inputs(self.source, self.names)


class _Stores(dict[str, Any]):
    """A cell's assignments, as calls. So a run that a click held inside NumPy first makes way."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def __setitem__(self, name: str, value: object) -> None:
        self._names[name] = value

    def __delitem__(self, name: str) -> None:
        del self._names[name]


def cell(source: str, names: dict[str, Any]) -> Code:
    source = f"\n{source}"  # The first line was %%live.
    file = f"<live cell {tag(source)}>"
    keep_source(file, source)
    try:
        start, end = _compiled(source, file)
    except SyntaxError as error:  # It shows in place like any other, so that the board stays.
        if (error.text or "").lstrip().startswith(("%", "!")):
            raise OptionError(_ONLY_PYTHON) from None
        words = (word for word in re.findall(r"\w+", source) if word in names)
        return Code(partial(_fail, error.with_traceback(None)), "\n".join(words), names)

    def work(run: Run) -> None:
        exec(start, names, _Stores(names))
        run.show(eval(end, names))

    return Code(work, source, names, made_by(source))


def _fail(error: Exception, run: Run) -> None:
    raise error


def _compiled(source: str, file: str) -> tuple[CodeType, CodeType]:
    """A cell's steps, and then the value that it shows."""
    tree = ast.parse(source, file)
    last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
    shown = ast.Expression(last.value if isinstance(last, ast.Expr) else ast.Constant(None))
    tree.body = tree.body[:-1] if isinstance(last, ast.Expr) else tree.body
    return compile(tree, file, "exec"), compile(ast.fix_missing_locations(shown), file, "eval")


def watching(table: FollowedBoard, function: object) -> Code:
    def work(run: Run, at: FollowedBoard, watch: Function) -> None:
        run.show(watch(at._live_view()))

    return _calling(table, _checked("watch", function, "view"), work)


def painting(table: FollowedBoard, function: object) -> Code:
    def work(run: Run, at: FollowedBoard, paint: Function) -> None:
        view = at._live_view()
        run.marks[at] = None  # If it fails, no older marks may pass for its own.
        if not view.is_over:
            run.marks[at] = marks_for(paint, view)

    code = _calling(table, _checked("paint", function, "view", "spot"), work)
    return code._replace(only_paints=True)


def _calling(
    table: FollowedBoard, function: Function, work: Callable[[Run, Any, Any], None]
) -> Code:
    """It goes on with the table, and the function, that running their own cells again makes."""
    names, name = getattr(function, "__globals__", {}), getattr(function, "__name__", "")
    is_named = names.get(name) is function and name not in made_by(running_code())
    reads = name if is_named else "\n".join(sorted(Inputs.named(function, names).read))

    def call(run: Run) -> None:
        work(run, table._latest(), names.get(name, function) if is_named else function)

    return Code(call, reads, names, table=table)


def _checked(method: str, function: Any, *arguments: str) -> Function:
    head = f"def my_function({', '.join(arguments)}):"
    if not callable(function):
        raise OptionError(
            f"{method} needs a function, not {brief(function)}: write `{head}`, and then "
            f"`table.{method}(my_function)`, with no brackets after its name."
        )
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        given = " and ".join(f"a {argument}" for argument in arguments)
        raise OptionError(f"{method} gives your function {given}: begin it as `{head}`") from None
    except ValueError:  # One of Python's own, such as print, may not say what it takes.
        pass
    return function  # type: ignore[no-any-return]
