"""Everything that a board shows, as plain data, and what decides it."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from pawlab.drawing.picture import Picture


class Control(NamedTuple):
    """One element around the board. Using it sends its action and value to the presenter."""

    kind: Literal[
        "button", "switch", "select", "slider", "entry", "code", "line", "heading", "count",
        "progress", "chart",
    ]  # fmt: skip
    action: str
    label: str
    value: Any = None
    options: tuple[str, ...] = ()
    most: int = 0
    """A slider's upper end."""
    enabled: bool = True
    primary: bool = False
    shortcut: str = ""


def button(action: str, label: str, value: Any = None, **looks: Any) -> Control:
    return Control("button", action, label, value, **looks)


def lines(*texts: str) -> list[Control]:
    return [Control("line", "", text) for text in texts]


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
    panel: list[Control] = field(default_factory=list)
    """Under the board."""
    timeline: list[Control] = field(default_factory=list)
    tools: list[Control] = field(default_factory=list)
    settings: list[Control] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    clickable: bool = False
    wait: float | None = None
    """Seconds until the page should send a "tick"."""
    version: int = 0
    """Names the position, so that a click made on an older one can be dropped."""

    def to_json(self, serial: int) -> str:
        picture = self.picture
        state: dict[str, Any] = vars(self) | {"serial": serial}
        for zone in ("actions", "panel", "timeline", "tools", "settings"):
            state[zone] = [control._asdict() for control in state[zone]]
        state["picture"] = {
            "width": picture.width,
            "height": picture.height,
            "description": picture.description,
            "targets": [(key, *box, label, move) for key, box, label, move in picture.targets],
        }
        return json.dumps(state)


class Presenter(Protocol):
    """Decides what a board shows and what its controls do. It knows nothing of widgets."""

    def screen(self, narrow: bool) -> Screen: ...

    def act(self, action: str, value: Any, version: int) -> None: ...

    def still(self) -> tuple[str, Picture]:
        """Text and a picture for a saved notebook. They hold no secret."""
