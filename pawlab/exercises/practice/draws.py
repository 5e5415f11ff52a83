"""The random choices that make a practice question."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from pawlab.games.core.randomness import Stream
from pawlab.support.errors import OptionError

T = TypeVar("T")


class Draws:
    """Chooses one question's numbers. Unlike `random`, it chooses them again on any machine.

    pawlab gives one to each kind of practice. Make your own only to try a kind out.

    Args:
        seed: A whole number, which stands for the learner.
        name: A text, which stands for the question.

    Example:
        >>> draws = pawlab.practicing.Draws(7)
    """

    def __init__(self, seed: int, name: str = "practice") -> None:
        self._stream, self._index = Stream(seed, name), count()

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, each as likely as the others.

        Args:
            items: A list or a range.

        Example:
            >>> color = pawlab.practicing.Draws(7).pick(["red", "blue"])
        """
        if not items:
            raise OptionError(f"There is nothing to draw from {items!r}.")
        return self._stream.pick(items, next(self._index))

    def between(self, low: int, high: int) -> int:
        """A whole number.

        Args:
            low: The least that it can be.
            high: The most that it can be.

        Example:
            >>> roll = pawlab.practicing.Draws(7).between(1, 6)
        """
        return self.pick(range(low, high + 1))

    def several(self, how_many: int, low: int, high: int) -> list[int]:
        """A list of whole numbers, which may repeat.

        Args:
            how_many: The length of the list.
            low: The least that each can be.
            high: The most that each can be.

        Example:
            >>> rolls = pawlab.practicing.Draws(7).several(3, 1, 6)
        """
        return [self.between(low, high) for _ in range(how_many)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """A list of the items in a random order.

        Args:
            items: A list or a range.

        Example:
            >>> first, second = pawlab.practicing.Draws(7).shuffled(range(10))[:2]
        """
        return sorted(items, key=lambda _: self._stream.bits(next(self._index)))

    def deck(self, most_ranks: int = 5) -> list[int]:
        """A small deck in order, such as [1, 1, 2, 2, 2, 3, 3], with two to four of each number.

        Args:
            most_ranks: Its highest number is from 3 to this.

        Example:
            >>> cards = pawlab.practicing.Draws(7).deck()
        """
        copies = self.several(self.between(3, most_ranks), 2, 4)
        return [rank for rank, number in enumerate(copies, 1) for _ in range(number)]


Kind = Callable[[Draws], object]
"""It returns a Chance, a Number, a Choice or a Problem."""
