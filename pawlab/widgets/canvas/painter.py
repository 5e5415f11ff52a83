"""Pictures on an ipycanvas Canvas, repainting only what changed."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np
from ipycanvas import Canvas, hold_canvas

from pawlab.drawing.lettering import FONTS
from pawlab.drawing.picture import Box, Picture, Piece
from pawlab.drawing.shapes import Text
from pawlab.widgets.canvas.batches import Polygons, batches
from pawlab.widgets.canvas.stamps import SHEET_SIDE, Copy, Drawing, StampSheet, whole_pixels

_sheet = StampSheet()


@cache
def _sheet_canvas() -> Canvas:
    """Never shown, and shared by all boards."""
    return Canvas(width=SHEET_SIDE, height=SHEET_SIDE)


def changed_areas(old: Picture | None, new: Picture) -> list[Box]:
    """Boxes of whole pixels that cover every difference between two pictures."""
    everything = [Box(0, 0, new.width, new.height)]
    if old is None or old.background != new.background:
        return everything
    before, after = set(old.pieces), set(new.pieces)
    if [p for p in old.pieces if p in after] != [p for p in new.pieces if p in before]:
        return everything
    boxes = {whole_pixels(piece) for piece in before ^ after}
    areas: list[Box] = []
    for box in sorted(boxes, key=lambda box: (-box.w * box.h, box)):
        if not any(_holds(area, box) for area in areas):
            areas.append(box)
    return areas


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.x + inner.w <= outer.x + outer.w
        and inner.y + inner.h <= outer.y + outer.h
    )


def in_pixels(picture: Picture, density: int) -> Picture:
    pieces = (Piece(art, x * density, y * density, s * density) for art, x, y, s in picture.pieces)
    width, height = picture.width * density, picture.height * density
    return Picture(width, height, picture.background, tuple(pieces))


class Painter:
    """One canvas, for pictures of one size. `density` is its whole pixels to a unit."""

    def __init__(self, picture: Picture, density: int, on_ready: Callable[[], None]) -> None:
        self.size = picture.width, picture.height, density
        self.canvas = Canvas(width=picture.width * density, height=picture.height * density)
        self.canvas.add_class("pawlab-canvas")
        self.canvas.on_client_ready(on_ready)
        self._painted: Picture | None = None
        _sheet_canvas()

    def start(self, picture: Picture) -> None:
        """Paint everything, for a page that has no stamps and no picture."""
        _sheet.forget()
        self._draw(None, picture)

    def update(self, picture: Picture) -> None:
        """Paint what has changed. Until a page has connected, there is nothing to paint on."""
        if self._painted is not None:
            self._draw(self._painted, picture)

    def _draw(self, old: Picture | None, picture: Picture) -> None:
        picture = in_pixels(picture, self.size[2])
        if not (areas := changed_areas(old, picture)):
            return
        # Worked out first: an exception inside hold_canvas would lose all later drawing.
        commands = batches(picture.pieces, areas, stamps=True)
        wipe, on_sheet, on_board = _sheet.use_for(commands)
        canvas, sheet = self.canvas, _sheet_canvas()
        with hold_canvas():
            if wipe:
                # This also makes ipycanvas name the board's canvas, which a new page has not heard.
                sheet.clear()
            _draw(sheet, on_sheet)
            canvas.save()
            _clip(canvas, areas)
            canvas.fill_style = picture.background
            canvas.fill_rect(0, 0, picture.width, picture.height)
            _draw(canvas, on_board)
            canvas.restore()
        self._painted = picture


def _clip(canvas: Canvas, boxes: Iterable[Box]) -> None:
    canvas.begin_path()
    for box in boxes:
        canvas.rect(*box)
    canvas.clip()


def _draw(canvas: Canvas, drawings: Iterable[Drawing]) -> None:
    style: dict[str, str] = {}
    for drawing in drawings:
        match drawing:
            case Polygons(points, counts, colors, _):
                alphas = colors[:, 3] / np.float32(255)
                canvas.fill_styled_polygons(points, colors[:, :3], alphas, counts)
            case Copy(box, sheet_x, sheet_y):
                # ipycanvas can only draw the whole of another canvas.
                canvas.save()
                _clip(canvas, [box])
                canvas.draw_image(_sheet_canvas(), sheet_x, sheet_y)
                canvas.restore()
            case Text():
                _write(canvas, drawing, style)


def _write(canvas: Canvas, text: Text, style: dict[str, str]) -> None:
    font = f"{'bold ' if text.bold else ''}{text.size:.2f}px {FONTS}"
    for name, value in (("font", font), ("fill_style", text.fill), ("text_align", text.align)):
        if style.get(name) != value:
            style[name] = value
            setattr(canvas, name, value)
    canvas.fill_text(text.text, text.x, text.y + 0.35 * text.size, text.max_width)
