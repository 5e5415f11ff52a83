"""What the latest turn left behind: paw prints, and the flight of each refill."""

import math
from functools import lru_cache

from pawlab.drawing.picture import Piece
from pawlab.games.dig.art import markers
from pawlab.games.dig.art.layout import Layout, heading
from pawlab.games.dig.steps import Refill

# How far along a leg of the path each print falls, clear of the stones.
_FROM_HOME, _STRAIGHT, _BEND = (
    (0.3, 0.45, 0.6, 0.75),
    (0.39, 0.61),
    (0.2, 0.32, 0.44, 0.56, 0.68, 0.8),
)


@lru_cache(maxsize=1024)
def tracks(plan: Layout, leg: int, seat: int, homeward: bool) -> tuple[Piece, ...]:
    pieces = []
    shares = _BEND if len(plan.legs[leg]) > 2 else _STRAIGHT if leg else _FROM_HOME
    for i, share in enumerate(shares):
        x, y, direction = plan.along(leg, share)
        aside = (6 if i % 2 else -6) * plan.scale
        x -= aside * math.sin(math.radians(direction))
        y += aside * math.cos(math.radians(direction))
        art = markers.track_art(seat, (direction + 180 * homeward) % 360)
        pieces.append(Piece(art, x, y, plan.scale))
    return tuple(pieces)


@lru_cache(maxsize=512)
def refill_arrow(plan: Layout, refill: Refill) -> tuple[Piece, ...]:
    """A dotted flight from where a card was to where it is, in pieces that repaint cheaply."""
    scale = plan.scale
    (ax, ay), (bx, by) = plan.stones[refill.source], plan.stones[refill.gap]
    ay, by = ay - 56 * scale, by - 56 * scale
    bow = (0, -85 * scale) if ay == by else (math.copysign(60 * scale, plan.width / 2 - bx), 0)
    cx, cy = (ax + bx) / 2 + bow[0], (ay + by) / 2 + bow[1]
    count = round((math.hypot(cx - ax, cy - ay) + math.hypot(bx - cx, by - cy)) / (14 * scale))
    curve = (
        (
            (1 - t) ** 2 * ax + 2 * t * (1 - t) * cx + t**2 * bx,
            (1 - t) ** 2 * ay + 2 * t * (1 - t) * cy + t**2 * by,
        )
        for t in (i / count for i in range(count))
    )
    *dots, (x, y) = [point for point in curve if math.dist(point, (bx, by)) > 42 * scale]
    head = markers.arrowhead_art(heading(x - dots[-1][0], y - dots[-1][1]))
    return (*(Piece(markers.dot_art(), *dot, scale) for dot in dots), Piece(head, x, y, scale))
