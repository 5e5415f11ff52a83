"""What live code borrows from the notebook while it runs: its luck, figures and some names."""

import random
import threading
from collections.abc import Collection
from typing import Any
from zlib import crc32

from pawlab.hosts.ipython import swap_figures
from pawlab.support.lazy import np

_MISSING = object()


class Belongings:
    """Two sets of them, the notebook's and the run's, of which one is in place."""

    def __init__(self, seed: str, names: dict[str, Any], made: Collection[str]) -> None:
        self._names, self._lock = names, threading.Lock()
        self._luck: tuple[Any, Any] = random.Random(seed).getstate(), crc32(seed.encode())
        self.values = {name: names.get(name, _MISSING) for name in made}
        """Those of the set that is not in place."""
        self._figures: Any = None
        self.is_borrowed = False

    def borrow(self, is_borrowed: bool = True) -> None:
        with self._lock:
            if is_borrowed != self.is_borrowed:
                self.is_borrowed, (luck, numpys) = is_borrowed, self._luck
                self._luck = random.getstate(), np.random.get_state()
                random.setstate(luck)
                (np.random.seed if isinstance(numpys, int) else np.random.set_state)(numpys)
                self._figures = swap_figures(self._figures)
                self.values = {name: self._put(name, it) for name, it in self.values.items()}

    def give_back(self) -> None:
        self.borrow(False)

    def leave(self, kept: Collection[str]) -> None:
        """Once all is given back: the notebook keeps what the run made of these names."""
        for name in kept:
            self._put(name, self.values[name])

    def _put(self, name: str, value: object) -> object:
        earlier = self._names.pop(name, _MISSING)
        if value is not _MISSING:
            self._names[name] = value
        return earlier
