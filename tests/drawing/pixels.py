"""A picture's pixels as Matplotlib draws them, to compare other drawings with."""

import io
import os

import pytest
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.transforms import Affine2D
from PIL import Image

from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.raster import draw, font_families
from pawlab.drawing.shapes import rect


def png(picture, scale=1):
    width, height = round(picture.width * scale), round(picture.height * scale)
    renderer = RendererAgg(width, height, 72)
    backdrop = Piece(Art([rect(-1, -1, picture.width + 2, picture.height + 2, picture.background)]))
    to_pixels = Affine2D().scale(scale, -scale).translate(0, height)
    draw(renderer, [backdrop, *picture.pieces], to_pixels)
    file = io.BytesIO()
    Image.frombytes("RGBA", (width, height), bytes(renderer.buffer_rgba())).save(file, "png")
    return file.getvalue()


def need_a_font_for(letter):
    if len(font_families(letter)) == 1:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no installed font has {letter}")
