"""The class's guesses as dots beside the truth. A learner's first counts, since it came before."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pawlab.charts.plot import Axis, Span, ticks
from pawlab.drawing.lettering import text_width
from pawlab.exercises.kinds.choice import chosen
from pawlab.exercises.kinds.unmarked import Truth, predicted_chance, predicted_number
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_units import Wanted
from pawlab.support.words import tidy
from pawlab.teacher.marking.answers import LARGEST
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.questions import Version

_WIDTH, _SIDE, _TOP, _TALLEST, _LOWEST = 600, 36, 34, 170, 60
_RADII = (8, 6.5, 5, 4, 3.3)
_TYPE, _CLOSE = 17, 0.1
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


class DotPlot:
    def __init__(
        self, guesses: Sequence[float], scale: Scale, truth: float | None, truth_label: str
    ) -> None:
        def place(value: float) -> float:
            return math.log10(max(value, 0.5)) if scale.is_log else value

        def x_of(position: float) -> float:
            return _SIDE + min(max(span.share(position), -0.04), 1.04) * (_WIDTH - 2 * _SIDE)

        places, wanted = (
            sorted(map(place, guesses)),
            [*scale.ends, *([] if truth is None else [truth])],
        )
        span = _span(places, list(map(place, wanted)), scale)
        self.radius, piles = _piles([(x_of(at), not span.low <= at <= span.high) for at in places])
        step = min(2 * self.radius + 0.5, _TALLEST / max(piles.values()))
        base = _TOP + max(_LOWEST, step * max(piles.values()) + self.radius + 4)
        self.size = _WIDTH, round(base + (54 if scale.unit else 32))
        self.dots = [
            (round(x, 1), round(base - self.radius - 2 - step * n, 1), is_beyond)
            for (x, is_beyond), count in piles.items()
            for n in range(count)
        ]
        self.beyond = sum(is_beyond for *_, is_beyond in self.dots)
        """How many guesses are beyond its ends, where they are drawn hollow."""
        marks = [(x_of(at), words) for at, words in _ticks(scale, span)]
        self.lines = [("axis", f"M{_SIDE} {base:.0f}H{_WIDTH - _SIDE}")]
        self.lines += [("axis", f"M{x:.1f} {base:.0f}v6") for x, _ in marks]
        self.labels = [_label("", x, base + 24, words) for x, words in marks]
        if truth is not None:
            x = x_of(place(truth))
            self.lines.append(("truth", f"M{x:.1f} {_TOP - 8}V{base:.0f}"))
            self.labels.append(_label("truth", x, _TOP - 14, f"{truth_label}: {scale.text(truth)}"))
        if scale.unit:
            self.labels.append(_label("unit", _WIDTH / 2, base + 46, scale.unit.capitalize()))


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


def _label(looks: str, x: float, y: float, text: str) -> tuple[str, float, int, str]:
    half = text_width(text, _TYPE, bool(looks)) / 2
    return looks, round(min(max(x, half), _WIDTH - half), 1), round(y), text


class Guesses:
    def __init__(self, version: Version, truth: Truth) -> None:
        self.first = first = {who: some[0].answer for who, some in version.attempts.items() if some}
        self.changed = sum(
            len({it.answer for it in some}) > 1 for some in version.attempts.values()
        )
        self.truth, options = truth, version.form.options
        self._target = float(truth.value) if isinstance(truth.value, int | float) else None
        reading = None if options else _reading(version, first)
        self.scale = reading[0] if reading else None
        if reading:
            read = {text: _number(text, reading[1]) for text in first.values()}
            self.values = [value for value in map(read.get, first.values()) if value is not None]
            order = sorted(read, key=lambda text: (read[text] is None, read[text] or 0, text))
        else:
            keys = {text: chosen(options, text) or tidy(text) for text in set(first.values())}
            first = {who: keys[text] for who, text in first.items()}
            counts = Counter(first.values())
            others = sorted(counts.keys() - options.keys(), key=lambda text: (-counts[text], text))
            order = [key for key in (*options, *others) if key in counts]
        self.given: dict[str, list[str]] = {text: [] for text in order}
        """Who gave each text or option, in the order in which they are shown."""
        for who, text in first.items():
            self.given[text].append(who)

    def who_gave(self, texts: list[str]) -> list[str]:
        return [who for text in texts for who in self.given[text]]

    def plot(self, scale: Scale, names: Names) -> DotPlot:
        unit, label = map(names.blanked, (scale.unit, self.truth.label))
        return DotPlot(self.values, scale._replace(unit=unit), self._target, label)

    def sides(self) -> tuple[int, int, int] | None:
        """How many are lower than the truth, close to it, and higher."""
        if (target := self._target) is None:
            return None
        off = [value for value in self.values if abs(value - target) > _CLOSE * abs(target)]
        lower = sum(value < target for value in off)
        return lower, len(self.values) - len(off), len(off) - lower


def _reading(version: Version, guesses: dict[str, str]) -> tuple[Scale, Wanted] | None:
    """None for words. Where the card took anything, the guesses tell what was asked for."""
    form, prompt = version.form, version.asked.prompt
    if form.chance or form.unit or form.between:
        scale = Scale(form.unit, form.chance, form.between, form.log_scale)
        return scale, Wanted.by(prompt, form.unit, form.chance)
    wanted = Wanted.loosely(prompt)
    numbers = [text for text in guesses.values() if _number(text, wanted) is not None]
    if 2 * len(numbers) <= len(guesses):
        return None
    chances = [text for text in numbers if "%" in text or 0 < (_number(text, wanted) or 0) < 1]
    if 2 * len(chances) > len(numbers):
        return Scale(is_chance=True), Wanted.by(prompt, is_chance=True)
    return Scale(is_log=form.log_scale), wanted


@lru_cache(maxsize=4096)
def _number(text: str, wanted: Wanted) -> float | None:
    try:
        is_chance = wanted.is_chance
        value = (
            predicted_chance(text, wanted) if is_chance else predicted_number(text, wanted).value
        )
    except UnreadableError:
        return None
    return float(value) if abs(value) < LARGEST else None
