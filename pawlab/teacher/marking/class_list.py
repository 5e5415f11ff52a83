"""Reading the teacher's list of her class. What plain rules do not settle is asked."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, product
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
    read: str = ""
    """What was read and what was not, for the teacher to check."""
    left_out: Sequence[str] = ()


class _Sheet:
    def __init__(self, rows: Iterable[Sequence[object]], hers: set[str], name: str = "") -> None:
        """`hers` are the headings that the teacher gave for the names, if any."""
        cells = (["" if it is None else str(it) for it in row[: len(_LETTERS)]] for row in rows)
        every = list(filter(any, ([one_line(it, _LONGEST_CELL) for it in row] for row in cells)))

        def worth(row: list[str]) -> int:
            kinds = set(map(kind_of, row)) - {""}
            has_names = hers <= set(map(heading_key, row)) if hers else kinds - {"class", "id"}
            return len(kinds) + 1 if has_names else 0

        top = max(every[:_MOST_TITLE_ROWS], key=worth, default=[])
        at = every.index(top) if worth(top) else -1
        self.name, self.headings = name, top if at >= 0 else []
        self.titles, self.rows = every[: max(at, 0)], every[at + 1 :]
        if not name and len(self.headings) > 1 and (whole := self.headed("whole")):
            for row in self.rows:  # "Wu, Mia" without its quotes makes a cell too many.
                if len(row) == len(top) + 1 and row[-1] and is_a_name(row[(at := whole[0]) + 1]):
                    row[at : at + 2] = [", ".join(row[at : at + 2])]
        self.width = max(map(len, [self.headings, *self.rows]))

    def headed(self, kind: str) -> list[int]:
        return [at for at, heading in enumerate(self.headings) if kind_of(heading) == kind]

    def names(self, *columns: int) -> list[str]:
        """One for each row, which is empty if the row has none there."""
        return [_name_in(row, columns, " ") for row in self.rows]

    def called(self, at: int) -> str:
        heading = _cell(self.headings, at)
        return heading if heading and self.headings.count(heading) == 1 else _LETTERS[at]


def read_roster(path: Path, names_in: str = "") -> Roster:
    """`names_in` has headings or letters: A+B is one name, and A,B is two lists."""
    wanted = [[it.strip() for it in one.split("+")] for one in names_in.split(",") if names_in]
    hers = {heading_key(it) for one in wanted for it in one if _letter(it) is None}
    sheets, text = _sheets(data := read_bytes(path, MAX_BYTES), path, hers)
    # Beside a sheet with headings, one that has none holds notes and not names.
    used = [one for one in sheets if one.headings] or sheets
    people: list[Person] = []
    left_out, columns = [one.name for one in sheets if one not in used], []
    for sheet in used:
        where = f"The sheet {sheet.name} of {path}" if len(used) > 1 else str(path)
        lists = _chosen(sheet, wanted, where) if wanted else _found(sheet, ", " in text, where)
        columns += [sheet.called(at) for one in lists for at in one]
        left_out += [next(filter(None, row)) for row in sheet.titles]
        is_ordered = bool(wanted) or len(sheet.headings) > 1
        for row in sheet.rows:
            some = [] if row == sheet.headings else list(_people(sheet, row, lists, is_ordered))
            people += some
            left_out += [] if some else [next(filter(None, row))]
            if len(people) > MAX_PEOPLE:
                raise FileError(f"{path} has too many names: the limit is {MAX_PEOPLE:,}.")
    if not people:
        raise FileError(
            f"{path} has no names: put one on each line, or head their column with Name."
        )
    columns = list(dict.fromkeys(columns))
    ends = " to ".join(f"“{one.name}”" for one in people[:: max(len(people) - 1, 1)])
    read = f"{path} has {counted(len(people), 'name')}, from the column{'s' * (len(columns) > 1)} "
    read += f"{listed(columns)}{f' of {len(used)} sheets' * (len(used) > 1)}: {ends}."
    if left_out:
        read += f" Left out: {some_of([f'“{it}”' for it in left_out], _MOST_NAMED)}."
    odd = next((one.name for one in people if not one.name.isascii()), "")
    if odd and text and not (encoding := encoding_of(data)).lower().startswith("utf"):
        read += f" It seems to be in {encoding}: if “{odd}” is misspelt, save it as CSV UTF-8."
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
    if text.count("\n") + text.count("\r") > 2 * office.MAX_LINES:
        raise FileError(f"{path} has too many lines: the limit is {office.MAX_LINES:,}.")
    try:
        splits = [
            list(csv.reader(io.StringIO(text, newline=""), delimiter=it, skipinitialspace=True))
            for it in [it for it in "\t;|," if it in text] or ","
        ]
    except csv.Error:
        raise FileError(f"{path} is not a list of names: save the roster as CSV or xlsx.") from None
    # The right separator finds the most headings, or else splits most of the lines.
    sheet, rows = max(
        ((_Sheet(rows, hers), rows) for rows in splits),
        key=lambda it: (
            sum(bool(kind_of(cell)) or heading_key(cell) in hers for cell in it[0].headings),
            2 * sum(len(row) > 1 for row in it[0].rows) > len(it[0].rows),
        ),
    )
    if len(sheet.headings) < 2 and re.search(r"@[^\s<>@]{1,99}>", text):  # As in an e-mail.
        entries = re.split(r"[;\r\n]|(?<=>) ?,|^(?i:to|b?cc):", text)
        sheet = _Sheet(([it.replace('"', "")] for it in entries), hers)
    elif len(sheet.rows) == 1 and not sheet.headings and sum(map(is_a_name, sheet.rows[0])) > 2:
        sheet = _Sheet(([cell] for row in rows for cell in row), hers)
    return [sheet], text


def _found(sheet: _Sheet, is_typed: bool, where: str) -> list[_Columns]:
    """`is_typed` is for a list with a space after its commas, which no spreadsheet writes."""
    if len(sheet.headings) > 1:
        choices = _headed_choices(sheet)
        if choices and all(_agree(sheet, choices[0], other) for other in choices[1:]):
            return choices[:1]
        columns = [at for one in choices for at in one]
        cause = "has headings for more than one name" if choices else "has no heading for a name"
        raise _question(sheet, f"{where} {cause}", list(dict.fromkeys(columns)) or None)
    columns = [at for at in range(sheet.width) if any(sheet.names(at))]
    if len(columns) < 2:
        return [(at,) for at in columns]
    if len(columns) == 2 and _are_halves(sheet, columns, is_typed):
        return [tuple(columns)]
    raise _question(sheet, f"{where} has no headings that say which columns are names", columns)


def _headed_choices(sheet: _Sheet) -> list[_Columns]:
    whole = [at for at in sheet.headed("whole") if any(sheet.names(at))]  # Student may be a number.
    given = sheet.headed("given") or ([] if whole else sheet.headed("known as"))
    keys = list(map(heading_key, sheet.headings))
    halves = [(keys.index(a), keys.index(b)) for a, b in HALVES if a in keys and b in keys]
    pairs: list[_Columns] = [*product(given[:3], sheet.headed("family")[:3])]
    pairs = pairs or [(a, b) for a, b in halves if not _agree(sheet, (a,), (b,))]
    return [*pairs, *((at,) for at in whole + given)]


def _agree(sheet: _Sheet, one: _Columns, other: _Columns) -> bool:
    """Whether most rows name the same person in both, more fully or less."""
    words = ([set(name_words(name)) for name in sheet.names(*it)] for it in (one, other))
    same = [bool(a) and (a <= b or b <= a) for a, b in zip(*words, strict=True) if b]
    return 2 * sum(same) > len(same) or not same


def _are_halves(sheet: _Sheet, columns: list[int], is_typed: bool) -> bool:
    """As in "Wu, Mia", and not two classes side by side, or a name and a house."""
    top = next((row for row in sheet.rows if all(_cell(row, at) for at in columns)), [])
    both = [list(filter(None, sheet.names(at))) for at in columns]
    are_long = [2 * sum(" " in name for name in names) > len(names) for names in both]
    repeats = any(2 * len(set(names)) <= len(names) for names in both)
    is_too_long = all(are_long) if is_typed else any(are_long)
    return bool(_name_in(top, columns, " ")) and not repeats and not is_too_long


def _question(sheet: _Sheet, cause: str, columns: list[int] | None) -> FileError:
    columns = sorted(columns or (at for at in range(sheet.width) if any(sheet.names(at))))
    shown = [
        f"{_LETTERS[at]}{f' ({it})' if (it := _cell(sheet.headings, at)) else ''} "
        f"has “{next(filter(None, sheet.names(at)), '')}”"
        for at in columns
    ]
    if not columns:
        return FileError(f"{cause}, and no names: put one on each line.")
    one, *others = (_LETTERS[at] for at in columns)
    ways = [f"--names-in {one} for that column alone"]
    ways += [f"--names-in {one}+{it} for a given and a family name" for it in others[:1]]
    ways += [f"--names-in {one},{it} for two lists" for it in others[:1]]
    return FileError(
        f"{cause}. Column {some_of(shown, _MOST_NAMED)}. Say which to read, such as "
        f"{listed(ways, 'or')}."
    )


def _chosen(sheet: _Sheet, wanted: list[list[str]], where: str) -> list[_Columns]:
    keys = list(map(heading_key, sheet.headings))

    def column(called: str) -> int:
        at = keys.index(key) if keys.count(key := heading_key(called)) == 1 else _letter(called)
        if not called or at is None or at >= sheet.width:
            raise OptionError(
                f"{where} has no single column “{one_line(called, _LONGEST_CELL)}”: give "
                f"--names-in a heading, or a letter from A to {_LETTERS[max(sheet.width - 1, 0)]}."
            )
        return at

    return list(dict.fromkeys(tuple(map(column, one)) for one in wanted))


def _people(
    sheet: _Sheet, row: list[str], lists: list[_Columns], is_ordered: bool
) -> Iterator[Person]:
    def first(kind: str) -> str:
        return next((_cell(row, at) for at in sheet.headed(kind) if len(lists) == 1), "")

    for columns in lists:
        if not (name := _name_in(row, columns, " " if is_ordered else ", ")):
            continue
        name = name if sheet.headings else _TRAILING_CODES.sub("", name)
        family, _, given = (
            name.partition(",") if len(columns) == 1 or not is_ordered else ("", "", name)
        )
        spellings = [words := name_words(f"{given} {family}")]
        spellings += [(*name_words(it), *words[1:]) for it in [first("known as")] if it]
        spellings += [name_words(name)] * (len(columns) > 1 and not is_ordered)
        # Beside two lists, nothing says whose an id is.
        hers = row if len(lists) == 1 else [_cell(row, at) for at in columns]
        ids = {sheet.headings[at]: _cell(row, at) for at in sheet.headed("id") if hers is row}
        unheaded = (
            cell for at, cell in enumerate(hers) if len(sheet.headings) < 2 or at in columns
        )
        if not ids and (address := _EMAIL.search(" ".join(unheaded))):
            ids = {"Email": address[1]}
        over = _cell(sheet.headings or sheet.rows[0], columns[0]) if len(lists) > 1 else ""
        yield Person(name, tuple(spellings), first("class") or over, ids)


def _name_in(row: list[str], columns: Sequence[int], between: str) -> str:
    cells = (_NUMBERING.sub("", _EMAIL.sub("", _cell(row, at))).strip() for at in columns)
    name = between.join(filter(None, cells))
    return name if is_a_name(name) else ""


def _cell(row: list[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def _letter(called: str) -> int | None:
    """The column that a spreadsheet calls so. Ad is a heading, and AD is a letter."""
    letters = called.upper() if len(called) == 1 else called
    return _LETTERS.index(letters) if letters in _LETTERS else None
