"""The kernel's tables, for those who must not load a board to find that there is none."""

from typing import TYPE_CHECKING, Any, TypeGuard
from weakref import WeakSet

from pawlab.support.lazy import is_instance

if TYPE_CHECKING:
    from pawlab.widgets.live.followed import FollowedBoard

TABLES: "WeakSet[Any]" = WeakSet()
"""Awake or asleep."""


def is_table(value: object) -> "TypeGuard[FollowedBoard]":
    return is_instance(value, "pawlab.widgets.live.followed.FollowedBoard")
