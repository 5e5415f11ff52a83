"""Numbers as learners type them, with the precision that they typed."""

import contextlib
import numbers
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from pawlab.exercises.reading.arithmetic import NUMBER, UnreadableError, of_sane_size, value_of
from pawlab.exercises.reading.number_spelling import spellings
from pawlab.exercises.reading.number_units import ANY_NUMBER, Wanted
from pawlab.support.shown_working import percent

LONGEST = 400

_PLAIN = re.compile(rf"[+-]? ?({NUMBER}) ?(%?)", re.ASCII)
_ASIDE = re.compile(r"(.*[\w%)]) ?\((?:or )?([^()]+)\) *")
_LABEL = re.compile(r" *(?:[pP] ?\(.*\)|[^\W\d]|chance|probability|answer) *")
_WORDS = (
    "I cannot tell what the words or signs beside your number mean here. "
    "Can you give it without them? For a percentage, write `%`."
)
_LONGEST_OFFER = 24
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


def readings(value: Any, wanted: Wanted = ANY_NUMBER) -> list[TypedNumber]:
    """What a value can mean: nothing if it is no number."""
    try:
        return read(value, wanted)
    except UnreadableError:
        return []


def the_number(value: Any, wanted: Wanted) -> TypedNumber:
    """Of two meanings it takes neither, and asks, so that the answer plays no part in reading."""
    first, *others = read(value, wanted)
    if others:
        one, other = (_spelled_out(typed.value) for typed in (first, others[0]))
        if len(one + other) > _LONGEST_OFFER:
            raise UnreadableError(
                "I can read that in two ways. Write decimals with a point and no 0 at the end, "
                "thousands with nothing between, and `*` to multiply."
            )
        raise UnreadableError(f"Do you mean `{one}` or `{other}`? Type the one that you mean.")
    return first


def _spelled_out(value: Fraction) -> str:
    """In a form that has one meaning."""
    decimal = f"{(Decimal(value.numerator) / value.denominator).normalize():f}"
    return decimal if Fraction(decimal) == value else str(value)


def read(value: Any, wanted: Wanted = ANY_NUMBER) -> list[TypedNumber]:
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
    if not isinstance(value, str):
        return [_typed(text.lower())]
    aside = _ASIDE.fullmatch(text)  # "1/9 (11%)" says one thing twice.
    if aside and re.search(r"[/%.]", aside[1]) and " (" in text:
        with contextlib.suppress(UnreadableError):
            return _restated(list(aside.groups()), wanted)
    parts = [part for part in re.split("[=≈]", text) if part.strip()]
    return _restated(parts[1:] if parts[1:] and _LABEL.fullmatch(parts[0]) else parts, wanted)


def _restated(parts: list[str], wanted: Wanted) -> list[TypedNumber]:
    """In "4/36 = 0.1" the fraction is the answer, and the rest only rounds it."""
    if not parts:
        raise UnreadableError
    first, *others = (_meanings(part, wanted) for part in parts)
    for other in others:
        if not any(a.fits(b.value) or b.fits(a.value) for a in first for b in other):
            raise UnreadableError("Those are not equal. Give just the one that you mean.")
    return first


def _meanings(text: str, wanted: Wanted) -> list[TypedNumber]:
    found: dict[Fraction, TypedNumber] = {}
    refusal = UnreadableError()
    for spelling in spellings(text, wanted):
        try:
            typed = _typed(spelling)
            found.setdefault(typed.value, typed)
        except UnreadableError as error:
            has_words = re.search(r"\d", spelling) and re.search(r"[^\W\d_]|[$£€]", spelling)
            refusal = UnreadableError(_WORDS) if has_words and not str(error) else error
    if not found:
        raise refusal
    meanings = list(found.values())
    if wanted.is_chance:
        return [typed for typed in meanings if 0 <= typed.value <= 1] or meanings[:1]
    return meanings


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
