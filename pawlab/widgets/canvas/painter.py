"""Pictures on an ipycanvas Canvas, repainting only what changed."""

import math
from collections.abc import Callable

import numpy as np

from pawlab.drawing.lettering import FONTS
from pawlab.drawing.picture import Box, Picture, Piece
from pawlab.drawing.shapes import Text
from pawlab.hosts.canvas import Surface
from pawlab.widgets.canvas.batches import batches


def changed_areas(old: Picture | None, new: Picture) -> list[Box]:
    """Boxes of whole pixels that cover every difference between two pictures."""
    everything = [Box(0, 0, new.width, new.height)]
    if old is None or old.background != new.background:
        return everything
    before, after = set(old.pieces), set(new.pieces)
    if [p for p in old.pieces if p in after] != [p for p in new.pieces if p in before]:
        return everything
    boxes = {_whole_pixels(piece) for piece in before ^ after}
    areas: list[Box] = []
    for box in sorted(boxes, key=lambda box: (-box.w * box.h, box)):
        if not any(_holds(area, box) for area in areas):
            areas.append(box)
    return areas


def _whole_pixels(piece: Piece) -> Box:
    """A box around all of a piece's ink, soft edges included."""
    x, y, w, h = piece.box
    return Box(math.floor(x) - 1, math.floor(y) - 1, math.ceil(w) + 3, math.ceil(h) + 3)


def _holds(outer: Box, inner: Box) -> bool:
    across = outer.x <= inner.x and inner.x + inner.w <= outer.x + outer.w
    return across and outer.y <= inner.y and inner.y + inner.h <= outer.y + outer.h


def _in_pixels(picture: Picture, density: int) -> Picture:
    pieces = (Piece(art, x * density, y * density, s * density) for art, x, y, s in picture.pieces)
    width, height = picture.width * density, picture.height * density
    return Picture(width, height, picture.background, tuple(pieces))


class Painter:
    """One canvas, for pictures of one size. `density` is its whole pixels to a unit."""

    def __init__(self, picture: Picture, density: int, on_ready: Callable[[], None]) -> None:
        self.size = picture.width, picture.height, density
        self.canvas = Surface(picture.width * density, picture.height * density)
        self.canvas.add_class("pawlab-canvas")
        self.canvas.on_client_ready(on_ready)
        self.painted: Picture | None = None
        """None until a page has connected."""

    def update(self, picture: Picture, afresh: bool = False) -> None:
        """Paint what has changed. Until a page has connected, there is nothing to paint on."""
        if self.painted is not None:
            self.paint(picture, None if afresh else self.painted)

    def paint(self, picture: Picture, old: Picture | None = None) -> None:
        """What differs from `old`, or everything, for a page that has no picture."""
        picture = _in_pixels(picture, self.size[2])
        if not (areas := changed_areas(old, picture)):
            return
        # Worked out first, so that an exception leaves no drawing half done.
        commands = batches(picture.pieces, areas)
        canvas, style = self.canvas, dict[str, str]()
        with canvas.one_message():
            canvas.save()
            canvas.begin_path()
            for area in areas:
                canvas.rect(*area)
            canvas.clip()
            canvas.fill_style = picture.background
            canvas.fill_rect(0, 0, picture.width, picture.height)
            for command in commands:
                if isinstance(command, Text):
                    _write(canvas, command, style)
                else:
                    points, counts, colors, _ = command
                    alphas = colors[:, 3] / np.float32(255)
                    canvas.fill_styled_polygons(points, colors[:, :3], alphas, counts)
            canvas.restore()
        self.painted = picture


def _write(canvas: Surface, text: Text, style: dict[str, str]) -> None:
    font = f"{'bold ' if text.bold else ''}{text.size:.2f}px {FONTS}"
    for name, value in (("font", font), ("fill_style", text.fill), ("text_align", text.align)):
        if style.get(name) != value:
            style[name] = value
            setattr(canvas, name, value)
    canvas.fill_text(text.text, text.x, text.y + 0.35 * text.size, text.max_width)
