"""What both games do for speed alone. A bot's every move makes a view."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from pawlab.support.frozen import FrozenDict

T = TypeVar("T")
SetUp = Callable[[Mapping[str, Any], int], T]


def draft_of(frozen: type) -> Callable[[], Any]:
    """A blank of a frozen dataclass, to fill in. Setting its `__class__` then freezes it.

    That is several times as fast as the dataclass's own constructor.
    """
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    draft: Callable[[], Any] = type(frozen)("Draft", (frozen,), plain)
    return draft


def when_read(frozen: type, **fields: Callable[[Any], Any]) -> None:
    """Let a draft leave these fields out. Each is then worked out when it is first read."""
    for name, work_out in fields.items():
        setattr(frozen, name, _LateField(name, work_out))


class _LateField:
    def __init__(self, name: str, work_out: Callable[[Any], Any]) -> None:
        self._name, self._work_out = name, work_out

    def __get__(self, thing: Any, kind: type | None = None) -> Any:
        if thing is None:
            return self
        value = thing.__dict__[self._name] = self._work_out(thing)
        return value


def frozen_options(checked: Mapping[str, Any]) -> FrozenDict[str, Any]:
    """So that they are not checked again for every game."""
    return FrozenDict({k: tuple(it) if isinstance(it, list) else it for k, it in checked.items()})


def once_if_frozen(set_up: SetUp[T]) -> SetUp[T]:
    """Do a game's work on (options, players) once for all the games that share frozen options.

    Only pawlab freezes options, after checking them. A user's might hold True in place of 1.
    """
    kept = lru_cache(maxsize=16)(set_up)

    def quick(options: Mapping[str, Any], players: int) -> T:
        return kept(options, players) if type(options) is FrozenDict else set_up(options, players)

    return quick
