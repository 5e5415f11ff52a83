"""The boards' drawings as thin black lines on white."""

from collections.abc import Iterable
from dataclasses import replace

from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.shapes import Element, Shape

BLACK = "#000000"
_SPECK = 3.5  # A white shape smaller than this is the glint in an eye.


def outlined(elements: Iterable[Element], pen: float) -> list[Element]:
    """Colors turn white inside an outline. Eyes and noses stay black, and shading goes."""
    shapes = (element for element in elements if isinstance(element, Shape))
    opaque = (shape for shape in shapes if len(shape.fill or shape.stroke or "") <= len(WHITE))
    return [_outline(shape, pen) for shape in opaque]


def _outline(shape: Shape, pen: float) -> Shape:
    if shape.fill == INK:
        return replace(shape, fill=BLACK, stroke=None)
    across = [x for x, _ in shape.points]
    if shape.fill == WHITE and max(across) - min(across) < _SPECK:
        return replace(shape, stroke=None)
    return replace(shape, fill=shape.fill and WHITE, stroke=BLACK, width=pen)
