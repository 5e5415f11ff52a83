"""What a table needs to be told about a game, besides its picture."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pawlab.games.core.moves import Move


class MoveButton(NamedTuple):
    move: Move
    label: str
    enabled: bool
    shortcut: str = ""


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    """Equally good moves to point at; none when it is not this seat's move."""
    reason: str


class Odds(NamedTuple):
    summary: str
    notes: dict[int, str]


class TableText(ABC):
    """The words and buttons of one game's table. A view here may be an onlooker's."""

    has_hands: bool
    """Whether people at one screen know different things."""

    @abstractmethod
    def how_to_play(self, options: Mapping[str, Any], on_paper: bool = False) -> list[str]:
        """The rules as short paragraphs, with the aim first."""

    @abstractmethod
    def prompt(self, view: Any) -> str:
        """What the person to move should do."""

    def prompt_beside_hint(self, view: Any) -> str:
        """The two share one small box."""
        return self.prompt(view)

    @abstractmethod
    def buttons(self, view: Any) -> list[MoveButton]:
        """The moves that are not, or not only, a click on the board."""

    @abstractmethod
    def final_sums(self, view: Any) -> list[str]:
        """How each seat's score adds up."""

    @abstractmethod
    def hint(self, view: Any) -> Hint: ...

    @abstractmethod
    def odds(self, view: Any) -> Odds: ...

    def takes_quick_clicks(self, view: Any) -> bool:
        """Whether a click still means the same if it was made before the last move showed."""
        return False

    def needs_hand(self, move: Move) -> bool:
        """Whether it would tell of the mover's hand to say if this move is legal."""
        return False

    def covered_refusal(self, view: Any, text: str) -> str:
        """Why a move is refused under a covered hand, from a view that holds no hand."""
        raise NotImplementedError

    def aside(self, step: Any, view: Any) -> str:
        """What the step just made showed to the view's seat alone."""
        return ""

    def old_story(self, step: Any, names: Sequence[str]) -> str:
        """A step of an earlier turn, without what a player is meant to remember unaided."""
        return str(step.story(names))
