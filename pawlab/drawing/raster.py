"""Pictures drawn by Matplotlib, for print, and the fonts that it needs. A browser finds its own."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

import numpy as np
from matplotlib import font_manager
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.ft2font import FT2Font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.shapes import Shape, Text

_OWN = "DejaVu Sans"
_Outline = tuple[Path, str | None, str | None, float]


def font_families(text: str) -> list[str]:
    """Matplotlib's own font, then one for each letter that those before it lack."""
    families = [_OWN]
    for letter in dict.fromkeys(text):
        if not letter.isascii() and not any(ord(letter) in _letters(name) for name in families):
            families += filter(None, [_family_with(letter)])
    return families


@cache
def _letters(family: str) -> frozenset[int]:
    return frozenset(FT2Font(_files()[family]).get_charmap())


@cache
def _family_with(letter: str) -> str | None:
    for family, file in _files().items():
        with suppress(OSError, RuntimeError):  # A font may be gone, or unreadable.
            if FT2Font(file).get_char_index(ord(letter)):
                return family
    return None


@cache
def _files() -> dict[str, str]:
    """A file for each family, the plainest first."""
    manager = font_manager.fontManager
    # Matplotlib lists the fonts once, and misses any that is installed later.
    for file in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(file)
    fonts = sorted(
        (font for font in manager.ttflist if "Last Resort" not in font.name),  # It draws boxes.
        key=lambda font: ("Sans" not in font.name, font.style != "normal", font.name, font.fname),
    )
    files: dict[str, str] = {}
    for font in fonts:
        files.setdefault(font.name, font.fname)
    return files


def _text_outline(text: Text) -> Path:
    font = font_manager.FontProperties(
        family=font_families(text.text), weight="bold" if text.bold else "normal", size=text.size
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
            outline = Path(points, closed=element.closed)
            outlines.append((outline, element.fill, element.stroke, element.width))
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
