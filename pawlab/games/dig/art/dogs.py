"""Four dogs, one for each seat. A dog sits on the origin and is about 100 high."""

from pawlab.drawing.palette import GOLD, INK, SEAT_COLORS, SHADOW, WHITE
from pawlab.drawing.picture import Drawing, cached_art
from pawlab.drawing.shapes import Element, Point, circle, ellipse, line, path, placed

BREEDS = ("corgi", "pug", "beagle", "poodle")
TINTS = ("#cfe8f7", "#ffe0c7", "#cdeedd", "#f7daec")
"""Each seat's color, pale enough to stand behind its dog."""

_PEN = 3.2
_CREAM = "#fff6e6"
_PINK = "#ff8fa3"
_GINGER, _FAWN, _TAN, _WOOL = "#f59a38", "#f0cf9b", "#cf8440", "#fdeff4"
_SOOT, _LIVER = "#584552", "#74401f"


def _both(*elements: Element) -> list[Element]:
    return [*elements, *placed(elements, mirror=True)]


def _puff(centres: list[Point], radius: float) -> Drawing:
    """Overlapping balls of wool inside one outline."""
    yield from (circle(x, y, radius + _PEN / 2, INK) for x, y in centres)
    yield from (circle(x, y, radius - _PEN / 2, WHITE) for x, y in centres)


def _eyes(apart: float, y: float, radius: float = 4.6) -> Drawing:
    for x in (-apart, apart):
        yield circle(x, y, radius, INK)
        yield circle(x + 1.4, y - 1.6, radius / 2.8, WHITE)


def _snout(y: float, with_tongue: bool = True) -> Drawing:
    tongue = [path("M-5 8 L-5 13 C-5 20 5 20 5 13 L5 8 L0 6 Z", _PINK, INK, 2)] * with_tongue
    mouth = _both(path("M0 2 L0 5 Q4 12 10 6", None, INK, 2.2))
    return placed([*tongue, *mouth, path("M-6 -3 Q0 -6 6 -3 Q6 2 0 3.5 Q-6 2 -6 -3 Z", INK)], 0, y)


def _corgi() -> Drawing:
    skull = (
        "M0 -26 C20 -26 29 -12 33 6 C30 22 14 27 0 27 C-14 27 -30 22 -33 6 C-29 -12 -20 -26 0 -26 Z"
    )
    ear = path("M6 -23 Q16 -42 32 -45 Q39 -26 28 -6 Z", _GINGER, INK, _PEN)
    yield from _both(ear, path("M16 -23 Q21 -33 29 -36 Q31 -26 27 -16 Z", _PINK))
    yield path(skull, _GINGER)
    yield path(
        "M-3 -25 L3 -25 Q5 -2 14 4 Q24 9 32 8 C28 22 14 27 0 27 "
        "C-14 27 -28 22 -32 8 Q-24 9 -14 4 Q-5 -2 -3 -25 Z",
        _CREAM,
    )
    yield path(skull, None, INK, _PEN)
    yield from _eyes(14.5, -4)
    yield from _snout(6)


def _pug() -> Drawing:
    yield path(
        "M0 -27 C26 -27 33 -14 33 5 C33 23 18 27 0 27 C-18 27 -33 23 -33 5 "
        "C-33 -14 -26 -27 0 -27 Z",
        _FAWN,
        INK,
        _PEN,
    )
    ear = path("M17 -27 Q34 -31 41 -17 Q38 -7 31 -4 Q22 -14 17 -27 Z", _SOOT, INK, _PEN)
    yield from _both(ear, circle(16, -2, 9.5, _SOOT), circle(16, -2, 7, WHITE))
    yield path("M-9 -19 Q0 -23 9 -19", None, "#b98f58", 2.2)
    yield path("M-6 -13 Q0 -16 6 -13", None, "#b98f58", 2.2)
    yield path("M0 0 C12 0 19 12 16 19 Q12 25 0 23 Q-12 25 -16 19 C-19 12 -12 0 0 0 Z", "#8a7480")
    yield from _eyes(15.4, -1.6, 5.2)
    yield from _snout(8)


def _beagle() -> Drawing:
    skull = (
        "M0 -29 C20 -29 27 -16 27 2 C27 20 15 28 0 28 C-15 28 -27 20 -27 2 C-27 -16 -20 -29 0 -29 Z"
    )
    yield path(skull, _TAN)
    yield path(
        "M-2 -28 L2 -28 Q4 -4 12 3 Q21 11 17 22 Q10 28 0 28 Q-10 28 -17 22 "
        "Q-21 11 -12 3 Q-4 -4 -2 -28 Z",
        WHITE,
    )
    yield path(skull, None, INK, _PEN)
    ear = "M15 -27 C34 -30 42 -2 41 14 C40 30 24 29 23 14 Q24 -12 15 -27 Z"
    yield from _both(path(ear, _LIVER, INK, _PEN))
    yield from _eyes(12.5, -6)
    yield from _snout(7)


def _poodle() -> Drawing:
    yield from _both(*_puff([(27, -5), (31, 7), (28, 17)], 10.5))
    yield ellipse(0, 2, 23, 25, _WOOL, INK, _PEN)
    yield from _puff([(-14, -24), (14, -24), (-7, -33), (7, -33), (0, -23)], 10.5)
    brow = path("M7 -9 Q11 -11.5 15 -8.5", None, "#c9a3b8", 1.8)
    yield from _both(ellipse(14, 10, 4.6, 3, "#ffc2d1"), brow)
    yield from _eyes(10.5, 0, 4.6)
    yield from _snout(10, with_tongue=False)
    bow = _both(path("M0 0 L10 -6 Q13 0 10 6 Z", SEAT_COLORS[3], INK, 2))
    yield from placed([*bow, circle(0, 0, 3, GOLD, INK, 2)], 17, -33, tilt=30)


def _tail(seat: int) -> Drawing:
    match BREEDS[seat]:
        case "corgi":
            yield path("M18 -10 Q40 -12 37 -34 Q24 -32 16 -22 Z", _GINGER, INK, _PEN)
        case "pug":
            yield circle(30, -22, 8.5, _FAWN, INK, _PEN)
            yield path("M24 -17 Q34 -18 31 -24", None, INK, 2)
        case "beagle":
            yield path("M20 -9 Q43 -12 40 -34 Q33 -20 18 -19 Z", WHITE, INK, _PEN)
        case "poodle":
            yield line([(18, -12), (33, -22)], INK, 4)
            yield from _puff([(35, -26)], 7.5)


def dog(seat: int) -> Drawing:
    """A dog in a sweater of its seat's color."""
    fur = (_GINGER, _FAWN, _TAN, _WOOL)[seat]
    socks = (_CREAM, _FAWN, WHITE, WHITE)[seat]
    yield from _tail(seat)
    haunch = ellipse(19, -11, 10, 11, fur, INK, _PEN)
    yield from _both(haunch, ellipse(25, -3.5, 7.5, 4.5, socks, INK, 2.6))
    yield path("M-17 -46 Q-25 -26 -19 -5 L19 -5 Q25 -26 17 -46 Z", SEAT_COLORS[seat], INK, _PEN)
    yield path("M-19 -21 L-12 -25 L-6 -20 L0 -25 L6 -20 L12 -25 L19 -21", None, "#ffffffc0", 2.4)
    yield line([(0, -14), (0, -5)], INK, 2.4)
    yield from _both(ellipse(9, -3.5, 8.5, 6, socks, INK, 2.8))
    yield from placed(head_art(seat).elements, 0, -61, tilt=(-5, 4, -4, 5)[seat])


@cached_art
def dog_art(seat: int) -> Drawing:
    return [ellipse(0, 0, 36, 7, SHADOW), *dog(seat)]


@cached_art
def head_art(seat: int) -> Drawing:
    return (_corgi, _pug, _beagle, _poodle)[seat]()
