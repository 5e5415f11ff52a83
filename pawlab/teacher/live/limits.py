"""How often something may be asked, or a code may be wrong."""

import time
from collections.abc import Callable, Hashable

from pawlab.workbook.syncing.protocol import RefusalError

_MOST_REMEMBERED = 5000
_BUSY = "That is too much at once. Wait a moment, and try again."
_GUESSING = "Too many wrong codes. Wait a minute, and try again."


class Allowance:
    """Each asker may have `burst` at once, and gets `each_second` back."""

    def __init__(self, burst: int, each_second: float) -> None:
        self._burst, self._each_second = burst, each_second
        self._left: dict[Hashable, tuple[float, float]] = {}
        self.clock: Callable[[], float] = time.monotonic

    def has_one(self, asker: Hashable) -> bool:
        return self._now_left(asker) >= 1

    def spend(self, asker: Hashable) -> None:
        left = self._now_left(asker) - 1
        self._left.pop(asker, None)
        self._left[asker] = left, self.clock()
        if len(self._left) > _MOST_REMEMBERED:
            del self._left[next(iter(self._left))]

    def take(self, asker: Hashable) -> None:
        if not self.has_one(asker):
            raise RefusalError(429, "busy", _BUSY)
        self.spend(asker)

    def _now_left(self, asker: Hashable) -> float:
        left, then = self._left.get(asker, (self._burst, self.clock()))
        return min(self._burst, left + (self.clock() - then) * self._each_second)


class Guesses:
    """Wrong codes of one kind.

    A person is stopped at their own form, long before they use up what their address may have,
    so a class behind one router goes on. A program that invents forms meets the other two limits.
    """

    def __init__(self) -> None:
        self.limits = Allowance(5, 1 / 20), Allowance(300, 2), Allowance(600, 5)

    def allow(self, form: str, address: str) -> None:
        """Call it before the code is looked at, or a refusal would still say that it was wrong."""
        if not all(map(Allowance.has_one, self.limits, (form, address, "everyone"))):
            raise RefusalError(429, "guessing", _GUESSING)

    def count(self, form: str, address: str) -> None:
        for limit, who in zip(self.limits, (form, address, "everyone"), strict=True):
            limit.spend(who)
