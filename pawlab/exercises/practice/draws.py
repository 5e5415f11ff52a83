"""The random choices that make a practice question."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from pawlab.games.core.randomness import Stream
from pawlab.support.errors import OptionError

T = TypeVar("T")


class Draws:
    """Chooses one question's numbers. Unlike `random`, it chooses them again on any machine.

    pawlab gives one to each kind of practice. Make your own only to try a kind out: its `seed`
    stands for the learner, and its `name` for the question.
    """

    def __init__(self, seed: int, name: str = "practice") -> None:
        self._stream, self._index = Stream(seed, name), count()

    def pick(self, items: Sequence[T]) -> T:
        """One of the `items`, each as likely as the others."""
        if not items:
            raise OptionError(f"There is nothing to draw from {items!r}.")
        return self._stream.pick(items, next(self._index))

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return self.pick(range(low, high + 1))

    def several(self, how_many: int, low: int, high: int) -> list[int]:
        """A list of `how_many` whole numbers from `low` to `high`, which may repeat."""
        return [self.between(low, high) for _ in range(how_many)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """A list of the `items` in a random order."""
        return sorted(items, key=lambda _: self._stream.bits(next(self._index)))

    def deck(self, most_ranks: int = 5) -> list[int]:
        """A sorted deck of the numbers from 1 to between 3 and `most_ranks`, 2 to 4 of each."""
        copies = self.several(self.between(3, most_ranks), 2, 4)
        return [rank for rank, number in enumerate(copies, 1) for _ in range(number)]


Kind = Callable[[Draws], object]
"""It returns a Chance, a Number, a Choice or a Problem."""
