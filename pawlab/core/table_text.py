"""What a table needs to be told about a game, besides its picture."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pawlab.core.advice import Hint
from pawlab.core.moves import Move
from pawlab.core.review_findings import Findings, MemoryEstimate, SeatHistory
from pawlab.support.errors import OptionError


class MoveButton(NamedTuple):
    move: Move
    label: str
    enabled: bool
    shortcut: str = ""


class Odds(NamedTuple):
    summary: str
    notes: dict[int, str]


class TableText(ABC):
    """The words and buttons of one game's table. A view here may be an onlooker's."""

    rules: tuple[str, ...]
    """How to play, as short paragraphs."""
    has_hands: bool
    """Whether people at one screen know different things."""

    @abstractmethod
    def prompt(self, view: Any) -> str:
        """What the person to move should do."""

    @abstractmethod
    def buttons(self, view: Any) -> list[MoveButton]:
        """The moves that are not, or not only, a click on the board."""

    @abstractmethod
    def final_sums(self, view: Any) -> list[str]:
        """How each seat's score adds up."""

    @abstractmethod
    def advice(self, view: Any) -> Hint: ...

    @abstractmethod
    def odds(self, view: Any) -> Odds: ...

    @abstractmethod
    def review(self, seen: SeatHistory) -> Findings: ...

    def memory(self, histories: Iterable[SeatHistory]) -> MemoryEstimate:
        raise OptionError("This game hardly tests memory: estimate it from games of K-9 Capers.")

    def aside(self, step: Any, view: Any) -> str:
        """What the step just made showed to the view's seat alone."""
        return ""

    def without_secrets(self, text: str) -> str:
        """A text that came from one seat's view, made fit for the whole table to read."""
        return text

    def old_story(self, step: Any, names: Sequence[str]) -> str:
        """A step of an earlier turn, without what a player is meant to remember unaided."""
        return str(step.story(names))
