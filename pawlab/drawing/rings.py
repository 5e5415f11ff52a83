"""A rounded frame in eight pieces: in one, it would make a table repaint all that is inside it."""

from functools import lru_cache

from pawlab.drawing.picture import Art, Box, Piece
from pawlab.drawing.shapes import Shape, arc_points, line, rect


@lru_cache(maxsize=64)
def ring(box: Box, color: str, thickness: float, radius: float) -> tuple[Piece, ...]:
    """Just inside the box."""
    x, y, w, h = box
    r, middle = radius, radius - thickness / 2
    parts: list[Shape] = [
        *(rect(x + r, top, w - 2 * r, thickness, color) for top in (y, y + h - thickness)),
        *(rect(left, y + r, thickness, h - 2 * r, color) for left in (x, x + w - thickness)),
    ]
    for quarter, (dx, dy) in enumerate(((r, r), (w - r, r), (w - r, h - r), (r, h - r))):
        start = 180 + 90 * quarter
        bend = arc_points(x + dx, y + dy, middle, middle, start, start + 90)
        parts.append(line(bend, color, thickness))
    return tuple(Piece(Art([part])) for part in parts)
