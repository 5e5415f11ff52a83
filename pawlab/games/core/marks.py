"""How a value is painted on a hidden card: its words, and its shade."""

import math
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import NamedTuple

from pawlab.drawing.lettering import text_width
from pawlab.games.core.view import View
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np
from pawlab.support.words import brief

Value = float | str | bool | None
_ROOM = 7
"""How many characters fit on a card."""
_MOST_SAID = 200
_RAMP = ((255, 252, 225), (255, 224, 130), (247, 148, 70), (196, 52, 88), (52, 16, 90))
"""The shades from least to most. Each is darker than the last, so no hue need be told apart."""
PAINTS = "a number, a short text, True, False or None"


class Mark(NamedTuple):
    label: str
    """What is written on the card."""
    said: str
    """The whole of it, for a screen reader."""
    noun: str
    """What it lies on: a card or a bone."""
    number: float | None = None
    fill: str = "#ffffff"
    ink: str = "#000000"

    @property
    def ems(self) -> float:
        """The label's width, as a multiple of its letters' size."""
        return round(max(1, text_width(self.label, 1, True)), 2)


def paint_value(result: object, place: str) -> Value:
    """What a painter gave for a place, as a plain value, or an error that says what is right."""
    if isinstance(result, np.generic | np.ndarray) and result.ndim == 0:
        result = result.item()
    if result is None or isinstance(result, bool | str):
        return result
    if result is ...:
        problem = "the blank `...`. Put your own code in its place, to give"
    elif not isinstance(result, Real | Decimal):
        problem = f"{brief(result)}. It must give"
    elif math.isnan(number := _as_float(result)):
        problem = "nan, which is not a number (0 divided by 0 makes it). It must give"
    else:
        return number
    raise OptionError(f"For {place}, your function gave {problem} {PAINTS}.")


def _as_float(number: Real | Decimal) -> float:
    try:
        return float(number)
    except OverflowError:
        return -math.inf if number < 0 else math.inf


def marks_of(values: Mapping[int, Value], view: View) -> dict[int, Mark]:
    shade = _scale(value for value in values.values() if isinstance(value, float))
    marks = {}
    for spot, value in values.items():
        if value is True:
            marks[spot] = Mark("✓", "True", view._hidden_thing, None, *_colors(1))
        elif isinstance(value, float):
            text = number_text(value)
            marks[spot] = Mark(text, text, view._hidden_thing, value, *_colors(shade(value)))
        elif value and (text := " ".join(value.split())):
            marks[spot] = Mark(_cut(text, _ROOM), _cut(text, _MOST_SAID), view._hidden_thing)
    return marks


def number_text(number: float) -> str:
    """A few digits, which never make the unlikely impossible or the likely certain."""
    number = float(f"{number:.12g}")  # A sum that should be 1 may fall a hair short.
    size = abs(number)
    if math.isinf(number):
        return "∞" if number > 0 else "-∞"
    if size >= 1e6 or 0 < size < 1e-4:
        digits, power = f"{number:.1e}".split("e")
        return f"{digits.removesuffix('.0')}e{int(power)}"
    if number.is_integer():
        return str(int(number))
    if 0.995 <= number < 1:
        return ">0.99"
    places = 1 - math.floor(math.log10(size)) if size < 1 else 2 if size < 10 else 1
    text = f"{number:.{places}f}"
    return text.rstrip("0") if float(text) == number else text


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 1].rstrip()}…"


def _scale(numbers: Iterable[float]) -> Callable[[float], float]:
    """How dark each number is, from 0 to 1. The ends are round, so a move seldom shifts them."""
    finite = [0.0, *(round(number, 9) for number in numbers if abs(number) < 1e300)]
    low, high = -_round_up(-min(finite)), max(1, _round_up(max(finite)))
    # Most chances are small, and the root spreads those out.
    bend = 0.5 if (low, high) == (0, 1) else 1
    return lambda number: math.pow(min(1, max(0, (number - low) / (high - low))), bend)


def _round_up(size: float) -> float:
    """The next of 0, 1, 2, 5, 10, 20 and so on."""
    if size <= 1:
        return math.ceil(size)
    unit = 10.0 ** math.floor(math.log10(size))
    return next(step * unit for step in (1, 2, 5, 10) if step * unit >= size)


def _colors(shade: float) -> tuple[str, str]:
    """A fill, and whichever of black and white stands out more on it."""
    steps = np.linspace(0, 1, len(_RAMP))
    fill = [round(np.interp(shade, steps, channel)) for channel in zip(*_RAMP, strict=True)]
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in fill)
    is_light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179
    return f"#{bytes(fill).hex()}", "#000000" if is_light else "#ffffff"
