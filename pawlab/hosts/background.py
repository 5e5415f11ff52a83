"""Running Python beside the clicks: on a thread, or in a browser by switching stacks."""

import asyncio
import importlib
import sys
import threading
import time
from collections.abc import Callable

from pawlab.support.hosts import is_browser
from pawlab.support.notebooks import shell

SLICE = 0.012 if is_browser() else 0.004
"""Seconds of work between pauses."""
_TIMER = 0.003
"""Pyodide uses no timer for a shorter wait, and goes on ahead of the messages that have come."""


def has_background() -> bool:
    """A plain program has no clicks to make way for."""
    return hasattr(shell(), "kernel")


def start(work: Callable[[], None], seconds: float) -> None:
    """Call `work` in the background, after a wait."""
    if is_browser():
        asyncio.get_event_loop().call_later(seconds, work)
    else:
        timer = threading.Timer(seconds, work)
        timer.daemon = True
        timer.start()


def can_pause() -> bool:
    """In a browser it takes JavaScript Promise Integration, which Chrome has had since 137."""
    return not is_browser() or bool(importlib.import_module("pyodide.ffi").can_run_sync())


def pause(seconds: float) -> None:
    """From the background, let the kernel deal with what has come in."""
    if not is_browser():
        time.sleep(seconds)
    elif can_pause():
        tracer = sys.gettrace()
        sys.settrace(None)  # Its tasks share one tracer, which would slow the others.
        try:
            importlib.import_module("pyodide.ffi").run_sync(asyncio.sleep(max(seconds, _TIMER)))
        finally:
            sys.settrace(tracer)


def memory_in_use() -> int:
    """In bytes. Counting each allocation would make a simulation several times slower."""
    if is_browser():
        return int(importlib.import_module("pyodide_js")._module.HEAPU8.length)
    return int(importlib.import_module("psutil").Process().memory_info().rss)
