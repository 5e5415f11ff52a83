"""Names and class codes: tidying them, telling whether two are the same, and listing some."""

import unicodedata

from pawlab.support.words import counted, listed, printable
from pawlab.workbook.learners import plain

_ACCENTS = range(0x300, 0x370)
_PLAIN_LETTERS = dict.fromkeys(_ACCENTS, "") | str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""}
)


def one_line(text: str, longest: int | None = None) -> str:
    return printable(" ".join(text.split()))[:longest]


def name_key(name: str) -> str:
    """The same whatever capitals and stray spaces were typed. Dana is not Dan A."""
    return plain(name).replace("’", "'")


def class_key(class_code: str) -> str:
    return name_key(class_code).replace(" ", "")


def name_words(name: str) -> tuple[str, ...]:
    """Without capitals, accents and punctuation, for telling which names are alike."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    return tuple(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    )


def some_of(names: list[str], most: int, joiner: str = "and") -> str:
    more = [counted(len(names) - most, "other")] if len(names) > most else []
    return listed([*names[:most], *more], joiner)
