"""Pieces of a picture as few, large drawing commands. So that they batch, strokes are filled."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, compress, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pawlab.drawing.motion import box_of
from pawlab.drawing.picture import Art, Box, Piece
from pawlab.drawing.shapes import Element, Point, Shape, Text, placed, thinned

_TOLERANCE = 0.25
_GENTLE_TURN = 0.45  # Radians. Below this a sharp corner cannot be told from a round one.

Bounds = NDArray[np.float32]
"""Rows of left, top, right and bottom."""


class Polygons(NamedTuple):
    points: NDArray[np.float32]
    counts: NDArray[np.int32]
    """How many of the points each polygon has."""
    colors: NDArray[np.uint8]
    """Red, green, blue and alpha."""
    bounds: Bounds


class _PlacedText(NamedTuple):
    text: Text
    box: Box


def _touching(these: Bounds, those: Bounds) -> NDArray[np.bool_]:
    """Which of these overlap any of those."""
    left, top, right, bottom = these.T[:, :, None]
    across = (left < those[:, 2]) & (right > those[:, 0])
    return np.asarray((across & (top < those[:, 3]) & (bottom > those[:, 1])).any(axis=1))


def _polygons(elements: Iterable[Element]) -> Polygons | None:
    outlines: list[tuple[Sequence[Point], str]] = []
    for shape in elements:
        assert isinstance(shape, Shape)
        shape = replace(shape, points=thinned(shape.points, _TOLERANCE))
        if shape.fill and len(shape.points) > 2:
            outlines.append((shape.points, shape.fill))
        if shape.stroke and shape.points:
            outlines.append((stroke_outline(shape), shape.stroke))
    if not outlines:
        return None
    points = np.array([point for outline, _ in outlines for point in outline], np.float32)
    counts = np.array([len(outline) for outline, _ in outlines], np.int32)
    starts = np.cumsum(counts) - counts
    bounds = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
    rgba = bytes.fromhex("".join(color[1:].ljust(8, "f") for _, color in outlines))
    return Polygons(points, counts, np.frombuffer(rgba, np.uint8).reshape(-1, 4), bounds)


@lru_cache(maxsize=2048)
def _art_layers(art: Art) -> list[Polygons | Text]:
    layers: list[Polygons | Text] = []
    for is_text, elements in groupby(art.elements, key=lambda element: isinstance(element, Text)):
        if is_text:
            layers += (element for element in elements if isinstance(element, Text))
        elif polygons := _polygons(elements):
            layers.append(polygons)
    return layers


@lru_cache(maxsize=2048)
def _layers(piece: Piece) -> list[Polygons | _PlacedText]:
    shift = np.array([piece.x, piece.y] * 2, np.float32)
    scale = np.float32(piece.scale)
    layers: list[Polygons | _PlacedText] = []
    for layer in _art_layers(piece.art):
        if isinstance(layer, Text):
            [text] = placed([layer], piece.x, piece.y, piece.scale)
            assert isinstance(text, Text)
            layers.append(_PlacedText(text, Art([text]).box))
        else:
            points, bounds = layer.points * scale + shift[:2], layer.bounds * scale + shift
            layers.append(layer._replace(points=points, bounds=bounds))
    return layers


def _as_bounds(boxes: Iterable[Box]) -> Bounds:
    bounds = np.fromiter(chain.from_iterable(boxes), np.float32).reshape(-1, 4)
    bounds[:, 2:] += bounds[:, :2]
    return bounds


def touching(pieces: Sequence[Piece], areas: Sequence[Box]) -> list[Piece]:
    return list(compress(pieces, _touching(_as_bounds(map(box_of, pieces)), _as_bounds(areas))))


def batches(pieces: Sequence[Piece], areas: Sequence[Box]) -> list[Polygons | Text]:
    """What must be drawn, in order, to paint these areas."""
    area_bounds = _as_bounds(areas)
    commands: list[Polygons | Text] = []
    waiting: list[Polygons] = []
    texts: list[_PlacedText] = []

    def flush() -> None:
        if waiting:
            points, counts, colors, bounds = map(np.concatenate, zip(*waiting, strict=True))
            if (keep := _touching(bounds, area_bounds)).any():
                points = points.compress(np.repeat(keep, counts), axis=0)
                commands.append(Polygons(points, counts[keep], colors[keep], bounds[keep]))
        commands.extend(text for text, _ in texts)
        waiting.clear()
        texts.clear()

    for piece in touching(pieces, areas):
        box = box_of(piece)
        for layer in _layers(piece):
            if isinstance(layer, _PlacedText):
                if any(map(layer.box.overlaps, areas)):
                    texts.append(layer)
                continue
            # A text would split the batch, so it waits until something is drawn over it.
            near = [text.box for text in texts if text.box.overlaps(box)]
            if near and _touching(layer.bounds, _as_bounds(near)).any():
                flush()
            waiting.append(layer)
    flush()
    return commands


def stroke_outline(shape: Shape) -> list[Point]:
    """The polygon that a shape's stroke covers, to be filled by the nonzero rule."""
    points = [p for i, p in enumerate(shape.points) if i == 0 or p != shape.points[i - 1]]
    if shape.closed and len(points) > 1 and math.dist(points[0], points[-1]) < 1e-9:
        points.pop()
    radius = shape.width / 2
    if len(points) == 1:
        return _arc(points[0], radius, 0, 2 * math.pi)
    if not shape.closed:
        # Going there and back makes each end a half turn, which is a round cap.
        return _offset([*points, *points[-2:0:-1]], radius)
    one_side, other_side = _offset(points, radius), _offset(points[::-1], radius)
    return [*one_side, one_side[0], *other_side, other_side[0]]


def _offset(loop: Sequence[Point], radius: float) -> list[Point]:
    """One side of a stroke around a loop."""
    side: list[Point] = []
    for index, (x, y) in enumerate(loop):
        (ax, ay), (bx, by) = loop[index - 1], loop[(index + 1) % len(loop)]
        normal = math.atan2(y - ay, x - ax) - math.pi / 2
        turn = math.remainder(math.atan2(by - y, bx - x) - math.pi / 2 - normal, math.tau)
        if turn < 1e-6 - math.pi:
            turn = math.pi
        if turn > _GENTLE_TURN:
            side += _arc((x, y), radius, normal, turn)
            continue
        room = min(math.hypot(x - ax, y - ay), math.hypot(bx - x, by - y))
        if radius * math.tan(-turn / 2) <= room / 2:
            side.append(_toward((x, y), radius / math.cos(turn / 2), normal + turn / 2))
        else:
            # In a tight inner corner the two edges cross; passing the centre leaves no hole.
            side += _toward((x, y), radius, normal), (x, y), _toward((x, y), radius, normal + turn)
    return side


def _toward(point: Point, distance: float, angle: float) -> Point:
    return point[0] + distance * math.cos(angle), point[1] + distance * math.sin(angle)


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    count = math.ceil(sweep / (_GENTLE_TURN if radius > 2 else 2 * _GENTLE_TURN))
    return [_toward(centre, radius, start + sweep * i / count) for i in range(count + 1)]
