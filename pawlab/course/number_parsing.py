"""Numbers as learners type them, with the precision that they typed. Nothing is evaluated."""

import numbers
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

_LONGEST = 400
_NUMBER = r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,3})?"
_FORM = re.compile(
    rf"({_NUMBER})(?: ?(?:/|÷|in|out of) ?({_NUMBER}))? ?(%|percent|per cent)?", re.ASCII
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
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


def is_blank(value: object) -> bool:
    return value is None or value is ... or (isinstance(value, str) and not value.strip(" \t\n.…"))


def readings(value: Any) -> list[TypedNumber]:
    """What a value can mean: nothing if it is no number, and two things for '9,334'."""
    if getattr(value, "shape", None) == () and not isinstance(value, numbers.Number):
        value = value.item()
    if isinstance(value, bool):
        return []
    if isinstance(value, numbers.Rational):
        exact = Fraction(int(value.numerator), int(value.denominator))
        if abs(exact) >= 10**100:
            return []
        if not isinstance(value, numbers.Integral):
            return [TypedNumber(exact)]
    if not isinstance(value, str | numbers.Real | Decimal) or len(text := str(value)) > _LONGEST:
        return []
    if re.search(r"\d[¼-¾⅐-⅞²³¹⁰-⁹]", text):  # Normalizing would turn 1½ into 11/2.
        return []
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    text = text.replace("−", "-").replace("⁄", "/")
    ungrouped = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
    spellings = [ungrouped, text] if "/" in text else [text, ungrouped]
    return [typed for typed in map(_read, dict.fromkeys(spellings)) if typed]


def _read(text: str) -> TypedNumber | None:
    match = _FORM.fullmatch(text)
    if not match:
        return None
    top, bottom = (Decimal((part or "1").replace(",", ".")) for part in match.group(1, 2))
    if not bottom or max(abs(top.adjusted()), abs(bottom.adjusted())) > 100:
        return None
    scale = Fraction(1, 100) if match[3] else Fraction(1)
    value = Fraction(top) / Fraction(bottom) * scale
    if match[2]:
        return TypedNumber(value, percent=bool(match[3]))
    _, digits, exponent = top.as_tuple()
    return TypedNumber(value, Fraction(10) ** int(exponent) * scale, len(digits), bool(match[3]))
