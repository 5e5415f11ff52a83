"""Finding a class's names in what learners typed, even with an ending or inside other words."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

_WORD = re.compile(r"([^\W\d_]+)")
_ENDINGS = "s es z y ys ie ies ish ed ing er ers est ly ness".split()  # noqa: SIM905
_UNMISTAKABLE = 5
"""Few other words hold a name of this many letters."""
_LONGEST_WORD = 20


class Known(NamedTuple):
    """The parts of some names. They can be asked about, but perhaps not listed."""

    parts: Container[str] = ()
    lengths: frozenset[int] = frozenset()


def parts_of(name: str) -> set[str]:
    """Each word of a name, as it is searched for."""
    name = unicodedata.normalize("NFC", name)
    words = {folded(word) for word in _WORD.findall(name) if len(word) > 1}
    return words | {part for part in name.split() if _has_no_capitals(part[0])}


class NameSearch:
    def __init__(self, names: Iterable[str], others: Known) -> None:
        self._own, self._others = {part for name in names for part in parts_of(name)}, others.parts
        self._lengths = sorted({*map(len, self._own), *others.lengths}, reverse=True)
        self._verdicts: dict[str, bool] = {}

    def pieces(self, typed: str) -> Iterator[tuple[str, bool]]:
        """The whole text in order, and whether each piece is or holds a name."""
        for stretch, is_name in self._without_capitals(unicodedata.normalize("NFC", typed)):
            for place, piece in enumerate([stretch] if is_name else _WORD.split(stretch)):
                if place % 2 and piece not in self._verdicts:
                    self._verdicts[piece] = any(map(self._holds_name, {piece, *_humps(piece)}))
                yield piece, is_name or self._verdicts.get(piece, False)

    def _is_name(self, letters: str) -> bool:
        return letters in self._own or letters in self._others

    def _without_capitals(self, text: str) -> Iterator[tuple[str, bool]]:
        """A script with no capitals may have no spaces either, so its names are found anywhere."""
        done = 0
        for at, letter in enumerate("" if text.isascii() else text):
            if at >= done and _has_no_capitals(letter):
                stretches = (text[at : at + length] for length in self._lengths)
                if name := next(filter(self._is_name, stretches), ""):
                    yield from ((text[done:at], False), (name, True))
                    done = at + len(name)
        yield text[done:], False

    def _holds_name(self, typed: str) -> bool:
        word = folded(typed)
        if self._is_name(word):
            # In small letters "will" and "rose" are words, whoever is in the class.
            return not (typed.islower() and word in _ordinary())
        if word in _ordinary():
            return False
        if word.endswith("s") and self._is_name(word[:-1]):
            return not (typed.islower() and word[:-1] in _ordinary())
        if _is_ordinary(word):
            return False
        return any(
            self._stands_out(word, at, at + length, typed[0].isupper())
            for length in self._lengths
            for at in range(len(word) - length + 1)
            if self._is_name(word[at : at + length])
        )

    def _stands_out(self, word: str, start: int, end: int, has_capital: bool) -> bool:
        """Whether these letters are the name, as in "ihatetom", and not chance, as in "atom"."""
        name, before, after = word[start:end], word[:start], word[end:]
        if len(name) < 3:  # Two letters turn up everywhere.
            return not before and len(after) > 4 and self._are_words(after)
        if len(word) > 2 * _LONGEST_WORD or (has_capital and not before):
            return True
        if len(name) >= _UNMISTAKABLE and name not in _ordinary():
            return True
        ending = after.lstrip(name[-1])  # It doubles in "tommy", and is held down in "tommm".
        if not before and ending in ("", *_ENDINGS):
            return True
        return len(before + after) > 2 and self._are_words(before) and self._are_words(after)

    def _are_words(self, letters: str) -> bool:
        """Whether they are nothing but words and names, run together."""
        starts = {0}
        for start in range(len(letters)):
            ends = range(start + 1, min(len(letters), start + _LONGEST_WORD) + 1)
            for end in ends if start in starts else ():
                if _is_ordinary(letters[start:end]) or self._is_name(letters[start:end]):
                    starts.add(end)
        return len(letters) in starts


@lru_cache(maxsize=8192)
def folded(word: str) -> str:
    """Zoë, ZOE and zoe are one name."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _humps(word: str) -> list[str]:
    """The words of "TomIsRight" or "xXTomXx"."""
    humps = [""]
    for is_capital, run in groupby(word, str.isupper):
        letters = "".join(run)
        humps += [letters[:-1], letters[-1]] if is_capital else [humps.pop() + letters]
    return [hump for hump in humps if len(hump) > 1]


@lru_cache(maxsize=8192)
def _is_ordinary(word: str) -> bool:
    stems = {stem for ending in _ENDINGS if len(stem := word.removesuffix(ending)) > 2} - {word}
    forms = (form for stem in stems for form in (stem, f"{stem}e", _undoubled(stem)))
    return word in _ordinary() or not _ordinary().isdisjoint(forms)


def _undoubled(stem: str) -> str:
    return stem[:-1] if stem[-1] == stem[-2] else stem


@cache
def _ordinary() -> frozenset[str]:
    """The lessons' words, and those of everyday talk."""
    path = Path(__file__).parent / "static" / "ordinary_words.txt"
    return frozenset(path.read_text(encoding="utf-8").split())


def _has_no_capitals(letter: str) -> bool:
    return letter.isalpha() and letter.lower() == letter.upper()
