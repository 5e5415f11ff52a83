"""Four dogs, one for each seat. A dog sits on the origin and is about 100 high."""

from functools import cache

from pawlab.drawing.palette import GOLD, INK, SEAT_COLORS, SHADOW, WHITE
from pawlab.drawing.picture import Art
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


def _puff(centres: list[Point], radius: float) -> list[Element]:
    """Overlapping balls of wool inside one outline."""
    return [
        *(circle(x, y, radius + _PEN / 2, INK) for x, y in centres),
        *(circle(x, y, radius - _PEN / 2, WHITE) for x, y in centres),
    ]


def _eyes(apart: float, y: float, radius: float = 4.6) -> list[Element]:
    return [
        element
        for x in (-apart, apart)
        for element in (circle(x, y, radius, INK), circle(x + 1.4, y - 1.6, radius / 2.8, WHITE))
    ]


def _snout(y: float, tongue: bool = True) -> list[Element]:
    elements: list[Element] = []
    if tongue:
        elements.append(path("M-5 8 L-5 13 C-5 20 5 20 5 13 L5 8 L0 6 Z", _PINK, INK, 2))
    elements += _both(path("M0 2 L0 5 Q4 12 10 6", None, INK, 2.2))
    elements.append(path("M-6 -3 Q0 -6 6 -3 Q6 2 0 3.5 Q-6 2 -6 -3 Z", INK))
    return placed(elements, 0, y)


def _corgi() -> list[Element]:
    skull = (
        "M0 -26 C20 -26 29 -12 33 6 C30 22 14 27 0 27 C-14 27 -30 22 -33 6 C-29 -12 -20 -26 0 -26 Z"
    )
    return [
        *_both(
            path("M6 -23 Q16 -42 32 -45 Q39 -26 28 -6 Z", _GINGER, INK, _PEN),
            path("M16 -23 Q21 -33 29 -36 Q31 -26 27 -16 Z", _PINK),
        ),
        path(skull, _GINGER),
        path(
            "M-3 -25 L3 -25 Q5 -2 14 4 Q24 9 32 8 C28 22 14 27 0 27 "
            "C-14 27 -28 22 -32 8 Q-24 9 -14 4 Q-5 -2 -3 -25 Z",
            _CREAM,
        ),
        path(skull, None, INK, _PEN),
        *_eyes(14.5, -4),
        *_snout(6),
    ]


def _pug() -> list[Element]:
    return [
        path(
            "M0 -27 C26 -27 33 -14 33 5 C33 23 18 27 0 27 C-18 27 -33 23 -33 5 "
            "C-33 -14 -26 -27 0 -27 Z",
            _FAWN,
            INK,
            _PEN,
        ),
        *_both(
            path("M17 -27 Q34 -31 41 -17 Q38 -7 31 -4 Q22 -14 17 -27 Z", _SOOT, INK, _PEN),
            circle(16, -2, 9.5, _SOOT),
            circle(16, -2, 7, WHITE),
        ),
        path("M-9 -19 Q0 -23 9 -19", None, "#b98f58", 2.2),
        path("M-6 -13 Q0 -16 6 -13", None, "#b98f58", 2.2),
        path("M0 0 C12 0 19 12 16 19 Q12 25 0 23 Q-12 25 -16 19 C-19 12 -12 0 0 0 Z", "#8a7480"),
        *_eyes(15.4, -1.6, 5.2),
        *_snout(8),
    ]


def _beagle() -> list[Element]:
    skull = (
        "M0 -29 C20 -29 27 -16 27 2 C27 20 15 28 0 28 C-15 28 -27 20 -27 2 C-27 -16 -20 -29 0 -29 Z"
    )
    return [
        path(skull, _TAN),
        path(
            "M-2 -28 L2 -28 Q4 -4 12 3 Q21 11 17 22 Q10 28 0 28 Q-10 28 -17 22 "
            "Q-21 11 -12 3 Q-4 -4 -2 -28 Z",
            WHITE,
        ),
        path(skull, None, INK, _PEN),
        *_both(
            path(
                "M15 -27 C34 -30 42 -2 41 14 C40 30 24 29 23 14 Q24 -12 15 -27 Z", _LIVER, INK, _PEN
            )
        ),
        *_eyes(12.5, -6),
        *_snout(7),
    ]


def _poodle() -> list[Element]:
    return [
        *_both(*_puff([(27, -5), (31, 7), (28, 17)], 10.5)),
        ellipse(0, 2, 23, 25, _WOOL, INK, _PEN),
        *_puff([(-14, -24), (14, -24), (-7, -33), (7, -33), (0, -23)], 10.5),
        *_both(
            ellipse(14, 10, 4.6, 3, "#ffc2d1"),
            path("M7 -9 Q11 -11.5 15 -8.5", None, "#c9a3b8", 1.8),
        ),
        *_eyes(10.5, 0, 4.6),
        *_snout(10, tongue=False),
        *placed(
            [
                *_both(path("M0 0 L10 -6 Q13 0 10 6 Z", SEAT_COLORS[3], INK, 2)),
                circle(0, 0, 3, GOLD, INK, 2),
            ],
            17,
            -33,
            tilt=30,
        ),
    ]


def head(seat: int) -> list[Element]:
    return (_corgi, _pug, _beagle, _poodle)[seat]()


def _tail(seat: int) -> list[Element]:
    match BREEDS[seat]:
        case "corgi":
            return [path("M18 -10 Q40 -12 37 -34 Q24 -32 16 -22 Z", _GINGER, INK, _PEN)]
        case "pug":
            return [
                circle(30, -22, 8.5, _FAWN, INK, _PEN),
                path("M24 -17 Q34 -18 31 -24", None, INK, 2),
            ]
        case "beagle":
            return [path("M20 -9 Q43 -12 40 -34 Q33 -20 18 -19 Z", WHITE, INK, _PEN)]
    return [line([(18, -12), (33, -22)], INK, 4), *_puff([(35, -26)], 7.5)]


def dog(seat: int) -> list[Element]:
    """A dog in a sweater of its seat's color."""
    fur = (_GINGER, _FAWN, _TAN, _WOOL)[seat]
    socks = (_CREAM, _FAWN, WHITE, WHITE)[seat]
    return [
        *_tail(seat),
        *_both(
            ellipse(19, -11, 10, 11, fur, INK, _PEN), ellipse(25, -3.5, 7.5, 4.5, socks, INK, 2.6)
        ),
        path("M-17 -46 Q-25 -26 -19 -5 L19 -5 Q25 -26 17 -46 Z", SEAT_COLORS[seat], INK, _PEN),
        path("M-19 -21 L-12 -25 L-6 -20 L0 -25 L6 -20 L12 -25 L19 -21", None, "#ffffffc0", 2.4),
        line([(0, -14), (0, -5)], INK, 2.4),
        *_both(ellipse(9, -3.5, 8.5, 6, socks, INK, 2.8)),
        *placed(head(seat), 0, -61, tilt=(-5, 4, -4, 5)[seat]),
    ]


@cache
def dog_art(seat: int) -> Art:
    return Art([ellipse(0, 0, 36, 7, SHADOW), *dog(seat)])


@cache
def head_art(seat: int) -> Art:
    return Art(head(seat))
