"""Bits of motion that any game can use."""

from collections.abc import Sequence
from functools import cache

from pawlab.drawing.motion import Motion, box_of, middle
from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.shapes import Point, polygon, rect, spikes

SHOWER = 9
"""The layer of what is thrown about."""
_PARTY = (GOLD, "#ff5d73", "#35d0ba", WHITE, "#5ab8ff")


def _scatter(index: int, salt: int = 0) -> float:
    """Evenly spread between 0 and 1, and the same every time."""
    return (index + 1) * (0.618034, 0.754878, 0.569840)[salt] % 1


@cache
def stars() -> tuple[Art, ...]:
    return tuple(Art([polygon(spikes(0, 0, 11, 5, 5), color, INK, 1.2)]) for color in (GOLD, WHITE))


@cache
def party() -> tuple[Art, ...]:
    papers = (Art([rect(-8, -4.5, 16, 9, color, radius=2)]) for color in _PARTY)
    return (*papers, *(Art(paw(color, INK)) for color in _PARTY[:3]), stars()[0])


def pop(motion: Motion, pieces: Sequence[Piece], start: float, size: float = 1.5) -> None:
    """New pieces swell for a moment as they appear."""
    for piece in pieces:
        actor = motion.actor([piece], middle(box_of(piece)), start, layer=3)
        actor.to(0.14, ease="out", size=size).to(0.22, size=1)
        motion.delay([piece], start)


def burst(
    motion: Motion, arts: Sequence[Art], at: Point, start: float, count: int, reach: float
) -> None:
    """Small things are thrown up and outward, and fade as they fall."""
    x, y = at
    for i in range(count):
        across, seconds = reach * (2 * _scatter(i) - 1), 0.32 + reach / 500
        piece = Piece(arts[i % len(arts)], x, y, min(1.3, 0.5 + reach / 200))
        actor = motion.actor([piece], at, start + 0.2 * i / count, SHOWER).starting(size=0.4)
        end = x + across, y + reach * (0.4 * _scatter(i, 2) - 0.2)
        height = min(y - 10, 0.8 * reach) * (0.3 + 0.7 * _scatter(i, 1))
        actor.to(0.4 * seconds, (x + 0.65 * across, y - height), "out", size=1, turn=2 * across)
        actor.to(0.6 * seconds, end, "in", turn=4 * across)
        actor.to(0.08, (end[0] + across / 8, end[1] + reach / 6), "even", opacity=0)


def confetti(motion: Motion, start: float) -> None:
    """It falls over the whole board."""
    width, height, arts = motion.after.width, motion.after.height, party()
    for i in range(round(16 + width / 32)):
        x, sway = width * _scatter(i), 60 * _scatter(i, 1) - 30
        piece = Piece(arts[i % len(arts)], x, -20, 0.9 + 0.5 * _scatter(i, 1))
        actor = motion.actor([piece], (x, -20), start + 0.9 * _scatter(i, 2), SHOWER)
        for third in (1, 2, 3):
            at = x + sway * (-1) ** third, (height + 20) * third / 3
            seconds = 0.4 + 0.2 * _scatter(i, 1)
            actor.to(seconds, at, "even", turn=7 * sway * third, width=1 if third % 2 else 0.3)
        actor.vanish()
