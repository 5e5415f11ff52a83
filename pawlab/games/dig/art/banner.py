"""The winners' banner, hung over a row that the yard has left."""

from collections.abc import Iterator

from pawlab.drawing.lettering import short_name
from pawlab.drawing.palette import GOLD, INK, PAPER, WHITE
from pawlab.drawing.picture import Drawing, Piece, cached_art, text_art
from pawlab.drawing.shapes import placed, polygon, rect
from pawlab.games.dig.art.dogs import head_art
from pawlab.games.dig.art.emblems import TONES, emblem
from pawlab.games.dig.art.layout import Layout
from pawlab.games.dig.cards import COLORS
from pawlab.games.dig.view import DigView
from pawlab.support.words import verb

_HALF = 200
_HEAD_PITCH = 54
_SIZE = 28


@cached_art
def _ribbon_art() -> Drawing:
    tail = polygon([(180, -18), (250, -18), (232, 10), (250, 38), (180, 38)], "#f0a81c", INK, 2.4)
    fold = polygon([(180, 30), (_HALF, 30), (180, 38)], "#a86a00", INK, 2.4)
    yield from (tail, fold, *placed([tail, fold], mirror=True))
    yield rect(-_HALF, -30, 2 * _HALF, 60, GOLD, INK, 2.4, radius=4)
    yield rect(6 - _HALF, -24, 2 * _HALF - 12, 48, PAPER, radius=3)
    for i in range(15):
        color = COLORS[i % len(COLORS)]
        confetti = emblem(color, TONES[color].main, WHITE)
        yield from placed(confetti, 35 * (i - 7), -44 - i * 7 % 3 * 8, 0.9, i * 47 % 70 - 35)


def banner(view: DigView, plan: Layout) -> Iterator[Piece]:
    """Nothing if every row still holds a card or a dog."""
    _, lowest = plan.stones[max(view.last_space, *view.dogs)]
    free = [y for _, y in plan.stones if y > lowest]
    if not free:
        return
    scale = min(1, 1.25 * plan.scale)
    x, y = plan.width / 2, (free[0] + free[-1]) / 2 - 30 * plan.scale
    winners = view.winners
    heads = _HEAD_PITCH * len(winners)
    room = 2 * _HALF - heads - 48
    name = short_name(view.names[winners[0]], room - 90, _SIZE)
    text = f"{verb(name, 'win')}!" if len(winners) == 1 else "Shared win!"
    yield Piece(_ribbon_art(), x, y, scale)
    for i, seat in enumerate(winners):
        yield Piece(head_art(seat), x + (42 - _HALF + _HEAD_PITCH * i) * scale, y, 0.68 * scale)
    yield Piece(text_art(text, _SIZE, INK, room), x + (heads / 2 + 4) * scale, y, scale)
