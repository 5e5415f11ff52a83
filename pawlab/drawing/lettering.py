"""How much room a text takes, estimated without a font so that every machine agrees.

The reader's browser chooses the font. The widths here suit a wide one, so that text fits in any.
"""

import unicodedata

FONTS = "Trebuchet MS,Segoe UI,system-ui,sans-serif"

_WIDTHS = {
    letter: width
    for letters, width in (("ijlI.,:;'|! ", 31), ("frt()[]/-", 40), ("mwMW%@…", 96))
    for letter in letters
}
"""In hundredths of the text's size."""
_TIGHTEST = 0.85


def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_hundredths, text)) * _hundredth(size, bold)


def _hundredth(size: float, bold: bool) -> float:
    return size * (1.12 if bold else 1) / 100


def _hundredths(letter: str) -> int:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return 100 if letter.isalpha() else 125
    return 72 if letter.isupper() or not letter.isascii() else 62


def shortened(text: str, room: float, size: float, bold: bool = False) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if text_width(text, size, bold) <= room:
        return text
    return f"{text[: _fitting(text, room - text_width('…', size, bold), size, bold)].rstrip()}…"


def short_name(name: str, room: float, size: float) -> str:
    """A name for bold text of that `max_width`, which then squeezes it little if at all.

    A last initial or number is kept, since that tells "Medium bot 1" from "Medium bot 2".
    """
    room /= _TIGHTEST
    if text_width(name, size, bold=True) <= room:
        return name
    first, _, last = name.rpartition(" ")
    end = f" {last if len(last) <= 2 else last[0]}" if first else ""
    count = _fitting(name, room - text_width(f"…{end}", size, bold=True), size, bold=True)
    if count >= len(first):
        return shortened(name, room, size, bold=True)
    return f"{name[:count].rstrip()}…{end}"


def wrapped(text: str, room: float, size: float, bold: bool = False, most: int = 3) -> list[str]:
    """At most so many lines, broken between words wherever a word fits."""
    lines: list[str] = []
    rest = " ".join(text.split())
    while len(lines) < most - 1 and (end := _fitting(rest, room, size, bold)) < len(rest):
        space = rest.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, shortened(rest, room, size, bold)] if rest else lines


def _fitting(text: str, room: float, size: float, bold: bool) -> int:
    """How many letters fit; at least one."""
    left = room / _hundredth(size, bold)
    for count, letter in enumerate(text):
        left -= _hundredths(letter)
        if left < 0:
            return max(count, 1)
    return len(text)
