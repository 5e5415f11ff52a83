"""Everything that a board shows, as plain data, and what decides it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from pawlab.drawing.picture import Picture
from pawlab.games.core.marks import Mark
from pawlab.games.core.view import Sight
from pawlab.widgets.controls import Control


class Moment(NamedTuple):
    """Where a picture stands in its game, so that the move which led to it can be shown."""

    game: object
    moves: int
    sight: Sight
    covered: Sight | None = None
    """For a private screen, the same moment with the hand covered."""
    tempo: float = 1
    """How long motion takes, as a multiple of its usual time."""


class Marks(NamedTuple):
    """What a learner's function has painted, as the page lays it over the picture."""

    version: int = 0
    """The position that it was painted for, which may be an earlier one."""
    places: Mapping[str, Mark] = {}
    """By their targets' keys."""

    def for_page(self) -> dict[str, Any]:
        parts = "label", "said", "ems", "fill", "ink"
        places = {key: {it: getattr(mark, it) for it in parts} for key, mark in self.places.items()}
        return {"version": self.version, "places": places}


@dataclass
class Screen:
    picture: Picture
    prompt: str
    """Whose turn it is and what to do next."""
    message: str = ""
    tone: Literal["news", "hint", "problem"] = "news"
    spoken: str = ""
    """What has just happened, for a screen reader."""
    text: str = ""
    """The position in words. When there is one, it stands in for the picture."""
    actions: list[Control] = field(default_factory=list)
    """Beside the prompt."""
    side: list[Control] = field(default_factory=list)
    """Beside the board if there is room, and otherwise right under it."""
    panel: list[Control] = field(default_factory=list)
    """Under the board."""
    timeline: list[Control] = field(default_factory=list)
    tools: list[Control] = field(default_factory=list)
    settings: list[Control] = field(default_factory=list)
    saved: list[Control] = field(default_factory=list)
    """The list of saved games, which folds out under `saved_title`."""
    saved_title: str = ""
    log: list[str] = field(default_factory=list)
    clickable: bool = False
    is_private: bool = False
    """Whether it shows a hand that will be covered again. Nothing sent later may depend on it."""
    wait: float | None = None
    """Seconds until the page should send a "tick"."""
    version: int = 0
    """Names the position, so that a click made on an older one can be dropped."""
    moment: Moment | None = None
    """It stays in Python."""
    marks: Callable[[], Marks] = Marks
    """Gives the latest. They travel apart from the screen, since they are ready after it."""

    def for_page(self) -> dict[str, Any]:
        picture, state = self.picture, dict(vars(self))
        del state["moment"], state["marks"]
        state["picture"] = {
            "width": picture.width,
            "height": picture.height,
            "description": picture.description,
            "hand_button": picture.hand_button,
            "targets": [(it.key, *it.box, it.label, it.move) for it in picture.targets],
            "blanks": {key: [round(n, 1) for n in box] for key, *_, box in picture.targets if box},
        }
        return state


class Presenter(Protocol):
    """Decides what a board shows and what its controls do. It knows nothing of widgets."""

    def screen(self, narrow: bool) -> Screen: ...

    def act(self, action: str, value: Any, version: int) -> None: ...
