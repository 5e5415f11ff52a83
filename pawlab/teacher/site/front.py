"""The front page's files that come from Python: the games' art, and the workbook's shapes."""

import json
from collections.abc import Iterable
from typing import Any

from pawlab.drawing.palette import GOLD, PAPER
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import rect
from pawlab.drawing.svg import svg
from pawlab.games.capers.art.colors import VIOLET
from pawlab.games.capers.art.marquee import marquee
from pawlab.games.capers.art.scene import HEIGHT, SLICES, WIDTH, scene
from pawlab.games.dig.art import garden
from pawlab.games.dig.art.dogs import dog_art
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.teacher.printing.cards import NUMBERS
from pawlab.workbook import kinds
from pawlab.workbook.documents import shape_of
from pawlab.workbook.effort import UNDONE

_TILE = 400, 170
_CHART = 110, 76
_HEAD = 64
_TYPES = {str: "string", bool: "boolean", int: "integer", dict: "object", type(None): "null"}


def front_files() -> dict[str, str]:
    shapes = {name: _as_json(shape_of(kind)) for name, kind in kinds.WORK.items()}
    faces = (Piece(Art(head()), (n + 0.5) * _HEAD, 34) for n, (_, head) in enumerate(NUMBERS))
    badge = Piece(Art([rect(0, 0, 32, 32, VIOLET, radius=8)])), Piece(Art(paw(GOLD)), 16, 16, 1.15)
    return {
        "icon.svg": _svg(32, 32, badge),
        "parade.svg": _svg(SLICES * WIDTH, HEIGHT, [Piece(Art(scene()))]),
        "heads.svg": _svg(len(NUMBERS) * _HEAD, _HEAD, faces),
        "capers.svg": _svg(*_TILE, [Piece(marquee(*_TILE))]),
        "dig.svg": _svg(*_TILE, _garden(), garden.LAWN),
        "progress.svg": _svg(*_CHART, _steps_up(), VIOLET),
        "shapes.js": f"export const SHAPES = {json.dumps(shapes)};\n"
        f"export const UNDONE = {json.dumps(UNDONE)};\n"
        f"export const LONGEST_NAME = {MAX_NAME_LENGTH};\n",
    }


def _svg(width: int, height: int, pieces: Iterable[Piece], background: str = "none") -> str:
    return svg(Picture(width, height, background, tuple(pieces)))


def _garden() -> list[Piece]:
    return [
        Piece(garden.skyline_art(_TILE[0])),
        Piece(garden.doghouse_art(), 322, 122, 0.85),
        *(Piece(garden.tuft_art(), x, y) for x, y in ((20, 78), (150, 72), (372, 156))),
        Piece(garden.mound_art((), False), 46, 146, 0.9),
        Piece(dog_art(0), 122, 158),
        Piece(garden.bowl_art("red"), 196, 112, 0.75),
        Piece(dog_art(1), 256, 162, 0.95),
    ]


def _steps_up() -> list[Piece]:
    heights = enumerate((16, 28, 22, 38))
    bars = [rect(12 + 23 * n, _CHART[1] - 8 - up, 17, up, PAPER, radius=3) for n, up in heights]
    return [Piece(Art(bars)), Piece(Art(paw(GOLD)), 89, 17)]


def _as_json(shape: Any) -> object:
    """For `fits` in workbook.js, so that the page refuses what Python would."""
    match shape:
        case dict():
            return {"fields": {key: _as_json(part) for key, part in shape.items()}}
        case list():
            return {"each": _as_json(shape[0])}
        case tuple():
            return {"either": [_as_json(choice) for choice in shape]}
        case range():
            return {"range": [shape.start, shape.stop]}
        case frozenset():
            return {"among": sorted(shape)}
        case _:
            return _TYPES[shape]
