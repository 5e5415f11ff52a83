"""A signal that looks in on running code every so often, even in a browser, which has no timer."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from types import FrameType

from pawlab.support.hosts import is_browser


@contextmanager
def ticking(handler: Callable[[int, FrameType | None], None], seconds: float) -> Iterator[bool]:
    """Whether it ticks. It cannot on Windows, on a thread, or in another site's browser kernel."""
    heart = getattr(import_module("js"), "pawlabHeart", None) if is_browser() else None
    has_timer = hasattr(signal, "setitimer") and not is_browser()
    if threading.current_thread() is not threading.main_thread() or not (heart or has_timer):
        yield False
        return
    with ExitStack() as undo:
        undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, handler))
        if heart:  # From heartbeat.js.
            undo.callback(setattr, heart, "beat", heart.beat)
            heart.beat = 1000 * seconds
        else:
            before = signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
            undo.callback(signal.setitimer, signal.ITIMER_REAL, *before)
        yield True
