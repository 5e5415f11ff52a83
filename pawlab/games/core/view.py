"""What one seat may know, and how it becomes a picture and a motion."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import singledispatch
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pawlab.drawing.motion import Motion
from pawlab.drawing.picture import Picture
from pawlab.drawing.svg import html_picture
from pawlab.games.core.memories import SeatMemory
from pawlab.games.core.moves import Move
from pawlab.support.errors import OptionError
from pawlab.support.frozen import FrozenDict
from pawlab.support.signatures import without_annotations
from pawlab.support.words import Named, brief, no_such_field, way_to_game


@without_annotations
@dataclass(frozen=True, repr=False)
class View(Named, ABC):
    """What one seat may know. It cannot be changed, and it has no way back to the game.

    Get one from `game.view()`. To list its fields, type `view.` and press Tab.

    Example:
        >>> view = pawlab.new_game("capers", players=1).view()
        >>> view.needed, len(view.face_down)
        (1, 36)
    """

    seat: int | None
    """Whose view this is; None for an onlooker's."""
    player: int
    """The seat to move."""
    names: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    turns: int
    """How many turns have begun, all seats' together."""
    legal_moves: tuple[Move, ...]
    """Empty unless it is this seat's move."""
    remembered: FrozenDict[int, Any]
    """Place to face, for the face-down cards that the seat's memory kept, oldest first."""
    _options: FrozenDict[str, Any]
    """The game's options, for what must decline a rule that it does not implement."""

    _noun = "a view"
    _place, _hidden_thing = "spot", "card"
    """What the game calls a place on its board, and what lies face down there."""
    _art = ""
    """The package of the game's `picture` and `motion`, which are imported when first needed."""

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    @abstractmethod
    def hidden_spots(self) -> tuple[int, ...]:
        """Where the face-down cards or the bones lie, remembered or not: what a table paints."""

    def _key(self, spot: int) -> str:
        """That of the place's target in a picture."""
        return f"{self._place}-{spot}"

    @property
    @abstractmethod
    def _is_in_a_turn(self) -> bool:
        """Whether `turns` already counts the turn of the seat to move."""

    @abstractmethod
    def _remind(self, recall: SeatMemory) -> None:
        """Tell a memory in an imagined game what it starts with."""

    @abstractmethod
    def __repr__(self) -> str:
        """The position as lines of text."""

    def _repr_html_(self) -> str:
        return html_picture(picture_of(self, Staging(show_remembered=True)))

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise no_such_field(self, name, "A view has", "it has")


@dataclass(frozen=True)
class Staging:
    """What a table adds to a view when it is drawn."""

    recent: tuple[Any, ...] = ()
    """The steps of the latest turn in which a move was made, finished or not."""
    narrow: bool = False
    """Lay out for a phone."""
    interactive: bool = False
    """A person is to move: mark what can be clicked."""
    hand_button: int | None = None
    """The seat whose hand a button shows and hides: leave room beside it, if there is any."""
    show_remembered: bool = False
    notes: Mapping[int, str] = field(default_factory=dict)
    """Place to a short label, such as '11%'. Two lines at most."""
    highlight: tuple[Move, ...] = ()
    """Moves to point at, for a hint or a review."""


@singledispatch
def picture_of(view: View, staging: Staging) -> Picture:
    """The position as shapes and click targets. Each game's art registers its own."""
    import_module(f"{view._art}.picture")
    return picture_of.dispatch(type(view))(view, staging)


class Sight(NamedTuple):
    """What a board's picture was drawn from."""

    view: Any
    staging: Staging


@singledispatch
def animate(view: View, staging: Staging, before: Sight, motion: Motion) -> None:
    """Add the move that ends `staging.recent` to a motion. Each game's art registers its own."""
    import_module(f"{view._art}.motion")
    animate.dispatch(type(view))(view, staging, before, motion)


V = TypeVar("V", bound=View)


def checked_view(value: object, kind: type[V], wrong_game: str) -> V:
    """The value if it is a view of this kind, or else an error that says how to get one."""
    if isinstance(value, kind):
        return value
    if isinstance(value, View):
        raise OptionError(wrong_game)
    if isinstance(value, Named):
        problem = f"not {brief(value)}: pass {way_to_game(value)}.view()"
    elif getattr(value, "__name__", None) == "view":
        problem = "and game.view needs its brackets: pass game.view()"
    else:
        problem = f"such as table.game.view(), not {brief(value)}"
    raise OptionError(f"This needs a view of a game, {problem}.")
