"""A dot for each guess, piled up on a number line beside the truth."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape
from statistics import median
from typing import NamedTuple

from pawlab.charts.plot import Axis
from pawlab.charts.scales import Span, ticks
from pawlab.drawing.lettering import text_width

_WIDTH, _SIDE, _TOP, _TALLEST, _LOWEST = 600, 36, 34, 170, 60
_RADII = (8, 6.5, 5, 4, 3.3)
_TYPE = 17
_FAR = 3
"""A guess this many middle-half spreads from the middle half would squash all the others."""


class Scale(NamedTuple):
    unit: str = ""
    is_chance: bool = False
    ends: tuple[float, ...] = ()
    """Values to keep in view."""
    is_log: bool = False

    def text(self, value: float) -> str:
        if self.is_chance:
            return f"{value:.1%}".replace(".0%", "%")
        number = f"{value:,.0f}" if abs(value) >= 1000 else f"{round(value, 2):g}"
        return number.replace("-", "−")


def dot_plot(
    guesses: Sequence[float], scale: Scale, truth: float | None, truth_label: str
) -> tuple[str, int]:
    """The picture, and how many guesses are beyond its ends, where they are drawn hollow."""

    def place(value: float) -> float:
        return math.log10(max(value, 0.5)) if scale.is_log else value

    wanted = [*scale.ends, *([] if truth is None else [truth])]
    span = _span(sorted(map(place, guesses)), list(map(place, wanted)), scale)

    def x_of(position: float) -> float:
        return _SIDE + min(max(span.share(position), -0.04), 1.04) * (_WIDTH - 2 * _SIDE)

    spots = [(x_of(at), not span.low <= at <= span.high) for at in sorted(map(place, guesses))]
    radius, piles = _piles(spots)
    step = min(2 * radius + 0.5, _TALLEST / max(piles.values()))
    base = _TOP + max(_LOWEST, step * max(piles.values()) + radius + 4)
    shapes = [f'<path class="axis" d="M{_SIDE} {base:.0f}H{_WIDTH - _SIDE}"/>']
    for at, words in _ticks(scale, span):
        shapes.append(f'<path class="axis" d="M{x_of(at):.1f} {base:.0f}v6"/>')
        shapes.append(_words(x_of(at), base + 24, words))
    if truth is not None:
        x = x_of(place(truth))
        shapes.append(f'<path class="truth" d="M{x:.1f} {_TOP - 8}V{base:.0f}"/>')
        shapes.append(_words(x, _TOP - 14, f"{truth_label}: {scale.text(truth)}", "truth"))
    for (x, is_beyond), count in piles.items():
        looks = ' class="beyond"' * is_beyond
        heights = (base - radius - 2 - step * n for n in range(count))
        shapes += (f'<circle{looks} cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>' for y in heights)
    if scale.unit:
        shapes.append(_words(_WIDTH / 2, base + 46, scale.unit.capitalize(), "unit"))
    about = (
        f"A dot for each of {len(guesses):,} guesses, from {scale.text(min(guesses))} to "
        f"{scale.text(max(guesses))}, with a median of {scale.text(median(guesses))}."
    )
    box = f"0 0 {_WIDTH} {base + (54 if scale.unit else 32):.0f}"
    svg = (
        f'<svg class="dots" viewBox="{box}" role="img" aria-label="{about}">{"".join(shapes)}</svg>'
    )
    return svg, sum(is_beyond for _, is_beyond in spots)


def _span(values: list[float], wanted: list[float], scale: Scale) -> Span:
    if scale.is_chance:
        return Span(0, 1)
    middle = [values[len(values) // 4], values[(3 * len(values) - 1) // 4]]
    low, high = min(*middle, *wanted), max(*middle, *wanted)
    reach = 0 if len(scale.ends) > 1 else _FAR * (high - low or abs(high) or 1)
    near = [value for value in values if low - reach <= value <= high + reach]
    low, high = min(low, *near, high), max(low, *near, high)
    if scale.is_log:
        low, high = math.floor(low), math.ceil(high)
    elif low > 0:
        low = 0
    return Span(low, high if high - low > 1e-6 else low + max(1, abs(low)))


def _piles(spots: list[tuple[float, bool]]) -> tuple[float, Counter[tuple[float, bool]]]:
    """The largest dots that fit. Guesses too close to stand apart share the commoner one's pile."""
    counts = Counter(spots)
    for radius in _RADII:
        piles: Counter[tuple[float, bool]] = Counter()
        for (x, is_beyond), count in counts.most_common():
            near = (it for it in piles if it[1] == is_beyond and abs(it[0] - x) < 1.5 * radius)
            piles[min(near, key=lambda it: abs(it[0] - x), default=(x, is_beyond))] += count
        if 2 * radius * max(piles.values()) <= _TALLEST:
            break
    return radius, piles


def _ticks(scale: Scale, span: Span) -> list[tuple[float, str]]:
    if not scale.is_log:
        return ticks(Axis("", percent=scale.is_chance), span, 8 if span.high < 10_000 else 4)
    powers = ticks(Axis("", whole=True), span, 5)
    return [(at, _power_of_ten(round(at))) for at, _ in powers]


def _power_of_ten(power: int) -> str:
    for zeros, word in ((12, "trillion"), (9, "billion"), (6, "million")):
        if power >= zeros:
            return f"{10 ** (power - zeros):,} {word}"
    return f"{10**power:,}"


def _words(x: float, y: float, text: str, looks: str = "") -> str:
    half = text_width(text, _TYPE, bool(looks)) / 2
    x = min(max(x, half), _WIDTH - half)
    return f'<text class="{looks}" x="{x:.1f}" y="{y:.0f}">{escape(text)}</text>'
