"""How the rest of pawlab knows that a learner's live code is calling it."""

from contextvars import ContextVar
from typing import Any, Protocol

from pawlab.support.errors import PawlabError


class LiveRun(Protocol):
    reads_cards: bool
    """Whether it has looked at an answer, and so must run again after the next."""
    cell: Any
    made: list[Any]
    """The widgets that it has made, which end with its output."""

    def follow(self, table: Any) -> None: ...

    def hands_on_show(self, game: Any) -> tuple[int, ...] | None:
        """The seats whose hands a game's board shows, or None if it hides none."""

    def room(self, wanted: int) -> int:
        """How wide a drawing can be in its output."""

    def show(self, thing: Any) -> None: ...


LIVE: ContextVar[LiveRun | None] = ContextVar("LIVE", default=None)


def not_in_live_code(what: str, instead: str = "Put that line in an ordinary cell.") -> None:
    if LIVE.get():
        raise PawlabError(f"Live code runs again after every move, so it cannot {what}. {instead}")
