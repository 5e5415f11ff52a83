"""What a game must provide, so that shared code never asks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from pawlab.games.core.batch_contract import TURN_CAP, Batch, Outcomes, Run, Shortcut
from pawlab.games.core.history import History
from pawlab.games.core.memories import Memory, SeatMemory
from pawlab.games.core.moves import Move
from pawlab.games.core.preparation import Preparation
from pawlab.games.core.randomness import Seed
from pawlab.games.core.view import View
from pawlab.support.frozen import FrozenDict

if TYPE_CHECKING:
    from pawlab.games.core.review_findings import Findings, MemoryEstimate, SeatHistory

Record = tuple[Any, ...]
"""A step's fields, in order. The step itself is made only if someone asks for it."""


@dataclass(frozen=True, repr=False)
class Step(ABC):
    """One move of a game's history, with what came of it. `str(step)` is the move's text."""

    seat: int
    move: Move
    turn: int
    """Counted from 1, all seats' turns together."""
    ends_turn: bool

    _COLUMNS: ClassVar[Mapping[str, str]]
    """This game's own columns in `Game.to_frame`, with their pandas types."""

    def __str__(self) -> str:
        return str(self.move)

    @abstractmethod
    def story(self, names: Sequence[str]) -> str:
        """What everyone at the table saw, in words."""

    @abstractmethod
    def _cells(self) -> tuple[object, ...]:
        """A value for each of `_COLUMNS`, from what everyone at the table saw."""

    @property
    def _public_move(self) -> str:
        """The move's text, without any part that is the mover's secret."""
        return str(self.move)

    def _as_all_saw_it(self) -> "Step":
        if self._public_move == self.move:
            return self
        step = replace(self, move=Move(self._public_move))
        vars(step)["_whole"] = self  # So that a game can still find its place.
        return step

    @staticmethod
    @abstractmethod
    def _replay(recall: SeatMemory, records: Iterable[Record]) -> None:
        """Tell a memory what these steps showed, hid and moved."""

    @property
    def _needs_a_look(self) -> bool:
        """Whether it leaves cards on show that the next move will hide."""
        return False


class Position(ABC):
    """A game's whole state, secrets included. Only a game's state holds one."""

    names: tuple[str, ...]
    player: int
    turns: int
    """Turns in which a move has been made."""
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    options_in_force: FrozenDict[str, Any]
    """The options that change the rules or the deck's size, as `in_force` lists them."""

    @property
    @abstractmethod
    def top_score(self) -> int:
        """The most that a seat could score with these cards."""

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]: ...

    def only_move(self) -> Move | None:
        """The move that must be made in a game that is not over, if there is no choice."""
        legal = self.legal_moves()
        return legal[0] if len(legal) == 1 else None

    def legal_texts(self) -> set[str]:
        """The legal moves, for checking what a bot wrote."""
        return set(self.legal_moves())

    @abstractmethod
    def refusal(self, move: Move) -> str:
        """Why a well-formed move is not legal now, using only what the mover knows."""

    @abstractmethod
    def make(self, move: Move) -> Record:
        """Make a legal move."""

    @abstractmethod
    def view(self, seat: int | None, remembered: FrozenDict[int, Any]) -> View: ...

    @abstractmethod
    def imagine(self, view: Any, seed: Seed) -> None:
        """Turn this opening into the view's position, drawing all that the view does not know.

        Its streams are its own, since the seed may well be that of the real game.
        """

    @abstractmethod
    def peek(self) -> dict[int, Any]:
        """Place to face, for every card on the table."""

    def options(self) -> dict[str, Any]:
        return dict(self.options_in_force)

    def options_for_another(self) -> dict[str, Any]:
        """The options that deal these same cards afresh, for a game by the same rules."""
        return self.options()

    @abstractmethod
    def luck(self) -> dict[str, list[Any]]:
        """The deal, and the rolls so far, as the options that prepare this same game."""

    def options_as_asked(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        """An opening's options, with its deal and rolls if those were prepared.

        They are read back from here, since one that was given as an iterator is used up.
        """
        prepared = {key: cards for key, cards in self.luck().items() if asked.get(key) is not None}
        return self.options() | prepared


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

    def move_meant(self, view: Any, text: str) -> str:
        """What a person typed, as a move if it is how this table itself words one."""
        return text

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


Strategy = Callable[[Any], Any]
"""A function of a View that returns a move, or several to pick from at random."""


def random(view: View) -> tuple[Move, ...]:
    """Any legal move: the strategy that suits every game."""
    return view.legal_moves


@dataclass(frozen=True)
class Rules:
    """One game, as the shared code sees it."""

    name: str
    title: str
    seats: range
    options: tuple[str, ...]
    text: TableText
    start: Callable[[tuple[str, ...], int, Seed | None, Mapping[str, Any]], Position]
    """(names, first seat, seed, options) to the opening position. One to `imagine` has no seed."""
    step: type[Step]
    history: type[History]
    view: type[View]
    move_forms: Mapping[str, tuple[type, str]]
    """Each kind of move, with the type of its target and an example."""
    strategies: Mapping[str, Strategy]
    levels: Mapping[str, tuple[str, Memory]]
    """The opponents that a table offers, as a strategy's name and a memory."""
    review: "Callable[[SeatHistory], Findings]"
    estimate_memory: "Callable[[Iterable[SeatHistory]], MemoryEstimate] | None" = None
    """None for a game that hardly tests memory."""
    batch_for: Callable[[Run], Batch | None] = lambda run: None
    """A faster way to play a simulation, if the game has one for it."""
    play_together: Callable[[Sequence[Run], range], list[Outcomes]] = lambda runs, numbers: []
    """Many runs' batches at once. The runs have batches, and differ only in their bots."""
    shortcut_for: Callable[[Run], Shortcut | None] = lambda run: None
    """The next best, where a learner's code must be called for one game at a time."""
    turn_cap: Callable[[Mapping[str, Any], int], int] = lambda options, players: TURN_CAP
    """(options, players) to the turns after which a simulated game is given up."""
    preparations: Mapping[Strategy, Callable[[Mapping[str, Any], int], Preparation]] = field(
        default_factory=dict
    )
    """For a strategy that must solve the game: (options, players) to that work, or a refusal."""

    @property
    def bot_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.strategies, *self.levels]))
