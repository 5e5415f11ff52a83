"""What a diagram shows, and what every diagram's presenter provides."""

from dataclasses import dataclass
from typing import Any

from pawlab.diagrams.scene import Scene, Tile
from pawlab.widgets.controls import Control

State = dict[str, Any]


@dataclass(frozen=True)
class Screen:
    prompt: str
    scene: Scene | None = None
    words: tuple[str, ...] = ()
    """All that the scene shows, for someone who cannot see it."""
    status: str = ""
    tone: str = "plain"
    buttons: tuple[Control, ...] = ()
    focus: str = ""
    """The tile that takes the focus when the focused one has gone."""
    is_busy: bool = False
    """Whether the page should ask for more."""

    def for_page(self) -> dict[str, Any]:
        scene = self.scene or Scene(0)
        strokes = [
            stroke._asdict() | {"points": [f"{x:.1f} {y:.1f}" for x, y in stroke.points]}
            for stroke in scene.strokes
        ]
        return vars(self) | {
            "scene": {"width": scene.width, "height": scene.height, "strokes": strokes},
            "tiles": [_for_page(tile) for tile in scene.tiles],
        }


def _for_page(tile: Tile) -> dict[str, Any]:
    usual = Tile._field_defaults
    fields = {name: it for name, it in tile._asdict().items() if it != usual.get(name)}
    icon = {"icon": tile.icon.name} if tile.icon else {}
    return fields | icon | {"box": [round(length, 1) for length in tile.box]}


class Presenter:
    title: str
    setup: object
    """What tells this diagram from another, in any kernel."""
    buttons_first = False

    def screen(self, width: float) -> Screen:
        raise NotImplementedError

    def act(self, action: str, value: Any = None) -> None:
        """An action is a tile's key or a button's action. One that no longer fits is dropped."""
        raise NotImplementedError

    def state(self) -> State:
        raise NotImplementedError

    def begin(self, state: State, seed: str) -> None:
        """Take up a kept state, unless it is empty or makes no sense."""
        raise NotImplementedError
