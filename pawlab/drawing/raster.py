"""Pictures drawn by Matplotlib, for still images and for print."""

import io
import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib import font_manager
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D
from PIL import Image

from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Shape, Text, rect

_STILL_WIDTH = 720
_FALLBACK_FONTS = (
    "Noto Sans CJK JP",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Nirmala UI",
    "Arial Unicode MS",
)

_Outline = tuple[Path, str | None, str | None, float]


@cache
def font_families() -> list[str]:
    """Matplotlib's own font, then the installed ones that cover other scripts."""
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return ["DejaVu Sans", *(name for name in _FALLBACK_FONTS if name in installed)]


def _text_outline(text: Text) -> Path:
    font = font_manager.FontProperties(
        family=font_families(), weight="bold" if text.bold else "normal", size=text.size
    )
    with warnings.catch_warnings():
        # A script that no installed font covers prints as boxes; that is no cause for alarm.
        warnings.simplefilter("ignore")
        width = text_to_path.get_text_width_height_descent(text.text, font, ismath=False)[0]
        points, codes = text_to_path.get_text_path(font, text.text, ismath=False)
    # DejaVu runs wider than the browser's fonts, which the pictures are laid out for.
    squeeze = min(0.9, (text.max_width or width) / max(width, 1e-9))
    left = text.x - squeeze * width * {"left": 0, "center": 0.5, "right": 1}[text.align]
    scale = text.size / text_to_path.FONT_SCALE
    move = Affine2D().scale(squeeze * scale, -scale).translate(left, text.y + 0.35 * text.size)
    return move.transform_path(Path(np.reshape(points, (-1, 2)), codes))


@lru_cache(maxsize=1024)
def _outlines(art: Art) -> list[_Outline]:
    outlines: list[_Outline] = []
    for element in art.elements:
        if isinstance(element, Shape):
            points = [*element.points, element.points[0]] if element.closed else element.points
            outlines.append(
                (Path(points, closed=element.closed), element.fill, element.stroke, element.width)
            )
        elif element.text.strip():
            outlines.append((_text_outline(element), element.fill, None, 0))
    return outlines


def draw(renderer: RendererBase, pieces: Iterable[Piece], to_device: Affine2D) -> None:
    """Draw pieces with any Matplotlib renderer."""
    points_per_unit = abs(to_device.get_matrix()[0, 0]) / float(renderer.points_to_pixels(1))  # type: ignore[arg-type]
    pen = renderer.new_gc()
    pen.set_joinstyle("round")
    pen.set_capstyle("round")
    pen.set_snap(False)
    for piece in pieces:
        transform = Affine2D().scale(piece.scale).translate(piece.x, piece.y) + to_device
        for outline, fill, stroke, width in _outlines(piece.art):
            pen.set_foreground(stroke or "#00000000")
            pen.set_linewidth(width * piece.scale * points_per_unit if stroke else 0)
            renderer.draw_path(pen, outline, transform, to_rgba(fill) if fill else None)
    pen.restore()


def png(picture: Picture, scale: float = 1) -> bytes:
    width, height = round(picture.width * scale), round(picture.height * scale)
    renderer = RendererAgg(width, height, 72)
    backdrop = Piece(Art([rect(-1, -1, picture.width + 2, picture.height + 2, picture.background)]))
    draw(
        renderer, [backdrop, *picture.pieces], Affine2D().scale(scale, -scale).translate(0, height)
    )
    image = Image.frombytes("RGBA", (width, height), bytes(renderer.buffer_rgba()))
    file = io.BytesIO()
    # Flat art loses nothing visible in 256 colors, and notebooks stay a third of the size.
    image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(file, "png")
    return file.getvalue()


def notebook_png(picture: Picture) -> tuple[bytes, dict[str, Any]]:
    """A still image and the metadata that a notebook shows it with."""
    width = min(_STILL_WIDTH, round(picture.width))
    return png(picture, 1.4 * width / picture.width), {"width": width, "alt": picture.description}
