"""The pace that the teacher has set. It outlasts a restart, but not the lesson."""

import contextlib
import secrets
import time
from collections.abc import Callable

from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.live.database import Database
from pawlab.workbook.documents import Fields
from pawlab.workbook.syncing.pacing import PACE

LASTS = 45 * 60
"""Seconds from her last change. She may forget it, and even leave her page open all night."""
CALL_LASTS = 120
"""Long enough for a page that is still loading."""

_SETTING, _VERSION = "pace", 1
_FREE: Fields = {"is_paused": False, "limit": None, "call": None}
_STORED = PACE | {"version": range(1, _VERSION + 1), "changed": int, "called": int}


class Pace:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.clock: Callable[[], float] = time.time
        stored = database.setting(_SETTING)
        never = _FREE | {"changed": 0, "called": 0}
        self._kept: Fields = stored if fits(stored, _STORED) else never

    @property
    def now(self) -> Fields:
        """As learners get it."""
        if self._seconds_since("changed") >= LASTS:
            return _FREE
        is_calling = self._seconds_since("called") < CALL_LASTS
        return {name: self._kept[name] for name in PACE} | ({} if is_calling else {"call": None})

    @property
    def minutes_left(self) -> int:
        return max(0, round((LASTS - self._seconds_since("changed")) / 60))

    def pause(self, is_paused: bool) -> None:
        self._change(is_paused=is_paused)

    def limit(self, last: Fields | None) -> None:
        call = self.now["call"]
        self._change(limit=last, call=None if _is_beyond(call, last) else call)

    def bring(self, step: Fields) -> None:
        """A limit moves on, if it must."""
        limit = step if _is_beyond(step, self.now["limit"]) else self.now["limit"]
        call = step | {"id": secrets.token_hex(8)}
        self._change(call=call, called=int(self.clock()), limit=limit)

    def _seconds_since(self, event: str) -> float:
        """A clock that is put back must not hold a class for longer."""
        return abs(self.clock() - int(self._kept[event]))

    def _change(self, **changes: object) -> None:
        self._kept |= self.now | {"version": _VERSION, "changed": int(self.clock())} | changes
        # Her page tells of a full disk, which must not keep a class paused.
        with contextlib.suppress(FileError):
            self._database.keep(**{_SETTING: self._kept})


def _is_beyond(step: Fields | None, limit: Fields | None) -> bool:
    return bool(
        step and limit and step["lesson"] == limit["lesson"] and step["number"] > limit["number"]
    )
