"""Where a piece's ink lies, more tightly than `Piece.box`, which leaves text room to spare."""

from functools import cache

from pawlab.drawing.lettering import text_width
from pawlab.drawing.picture import Art, Box
from pawlab.drawing.shapes import Text


@cache
def _shapes(art):
    return Art(mark for mark in art.elements if not isinstance(mark, Text))


@cache
def _texts(art):
    return [mark for mark in art.elements if isinstance(mark, Text)]


def outline(piece):
    return piece._replace(art=_shapes(piece.art)).box


def words_of(piece):
    return [text.text for text in _texts(piece.art)]


def squeeze(text):
    """The share of its width that a text keeps, in a wide font."""
    return min(1, (text.max_width or 1e9) / text_width(text.text, text.size, text.bold))


@cache
def lettering(piece):
    """Each text of a piece, with its box in the picture."""
    found, scale = [], piece.scale
    for text in _texts(piece.art):
        width = text_width(text.text, text.size, text.bold) * squeeze(text)
        left = text.x - width * {"left": 0, "center": 0.5, "right": 1}[text.align]
        x, y = piece.x + left * scale, piece.y + (text.y - 0.4 * text.size) * scale
        found.append((text, Box(x, y, width * scale, 0.8 * text.size * scale)))
    return found
