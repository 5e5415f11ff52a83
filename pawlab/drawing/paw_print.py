"""The paw print on DIG's trails and in a chart's heading."""

from pawlab.drawing.shapes import Element, ellipse, path, placed


def paw(fill: str, stroke: str | None = None) -> list[Element]:
    """With its toes up, 22 across."""
    pad = path("M0 -1 C5 -1 10 8 5 9.5 Q0 8 -5 9.5 C-10 8 -5 -1 0 -1 Z", fill, stroke, 1.2)
    toes = [
        ellipse(3.3, -6.2, 2.7, 3.7, fill, stroke, 1.2, tilt=10),
        ellipse(8.6, -1, 2.4, 3.3, fill, stroke, 1.2, tilt=30),
    ]
    return [pad, *toes, *placed(toes, mirror=True)]
