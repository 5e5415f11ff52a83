"""From a number as a learner writes it to a plain sum: "about two in three" becomes 2/3."""

import math
import re
import unicodedata
from decimal import Decimal

from pawlab.exercises.reading.arithmetic import NUMBER, UnreadableError
from pawlab.exercises.reading.number_marks import with_plain_marks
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


class OddsError(UnreadableError):
    """Two numbers that could be odds, a share or a range."""

    def __init__(self, first: str, second: str) -> None:
        super().__init__("Give one number. To divide, write `/`.")
        self.first, self.second = first, second


def spellings(text: str, wanted: Wanted) -> list[str]:
    """The plain sums that a text can mean: "9,334" has two. A word that is not known stays in."""
    text = _without_words(_COMBINATIONS.sub(_ways, _plain_signs(text)), wanted)
    ways = with_plain_marks(text, wanted)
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
