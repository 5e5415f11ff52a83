"""The time of a change. A computer's clock may be wrong, so a live class's server corrects it."""

import time

LAST_TIME = 10**15 - 1
_NEAR_ENOUGH = 3000


def now() -> int:
    """By this computer, in milliseconds since 1970."""
    return time.time_ns() // 10**6


class Clock:
    def __init__(self) -> None:
        self.error = 0
        """What to add to this computer's time."""

    def own(self) -> int:
        return now()

    def correct(self, true_time: int) -> bool:
        """Returns whether it was wrong by more than a slow network would explain."""
        is_wrong = abs(true_time - self.now()) > _NEAR_ENOUGH
        self.error = true_time - self.own() if is_wrong else self.error
        return is_wrong

    def now(self) -> int:
        return min(max(1, self.own() + self.error), LAST_TIME)
