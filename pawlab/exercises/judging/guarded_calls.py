"""Calling a learner's function so that it always ends, and leaves no trace in the notebook.

A browser's kernel has no threads or signals, so the function is watched with `sys.settrace`.
One operation that never returns to Python, such as `9 ** 9 ** 99`, cannot be stopped.
"""

import dis
import functools
import io
import math
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import islice
from time import monotonic
from traceback import FrameSummary, walk_stack
from types import FrameType
from typing import Any, NoReturn

from pawlab.hosts.ipython import cut_off_from_the_page
from pawlab.support.lazy import np
from pawlab.support.live_code import LIVE
from pawlab.support.luck import luck_put_back
from pawlab.support.tracebacks import describe_frame, is_learners

CALL_SECONDS = 3.0
CHECK_SECONDS = 20.0
"""For all the calls of one check. Both grow with the machine's `slowness`."""
MOST_BYTES = 100_000_000
DEEPEST = 400

TOO_DEEP = "It kept calling itself, so I stopped it. When should it stop and `return`?"
_TOO_LONG = "It ran so long that I stopped it. Can every loop in it end?"
_TOO_SLOW = "I try it many times, and it is so slow that I stopped it. Can it do less work?"
_TOO_BIG = "It kept filling the computer's memory, so I stopped it. Can every loop in it end?"
_ASKS = "It waits for `input`, but nobody can type to it here. Use the function's arguments."
# Counting bytes is slow, and a call that is over this soon cannot have filled much memory.
_UNCOUNTED_SECONDS = 0.005
_MOST_ITEMS = 100_000
_USUAL_SECONDS, _MOST_SLOWNESS = 0.003, 5
# In Python 3.11 `while True: pass` is one jump to itself, which never starts a line.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Stopped(BaseException):
    """Not an Exception, so that a judge or a Bot does not take it for the function's error."""

    def __init__(self, reason: str, where: str) -> None:
        self.reason, self.where = reason, where


@contextmanager
def guarded(function: Callable[..., Any]) -> Iterator[Callable[..., Any]]:
    """The function for one check: silent, with fixed luck, and raising Stopped if it runs away."""
    guard = Guard(function)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        return guard.call(args, kwargs)

    no_output, no_warnings = redirect_stdout(_Discard()), redirect_stderr(_Discard())
    with _same_luck(), no_output, no_warnings, cut_off_from_the_page(guard.refuse_input):
        yield call


@functools.cache
def slowness() -> float:
    """How many times longer than a laptop's this Python takes over work like the guard's own."""

    def seconds() -> float:
        start, seen = monotonic(), dict[tuple[str, int], float]()
        for step in range(10_000):
            seen["line", step % 7] = seen.get(("line", step % 5), 0) + monotonic()
        return monotonic() - start

    return min(max(min(seconds() for _ in range(3)) / _USUAL_SECONDS, 1), _MOST_SLOWNESS)


def is_watching() -> bool:
    """Whether a guarded call is under way."""
    guard = getattr(sys.gettrace(), "__self__", None)
    return isinstance(guard, Guard) and guard.live is LIVE.get()


class Guard:
    next_pause = math.inf
    """When to call `pause`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.call_seconds = CALL_SECONDS * slowness()
        self.uncounted_seconds = _UNCOUNTED_SECONDS * slowness()
        self.check_ends = monotonic() + CHECK_SECONDS * slowness()
        self.stopped: Stopped | None = None
        self.calling = False

    def call(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        self.started, self.depth, self.steps = monotonic(), 0, 0
        self.visits: dict[tuple[str, int], tuple[int, int]] = {}
        """For each function's name and line, the last two steps that ran it."""
        self.bytes_before: int | None = None
        self.import_began: float | None = None
        self.library_ends = self.started + self.call_seconds + 1
        if self.started > self.check_ends:
            raise Stopped(_TOO_SLOW, "")
        tracer, was_counting = sys.gettrace(), tracemalloc.is_tracing()
        self.calling, self.live = True, LIVE.get()
        sys.settrace(self.enter)
        try:
            result = self.function(*args, **kwargs)
            # A generator's code runs as it is read, which must be while it is watched.
            return list(islice(result, _MOST_ITEMS)) if isinstance(result, Iterator) else result
        finally:
            self.calling = False
            sys.settrace(tracer)
            if not was_counting:
                tracemalloc.stop()
            if self.stopped:
                raise self.stopped

    def enter(self, frame: FrameType, event: str, arg: object) -> Any:
        if LIVE.get() is not self.live:  # A browser's tasks share one tracer.
            return None
        if is_learners_file(frame.f_code.co_filename):
            if _JUMP_TO_ITSELF in frame.f_code.co_code:
                frame.f_trace_opcodes = True
            self.depth += 1
            if self.depth > DEEPEST and not self.stopped:
                self.stopped = Stopped(TOO_DEEP, _place(frame.f_back or frame))
            return self.step
        if self.import_began is not None:
            return None
        if frame.f_code.co_name == "_find_and_load":
            self.import_began, self.modules_before = monotonic(), len(sys.modules)
            return self.importing
        if (now := monotonic()) > self.next_pause:
            self.pause(frame)
        if now > self.library_ends:
            # Only now and then, so that the library's own tidying up can run.
            self.library_ends = monotonic() + 1
            self.stop(_TOO_LONG, frame)
            return self.trap(frame)
        return None

    def importing(self, frame: FrameType, event: str, arg: object) -> Any:
        """A library is never stopped half imported, and its loading is not the learner's time."""
        if event == "return" and self.import_began is not None:
            if len(sys.modules) > self.modules_before:
                seconds = monotonic() - self.import_began
                self.started += seconds
                self.library_ends += seconds
                self.check_ends += seconds
            self.import_began = None
        return self.importing

    def step(self, frame: FrameType, event: str, arg: object) -> Any:
        if event == "return":
            self.depth -= 1
        elif event != "exception":
            self.steps += 1
            line = frame.f_code.co_name, frame.f_lineno
            self.visits[line] = self.visits.get(line, (0, 0))[1], self.steps
            if monotonic() > self.next_pause:
                self.pause(frame)
            seconds = monotonic() - self.started
            if seconds > self.call_seconds:
                self.stop(_TOO_LONG, frame)
            elif seconds > self.uncounted_seconds and self.is_too_big():
                self.stop(_TOO_BIG, frame)
            if self.stopped:
                frame.f_trace = self.trap(frame)
                self.throw()
        return self.step

    def pause(self, frame: FrameType) -> None:
        """For a guard whose function must make way for other work."""

    def is_too_big(self) -> bool:
        if self.bytes_before is None:
            tracemalloc.start()
            self.bytes_before = tracemalloc.get_traced_memory()[0]
        return tracemalloc.get_traced_memory()[0] - self.bytes_before > MOST_BYTES

    def stop(self, reason: str, frame: FrameType) -> None:
        self.stopped = self.stopped or Stopped(reason, self.loop(frame))

    def throw(self, *event: object) -> NoReturn:
        assert self.stopped
        raise self.stopped.with_traceback(None)

    def trap(self, frame: FrameType) -> "_Trap":
        trap = _Trap(self.throw)
        trap.guard, trap.frame = self, frame
        return trap

    def loop(self, innermost: FrameType) -> str:
        """The outermost loop that was still going round in the second half of the call."""
        frames = _learners_stack(innermost)
        for frame in reversed(frames):
            repeated = [
                line
                for (name, line), (before_last, _) in self.visits.items()
                if name == frame.f_code.co_name and before_last > self.steps / 2
            ]
            if repeated:
                return _place(frame, min(repeated))
        return _place(frames[0]) if frames else ""

    def refuse_input(self, *args: object) -> NoReturn:
        frames = _learners_stack(sys._getframe())
        self.stopped = self.stopped or Stopped(_ASKS, _place(frames[0]) if frames else "")
        self.throw()


class _Trap(functools.partial[None]):
    """A frame's tracer that turns tracing on again when it is dropped.

    Python ends all tracing, and drops the frame's tracer, when a tracer raises. Without this,
    a loop with a bare `except:` would swallow Stopped and go on unwatched.
    """

    guard: Guard
    frame: FrameType

    def __del__(self) -> None:
        if self.guard.calling:
            sys.settrace(self.guard.enter)
            if is_learners_file(self.frame.f_code.co_filename):
                self.frame.f_trace = self.guard.step


@functools.lru_cache(maxsize=1000)
def is_learners_file(file: str) -> bool:
    return not file.startswith("<frozen") and is_learners(FrameSummary(file, 0, "", line=""))


def _learners_stack(innermost: FrameType) -> list[FrameType]:
    """The learner's frames in the guarded call, innermost first."""
    frames = []
    for frame, _ in walk_stack(innermost):
        if frame.f_code is Guard.call.__code__:
            break
        if is_learners_file(frame.f_code.co_filename):
            frames.append(frame)
    return frames


def _place(frame: FrameType, line: int | None = None) -> str:
    code = frame.f_code
    return describe_frame(FrameSummary(code.co_filename, line or frame.f_lineno, code.co_name))


@contextmanager
def _same_luck() -> Iterator[None]:
    """The same function gets the same verdict, and the notebook's own luck is left alone."""
    numpy_state = np.random.get_state()
    np.random.seed(0)
    try:
        with luck_put_back(0):
            yield
    finally:
        np.random.set_state(numpy_state)


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)
