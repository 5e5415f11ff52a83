"""The chance of winning, move by move, with what moved it."""

from collections.abc import Sequence

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Bar, Bars, Line, Plot
from pawlab.games.core.review_findings import Swing
from pawlab.support.words import possessive

_CHANCE, _LUCK = 4, 6
"""Styles. A player's choices have the style of their seat, and so its color on the board."""


def causes(names: Sequence[str], seat: int) -> tuple[str, str, str]:
    """What each part of a Swing is called."""
    return "Luck", f"{possessive(names[seat])} choices", f"{possessive(names[1 - seat])} choices"


def swing_chart(
    chances: Sequence[float], swings: Sequence[Swing], names: Sequence[str], seat: int
) -> Chart:
    """A move's bars lead from one chance to the next: first the choice, and then the luck."""
    luck, mine, rivals = [], [], []
    for number, (before, swing) in enumerate(zip(chances, swings, strict=False)):
        place, chosen = number + 0.5, before + swing.my_choice + swing.rivals_choice
        luck.append(Bar(place, chosen + swing.luck, _LUCK, base=chosen))
        mine.append(Bar(place, before + swing.my_choice, seat, base=before))
        rivals.append(Bar(place, before + swing.rivals_choice, 1 - seat, base=before))
    labels = causes(names, seat)
    layers = (  # A choice stands in front, where even a thin bar shows.
        Bars(labels[0], 1, tuple(luck)),
        Line("Chance of winning", tuple(enumerate(chances)), _CHANCE, 0),
        Bars(labels[1], 0.8, tuple(mine)),
        Bars(labels[2], 0.8, tuple(rivals)),
    )
    title = f"{possessive(names[seat])} chance of winning"
    x, y = Axis("Move", whole=True, include=(0,)), Axis(title, percent=True, include=(0, 1))
    rows = zip(chances, [(None,) * 3, *swings], strict=True)
    return chart_of(
        Plot(f"{title}, move by move", x, y, layers, height=190),
        ["Move", "Chance of winning", *labels],
        [[number, chance, *swing] for number, (chance, swing) in enumerate(rows)],
        "It assumes perfect memories, and best play by both from each move on.",
    )
