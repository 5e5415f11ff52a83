"""Exact values of typed sums, by parsing them. Nothing is run."""

import math
import re
from decimal import Decimal
from fractions import Fraction

NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?"
MOST_DEPTH = 20

_TOKEN = re.compile(rf"{NUMBER}|\S", re.ASCII)
_MOST_BITS = 20_000
_TOO_BIG = "That number is too huge, or too tiny, for me to work out."


class UnreadableError(ValueError):
    """Its sentence, if it has one, says what to mend. It never quotes the learner."""


def value_of(text: str) -> Fraction:
    """A sum of numbers, brackets and + - * / ^ % √."""
    parser = _Parser(_TOKEN.findall(text))
    value = parser.sum()
    if parser.take(")"):
        raise UnreadableError("A `)` has no `(` before it.")
    if parser.tokens:
        raise UnreadableError
    return of_sane_size(value)


def of_sane_size(value: Fraction) -> Fraction:
    if value and not Fraction(1, 10**100) < abs(value) < 10**100:
        raise UnreadableError(_TOO_BIG)
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


class _Parser:
    """One method for each level of precedence, loosest first."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]
        self._depth = 0

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self) -> Fraction:
        value = self._product()
        while sign := self.take("+", "-"):
            value += self._product() * (1 if sign == "+" else -1)
        return value

    def _product(self) -> Fraction:
        value = self._signed()
        # A bracket or root straight after a value multiplies it, as in 3(4/36).
        while (sign := self.take("*", "/")) or self.tokens[-1:] in (["("], ["√"]):
            other = self._signed()
            value = _divided(value, other) if sign == "/" else value * other
            if _bits(value) > _MOST_BITS:
                raise UnreadableError(_TOO_BIG)
        return value

    def _signed(self) -> Fraction:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise UnreadableError("That has too many brackets or powers inside each other.")
        sign = self.take("+", "-", "√")
        value = self._signed() if sign else self._power()
        self._depth -= 1
        return _root(value) if sign == "√" else -value if sign == "-" else value

    def _power(self) -> Fraction:
        base = self._single()
        if not self.take("^"):
            return base
        power = self._signed()
        if power.denominator == 2:
            base, power = _root(base), power * 2
        if power.denominator != 1:
            raise UnreadableError("A power must be a whole number, or a half.")
        if abs(power) * _bits(base) > _MOST_BITS:
            raise UnreadableError(_TOO_BIG)
        raised = base ** abs(power.numerator)
        return _divided(Fraction(1), raised) if power < 0 else raised

    def _single(self) -> Fraction:
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise UnreadableError("" if self.tokens else "A `(` is missing its `)`.")
        elif self.tokens and re.fullmatch(NUMBER, self.tokens[-1], re.ASCII):
            value = Fraction(Decimal(self.tokens.pop()))
        else:
            raise UnreadableError
        return value / 100 if self.take("%") else value


def _root(value: Fraction) -> Fraction:
    """Exact if it can be, and otherwise to thirty digits."""
    if value < 0:
        raise UnreadableError("A negative number has no square root.")
    scale = 10**30
    return Fraction(
        math.isqrt(value.numerator * value.denominator * scale**2), value.denominator * scale
    )


def _divided(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise UnreadableError("That divides by zero, which has no answer.")
    return top / bottom
