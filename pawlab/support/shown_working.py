"""Shown working: how an exact answer was found, as a teacher would put it on the board."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

_SYMBOLS = {"×": r"\times ", "÷": r"\div ", "−": "-", "≈": r"\approx ", "%": r"\%", "…": r"\dots "}
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&$#|~]")
_FRACTION = re.compile(r"(\d+)/(\d+)")
_STRUT = r"\rule[-1em]{0em}{2.6em}"  # Keeps the fractions of neighboring lines apart.


class Line(NamedTuple):
    """One line of working: `Line("Both miss", "32/36 × 31/35 = 248/315")`."""

    words: str
    math: str = ""
    """Numbers, fractions such as 32/36, brackets and + − × ÷ = ≈ % …; no words."""
    depth: int = 0
    """How far along a tree's branch the line is."""


@dataclass(frozen=True, repr=False)
class Working:
    """An answer with its steps and assumptions: mathematics in a notebook, text when printed."""

    title: str
    lines: tuple[Line, ...]
    assumptions: tuple[str, ...] = ()

    def __repr__(self) -> str:
        lines = [f"{'  ' * depth}  {_joined(words, math)}" for words, math, depth in self.lines]
        assumed = [f"  - {assumption}" for assumption in self.assumptions]
        return "\n".join([self.title, *lines, *(["This assumes:", *assumed] if assumed else [])])

    def _repr_markdown_(self) -> str:
        lines = [
            f"{'  ' * depth}- {_joined(_text(words), _latex(math))}"
            for words, math, depth in self.lines
        ]
        parts = [f"**{_text(self.title)}**", "\n".join(lines)]
        if self.assumptions:
            parts += ["*This assumes:*", "\n".join(f"- {_text(a)}" for a in self.assumptions)]
        return "\n\n".join(parts)


def percent(chance: Fraction | float, digits: int = 0) -> str:
    """'21%'. Only the impossible is '0%' and only the certain is '100%'."""
    step = 10**-digits
    if 0 < chance * 100 < step:
        return f"<{step:.{digits}f}%"
    if 100 - step < chance * 100 < 100:
        return f">{100 - step:.{digits}f}%"
    return f"{float(chance):.{digits}%}"


def with_percent(chance: Fraction) -> str:
    """'67/315 ≈ 21.3%', to end a line of working."""
    if chance.denominator == 1:
        return str(chance)
    sign = "=" if (chance * 1000).denominator == 1 else "≈"
    rounded = percent(chance, 1)
    if rounded[0] in "<>":
        sign, rounded = rounded[0], rounded[1:]
    return f"{chance} {sign} {rounded}"


def _joined(words: str, math: str) -> str:
    return ": ".join(filter(None, (words, math)))


def _text(words: str) -> str:
    # A span of its own keeps a dollar sign from pairing with another to start mathematics.
    escaped = _MARKDOWN.sub(lambda match: f"&#{ord(match[0])};", words)
    return escaped.replace("&#36;", "<span>&#36;</span>")


def _latex(math: str) -> str:
    latex = _FRACTION.sub(r"\\dfrac{\1}{\2}", math).translate(str.maketrans(_SYMBOLS))
    strut = _STRUT if _FRACTION.search(math) else ""
    return f"${latex}{strut}$" if math else ""
