"""Finding codes among other words, and what is left of broken ones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pawlab.sharing.codes import code_format
from pawlab.sharing.codes.code_format import HEAD, PREFIX, VERSION, CodeError, DamagedCodeError
from pawlab.sharing.codes.entries import Entry
from pawlab.support.words import printable

_FLAGS = re.ASCII | re.IGNORECASE
_LONG, _DIGIT = 20, f"[{code_format.ALPHABET}]"
# What mail, chat, web pages and people put into a code that they break in two.
_BREAK = r"(?:[\s>=\-\xa0\u2000-\u2015\u2028\u202f\u2212\u3000]|_x000D_|<w?br ?/?>|&nbsp;|&shy;)"
_GAP = re.compile(rf"{_BREAK}{{1,20}}")
_SPLIT_PREFIX = "".join(rf"{letter}{_BREAK}{{0,20}}" for letter in PREFIX)
# The second kind of start is a long run that has no vowels, as few other things do.
_START = re.compile(rf"({_SPLIT_PREFIX})\d|(?:(?!{PREFIX}){_DIGIT}){{{_LONG},2000}}", _FLAGS)
_RUN = re.compile(rf"(?:(?!{PREFIX}\d)[0-9A-Z]){{0,2000}}", _FLAGS)
# The rest of an address, a web site's name or a user's.
_REST_OF_NAME = re.compile(r"[\w.+-]{0,64}@\w|[._/][a-z]", _FLAGS)
_STUMP = re.compile(rf"{PREFIX}{VERSION}(0|1[A-Z0-9]{{4}}|$)", _FLAGS)
_LETTER = re.compile("[G-Z]", _FLAGS)
_WHOLE = re.compile(rf"({PREFIX}\d\w{{8}})\w+", _FLAGS)
_ABOVE, _BELOW, _FURTHEST, _WIDEST = 3, 1, 8, 100
_HIDDEN = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_PLAIN = _HIDDEN | {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


class Found(NamedTuple):
    line: int
    text: str
    content: Entry | CodeError
    breaks: int = 0
    """How many times it runs on to the next line."""

    @property
    def entry(self) -> Entry | None:
        return None if isinstance(self.content, CodeError) else self.content


def find_codes(text: str) -> Iterator[Found]:
    text = text if text.isascii() else text.translate(_PLAIN)
    line, counted_to, position = 1, 0, 0
    while match := _START.search(text, position):
        start = match.start()
        line, counted_to = line + text.count("\n", counted_to, start), start
        if match[1]:
            found, position = _read(text, start, match.end(1), line)
        else:
            found, position = _remnant(match[0], line), match.end()
        if found:
            breaks = text.count("\n", start, position)
            yield found._replace(breaks=breaks) if breaks else found


def lines_of(codes: Iterable[Found]) -> set[int]:
    return {one.line + more for one in codes for more in range(one.breaks + 1)}


def lines_around(lines: Sequence[str], number: int) -> tuple[str, ...]:
    """For a person to see whose a damaged code is. A chat puts a name and a time above it."""
    near = range(max(number - _FURTHEST, 1), min(number + _FURTHEST, len(lines)) + 1)
    filled = [one for one in near if one == number or lines[one - 1].strip()]
    place = filled.index(number)
    shown = filled[max(place - _ABOVE, 0) : place + _BELOW + 1]
    return tuple(
        f"{'>' if n == number else ' '} {n:>{len(str(shown[-1]))}}  {_short(lines[n - 1])}"
        for n in shown
    )


def _short(line: str) -> str:
    text = " ".join(_WHOLE.sub(r"\1…", line[: 10 * _WIDEST]).split())
    return printable(text[:_WIDEST] + "…" * (len(text) > _WIDEST))


def _run(text: str, start: int) -> str:
    return match[0] if (match := _RUN.match(text, start)) else ""


def _remnant(text: str, line: int) -> Found | None:
    is_one_case = text[1:].isupper() or text[1:].islower()
    if not is_one_case or len(_LETTER.findall(text, 0, 100)) < 4 or len(set(text[:100])) < 8:
        return None  # Part of a link, a number, or a key held down.
    fault = f"has lost its start: a whole code begins with {PREFIX}"
    return Found(line, text, DamagedCodeError(fault))


def _read(text: str, start: int, digit: int, line: int) -> tuple[Found | None, int]:
    """The code that starts here, and where to search on."""
    is_split, run = digit - start > len(PREFIX), _run(text, digit)
    first, end = (PREFIX if is_split else text[start:digit]) + run, digit + len(run)
    try:
        code, code_end = _rejoined(text, first, end)
        return Found(line, code, code_format.decode(code)), code_end
    except CodeError as error:
        fault = error.with_traceback(None)
    if is_split and (len(first) < _LONG or not run.startswith(str(VERSION))):
        return None, end
    if len(first) < _LONG and not _starts_like_a_code(text, start, first):
        return None, end
    if isinstance(fault, DamagedCodeError) and (missing := _missing(first)):
        fault = DamagedCodeError(f"is cut short or damaged: {missing}")
    return Found(line, first, fault), end


def _rejoined(text: str, code: str, end: int) -> tuple[str, int]:
    """As many characters as the code claims, taken across gaps. The checksum judges the result."""
    while len(code) < HEAD or len(code) < code_format.full_length(code):
        gap = _GAP.match(text, end)
        more = _run(text, gap.end()) if gap else ""
        if not gap or not more:
            raise DamagedCodeError
        code, end = code + more, gap.end() + len(more)
    length = code_format.full_length(code)
    return code[:length], end - (len(code) - length)


def _starts_like_a_code(text: str, start: int, first: str) -> bool:
    """Tells the stump of a code from a user called paw123, southpaw1 or paw1@example.org."""
    is_after_name = re.fullmatch(r".?[\w@]|\w[./]", text[max(start - 2, 0) : start], re.DOTALL)
    is_in_a_name = is_after_name or _REST_OF_NAME.match(text, start + len(first))
    return not is_in_a_name and _STUMP.match(first) is not None


def _missing(code: str) -> str:
    try:
        length = code_format.full_length(code) if len(code) >= HEAD else 0
    except CodeError:
        return ""
    if not length:
        return "only its start is here"
    return f"it has {len(code)} of its {length} characters" if len(code) < length else ""
