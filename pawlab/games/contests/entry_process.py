"""The referee's end of an entry's process, which may hang, crash or send anything."""

import mmap
import threading
from typing import Any

from pawlab.games.contests.calls import Answer, Question, shortened, too_long
from pawlab.games.contests.contest import ENDED, ERROR, TOO_LONG, Fault, Source
from pawlab.games.contests.entry_host import load_seconds, packed
from pawlab.games.contests.processes import Child, Gone
from pawlab.games.contests.stopwatch import FREE_SECONDS

_MOST_BYTES = 20_000_000
_LOOK_EVERY, _SLACK = 0.1, 0.3
_GRACE_SECONDS = 4
"""For all of a busy computer's pauses."""
_START_SECONDS = 20
_CRASH_COST, _KILL_COST = 0.5, _GRACE_SECONDS


class EntryProcess:
    def __init__(self, source: Source, seconds: float, is_wiped: bool = False) -> None:
        self.source, self.seconds, self._is_wiped = source, seconds, is_wiped
        self._child: Child | None = None
        self._is_stale = self._is_retired = False
        self._lock = threading.RLock()

    def load(self) -> Any:
        """Start it. The answer is what the file says of its bot and memory, or else a Fault."""
        limit = load_seconds(self.seconds)
        try:
            with self._lock:
                self._start()
            reply = self._read(self._exchange((self.source, self.seconds), limit + _START_SECONDS))
        except Gone:
            reply = self._downfall(limit)
        if type(reply) is Fault:
            self.close()
        return reply

    def _start(self) -> None:
        self._was_killed = False
        if self._is_retired:
            raise Gone
        child = Child("pawlab.games.contests.entry_host")
        self._limit: float | None = None
        self._grace = float(_GRACE_SECONDS)
        self._messages = 0
        # It counts its questions in four bytes here, so that a crash or a hang is laid to the right
        # game. The fifth says whether its stopwatch is paused.
        with (child.folder / "count").open("w+b") as file:
            file.write(bytes(5))
            file.flush()
            self._count = mmap.mmap(file.fileno(), 0)
        self._closing = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, args=[child], daemon=True)
        self._watchdog.start()
        self._child = child

    def ask(self, questions: list[tuple[int, Question]]) -> list[Answer]:
        if self._child is None and type(fault := self.load()) is Fault:
            return [fault._replace(cost=max(fault.cost, _CRASH_COST))]
        is_stale, self._is_stale = self._is_stale, False
        try:
            replies = self._exchange((is_stale, self._is_wiped, packed(questions)), self.seconds)
            if type(replies) is not list or not 0 < len(replies) <= len(questions):
                raise Gone
            return [it.split("\t") if type(it) is str else self._read(it) for it in replies]
        except Gone:
            culprit = min(int.from_bytes(self._count[:4], "little"), len(questions) - 1)
            fault = self._downfall(self.seconds)
            self.close()
        earlier = self.ask(questions[:culprit]) if culprit else []
        return [*earlier, fault] if len(earlier) == culprit else earlier

    def forget(self) -> None:
        self._is_stale = True

    def retire(self) -> None:
        """From another thread than the one that loads it: end it, and let it never start."""
        with self._lock:
            self._is_retired = True
            if child := self._child:
                child.kill()

    def close(self) -> None:
        if child := self._child:
            self._child = None
            try:
                child.kill()
                self._closing.set()
                self._watchdog.join()
                self._count.close()
            finally:
                child.close()

    def _exchange(self, message: object, limit: float) -> Any:
        assert self._child
        self._count[:4] = bytes(4)
        self._messages += 1
        self._limit = limit
        try:
            return self._child.ask(message, _MOST_BYTES)
        finally:
            self._limit = None

    def _watch(self, child: Child) -> None:
        """Its own stopwatch cannot stop everything, and it could tamper with that."""
        seen, waited, free = (0, 0), 0.0, float(FREE_SECONDS)
        while not self._closing.wait(_LOOK_EVERY):
            count = min(int.from_bytes(self._count[:4], "little"), 2**12)
            if (limit := self._limit) is None or (self._messages, count) > seen:
                seen, waited = (self._messages, count), 0
                continue
            if self._count[4] and (free := free - _LOOK_EVERY) > 0:
                continue
            waited += _LOOK_EVERY  # And no clock's time, which would count a laptop's sleep.
            if waited > limit + _SLACK:
                self._grace -= _LOOK_EVERY
                if self._grace < 0:
                    self._was_killed = True
                    child.kill()
                    return

    def _downfall(self, seconds: float) -> Fault:
        if self._was_killed:
            return too_long(seconds)._replace(cost=seconds + _KILL_COST)
        return Fault(ENDED, "ended its process, or crashed it.", "", _CRASH_COST)

    def _read(self, reply: Any) -> Any:
        match reply:
            case list():
                return reply
            case {"kind": kind, "problem": str(problem), "line": str(line)}:
                fault = too_long(self.seconds) if kind == TOO_LONG else Fault(ERROR, "")
                return fault._replace(problem=shortened(problem), line=shortened(line))
        raise Gone
