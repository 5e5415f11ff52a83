"""From a number as a learner writes it to a plain sum: "about two in three" becomes 2/3."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from pawlab.exercises.reading.arithmetic import NUMBER, UnreadableError
from pawlab.exercises.reading.number_units import Wanted

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_UNITS = {word: n for n, word in enumerate(_SMALL.split())}
_WORDS = _UNITS | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_BOTTOMS = {word: n for n, word in enumerate(_PARTS.split(), 3)}
_BOTTOMS |= {"half": 2, "halve": 2, "quarter": 4, "twentieth": 20, "hundredth": 100}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}

_SIGNS = str.maketrans(
    dict.fromkeys("×✕✖⨯∗", "*")
    | dict.fromkeys("⋅∙•・", "·")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("−–—‐‑‒➖", "-")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | {"≈": "=", "∶": ":", "ˆ": "^", "’": "'", "٫": ".", "٬": " ", "٪": "%", "。": "."}
)
_SIGN_WORDS = {
    r"\*\*|(?<![a-z])to the power(?: of)?(?![a-z])": "^",
    r"(?<![a-z])(?:x|times|multiplied by)(?![a-z])(?= ?(?:[-\d(.√]|sqrt))": "*",
    r"\b(?:divided by|over)\b": "/",
    r"(?<![a-z])(?:(?:math\.)?sqrt|(?:square )?root(?: of)?)(?= ?[\d(.])": "√",
    r"\bplus\b": "+",
    r"\b(?:minus|negative)\b": "-",
    r"(?<![a-z])per ?cent\b": "%",
    r" squared\b": "^2",
    r" cubed\b": "^3",
}
_HEDGE = r"i (?:think|guess)|maybe|probably|roughly|approx(?:imately|\.)?|exactly|on average"
_BEFORE = re.compile(
    rf"^(?:[=~] ?|(?:{_HEDGE}|about|around|circa|ca\.?|it'?s|it is|the|an?(?= [\d.])"
    r"|(?:answer|chance|probability)(?: is|:))(?![a-z]) ?)+"
)
_AFTER = re.compile(rf",? \(?(?:{_HEDGE}|or so|in total)\)?$|[- ]?ish$")
_SPACED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[ '_]\d{3})+(?!\d)")
_SHARE = re.compile(rf"({NUMBER}) ?(?:in every|in|out of|of) ?({NUMBER})")
_ODDS = re.compile(rf"({NUMBER}) ?(?::|to) ?({NUMBER})(?: [a-z]+)?")
_COMBINATIONS = re.compile(
    r"(?<![\w.])(?:(?:comb|c) ?\( ?(\d{1,3}) ?, ?(\d{1,3}) ?\)"
    r"|(\d{1,3}) ?(?:c|choose) ?(\d{1,3})\b)"
)

# The points, commas and dots inside a number, which countries use in different ways.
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


class OddsError(UnreadableError):
    """Two numbers that could be odds, a share or a range."""

    def __init__(self, first: str, second: str) -> None:
        super().__init__("Give one number. To divide, write `/`.")
        self.first, self.second = first, second


def spellings(text: str, wanted: Wanted) -> list[str]:
    """The plain sums that a text can mean: "9,334" has two. A word that is not known stays in."""
    text = _without_words(_COMBINATIONS.sub(_ways, _plain_signs(text)), wanted)
    ways = _with_plain_marks(text, wanted)
    if odds := _ODDS.fullmatch(ways[0]):
        raise OddsError(*odds.groups())
    return [_as_sum(way) for way in ways]


def _ways(match: re.Match[str]) -> str:
    return f"({math.comb(*(int(number) for number in match.groups() if number))})"


def _plain_signs(text: str) -> str:
    # Normalizing alone would turn 1½ into 11/2, and 2³ into 23.
    text = re.sub(r"[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+|[¼-¾⅐-⅞]", r" \g<0>", text)
    text = re.sub(r"(?<=[\d)\]])⁻?[⁰¹²³⁴-⁹]+", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = " ".join(text.split()).strip("\"'“”‘ ")
    if re.search(r"(?<![\d.,/])(?:[3-9]|10)!$", text):
        raise UnreadableError(
            "Is that `!` a factorial? Then multiply it out. If not, leave it off."
        )
    return text.rstrip("?!. ")


def _without_words(text: str, wanted: Wanted) -> str:
    text = re.sub(r"\b(?:an?|one|1) (\d+)(?:rd|th)$", r"1/\1", text)
    text = _BEFORE.sub("", text)
    while (shorter := _AFTER.sub("", text)) != text:
        text = shorter
    text = _AFTER.sub("", wanted.without_units(text))
    if re.fullmatch(r"(?:fifty|50)[-/ ](?:fifty|50)", text):
        return "1/2"
    text = _SPACED.sub(lambda match: re.sub(r"\D", "", match[0]), _in_digits(text))
    text = re.sub(r"(?<=\d)(?:st|nd|rds?|ths?)\b", "", text)
    text = re.sub(r"(?<=\d)'(?=\d)", ",", text)  # Spain's 0'5.
    text = re.sub(r"^% ?([\d.,]+)$", r"\1%", text)  # Turkey's %50.
    for words, sign in _SIGN_WORDS.items():
        text = re.sub(words, sign, text)
    return text


def _in_digits(text: str) -> str:
    tens, ones = _TENS.replace(" ", "|"), "|".join(list(_UNITS)[1:10])
    text = re.sub(rf"\b({tens})[- ]({ones})\b", lambda m: str(_WORDS[m[1]] + _WORDS[m[2]]), text)
    text = re.sub(r"[a-z]+", lambda word: str(_WORDS.get(word[0], word[0])), text)
    text = re.sub(
        rf"(?<![\d.,/])(\d+(?:\.\d+)?|\ban?) ({'|'.join(_SCALES)})\b",
        lambda m: f"{(_count(m[1]) * _SCALES[m[2]]).normalize():f}",
        text,
    )
    text = re.sub(r"^half\b(?: an?\b)?", "1/2", text)
    return re.sub(
        rf"(?<![\d.,])(\d+|\ban?)[- ]({'|'.join(_BOTTOMS)})s?\b",
        lambda m: f"{_count(m[1])}/{_BOTTOMS[m[2]]}",
        text,
    )


def _count(word: str) -> Decimal:
    return Decimal(word if word[0].isdigit() else 1)


def _as_sum(text: str) -> str:
    if share := _SHARE.fullmatch(text):
        return f"{share[1]}/{share[2]}"
    text = re.sub(r"^(\d+ ?/ ?\d+) ?%$", r"(\1)%", text)
    text = re.sub(rf"^100(?= ?- ?{NUMBER} ?%$)", "100%", text)
    text = re.sub(r"(?<![\d./^])(\d+) (?:and )?(\d+ ?/ ?\d+)(?![\d.])", r"(\1+\2)", text)
    return re.sub(r"(/ ?\d+|%) of\b", r"\1*", text)  # A third of 36.


def _with_plain_marks(text: str, wanted: Wanted) -> list[str]:
    """Each way to read a text, with a point for decimals and nothing between thousands."""
    exact = [way for dotted in _raised_dots(text) for way in _recurring(dotted)]
    return [plain for way in exact for plain in _points_and_commas(way, wanted)]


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
