"""Signatures that a beginner can read in Shift+Tab and `help`."""

import inspect
from collections.abc import Iterable
from typing import Any


def hide_annotations(things: Iterable[object]) -> None:
    """Show these functions, and these classes' methods, with only their names and defaults.

    Spelled out, the types of `simulate` fill 400 characters. Type checkers still read them.
    """
    for thing in things:
        members = inspect.getmembers(thing) if isinstance(thing, type) else [("", thing)]
        for _, member in members:
            if inspect.isfunction(member) and member.__module__.startswith("pawlab."):
                _hide(member)


def _hide(function: Any) -> None:
    full = inspect.signature(function)
    plain = [parameter.replace(annotation=full.empty) for parameter in full.parameters.values()]
    function.__signature__ = inspect.Signature(plain)
