"""Work that a bot or a review needs first, and that may be too long to start unasked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from pawlab.support.progress_bar import ProgressBar

F = TypeVar("F", bound=Callable[..., Any])
DONE_ONCE: set[int] = set()
"""The ids of those functions' code, which is slow to hash."""


def done_once(function: F) -> F:
    """Marks work whose result is kept, so that it does not count against the bot that needs it."""
    DONE_ONCE.add(id(function.__code__))
    return function


class Preparation(ABC):
    """Making one costs nothing. Its result is kept, so a computer does the work only once."""

    @property
    @abstractmethod
    def wait(self) -> str:
        """How long the work takes, such as "about a minute"."""

    @abstractmethod
    def is_ready(self) -> bool:
        """Whether the work is done, or so short that nobody needs to be asked."""

    @abstractmethod
    def steps(self) -> Iterator[float]:
        """Do what is left, in short steps that each give their share of the whole."""

    @done_once
    def finish(self) -> None:
        with ProgressBar("Solving the game", 1) as progress:
            for share in self.steps():
                progress.advance(share)
