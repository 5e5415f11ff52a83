"""What a beginner reads in Shift+Tab and `help`."""

import inspect
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

_Documented = TypeVar("_Documented", bound=Callable[..., Any])
_ARGS = re.compile(r"\n\nArgs:((?:\n    .*)+)|(?=\n\n\w+:\n)|\Z")
"""A docstring's list of arguments, or else the place for one."""
_ARGUMENT = re.compile(r"\n    (\w+):.*(?:\n        .*)*")


def args_from(*sources: object) -> Callable[[_Documented], _Documented]:
    """Decorator: an argument that the docstring leaves out is explained as a source explains it.

    A source is a function or a class, or a text that is written as a docstring is.
    """

    def fill_in(thing: _Documented) -> _Documented:
        lines: dict[str, str] = {}
        for source in (*sources, thing):
            text = inspect.cleandoc(source if isinstance(source, str) else source.__doc__ or "")
            section = next(_ARGS.finditer(text))[1] or ""
            lines |= {line[1]: line[0] for line in _ARGUMENT.finditer(section)}
        if thing.__doc__ and lines:  # `python -OO` drops docstrings.
            args = "".join(lines.get(name, "") for name in inspect.signature(thing).parameters)
            thing.__doc__ = _ARGS.sub(lambda _: f"\n\nArgs:{args}", text, count=1)
        return thing

    return fill_in


def hide_annotations(things: Iterable[object]) -> None:
    """Show these functions, and these classes' methods, with only their names and defaults.

    Spelled out, the types of `simulate` fill 400 characters. Type checkers still read them.
    """
    for thing in things:
        members = inspect.getmembers(thing) if isinstance(thing, type) else [("", thing)]
        for _, member in members:
            if inspect.isfunction(member) and member.__module__.startswith("pawlab."):
                _hide(member)


def without_annotations(kind: _Documented) -> _Documented:
    """Decorator, for a public class whose objects a learner can get without ever naming it."""
    hide_annotations([kind])
    return kind


def _hide(function: Any) -> None:
    full = inspect.signature(function)
    plain = [parameter.replace(annotation=full.empty) for parameter in full.parameters.values()]
    function.__signature__ = inspect.Signature(plain)
