"""Drawing on `random` without changing what the notebook draws next."""

import random
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def luck_put_back(seed: int | str | None = None) -> Iterator[object]:
    """It gives the state that `random` starts from, which a `seed` sets."""
    outside = random.getstate()
    if seed is not None:
        random.seed(seed)
    try:
        yield random.getstate()
    finally:
        random.setstate(outside)
