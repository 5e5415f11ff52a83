"""From a number as a learner writes it to a plain sum: "about two in three" becomes 2/3."""

import math
import re
import unicodedata
from decimal import Decimal

from pawlab.course.arithmetic import NUMBER, UnreadableError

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
    dict.fromkeys("×✕✖⨯·⋅∙•∗", "*")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("−–—‐‑‒➖", "-")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | {"≈": "=", "∶": ":", "ˆ": "^", "’": "'"}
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
_HEDGES = re.compile(
    r"^(?:[=~$£€] ?|(?:i think|it's|it is|the|about|around|roughly|approx(?:imately|\.)?|maybe"
    r"|exactly|an?(?= [\d.]))\b ?)+"
)
_UNIT = re.compile(r"(?:(?<=[\d)%])[a-z]{3,}| [a-z]{2,})(?: [a-z]+){0,4}$")
# After a number these are no unit: they change it, or take it back.
_NOT_UNITS = re.compile(
    r"\b(?:or|not|and|out|[a-z]+illion|hundred|thousand|dozen|pi|root|factorial|half|third|quarter"
    r"|(?!mon|leng|pa|dea|bir)[a-z]+th)s?\b"
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_SPACED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[ '_]\d{3})+(?!\d)")
_SHARE = re.compile(rf"({NUMBER})(?: [a-z]+)? ?(?:in every|in|out of|of) ?({NUMBER})")
_ODDS = re.compile(rf"({NUMBER}) ?(?::|to) ?({NUMBER})(?: [a-z]+)?")
_COMBINATIONS = re.compile(
    r"(?<![\w.])(?:(?:comb|c) ?\( ?(\d{1,3}) ?, ?(\d{1,3}) ?\)"
    r"|(\d{1,3}) ?(?:c|choose) ?(\d{1,3})\b)"
)


class OddsError(UnreadableError):
    """Two numbers that could be odds, a share or a range."""

    def __init__(self, first: str, second: str) -> None:
        super().__init__("Give one number. To divide, write `/`.")
        self.first, self.second = first, second


def spellings(text: str) -> list[str]:
    """The plain sums that a text can mean, the likeliest first: "9,334" has two."""
    text = _without_words(_COMBINATIONS.sub(_ways, _plain_signs(text)))
    if odds := _ODDS.fullmatch(text):
        raise OddsError(*odds.groups())
    ungrouped = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
    both = [ungrouped] if re.search(r"/|in|of|,000", text) else [text, ungrouped]
    return [_as_sum(spelling.replace(",", ".")) for spelling in dict.fromkeys(both)]


def _ways(match: re.Match[str]) -> str:
    return f"({math.comb(*(int(number) for number in match.groups() if number))})"


def _plain_signs(text: str) -> str:
    # Normalizing alone would turn 1½ into 11/2, and 2³ into 23.
    text = re.sub(r"[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+|[¼-¾⅐-⅞]", r" \g<0>", text)
    text = re.sub(r"(?<=[\d)\]])⁻?[⁰¹²³⁴-⁹]+", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.split()).strip("\"'“”‘ ").rstrip("?!. ")


def _without_words(text: str) -> str:
    text = _HEDGES.sub("", text)
    if re.fullmatch(r"(?:fifty|50)[-/ ](?:fifty|50)(?: chance)?", text):
        return "1/2"
    text = _SPACED.sub(lambda match: re.sub(r"\D", "", match[0]), _in_digits(text))
    text = re.sub(r"(?<=\d)(?:st|nd|rds?|ths?)\b", "", text)
    for words, sign in _SIGN_WORDS.items():
        text = re.sub(words, sign, text)
    unit = _UNIT.search(text)
    return text[: unit.start()] if unit and not _NOT_UNITS.search(unit[0]) else text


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
    text = re.sub(rf"^100(?= ?- ?{NUMBER} ?%$)", "100%", text)
    text = re.sub(r"(?<![\d./^])(\d+) (?:and )?(\d+ ?/ ?\d+)(?![\d.])", r"(\1+\2)", text)
    return re.sub(r"(/ ?\d+|%) of\b", r"\1*", text)  # A third of 36.
