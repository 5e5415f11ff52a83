"""Patches of Python itself, for running a tournament's entries."""

import builtins
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from pawlab.support.attributes import replaced


@contextmanager
def exits_raised() -> Iterator[None]:
    """Each way of leaving raises SystemExit. In a notebook, `exit()` would end the kernel."""
    with (
        replaced(os, "_exit", _exit),
        replaced(builtins, "exit", _exit),
        replaced(builtins, "quit", _exit),
    ):
        yield


def _exit(code: object = None) -> None:
    raise SystemExit(code)


def new_module(name: str) -> ModuleType:
    """It is listed as imported, since a dataclass looks up its own module."""
    sys.modules[name] = module = ModuleType(name)
    return module
