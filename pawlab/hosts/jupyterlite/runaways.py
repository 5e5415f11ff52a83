"""Interrupt does nothing in a browser, so its kernel stops the commonest runaways by itself."""

import signal
import sys
from collections.abc import Callable
from traceback import walk_stack
from types import FrameType
from typing import Any

from pawlab.support.errors import PawlabError

MOST_BEATS = 10
"""For one call of a bot or a memory, or for printing that is not shown. A beat is a second."""
MOST_WRITES, MOST_CHARACTERS = 5_000, 300_000
"""For one cell or click. Much more would freeze the page, and its Stop button with it."""

_ENDLESS = "It ran so long that I stopped it. Can every loop in it end?"
_HIDDEN = "\nThis prints more than a page can hold, so the rest is not shown.\n"
_PRINTS_ON = "It kept printing, so I stopped it: make every loop end, or take out the print."


class RunawayError(PawlabError):
    """An ordinary error, so that a table can offer another bot in this one's place."""


def stop_runaways(
    ipython: Any, is_learners: Callable[[str], bool], is_guarded: Callable[[], bool]
) -> None:
    """`is_learners` is asked of a file. While `is_guarded`, a check keeps its own time."""
    watch = _Watch(is_learners, is_guarded)
    signal.signal(signal.SIGALRM, watch.beat)  # From heartbeat.js.
    ipython.events.register("pre_execute", watch.start)
    for stream in (sys.stdout, sys.stderr):
        watch.limit(stream)


class _Watch:
    """It counts beats, and not time, so that a closed lid is not taken for a long call."""

    def __init__(self, is_learners: Callable[[str], bool], is_guarded: Callable[[], bool]) -> None:
        self._is_learners, self._is_guarded = is_learners, is_guarded
        self.start()

    def start(self) -> None:
        self._calls: dict[FrameType, int] = {}
        self._writes = self._characters = self._hidden_beats = 0
        self._is_hiding = self._has_just_hidden = False

    def beat(self, _signal: int, innermost: FrameType | None) -> None:
        self._hidden_beats += self._has_just_hidden
        self._has_just_hidden = False
        frames = [frame for frame, _ in walk_stack(innermost)] if innermost else []
        self._calls = {f: self._calls.get(f, 0) + 1 for f in frames if self._is_called(f)}
        # Live code takes its guard off while it makes way for clicks.
        is_paused = any(f.f_globals.get("__name__") == "pawlab.hosts.background" for f in frames)
        is_guarded = is_paused or self._is_guarded()
        if max(self._calls.values(), default=0) > MOST_BEATS and not is_guarded:
            raise RunawayError(_ENDLESS)

    def limit(self, stream: Any) -> None:
        send = stream.write

        def write(text: str) -> int:
            if self._is_hiding:
                self._has_just_hidden = True
                if self._hidden_beats >= MOST_BEATS:
                    self._hidden_beats -= 1  # Whatever reports this may print too.
                    raise RunawayError(_PRINTS_ON)
                return len(text)
            room = MOST_CHARACTERS - self._characters
            self._writes, self._characters = self._writes + 1, self._characters + len(text)
            self._is_hiding = self._writes > MOST_WRITES or len(text) > room
            send(text[:room] + _HIDDEN * self._is_hiding)
            return len(text)

        stream.write = write

    def _is_called(self, frame: FrameType) -> bool:
        """Whether it is a learner's function that pawlab has called."""
        caller = frame.f_back.f_globals.get("__name__", "") if frame.f_back else ""
        return caller.startswith("pawlab.") and self._is_learners(frame.f_code.co_filename)
