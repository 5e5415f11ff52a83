"""What a diagram shows, as data. The page animates it, and the still picture is made from it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from pawlab.drawing.lettering import shortened, text_width, wrapped
from pawlab.drawing.palette import WHITE
from pawlab.drawing.picture import Art, Box, Picture, Piece
from pawlab.drawing.shapes import Align, Element, Point, Shape, Text, line, rect
from pawlab.games.capers.art.colors import LILAC, NIGHT
from pawlab.widgets.controls import Control

SKY = "#5fd4f4"
PANEL = "#3d3070"
FAINT = "#5a4c94"
MARGIN = 10
_SMALLEST = 11

State = dict[str, Any]


class Icon(NamedTuple):
    """Art with its origin at the top left."""

    name: str
    art: Art
    width: float
    height: float


class Tile(NamedTuple):
    """A box that may hold words or an icon. One that keeps its key glides to its next place."""

    key: str
    box: Box
    fill: str = ""
    edge: str = ""
    thickness: float = 2
    radius: float = 8
    text: str = ""
    size: float = 14
    ink: str = WHITE
    align: Align = "center"
    icon: Icon | None = None
    role: Literal["", "button", "cell", "paint", "box"] = ""
    """Arrow keys move among cells and paints, a drag marks paints, and a box is typed in."""
    label: str = ""
    """For a screen reader."""
    pressed: bool | None = None


class Stroke(NamedTuple):
    key: str
    points: tuple[Point, ...]
    color: str
    width: float = 2
    style: Literal["line", "dashes", "dots"] = "line"


@dataclass
class Scene:
    width: float
    height: float = 0
    tiles: list[Tile] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    """They lie under the tiles."""

    def add(self, key: str, box: Box, **looks: Any) -> None:
        tile = Tile(key, box, **looks)
        self.tiles.append(_fitted(tile) if tile.text else tile)

    def write(self, key: str, box: Box, text: str, size: float = 13, /, **looks: Any) -> None:
        self.add(key, box, text=text, size=size, **{"ink": LILAC} | looks)

    def draw(self, key: str, points: list[Point], color: str, **looks: Any) -> None:
        self.strokes.append(Stroke(key, tuple(points), color, **looks))

    def put(self, key: str, icon: Icon, box: Box) -> None:
        """As large as fits, in the middle of the box."""
        scale = min(box.w / icon.width, box.h / icon.height)
        w, h = icon.width * scale, icon.height * scale
        self.add(key, Box(box.x + (box.w - w) / 2, box.y + (box.h - h) / 2, w, h), icon=icon)

    def picture(self, description: str) -> Picture:
        pieces = [Piece(Art(_stroke_shapes(stroke))) for stroke in self.strokes]
        for tile in self.tiles:
            x, y, w, _ = tile.box
            if tile.icon:
                pieces.append(Piece(tile.icon.art, x, y, w / tile.icon.width))
            else:
                pieces.append(Piece(Art(_tile_shapes(tile)), x, y))
        return Picture(round(self.width), round(self.height), NIGHT, tuple(pieces), (), description)


def inset(box: Box, by: float) -> Box:
    return Box(box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by)


def room_for(text: str, size: float) -> float:
    return text_width(text, size, bold=True)


def _fitted(tile: Tile) -> Tile:
    """Words are made smaller or wrapped, and only then cut short."""
    room, size, lines = tile.box.w - 2, tile.size, tile.text.split("\n")
    while max(room_for(one, size) for one in lines) > room:
        most = int(tile.box.h / (1.15 * size))
        if len(lines) == 1 and most > 1 and room_for(tile.text, max(size - 2, _SMALLEST)) > room:
            broken = wrapped(tile.text, room, size, True, most)
            if " ".join(broken) == tile.text or size <= _SMALLEST:
                lines = broken
                break
        if size <= _SMALLEST:
            lines = [shortened(one, room * 1.08, size, True) for one in lines]
            break
        size -= 1
    return tile._replace(text="\n".join(lines), size=size)


def _stroke_shapes(stroke: Stroke) -> list[Element]:
    if stroke.style == "dots":
        return [line([point], stroke.color, stroke.width) for point in stroke.points]
    dashes = (5, 6) if stroke.style == "dashes" else ()
    return [Shape(stroke.points, None, stroke.color, stroke.width, False, dashes)]


def _tile_shapes(tile: Tile) -> list[Element]:
    _, _, w, h = tile.box
    shapes: list[Element] = []
    if tile.fill and w > 0 and h > 0:
        shapes.append(rect(0, 0, w, h, tile.fill, radius=tile.radius))
    if tile.edge:
        ring = inset(Box(0, 0, w, h), tile.thickness / 2)
        shapes.append(rect(*ring, None, tile.edge, tile.thickness, tile.radius - ring.x))
    lines = tile.text.split("\n") if tile.text else []
    x = {"left": 0, "center": w / 2, "right": w}[tile.align]
    for n, words in enumerate(lines):
        y = h / 2 + (n - (len(lines) - 1) / 2) * 1.15 * tile.size
        shapes.append(Text(x, y, words, tile.size, tile.ink, tile.align))
    return shapes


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


class Presenter(Protocol):
    title: str
    setup: object
    """What tells this diagram from another, in any kernel."""
    problem: str
    """Why it cannot be drawn, if it cannot."""
    buttons_first: bool = False
    waits_for: str = ""
    """The open cards, as words. While there are any, it does no working for the learner."""

    def screen(self, width: float) -> Screen: ...

    def act(self, action: str, value: Any = None) -> None:
        """An action is a tile's key or a button's action. One that no longer fits is dropped."""

    def state(self) -> State: ...

    def begin(self, state: State, seed: str) -> None:
        """Take up a kept state, unless it is empty or makes no sense."""
