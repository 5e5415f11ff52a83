from itertools import pairwise

import numpy as np
import pytest
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.transforms import Affine2D

import pawlab
from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.raster import draw
from pawlab.drawing.shapes import Text, circle, line, path, polygon, rect
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.engine.game import state_of
from pawlab.widgets.canvas.batches import batches, stroke_outline
from pawlab.widgets.canvas.painter import changed_areas

INK = "#000000"
GAMES = [("capers", "greedy"), ("dig", "fetch")]


def pixels(elements, width, height, scale=1):
    renderer = RendererAgg(width * scale, height * scale, 72)
    draw(renderer, [Piece(Art(elements))], Affine2D().scale(scale))
    return np.asarray(renderer.buffer_rgba())[::-1].astype(int)


@pytest.mark.parametrize(
    "shape",
    [
        line([(10, 10), (40, 12), (12, 40)], INK, 8),
        line([(10, 10), (10, 10)], INK, 8),
        circle(25, 25, 15, None, INK, 4),
        circle(25, 25, 2, None, INK, 12),
        rect(10, 10, 30, 20, None, INK, 5),
        path("M 8 40 C 8 0 42 0 42 40 Q 25 10 8 40 Z", None, INK, 3),
    ],
)
def test_an_outline_covers_what_its_stroke_does(shape):
    outline = pixels([polygon(stroke_outline(shape), INK)], 50, 50, 4)[..., 3]
    y, x = (np.mgrid[:200, :200] + 0.5) / 4
    points = np.array([*shape.points, shape.points[0 if shape.closed else -1]]) @ [1, 1j]
    offsets, sides = (x + 1j * y)[..., None] - points[:-1], np.diff(points) + 1e-12
    nearest = (offsets / sides).real.clip(0, 1) * sides
    beyond = abs(offsets - nearest).min(axis=2) - shape.width / 2
    assert (outline[beyond < -0.4] > 200).all()
    assert (outline[beyond > 0.5] < 50).all()


def as_elements(drawing):
    if isinstance(drawing, Text):
        return [drawing]
    outlines = np.split(drawing.points, np.cumsum(drawing.counts)[:-1])
    return [
        polygon(map(tuple, outline), f"#{bytes(color).hex()}")
        for outline, color in zip(outlines, drawing.colors, strict=True)
    ]


def painted(picture, drawings):
    """Does with Matplotlib what a page does with drawings."""
    backdrop = rect(-1, -1, picture.width + 2, picture.height + 2, picture.background)
    elements = [element for drawing in drawings for element in as_elements(drawing)]
    return pixels([backdrop, *elements], int(picture.width), int(picture.height))


def moments(name, bot):
    game = pawlab.simulate(name, [bot, bot], games=1, seed=1).game(0)
    games = [game.after(moves) for moves in (0, 1, 20, 21, len(game.history))]
    return [
        picture_of(g.view(0), Staging(state_of(g).latest_turn(), interactive=True)) for g in games
    ]


def whole(picture):
    return painted(picture, batches(picture.pieces, changed_areas(None, picture)))


@pytest.mark.parametrize(("name", "bot"), GAMES)
def test_repainting_only_the_changes_gives_the_whole_picture(name, bot):
    pictures = moments(name, bot)
    canvas = whole(pictures[0])
    for old, new in pairwise(pictures):
        areas = changed_areas(old, new)
        patch = painted(new, batches(new.pieces, areas))
        for x, y, w, h in areas:
            region = np.s_[max(0, y) : int(y + h), max(0, x) : int(x + w)]
            canvas[region] = patch[region]
        assert abs(canvas - whole(new)).max() <= 2
    assert not changed_areas(pictures[0], pictures[0])
