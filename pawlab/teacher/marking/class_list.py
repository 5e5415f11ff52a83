"""Reading the teacher's list of her class. What plain rules do not settle is asked."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice, product
from operator import itemgetter
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from pawlab.support.collected import office
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import decode, encoding_of, read_bytes
from pawlab.support.words import counted, listed
from pawlab.teacher.marking.list_words import HALVES, heading_key, is_a_name, kind_of
from pawlab.teacher.marking.names import name_words, one_line, some_of
from pawlab.teacher.marking.work import grouped

MAX_BYTES, MAX_PEOPLE = 5_000_000, 5_000

_LONGEST_CELL, _MOST_TITLE_ROWS, _MOST_NAMED = 120, 20, 5
_LETTERS = [*ascii_uppercase, *map("".join, product("ABCDEF", ascii_uppercase))]
_EMAIL = re.compile(r"[<(]?([^\s<>()@,;]+@[^\s<>()@,;]+)[>)]?")
_NUMBERING, _TRAILING_CODES = re.compile(r"^(\d+[.)]?|[-*•]) "), re.compile(r"( \S*\d\S*)+$")

_Columns = tuple[int, ...]
"""Those that together hold one name."""


class Person(NamedTuple):
    name: str
    spellings: tuple[tuple[str, ...], ...]
    """The words of the name, with the given name first, and again with any nickname."""
    class_code: str = ""
    ids: Mapping[str, str] = {}
    """Numbers, user names and e-mail addresses, by their headings."""


class Roster(NamedTuple):
    people: Sequence[Person]
    read: str
    """What was read and what was not, for the teacher to check."""
    left_out: Sequence[str]


class _Sheet:
    def __init__(self, rows: Iterable[Sequence[object]], hers: set[str], name: str = "") -> None:
        """`hers` are the headings that the teacher gave for the names, if any."""
        cells = (["" if it is None else str(it) for it in row[: len(_LETTERS)]] for row in rows)
        tidy = ([one_line(it, _LONGEST_CELL) for it in row] for row in cells)
        every = list(islice(filter(any, tidy), 2 * MAX_PEOPLE))  # Enough to be too many.

        def worth(row: list[str]) -> int:
            kinds = set(map(kind_of, row)) - {""}
            has_names = hers <= set(map(heading_key, row)) if hers else kinds - {"class", "id"}
            return len(kinds) + 1 if has_names else 0

        top = max(every[:_MOST_TITLE_ROWS], key=worth, default=[])
        start = every.index(top) + 1 if worth(top) else 0
        self.name, self.headings = name, top if start else []
        self.titles, self.rows = every[: max(start - 1, 0)], every[start:]
        self.keys = list(map(heading_key, self.headings))
        self.headed = grouped(range(len(self.keys)), lambda at: kind_of(top[at]))
        for at, row in product(self.headed.get("whole", [])[:1], self.rows):
            if not name and 2 < len(row) == len(top) + 1 and is_a_name(row[at + 1]):
                row[at : at + 2] = [", ".join(row[at : at + 2])]  # "Wu, Mia" had no quotes.
        self.columns = range(max(map(len, every), default=0))

    def names(self, *columns: int) -> Iterator[str]:
        return filter(None, (_name_in(row, columns) for row in self.rows))

    def called(self, at: int) -> str:
        heading = _cell(self.headings, at)
        return heading if heading and self.headings.count(heading) == 1 else _LETTERS[at]


def read_roster(path: Path, names_in: str = "") -> Roster:
    """`names_in` has headings or letters: A+B is one name, and A,B is two lists."""
    wanted = [[it.strip() for it in one.split("+")] for one in names_in.split(",") if names_in]
    hers = {heading_key(it) for one in wanted for it in one if it not in _LETTERS}
    sheets, text = _sheets(data := read_bytes(path, MAX_BYTES), path, hers)
    # Beside a sheet with headings, one that has none holds notes and not names.
    used = [one for one in sheets if one.headings] or sheets
    people: list[Person] = []
    columns: dict[str, None] = {}
    left_out = [one.name for one in sheets if one not in used]
    for sheet in used:
        where = f"The sheet {sheet.name} of {path}" if used[1:] else str(path)
        chosen = [tuple(_column(sheet, it, where) for it in one) for one in wanted]
        lists = chosen or _found(sheet, ", " in text, where)
        columns |= dict.fromkeys(sheet.called(at) for one in lists for at in one)
        left_out += [next(filter(None, row)) for row in sheet.titles]
        for row in sheet.rows:
            people += (some := [] if row == sheet.headings else list(_people(sheet, row, lists)))
            left_out += [] if some else [next(filter(None, row))]
            if len(people) > MAX_PEOPLE or len(left_out) >= MAX_PEOPLE - _MOST_TITLE_ROWS:
                raise FileError(f"{path} has too many names or rows: the limit is {MAX_PEOPLE:,}.")
    if not people:
        raise FileError(f"{path} has no names: put one on each line, or head their column Name.")
    ends = " to ".join(f"“{one.name}”" for one in people[:: max(len(people) - 1, 1)])
    read = f"{path} has {counted(len(people), 'name')}, from the column{'s' * (len(columns) > 1)} "
    read += f"{listed(columns)}{f' of {len(used)} sheets' * (len(used) > 1)}: {ends}."
    if left_out:
        read += f" Left out: {some_of([f'“{it}”' for it in left_out], _MOST_NAMED)}."
    odd = [f"“{one.name}”" for one in people if not one.name.isascii()]
    if odd and text and not (encoding := encoding_of(data)).lower().startswith("utf"):
        which = some_of(odd, _MOST_NAMED, "or")
        read += f" It seems to be in {encoding}: if {which} is misspelt, save it as CSV UTF-8."
    return Roster(people, read, left_out)


def _sheets(data: bytes, path: Path, hers: set[str]) -> tuple[list[_Sheet], str]:
    """And its text, unless it is a workbook."""
    kind = office.unreadable_kind(data)
    parts = office.parts_of(data, path) if data.startswith(office.ZIP_START) else {}
    if kind or (parts and office.WORKBOOK_PART not in parts):
        raise FileError(f"{path} is {kind or 'of another kind'}: save the roster as CSV or xlsx.")
    if parts:
        each = groupby(office.sheet_rows(parts, path), itemgetter(0))
        sheets = (_Sheet(map(itemgetter(1), rows), hers, one_line(name)) for name, rows in each)
        return [one for one in sheets if one.rows], ""
    text = re.sub(r"^sep=.\s", "", decode(data))
    if len(lines := text.strip().splitlines(keepends=True) or [""]) > office.MAX_LINES:
        raise FileError(f"{path} has too many lines: the limit is {office.MAX_LINES:,}.")
    if re.search(r"@[^\s<>@]{1,99}>", lines[0]):  # Pasted from an e-mail.
        entries = re.split(r"[;\r\n]|(?<=>) ?,|^(?i:to|b?cc):", text.replace('"', ""))
        return [_Sheet(([it] for it in entries), hers)], text
    # Commas come last, since names hold them too.
    counts = {it: sum(it in line for line in lines) for it in "\t;|,"}
    separator = next(it for it in counts if 2 * counts[it] >= max(counts.values()))
    try:
        file = io.StringIO(text, newline="")
        rows = list(filter(any, csv.reader(file, delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        raise FileError(f"{path} is not a list of names: save the roster as CSV or xlsx.") from None
    line = rows[0][: MAX_PEOPLE + 1] if len(rows) == 1 else []
    is_one_list = sum(map(is_a_name, line)) > 2 and not any(map(kind_of, line))
    return [_Sheet([[cell] for cell in line] if is_one_list else rows, hers)], text


def _found(sheet: _Sheet, is_typed: bool, where: str) -> list[_Columns]:
    """`is_typed` is for a list with a space after its commas, which no spreadsheet writes."""
    if len(sheet.headings) > 1 and (choices := _headed_choices(sheet)):
        if all(_agree(sheet, choices[0], other) for other in choices[1:]):
            return choices[:1]
        columns, cause = sorted({at for one in choices for at in one}), "headings for several names"
    else:
        columns = [at for at in sheet.columns if any(sheet.names(at))]
        cause = "no heading that says where its names are"
        if len(columns) < 2:
            return [(at,) for at in columns]
        if is_typed and len(columns) == 2 and _are_halves(sheet, columns):
            return [(columns[1], columns[0])]
    shown = [f"{sheet.called(at)} has “{next(sheet.names(at), '')}”" for at in columns]
    one, other = _LETTERS[columns[0]], _LETTERS[columns[1]]
    raise FileError(
        f"{where} has {cause}: the column {some_of(shown, _MOST_NAMED)}. Say which to read, by "
        f"heading or letter, as in --names-in {one} for that alone, --names-in {one}+{other} for "
        f"a given and a family name, or --names-in {one},{other} for two lists."
    )


def _headed_choices(sheet: _Sheet) -> list[_Columns]:
    headed, keys = sheet.headed, sheet.keys
    whole = [at for at in headed.get("whole", []) if any(sheet.names(at))]  # Not of numbers.
    given = headed.get("given") or ([] if whole else headed.get("known as", []))
    halves = [(keys.index(a), keys.index(b)) for a, b in HALVES if a in keys and b in keys]
    pairs: list[_Columns] = [*product(given[:3], headed.get("family", [])[:3])]
    pairs = pairs or [(a, b) for a, b in halves if not _agree(sheet, (a,), (b,))]
    return [*pairs, *((at,) for at in whole + given)]


def _agree(sheet: _Sheet, *both: _Columns) -> bool:
    """Whether most rows name the same person in both, more fully or less."""
    words = ([set(name_words(_name_in(row, it))) for it in both] for row in sheet.rows)
    same = [bool(a) and (a <= b or b <= a) for a, b in words if b]
    return 2 * sum(same) > len(same) or not same


def _are_halves(sheet: _Sheet, columns: list[int]) -> bool:
    """As in "Wu, Mia", and not two classes side by side, or a name and a house."""
    top = next(row for row in sheet.rows if _cell(row, columns[1]))
    both = [list(sheet.names(at)) for at in columns]
    are_whole = all(2 * sum(" " in name for name in names) > len(names) for names in both)
    return bool(_name_in(top, columns)) and not are_whole and 2 * len(set(both[1])) > len(both[1])


def _column(sheet: _Sheet, called: str, where: str) -> int:
    if called in (letters := _LETTERS[: len(sheet.columns)]):
        return letters.index(called)
    if not (key := heading_key(called)) or sheet.keys.count(key) != 1:
        raise OptionError(
            f"{where} has no single column “{one_line(called, _LONGEST_CELL)}”: give --names-in "
            f"a heading, or a capital letter from A to {''.join(letters[-1:]) or 'A'}."
        )
    return sheet.keys.index(key)


def _people(sheet: _Sheet, row: list[str], lists: list[_Columns]) -> Iterator[Person]:
    headed = {} if lists[1:] else sheet.headed  # Beside two lists, nothing says whose a cell is.
    nickname, code = (_cell(row, *headed.get(kind, [])[:1]) for kind in ("known as", "class"))
    for columns in lists:
        if name := _name_in(row, columns):
            name = name if sheet.headings else _TRAILING_CODES.sub("", name)
            family, _, given = name.partition(",") if len(columns) == 1 else ("", "", name)
            words = name_words(f"{given} {family}")
            spellings = (words, (*name_words(nickname), *words[1:])) if nickname else (words,)
            theirs = columns if lists[1:] or sheet.headings[1:] else range(len(row))
            ids = {"Email": it[1]} if (it := _EMAIL.search(_cell(row, *theirs))) else {}
            for at in headed.get("id", []):
                ids[sheet.called(at)] = _cell(row, at).removesuffix(".0")  # As pandas writes 12.
            over = _cell(sheet.headings or sheet.rows[0], columns[0]) if lists[1:] else ""
            yield Person(name, spellings, code or over, ids)


def _name_in(row: list[str], columns: Sequence[int]) -> str:
    name = _NUMBERING.sub("", " ".join(_EMAIL.sub("", _cell(row, *columns)).split()))
    return name if is_a_name(name) else ""


def _cell(row: list[str], *columns: int) -> str:
    return " ".join(row[at] for at in columns if at < len(row) and row[at])
