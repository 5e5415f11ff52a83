"""The points, commas and dots inside a number, which countries use in different ways."""

import re
from fractions import Fraction

from pawlab.exercises.reading.number_units import Wanted

_RAISED_DOT = re.compile(r"(?<![\d.,·/^])(\d+)·(\d+)(?![\d.,·]| ?[/^])")
_MARKED = re.compile(r"\d*(?:[.,]\d+)+")
# India puts its commas two digits apart, as in 1,00,000.
_WITH_POINT = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?")
_WITH_COMMA = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?")
_RECURRING = re.compile(r"(?<![\d.,])(\d*)([.,])(\d*)\((\d+)\)")
_OVER = r"[\u0304\u0305\u0307]"
"""A bar or a dot over a digit."""
_OVERMARKED = re.compile(rf"(?<![\d.,])(\d*)[.,](\d*?)(\d{_OVER}(?:\d*{_OVER})*)(?!\d)")
_IN_WORDS = re.compile(r"(?<![\d.,])(\d*)[.,](\d+)(%?) ?(?:recurring|repeating|repeated|r)\b")


def with_plain_marks(text: str, wanted: Wanted) -> list[str]:
    """Each way to read a text, with a point for decimals and nothing between thousands."""
    return [
        plain
        for dotted in _raised_dots(text)
        for exact in _recurring(dotted)
        for plain in _points_and_commas(exact, wanted)
    ]


def _raised_dots(text: str) -> list[str]:
    """3·4 is a decimal in Britain and a product in Germany, but nobody multiplies 0·4."""
    text = re.sub(r"(?<![\d.,])0·(?=\d)|(?<=\d)·(?=0\d|\d+ ?%$)", _point_if_alone, text)
    return [way.replace("·", "*") for way in dict.fromkeys([_RAISED_DOT.sub(r"\1.\2", text), text])]


def _point_if_alone(dot: re.Match[str]) -> str:
    """In 4/36·100% the dot follows a fraction, and multiplies it."""
    is_product = dot[0] == "·" and re.search(r"[.,/^·]\d+$", dot.string[: dot.start()])
    return dot[0] if is_product else dot[0].replace("·", ".")


def _recurring(text: str) -> list[str]:
    text = _OVERMARKED.sub(lambda m: _fraction(m[1], m[2], re.sub(r"\D", "", m[3])), text)
    if _IN_WORDS.search(text):  # Of "0.16 recurring", the last digit may recur, or both.
        return [
            _IN_WORDS.sub(lambda m: _fraction(m[1], m[2][:-1], m[2][-1]) + m[3], text),
            _IN_WORDS.sub(lambda m: _fraction(m[1], "", m[2]) + m[3], text),
        ]
    exact = _RECURRING.sub(lambda m: _fraction(m[1], m[3], m[4]), text)
    # Where a decimal has a point, 0.1(6) is also a way to write 0.1 × 6.
    may_multiply = any(m[2] == "." and m[3] for m in _RECURRING.finditer(text))
    return [exact, text] if may_multiply else [exact]


def _fraction(whole: str, once: str, again: str) -> str:
    tail = Fraction(int(again), 10 ** len(again) - 1)
    return f"({(int(whole + once or 0) + tail) / 10 ** len(once)})"


def _points_and_commas(text: str, wanted: Wanted) -> list[str]:
    numbers = _MARKED.findall(text)
    english, continental = text.replace(",", ""), text.replace(".", "").replace(",", ".")
    is_english = all(map(_WITH_POINT.fullmatch, numbers))
    is_continental = all(map(_WITH_COMMA.fullmatch, numbers))
    if re.search(r"(?<!\d),|,(?!\d)", text) or not (is_english or is_continental):
        return [text.replace(",", ".")]
    if not (is_english and is_continental):
        return [english if is_english else continental]
    # Each mark has three digits after it, so it may be for decimals or for thousands.
    decimal, thousands = (continental, english) if "," in text else (english, continental)
    if wanted.is_whole:
        return [thousands]
    if "," not in text and not any(number.endswith("0") for number in numbers):
        return [decimal]  # 1.708 is how the course writes a decimal, and has no other spelling.
    if re.search(r"(?:/|in|of|every) ?\d+,", text) or (",000" in text and not wanted.is_chance):
        return [thousands]
    return [decimal] if text.endswith("%") else [decimal, thousands]
