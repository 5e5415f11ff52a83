"""Where a learner is, and the pace that their teacher sets. Both ride on `class/sync`."""

import re
import secrets
import time
from collections.abc import Callable

from pawlab.support.shapes import fits
from pawlab.workbook.documents import Fields
from pawlab.workbook.syncing.protocol import LESSON_FOLDER

LEASE = 30
"""Seconds for which one reply of the server holds a learner."""
LONGEST_TEXT = 200

TEXT = re.compile(f"(?s).{{0,{LONGEST_TEXT}}}")
_NOTHING = type(None)
_STEP = {"step": TEXT, "number": range(10**4), "name": TEXT}
PLACE = _STEP | {"tab": TEXT, "lesson": LESSON_FOLDER, "has_error": bool}
TARGET = _STEP | {"lesson": LESSON_FOLDER, "title": TEXT, "path": str, "later": [TEXT]}
"""`later` has the ids of the steps after it, by which an edition that lacks it finds its place."""
PACE = {"is_paused": bool, "limit": (TARGET, _NOTHING), "call": (TARGET | {"id": str}, _NOTHING)}

_RENEW_EVERY = 10
_PAGE_IS_GONE = 90
"""JupyterLab keeps a kernel running when its page is closed."""


class Pacing:
    """A kernel's side of it."""

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.watchers: list[Callable[[], None]] = []
        """Each has the page ask again, which renews its lease and shows that it is still open."""
        self._tab = secrets.token_hex(4)
        self._place: Fields | None = None
        self._pace: Fields | None = None
        self._noted = self._heard = self._told = -float("inf")

    def note_place(self, place: Fields) -> bool:
        """Returns whether it is news."""
        before, self._noted = self.place, self.clock()
        texts = {name: it[:LONGEST_TEXT] for name, it in place.items() if isinstance(it, str)}
        whole = place | texts | {"tab": self._tab}
        self._place = {name: whole[name] for name in PLACE} if fits(whole, PLACE) else None
        return self._place != before

    @property
    def place(self) -> Fields | None:
        return self._place if self.clock() - self._noted < _PAGE_IS_GONE else None

    def hear(self, pace: object) -> None:
        """From a reply. An older server sends none."""
        before, self._heard = self._pace, self.clock()
        self._pace = pace if isinstance(pace, dict) and fits(pace, PACE) else None
        if self._pace != before or self._heard - self._told >= _RENEW_EVERY:
            self._told = self._heard
            for watcher in tuple(self.watchers):
                watcher()

    @property
    def pace(self) -> Fields | None:
        """With the `seconds` that are left, after which the page frees its learner unasked."""
        left = self._heard + LEASE - self.clock()
        return self._pace | {"seconds": left} if self._pace and left > 0 else None
