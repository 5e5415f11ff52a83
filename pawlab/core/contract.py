"""What a game must provide, so that shared code never asks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pawlab.core.batch_contract import TURN_CAP, Batch, Run
from pawlab.core.memories import Memory
from pawlab.core.moves import Move
from pawlab.core.randomness import Seed
from pawlab.core.seat_memory import SeatMemory
from pawlab.core.table_text import TableText
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import did_you_mean

if TYPE_CHECKING:
    from pawlab.drawing.picture import Picture


@dataclass(frozen=True, slots=True, repr=False)
class Step(ABC):
    """One move of a game's history, with what came of it. `str(step)` is the move's text."""

    seat: int
    move: Move
    turn: int
    """Counted from 1, all seats' turns together."""
    ends_turn: bool

    def __str__(self) -> str:
        return str(self.move)

    @abstractmethod
    def story(self, names: Sequence[str]) -> str:
        """What everyone at the table saw, in words."""

    @abstractmethod
    def _remind(self, recall: SeatMemory) -> None:
        """Tell a memory what this step showed, hid and moved."""

    @property
    def _needs_a_look(self) -> bool:
        """Whether it leaves cards on show that the next move will hide."""
        return False


@dataclass(frozen=True, repr=False)
class View(ABC):
    """What one seat may know. It cannot be changed, and it has no way back to the game."""

    seat: int | None
    """Whose view this is; None for an onlooker's."""
    player: int
    """The seat to move."""
    names: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    """Empty unless it is this seat's move."""
    remembered: FrozenDict[int, Any]
    """Place to face, for the face-down cards that the seat's memory kept, oldest first."""

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @abstractmethod
    def __repr__(self) -> str:
        """The position as lines of text."""

    @abstractmethod
    def _picture(self, staging: "Staging") -> "Picture":
        """The position as shapes and click targets."""

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        from pawlab.drawing.raster import notebook_png

        return notebook_png(self._picture(Staging(show_remembered=True)))

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            fields = sorted(known for known in dir(self) if not known.startswith("_"))
            raise AttributeError(
                f"A view has no {name!r}{did_you_mean(name, fields)}: it has {', '.join(fields)}."
            )


@dataclass(frozen=True)
class Staging:
    """What a table adds to a view when it is drawn."""

    recent: tuple[Any, ...] = ()
    """The steps of the latest turn in which a move was made, finished or not."""
    narrow: bool = False
    """Lay out for a phone."""
    interactive: bool = False
    """A person is to move: mark what can be clicked."""
    show_remembered: bool = False
    notes: Mapping[int, str] = field(default_factory=dict)
    """Place to a short label, such as '11%'. Two lines at most."""
    highlight: tuple[Move, ...] = ()
    """Moves to point at, for a hint or a review."""


class Position(ABC):
    """A game's whole state, secrets included. Only a Game holds one."""

    names: tuple[str, ...]
    player: int
    turns: int
    """Turns in which a move has been made."""
    winners: tuple[int, ...]

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]: ...

    def legal_by_text(self) -> Mapping[str, Move]:
        """The legal moves, for looking up what a bot wrote."""
        return {move: move for move in self.legal_moves()}

    @abstractmethod
    def refusal(self, move: Move) -> str:
        """Why a well-formed move is not legal now, using only what the mover knows."""

    @abstractmethod
    def apply(self, move: Move) -> Step:
        """Make a legal move."""

    @abstractmethod
    def view(self, seat: int | None, remembered: FrozenDict[int, Any]) -> View: ...

    @abstractmethod
    def peek(self) -> dict[int, Any]:
        """Place to face, for every card on the table."""

    @abstractmethod
    def options(self) -> dict[str, Any]:
        """The options that change the rules or the deck's size."""

    @abstractmethod
    def luck(self) -> dict[str, list[Any]]:
        """The deal, and the rolls so far, as the options that prepare this same game."""

    def options_as_asked(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        """An opening's options, with its deal and rolls if those were prepared.

        They are read back from here, since one that was given as an iterator is used up.
        """
        prepared = {key: cards for key, cards in self.luck().items() if asked.get(key) is not None}
        return self.options() | prepared


Strategy = Callable[[Any], Any]
"""A function of a View that returns a move, or several to pick from at random."""


@dataclass(frozen=True)
class Rules:
    """One game, as the shared code sees it."""

    name: str
    title: str
    seats: range
    options: tuple[str, ...]
    host: TableText
    start: Callable[[tuple[str, ...], int, Seed, Mapping[str, Any]], Position]
    """(names, first seat, seed, options) to the opening position."""
    move_forms: Mapping[str, tuple[type, str]]
    """Each kind of move, with the type of its target and an example."""
    strategies: Mapping[str, Strategy]
    levels: Mapping[str, tuple[str, Memory]]
    """The opponents that a table offers, as a strategy's name and a memory."""
    batch_for: Callable[[Run], Batch | None] = lambda run: None
    """A faster way to play a simulation, if the game has one for it."""
    turn_cap: Callable[[Mapping[str, Any], int], int] = lambda options, players: TURN_CAP
    """(options, players) to the turns after which a simulated game is given up."""
