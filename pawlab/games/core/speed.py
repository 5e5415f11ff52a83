"""What both games do for speed alone. A bot's every move makes a step and a view."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def quickly(frozen: Callable[P, T]) -> Callable[P, T]:
    """A frozen dataclass's constructor, for keywords only. Its own sets each field in turn."""
    kind: Any = frozen

    def make(*_: Any, **fields: Any) -> T:
        made: T = object.__new__(kind)
        object.__setattr__(made, "__dict__", fields)
        return made

    return make
