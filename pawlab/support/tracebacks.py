"""Tracebacks cut down to the lines that a learner wrote."""

import contextlib
import io
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

_LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
_STANDARD_LIBRARY = Path(traceback.__file__).parent
_others_code = {Path(__file__).parents[1], _STANDARD_LIBRARY}


def not_the_learners(folder: Path) -> None:
    """The code in a lesson's folder counts as pawlab's."""
    _others_code.add(folder)


def is_learners(frame: traceback.FrameSummary) -> bool:
    path = Path(frame.filename)
    return _others_code.isdisjoint(path.parents) and _LIBRARY_FOLDERS.isdisjoint(path.parts)


def learner_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The learner's own code on the way to an error and to its cause, outermost first."""
    frames = traceback.extract_tb(error.__traceback__)
    if error.__cause__ is not None:
        frames.extend(traceback.extract_tb(error.__cause__.__traceback__))
    return list(filter(is_learners, frames))


def learner_lines(error: BaseException) -> list[str]:
    return list(map(describe_frame, learner_frames(error)))


def is_in_a_function(frame: traceback.FrameSummary) -> bool:
    return not frame.name.startswith(("<module>", "<cell line"))  # The second is IPython 7's.


def describe_frame(frame: traceback.FrameSummary) -> str:
    where = f" of {frame.name}" if is_in_a_function(frame) else ""
    return f"At line {frame.lineno}{where}:  {frame.line or ''}".rstrip()


def at_return(function: Callable[[Any], Any], argument: Any, answer: Any) -> TracebackType | None:
    """A traceback for the line at which a function gave a bad answer, found by calling it again.

    If it answers differently this time, the traceback points at its first line instead.
    """
    returns: list[FrameType] = []

    def watch(frame: FrameType, event: str, value: object) -> None:
        if event == "return":
            returns[:] = [frame]

    profiler = sys.getprofile()
    with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
        sys.setprofile(watch)
        try:
            again = function(argument)
        finally:
            sys.setprofile(profiler if callable(profiler) else None)
        frame = returns[0]
        if repr(again) == repr(answer):
            return TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
        return TracebackType(None, frame, 0, frame.f_code.co_firstlineno)
    return None
