import io

import matplotlib as mpl
import numpy as np
import pytest
from PIL import Image

from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Text, line, rect
from tests.drawing.pixels import png

BLACK, WHITE = "#000000", "#ffffff"


def ink(*pieces, scale=1):
    """Where a 200 by 100 picture is dark, as rows of booleans."""
    image = Image.open(io.BytesIO(png(Picture(200, 100, WHITE, pieces), scale)))
    return np.array(image.convert("L")) < 128


def bounds(dark):
    ys, xs = np.nonzero(dark)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def written(text, **options):
    return Piece(Art([Text(100, 50, text, 20, BLACK, **options)]))


def test_a_piece_is_scaled_then_moved_with_y_downward():
    dark = ink(Piece(Art([rect(0, 0, 10, 5, BLACK)]), 20, 10, 2), scale=2)
    assert dark.shape == (200, 400)
    assert bounds(dark) == (40, 20, 80, 40)


def test_a_stroke_scales_with_its_piece_and_has_round_ends():
    dark = ink(Piece(Art([line([(10, 20), (40, 20)], BLACK, 10)]), scale=2))
    assert bounds(dark) == (10, 30, 90, 50)
    assert not dark[30, 10]


def test_later_pieces_cover_earlier_ones():
    black, white = (Piece(Art([rect(0, 0, 50, 50, fill)])) for fill in (BLACK, WHITE))
    assert ink(white, black).any()
    assert not ink(black, white).any()


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_text_is_squeezed_into_its_box(align):
    piece = written("A rather long name", align=align, max_width=80)
    left, top, right, bottom = bounds(ink(piece))
    x, y, w, h = piece.box
    assert x <= left < right <= x + w and y <= top < bottom <= y + h
    assert right - left > 75


@pytest.mark.parametrize("parse_math", [True, False])
def test_dollars_are_drawn_as_typed(parse_math):
    def width(text):
        left, _, right, _ = bounds(ink(written(text)))
        return right - left

    with mpl.rc_context({"text.parse_math": parse_math}):
        # In this font a dollar is as wide as a digit.
        assert width("1$1$1") == pytest.approx(width("10101"), abs=1)


@pytest.mark.parametrize("text", ["", "  ", "\u200b"])
def test_text_without_ink_draws_nothing(text):
    assert not ink(written(text)).any()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", ["Zoë", "小明", "🐕", r"$\nope{$"])
def test_any_name_draws_without_a_warning(text):
    assert ink(written(text)).any()
