"""Every name that the class has had, so that none is shown once its owner is renamed or gone.

Only digests are stored, since Delete for good must leave no name to read.
"""

import contextlib
import hashlib
import secrets

from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.live.room import Room
from pawlab.teacher.report.name_search import Known, parts_of

_SETTING, _VERSION = "past_names", 1
_SHAPE = {"version": range(1, _VERSION + 1), "salt": str, "digests": [str], "lengths": [int]}


class PastNames:
    def __init__(self, room: Room) -> None:
        self._room = room
        stored = room.database.setting(_SETTING)
        if not fits(stored, _SHAPE):
            stored = {"salt": secrets.token_hex(16), "digests": [], "lengths": []}
        self._salt: str = stored["salt"]
        self._digests: set[str] = set(stored["digests"])
        self._lengths: set[int] = set(stored["lengths"])
        self._is_saved = True
        self._note_change(0, None)
        room.watchers.append(self._note_change)

    @property
    def known(self) -> Known:
        return Known(self, frozenset(self._lengths))

    def __contains__(self, part: object) -> bool:
        return self._digest(part) in self._digests

    def _digest(self, part: object) -> str:
        return hashlib.blake2b(ascii((self._salt, part)).encode(), digest_size=8).hexdigest()

    def _note_change(self, _: int, lesson: str | None) -> None:
        names = [one.name for one in self._room.register.everyone()] if lesson is None else []
        if new := [part for name in names for part in parts_of(name) if part not in self]:
            self._digests.update(map(self._digest, new))
            self._lengths.update(map(len, new))
            self._is_saved = False
        if not self._is_saved:
            lists = {"digests": sorted(self._digests), "lengths": sorted(self._lengths)}
            # The teacher's page tells of a full disk, and the next change tries again.
            with contextlib.suppress(FileError):
                whole = {"version": _VERSION, "salt": self._salt} | lists
                self._room.database.keep(**{_SETTING: whole})
                self._is_saved = True
