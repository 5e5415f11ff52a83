"""Questions that are answered with a function, which is run."""

import ast
import dis
import functools
import inspect
import io
import random
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from types import FrameType, FunctionType
from typing import Any

from pawlab.course.question_types import Marked, Verdict
from pawlab.support.errors import PawlabError
from pawlab.support.tracebacks import describe_frame, is_in_a_function, learner_frames
from pawlab.support.words import brief, counted

MOST_LINES_RUN = 5_000_000
"""Of the learner's own code, in one call."""
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
_FILL_IN = "Replace the `...` in your function with your own code, then run the cell again."


class _Endless(BaseException):
    """Not an Exception, so that neither the learner's code nor a Bot catches it."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Coding(Marked):
    """A bot, a memory or a simulation."""

    judge: Callable[[Callable[..., Any]], str | None]
    """Runs a function. Returns None if it is right, else a misconception's name or a sentence."""

    def _worked_out(self, answer: Any) -> Any:
        return answer

    def _mark(self, given: Any) -> Verdict:
        if not isinstance(given, FunctionType):
            return Verdict(
                "unreadable",
                f"I need the function itself, not {_described(given)}: "
                "give its name, with no quotes and no brackets after it.",
            )
        if is_unwritten(given):
            return Verdict("blank", _FILL_IN)
        verdict = self._wrong_arguments(given) or self._run(given)
        # A `...` on a line of its own may be a gap, or only left over above working code.
        if verdict.result != "right" and any(map(_is_gap, _nodes(given))):
            return Verdict("blank", f"{_FILL_IN} If it is written, delete the three dots.")
        return verdict

    def _wrong_arguments(self, function: FunctionType) -> Verdict | None:
        names = list(inspect.signature(self.answer).parameters)
        try:
            inspect.signature(function).bind(*names)
        except TypeError:
            return Verdict(
                "error",
                f"Your function must take {counted(len(names), 'argument')}: start it with "
                f"`def {self.answer.__name__}({', '.join(names)}):`.",
            )
        return None

    def _run(self, function: FunctionType) -> Verdict:
        try:
            with _same_luck(), redirect_stdout(io.StringIO()):
                problem = self.judge(_stoppable(function))
        except _Endless:
            return Verdict("error", "It ran so long that I stopped it. Can every loop in it end?")
        except (Exception, SystemExit) as error:
            return _explained(error)
        if problem is None:
            return Verdict("right", self.praise)
        known = (m._verdict() for m in self.mistakes if m.misconception == problem)
        return next(known, Verdict("wrong", problem))

    def _reveal(self) -> str:
        """The right function's source, without the annotations that a learner has not met."""
        source = textwrap.dedent(inspect.getsource(self.answer))
        definition: Any = ast.parse(source).body[0]
        body = source.splitlines()[definition.body[0].lineno - 1 :]
        names = ", ".join(inspect.signature(self.answer).parameters)
        return "\n".join([f"def {self.answer.__name__}({names}):", *body])


def is_unwritten(function: FunctionType) -> bool:
    """Whether a function has no body yet, or a `...` where a value belongs."""
    if all(
        step.opname in _DOES_NOTHING and (step.opname == "RESUME" or step.argval in (None, ...))
        for step in dis.get_instructions(function)
    ):
        return True
    return any(
        _is_dots(child)
        for node in _nodes(function)
        if not isinstance(node, ast.Expr | ast.Subscript | ast.Tuple)
        for child in ast.iter_child_nodes(node)
    )


def _nodes(function: FunctionType) -> Iterator[ast.AST]:
    try:
        return ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function))))
    except (OSError, SyntaxError):
        return iter(())


def _is_dots(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...


def _is_gap(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and _is_dots(node.value)


def _described(value: object) -> str:
    return "a built-in" if callable(value) else brief(value)


def _explained(error: BaseException) -> Verdict:
    innermost = learner_frames(error)[-1:]
    inside = [describe_frame(frame) for frame in innermost if is_in_a_function(frame)]
    first_line = str(error).partition("\n")[0][:400]
    if not isinstance(error, PawlabError):
        first_line = f"{type(error).__name__}: {first_line}"
    opening = "That happens to every programmer." if inside else "Look at what it returns."
    return Verdict("error", f"{opening} Python says:", code="\n".join([*inside, first_line]))


@contextmanager
def _same_luck() -> Iterator[None]:
    """The same function gets the same verdict, and the notebook's own luck is left alone."""
    state = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(state)


def _stoppable(function: FunctionType) -> Callable[..., Any]:
    """The function, stopped by counting its lines: that needs no thread and no clock."""
    file = function.__code__.co_filename
    lines_left = 0

    def count(frame: FrameType, event: str, arg: object) -> Any:
        nonlocal lines_left
        lines_left -= 1
        if lines_left < 0:
            raise _Endless
        return count

    def enter(frame: FrameType, event: str, arg: object) -> Any:
        return count if frame.f_code.co_filename == file else None

    @functools.wraps(function)
    def stoppable(*args: Any, **kwargs: Any) -> Any:
        nonlocal lines_left
        lines_left, earlier = MOST_LINES_RUN, sys.gettrace()
        sys.settrace(enter)
        try:
            return function(*args, **kwargs)
        finally:
            sys.settrace(earlier)

    return stoppable
