"""Which step each learner is on, and for how long. None of it is stored."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from pawlab.workbook.documents import Fields

HERE_FOR = 15
"""Seconds of silence, after which a learner is not connected."""

_FORGOTTEN_AFTER = 600
_MOST_TABS = 8


@dataclass
class Stay:
    """Its seconds count only while the learner is connected, and the class is not paused."""

    place: Fields
    arrived: float
    heard: float
    seconds: float = 0
    free_seconds: float = 0
    """Those in which the teacher would have let them go on."""
    error_seconds: float = 0

    def is_at(self, place: Fields) -> bool:
        return all(self.place[name] == place[name] for name in ("lesson", "step"))


class Whereabouts:
    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self._stays: dict[int, dict[str, Stay]] = {}
        """By learner and tab."""

    def note(self, learner: int, place: Fields, pace: Fields) -> None:
        now, tab = self.clock(), place["tab"]
        tabs = list(self._stays.get(learner, {}).items())[-_MOST_TABS:]
        stays = {name: stay for name, stay in tabs if now - stay.heard < _FORGOTTEN_AFTER}
        # A page that is loaded again is a new tab, on the same step.
        earlier = [stays.pop(tab)] if tab in stays else reversed(stays.values())
        stay = next((replace(one) for one in earlier if one.is_at(place)), Stay(place, now, now))
        passed = 0 if pace["is_paused"] else min(now - stay.heard, HERE_FOR)
        stay.seconds += passed
        stay.free_seconds += 0 if pace["limit"] and stay.is_at(pace["limit"]) else passed
        stay.error_seconds = stay.error_seconds + passed if stay.place["has_error"] else 0
        stay.place, stay.heard = place, now
        self._stays[learner] = stays | {tab: stay}

    def of(self, learner: int) -> Stay | None:
        """Of several open tabs, the one in which they last turned to a step."""
        now, stays = self.clock(), reversed(self._stays.get(learner, {}).values())
        here = [stay for stay in stays if now - stay.heard < HERE_FOR]
        return max(here, key=lambda stay: stay.arrived, default=None)
