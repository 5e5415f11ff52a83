"""Pictures as SVG, in plain Python. A picture gives the same text on every machine."""

import html
import math
import re
from collections import Counter
from itertools import pairwise
from urllib.parse import quote

from pawlab.drawing.lettering import FONTS, text_width
from pawlab.drawing.picture import Art, Picture
from pawlab.drawing.shapes import TILE, Shape, Text, rect, thinned

_WIDEST = 720
_STRAY = 2.5  # How far a thinned curve may stray, in tenths.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ANCHORS = {"left": "", "center": " text-anchor='middle'", "right": " text-anchor='end'"}

_Pattern = tuple[Shape, ...]


def html_picture(picture: Picture, widest: int = _WIDEST) -> str:
    return html_image(svg(picture), min(widest, round(picture.width)), picture.description)


def html_image(source: str, width: int, alt: str) -> str:
    """SVG as an image that shrinks to fit its page.

    Written inline, it would be removed from a notebook that is not trusted, and the page's styles
    and mathematics could reach its text.
    """
    return (
        f'<img src="{image_address(source)}" width="{width}" '
        f'style="max-width:100%;height:auto" alt="{html.escape(alt)}">'
    )


def image_address(source: str) -> str:
    return "data:image/svg+xml," + quote(_NOT_IN_XML.sub("\ufffd", source), safe="/:=',()")


def svg(picture: Picture) -> str:
    """Lengths are whole tenths, and art that stands in several places is written once."""
    arts = dict.fromkeys(piece.art for piece in picture.pieces)
    shapes = (e for art in arts for e in art.elements if isinstance(e, Shape))
    patterns = tuple(dict.fromkeys(shape.pattern for shape in shapes if shape.pattern))
    written = {art: _art(art, patterns) for art in arts}
    # Compared as text: whether equal art is one object depends on what a cache still holds.
    drawings = [written[piece.art] for piece in picture.pieces]
    repeated = (drawing for drawing, uses in Counter(drawings).items() if uses > 1)
    shared = {drawing: f"a{n}" for n, drawing in enumerate(repeated)}
    side = _tenths(TILE)
    definitions = [
        f"<pattern id='p{n}' width='{side}' height='{side}' patternUnits='userSpaceOnUse'>"
        f"{''.join(_shape(shape, ()) for shape in pattern)}</pattern>"
        for n, pattern in enumerate(patterns)
    ]
    definitions += [f"<g id='{name}'>{drawing}</g>" for drawing, name in shared.items()]
    body = [_shape(rect(0, 0, picture.width, picture.height, picture.background), ())]
    for drawing, (_, x, y, scale) in zip(drawings, picture.pieces, strict=True):
        size = _tenths(100 * scale) / 1000
        place = f"transform='matrix({size:g},0,0,{size:g},{_tenths(x)},{_tenths(y)})'"
        if drawing in shared:
            body.append(f"<use href='#{shared[drawing]}' {place}/>")
        else:
            body.append(f"<g {place}>{drawing}</g>")
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{picture.width:g}' "
        f"height='{picture.height:g}' "
        f"viewBox='0,0,{_tenths(picture.width)},{_tenths(picture.height)}' "
        f"font-family='{FONTS}' stroke-linecap='round' stroke-linejoin='round'>"
        f"<defs>{''.join(definitions)}</defs>{''.join(body)}</svg>"
    )


def _tenths(length: float) -> int:
    # A length that is exactly a half, give or take a platform's last digit, always rounds up.
    return math.floor(10 * length + 0.500001)


def _art(art: Art, patterns: tuple[_Pattern, ...]) -> str:
    return "".join(_text(e) if isinstance(e, Text) else _shape(e, patterns) for e in art.elements)


def outline(shape: Shape) -> str:
    """A shape's points as the data of a path, in tenths."""
    points = thinned(tuple((_tenths(x), _tenths(y)) for x, y in shape.points), _STRAY)
    if not points:
        return ""
    steps = ",".join(f"{x - a},{y - b}" for (a, b), (x, y) in pairwise(points)) or "0,0"
    return f"M{points[0][0]},{points[0][1]}l{steps}{'z' * shape.closed}".replace(",-", "-")


def _shape(shape: Shape, patterns: tuple[_Pattern, ...]) -> str:
    if not (data := outline(shape)):
        return ""
    width = _tenths(shape.width)
    stroke = f" stroke='{shape.stroke}' stroke-width='{width}'" if shape.stroke else ""
    if shape.dashes:
        stroke += f" stroke-dasharray='{','.join(str(_tenths(n)) for n in shape.dashes)}'"
    drawn = f"<path d='{data}' fill='{shape.fill or 'none'}'{stroke}/>"
    if shape.pattern:
        drawn += f"<path d='{data}' fill='url(#p{patterns.index(shape.pattern)})'/>"
    return drawn


def _text(text: Text) -> str:
    x, y = _tenths(text.x), _tenths(text.y)
    looks = _ANCHORS[text.align] + " font-weight='bold'" * text.bold
    # Squeezing sets the exact length, so a text that only a wide font overfills is spared.
    if text.max_width and 0.92 * text_width(text.text, text.size, text.bold) > text.max_width:
        looks += f" textLength='{_tenths(text.max_width)}' lengthAdjust='spacingAndGlyphs'"
    if text.tilt:
        looks += f" transform='rotate({text.tilt:g},{x},{y})'"
    words = html.escape(text.text, quote=False)
    return (
        f"<text x='{x}' y='{_tenths(text.y + 0.35 * text.size)}' font-size='{_tenths(text.size)}' "
        f"fill='{text.fill}'{looks}>{words}</text>"
    )
