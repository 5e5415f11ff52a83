"""A line's cells, and what one cell says."""

import csv
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pawlab.support.words import printable, tidy

_LONGEST_QUOTE, _MOST_BREAKS = 60, 20
_OPENS, _CLOSES = re.compile(r'(^|[\t,;])"'), re.compile(r'(?:[^"]|"")*"([\t,;]|$)')
_QUOTED, _COMMA = re.compile(r'"[^"]*"'), re.compile(r"(?<!\d),|,(?! ?\d)")
_DECIMAL = r"[-−]?\d{1,9}(?:[.,]\d{1,9})?"
_ALONE = re.compile(rf"\s*{_DECIMAL}\s*")
_TOKEN = re.compile(
    r"[\s,]*(?:(\d{1,9}) ?(?:/|of|out of) ?(\d{1,9})(?![.,/]?\d)"
    rf"|({_DECIMAL})(?![.,]?\d)|([^\W\d_]+|[✓✔✗✘]))"
)
_LIST = re.compile(r"\d+(?:,\d+){2,}")
_TIME = re.compile(r"\d:\d\d|\d{1,4}([-/.])\d{1,2}\1\d{1,4}")


class OutOf(NamedTuple):
    yeses: int
    tries: int


Token = float | bool | OutOf


def delimiter_of(line: str) -> str:
    """In "14,0" alone, the comma is a decimal one."""
    inside = _QUOTED.sub("x", line).strip()
    if "\t" in inside or _ALONE.fullmatch(inside):
        return "\t"
    counts = {it: inside.count(it) for it in ";|"} | {",": len(_COMMA.findall(inside))}
    likeliest = max(counts, key=counts.__getitem__)
    return likeliest if counts[likeliest] else "," if "," in inside else "\t"


def records(text: str) -> Iterator[tuple[range, str]]:
    """Each line with its number. A cell in quotes may run over several, which become one."""
    lines, start = text.split("\n"), 0
    while start < len(lines):
        end = start + 1
        if lines[start].count('"') % 2 and _OPENS.search(lines[start]):
            later = range(end, min(end + _MOST_BREAKS, len(lines)))
            last = next((n for n in later if lines[n].count('"') % 2), None)
            end = last + 1 if last and _CLOSES.match(lines[last]) else end
        yield range(start + 1, end + 1), " ".join(lines[start:end])
        start = end


def cells_of(line: str, delimiter: str) -> list[str]:
    """Blank ones too, so that each keeps its column."""
    if '"' in line:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    elif delimiter == "," and ", " in line:
        # Whoever puts a space after each comma means a number by "14,5".
        cells = re.split(r"(?<!\d),|,(?!\d)", line)
    else:
        cells = line.split(delimiter)
    return [" ".join(cell.split()) for cell in cells]


def tokens_in(cell: str, words: Mapping[str, bool | int], unit: str = "") -> list[Token]:
    """None of them, unless the whole cell is results, with perhaps their unit after them."""
    text = tidy(cell).removesuffix(".")
    if text in words:
        return [words[text]]
    if unit:
        text = text.removesuffix(f" {unit}").removesuffix(f" {unit.removesuffix('s')}")
    text = text.replace(",", " ") if _LIST.fullmatch(text) else text.rstrip(",")
    tokens: list[Token] = []
    place = 0
    while place < len(text):
        if not (match := _TOKEN.match(text, place)) or (match[4] and match[4] not in words):
            return []
        yeses, tries, number, word = match.groups()
        if number and (re.search(r"[.,]\d{3}", number) or (place and number[0] in "-−")):
            return []  # "1,000" is no 1, and "3-2" no list.
        if number:
            tokens.append(float(number.replace(",", ".").replace("−", "-")))
        else:
            tokens.append(words[word] if word else OutOf(int(yeses), int(tries)))
        place = match.end()
    return tokens


def has_a_time(text: str) -> bool:
    """Or a date."""
    return _TIME.search(text) is not None


def quoted(line: str) -> str:
    """Short enough to sit in a sentence."""
    text = printable(" ".join(line[: 10 * _LONGEST_QUOTE].strip().replace("\t", " | ").split()))
    return f"“{text[:_LONGEST_QUOTE]}{'…' * (len(text) > _LONGEST_QUOTE)}”"
