"""Numbers as learners type them, with the precision that they typed."""

import contextlib
import numbers
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from pawlab.course.arithmetic import NUMBER, UnreadableError, of_sane_size, value_of
from pawlab.course.number_spelling import spellings
from pawlab.support.shown_working import percent

LONGEST = 400

_PLAIN = re.compile(rf"[+-]? ?({NUMBER}) ?(%?)", re.ASCII)
_ASIDE = re.compile(r"(.*[\w%)]) ?\((?:or )?([^()]+)\) *")
_LABEL = re.compile(r" *(?:[pP] ?\(.*\)|[^\W\d]|chance|answer) *")
_FLOAT_ERROR = Fraction(1, 10**9)
_ALL_DIGITS = 7
"""From this many digits on, a computer made the number, and its last digit may be off."""


class TypedNumber(NamedTuple):
    value: Fraction
    step: Fraction = Fraction(0)
    """What the last typed digit is worth; 0 for a fraction, which is exact."""
    digits: int = 0
    """Significant digits."""
    percent: bool = False

    def equals(self, other: Fraction) -> bool:
        error = _FLOAT_ERROR * (1000 if self.digits >= _ALL_DIGITS else 1)
        return abs(self.value - other) <= error * abs(other)

    def fits(self, other: Fraction) -> bool:
        """Whether rounding `other`, or cutting it short, gives what was typed."""
        beyond = other - self.value if self.value >= 0 else self.value - other
        return self.equals(other) or -self.step / 2 <= beyond < self.step

    def shown(self, as_chance: bool) -> str:
        """How it was read: '= 30.5%' or '= 3.25'."""
        if as_chance and 0 <= self.value <= 1:
            places = 1 if self.value >= Fraction(1, 100) or not self.value else 3
            text = percent(self.value, places)
            return f"= {text}" if text[0] not in "<>" else f"{text[0]} {text[1:]}"
        if self.percent:
            return f"= {float(self.value * 100):,.6g}%"
        if 1000 <= abs(self.value) < 10**15:
            return f"= {float(self.value):,.2f}".rstrip("0").rstrip(".")
        return f"= {float(self.value):.5g}"


def is_blank(value: object) -> bool:
    return value is None or value is ... or (isinstance(value, str) and not value.strip(" \t\n.…"))


def readings(value: Any) -> list[TypedNumber]:
    """What a value can mean: nothing if it is no number."""
    try:
        return read(value)
    except UnreadableError:
        return []


def read(value: Any) -> list[TypedNumber]:
    """One meaning, or two for a text such as '9,334'. An UnreadableError says why there is none."""
    if getattr(value, "shape", None) == () and not isinstance(value, numbers.Number):
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, str | numbers.Real | Decimal):
        raise UnreadableError
    if isinstance(value, numbers.Rational):
        exact = of_sane_size(Fraction(int(value.numerator), int(value.denominator)))
        if not isinstance(value, numbers.Integral):
            return [TypedNumber(exact)]
    if len(text := str(value)) > LONGEST:
        raise UnreadableError("That is too long for me to read.")
    with contextlib.suppress(UnreadableError):
        if (
            (aside := _ASIDE.fullmatch(text)) and re.search(r"[/%.]", aside[1]) and " (" in text
        ):  # "1/9 (11%)" says one thing twice.
            return _restated(list(aside.groups()))
    parts = [part for part in re.split("[=≈]", text) if part.strip()]
    return _restated(parts[1:] if parts[1:] and _LABEL.fullmatch(parts[0]) else parts)


def _restated(parts: list[str]) -> list[TypedNumber]:
    """In "4/36 = 0.1" the fraction is the answer, and the rest only rounds it."""
    if not parts:
        raise UnreadableError
    first, *others = map(_meanings, parts)
    for other in others:
        if not any(a.fits(b.value) or b.fits(a.value) for a in first for b in other):
            raise UnreadableError("Those are not equal. Give just the one that you mean.")
    return first


def _meanings(text: str) -> list[TypedNumber]:
    found, refusal = [], UnreadableError()
    for spelling in spellings(text):
        try:
            found.append(_typed(spelling))
        except UnreadableError as error:
            refusal = error
    if not found:
        raise refusal
    return found


def _typed(text: str) -> TypedNumber:
    value = value_of(text)
    if plain := _PLAIN.fullmatch(text):
        _, digits, exponent = Decimal(plain[1]).as_tuple()
        step = Fraction(10) ** int(exponent) / (100 if plain[2] else 1)
        return TypedNumber(value, step, len(digits), bool(plain[2]))
    # A sum of rounded decimals, such as 1 - 0.695, is as precise as the roughest of them.
    decimals = [Decimal(number) for number in re.findall(NUMBER, text) if "." in number]
    fewest = min((len(number.as_tuple().digits) for number in decimals), default=0)
    if fewest < 2 or not value:
        return TypedNumber(value, percent="%" in text)
    size = (Decimal(value.numerator) / value.denominator).adjusted()
    return TypedNumber(value, Fraction(10) ** min(size + 1 - fewest, -1), fewest, "%" in text)


def adds_to(text: str, reading: str) -> bool:
    """Whether a reading says more than the text did, as '36 = 36' does not."""
    return reading.removeprefix("= ").replace(".0%", "%") not in ("", text.strip())
