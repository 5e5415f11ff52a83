"""ipycanvas imports Pillow at once, for calls that we never make. A browser's Python has none."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from types import ModuleType


@contextmanager
def pillow_or_a_stand_in() -> Iterator[None]:
    if "PIL" in sys.modules or PathFinder.find_spec("PIL"):
        yield
        return
    sys.modules["PIL"] = stand_in = ModuleType("PIL")
    vars(stand_in)["Image"] = None
    try:
        yield
    finally:
        del sys.modules["PIL"]
