"""Stopping an entry's call when its time is up.

A timer's signal looks in now and then, which costs the call nothing. Where there is none, as on
Windows or on a thread, `sys.settrace` does the looking, which slows the call down.
"""

import dis
import functools
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from traceback import FrameSummary, walk_stack
from types import CodeType, FrameType
from typing import Any, NoReturn

from pawlab.games.core.preparation import DONE_ONCE
from pawlab.hosts.ticks import ticking
from pawlab.support.tracebacks import describe_frame, is_learners

_TICK = 0.02
FREE_SECONDS = 180
"""Loading a library or solving the game is not an entry's own time, up to so much in all."""
# In Python 3.11 `while True: pass` is one jump to itself, which never starts a line.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Overtime(BaseException):
    """Not an Exception, so that an entry's `except Exception` lets it by."""


class Stopwatch:
    def __init__(self) -> None:
        self.deadline = math.inf
        self.late_at: str | None = None
        """The line at which the call under way ran out of time, once it has."""
        self._has_timer = False
        self._spare = float(FREE_SECONDS)
        self.is_paused = memoryview(bytearray(1))
        """A byte that another process may be watching."""

    @contextmanager
    def running(self) -> Iterator[None]:
        """Calls that are made inside it are timed by a signal, if there can be one."""
        self._ticked = monotonic()
        try:
            with ticking(self._tick, _TICK) as self._has_timer:
                yield
        finally:
            self._has_timer = False

    def call(self, seconds: float, function: Callable[..., Any], *args: Any) -> Any:
        """Raises Overtime if the function took too long, whatever else it did."""
        tracer = sys.gettrace()
        self.late_at, self.deadline = None, monotonic() + seconds
        try:
            if not self._has_timer:
                sys.settrace(self._enter)
            return function(*args)
        finally:
            deadline, self.deadline = self.deadline, math.inf
            if self.late_at is not None or not self._has_timer:
                sys.settrace(tracer)
            if self.late_at is not None or monotonic() > deadline:
                raise Overtime(self.late_at or "")

    def _tick(self, number: int, frame: FrameType | None) -> None:
        now, before = monotonic(), self._ticked
        stack, self._ticked = _inside_the_call(frame) if self.deadline < math.inf else [], now
        self.is_paused[0] = any(self._is_free(it.f_code) for it in stack)
        if self.is_paused[0]:
            self._credit(now - before)
        elif stack and now > self.deadline:
            # From now on it is traced, so that a bare `except:` cannot keep it going.
            for outer in stack:
                if _is_learners(outer.f_code):
                    outer.f_trace = self._step
            sys.settrace(self._enter)
            self._stop(stack[0])

    def _is_free(self, code: CodeType) -> bool:
        return (code.co_name == "_find_and_load" or id(code) in DONE_ONCE) and self._spare > 0

    def _credit(self, seconds: float) -> None:
        self._spare -= seconds
        self.deadline += seconds

    def _enter(self, frame: FrameType, event: str, arg: object) -> Any:
        code = frame.f_code
        if self.deadline == math.inf:
            return None
        if not self._has_timer and self._is_free(code):
            return self._pause()
        if is_learners_file(code.co_filename):
            frame.f_trace_opcodes = _JUMP_TO_ITSELF in code.co_code
            return self._step
        if self.late_at is None and monotonic() > self.deadline and _learners_frames(frame):
            self._step(frame, event, arg)  # It is stuck in a library.
        return None

    def _pause(self) -> Callable[..., Any]:
        """Stops the clock until the frame that it traces has returned."""
        began, deadline = monotonic(), self.deadline
        self.deadline, self.is_paused[0] = math.inf, True

        def watch(frame: FrameType, event: str, arg: object) -> Any:
            if event == "return":
                self.deadline, self.is_paused[0] = deadline, False
                self._credit(monotonic() - began)
            return watch

        return watch

    def _step(self, frame: FrameType, event: str, arg: object) -> Any:
        if monotonic() > self.deadline and event != "exception":
            frame.f_trace = trap = _Trap(self._stop)
            trap.stopwatch, trap.frame = self, frame
            del trap  # It must be dropped with the frame's tracer.
            self._stop(frame)
        return self._step

    def _stop(self, frame: FrameType, *event: object) -> NoReturn:
        if self.late_at is None:
            self.late_at = next(map(_place, _learners_frames(frame)), "")
        raise Overtime


class _Trap(functools.partial[None]):
    """A frame's tracer that turns tracing on again, which Python ends when a tracer raises."""

    stopwatch: Stopwatch
    frame: FrameType

    def __del__(self) -> None:
        if self.stopwatch.deadline < math.inf:
            sys.settrace(self.stopwatch._enter)
            if _is_learners(self.frame.f_code):
                self.frame.f_trace = self.stopwatch._step


def _inside_the_call(innermost: FrameType | None) -> list[FrameType]:
    frames: list[FrameType] = []
    for frame, _ in walk_stack(innermost) if innermost else ():
        if frame.f_code is Stopwatch.call.__code__:
            return frames
        frames.append(frame)
    return []


def _learners_frames(innermost: FrameType) -> list[FrameType]:
    return [frame for frame in _inside_the_call(innermost) if _is_learners(frame.f_code)]


def _is_learners(code: CodeType) -> bool:
    return is_learners_file(code.co_filename)


@functools.lru_cache(maxsize=1000)
def is_learners_file(file: str) -> bool:
    is_made_up = file.startswith("<frozen")
    return not is_made_up and is_learners(FrameSummary(file, 0, "", line=""))


def _place(frame: FrameType) -> str:
    code = frame.f_code
    lines = (line for start, _, line in code.co_lines() if line and start <= frame.f_lasti)
    line = frame.f_lineno or [code.co_firstlineno, *lines][-1]  # A jump may have no line.
    return describe_frame(FrameSummary(code.co_filename, line, code.co_name))
