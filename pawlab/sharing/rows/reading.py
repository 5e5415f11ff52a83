"""The rows in a text, which may also hold codes, headings and chat. Every line is accounted for."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from pawlab.sharing.codes.entries import TypedEntry
from pawlab.sharing.rows.cells import cells_of, delimiter_of, has_a_time, quoted, records
from pawlab.sharing.rows.columns import Columns, columns_of, is_heading
from pawlab.sharing.rows.forms import RowForm
from pawlab.sharing.rows.lines import NO_RESULT, Row, by_columns, by_shape
from pawlab.support.words import tidy

MOST_CHARACTERS = 500_000

_LONGEST_ROW, _ROWS_LOOKED_AT = 4000, 200
_HIDDEN = re.compile("[\0\xad\u200b\u200e\u200f\u2060\ufe0f\ufeff]")
_WIDE = str.maketrans("，、；：", ",,;:")
_BULLET = re.compile(r"^\s*(?:\d{1,3}(?:\)|\.(?!\d))|#\d+|[-*•](?=\s)) *")
_LEADING_NUMBER = re.compile(r"\s*(\d{1,5})(?:[\t,;|]| +(?=\S))")
_CODE_CELL = re.compile(r"\W*paw\d\w*\W*", re.IGNORECASE)
_MAY_BE_CHAT = "may be chat: if it is a result, write a capitalized name, a comma and the result"


class Unread(NamedTuple):
    line: int
    kind: str
    cause: str


@dataclass
class Reading:
    entries: list[tuple[int, TypedEntry]] = field(default_factory=list)
    """Each with its line."""
    unread: list[Unread] = field(default_factory=list)
    """Lines that seem to have been meant as results."""
    other_words: list[tuple[int, str]] = field(default_factory=list)
    """Headings, chat and all the rest, each in quotes."""


class _Table(NamedTuple):
    delimiter: str
    width: int
    code: int | None = None
    """The column with the codes, in a form's export."""
    columns: Columns | None = None


def read_rows(text: str, form: RowForm, coded: Collection[int] = ()) -> Reading:
    """`coded` are the numbers of the lines that hold a code."""
    every = list(records(_HIDDEN.sub("", text.replace("\r", "")).translate(_WIDE)))
    lines = {at[0]: line for at, line in every if line.strip(' \t,;|"\xa0')}
    coded = {at[0] for at, _ in every if any(number in coded for number in at)}
    sizes = (len(line) for number, line in lines.items() if number not in coded)
    if sum(size for size in sizes if size <= _LONGEST_ROW) > MOST_CHARACTERS:
        cause = f"No typed row was read: the limit is {MOST_CHARACTERS:,} characters beside codes."
        return Reading(unread=[Unread(0, "not read", cause)])
    reading, rows = Reading(), dict(_rows(lines, form, coded))
    shapes = _shapes_that_count(rows, lines, bool(coded))
    for number, row in rows.items():
        line = lines[number]
        if isinstance(row, Unread):
            reading.unread.append(row)
        elif row is None or (row.shape not in shapes and coded and row.shape != "loose"):
            reading.other_words.append((number, quoted(line)))
        elif fault := row.fault or _MAY_BE_CHAT * (row.shape not in shapes):
            reading.unread.append(Unread(number, "not read", f"{quoted(line)} {fault}."))
        else:
            reading.entries += [(number, entry) for entry in row.entries]
    return reading


def _rows(
    lines: dict[int, str], form: RowForm, coded: Collection[int]
) -> Iterator[tuple[int, Row | Unread | None]]:
    short = {number: line for number, line in lines.items() if len(line) <= _LONGEST_ROW}
    of_codes = _table_of_codes([line for number, line in short.items() if number in coded])
    table, group, is_first = of_codes, "", True
    numbering = _numbering(short, 2 if form.is_one_each else 4)
    first_code = min(coded) if of_codes else 0
    last_above = max((number for number in lines if number < first_code), default=0)
    for number, line in lines.items():
        if number in coded:
            is_first = False
            continue
        if number not in short:
            yield number, None
            continue
        cells = cells_of(line, delimiter := delimiter_of(line))
        filled = list(filter(None, cells))
        is_like_codes = bool(of_codes and of_codes[:2] == (delimiter, len(cells)))
        is_unknown = is_first and is_like_codes and all(cells) and not re.search(r"\d", line)
        row: Row | Unread | None = None
        if len(filled) == 1 and tidy(filled[0]).strip(":") in (form.groups or ()):
            group = form.group_in(filled[0])
        elif is_heading(cells, form, is_first, is_typed=delimiter == "," and ", " in line) or (
            is_unknown and not form.tokens(cells[-1])
        ):
            below = (short.get(n, "") for n in range(number + 1, number + _ROWS_LOOKED_AT))
            code = of_codes.code if of_codes and of_codes.delimiter == delimiter else None
            columns = columns_of(cells, (cells_of(it, delimiter) for it in below), form, code)
            table, is_first = _Table(delimiter, len(cells), code, columns), False
            row = Unread(number, "not read", columns.doubt) if columns.doubt else None
        elif is_first and len(filled) < 2 and number < last_above:
            pass  # A title above a form's headings.
        elif table and (in_table := _cells_in(table, line)):
            row = _in_table(number, line, in_table, table, form, group)
        else:
            row = by_shape(_BULLET.sub("", line[numbering.get(number, 0) :]), form, group)
        is_first = is_first and not (isinstance(row, Row) and row.entries)
        yield number, row


def _cells_in(table: _Table, line: str) -> list[str]:
    """None of them, for a line that was typed below the table or between its rows."""
    if table.delimiter not in line:
        return []
    cells = cells_of(line, table.delimiter)
    is_whole = len(cells) == table.width or (len(cells) < table.width and table.delimiter != ",")
    is_padded = len(cells) > table.width and not any(cells[table.width :])
    is_short = table.columns and len(cells) < table.width and (cells[2:] or ", " not in line)
    return cells if is_whole or is_padded or is_short else []


def _in_table(
    number: int, line: str, cells: list[str], table: _Table, form: RowForm, group: str
) -> Row | Unread | None:
    columns = table.columns or Columns([], [], [table.code or 0])
    if columns.doubt:
        return None
    row = by_columns(cells, columns, form, group)
    if table.code is not None and (row is None or row.fault == NO_RESULT):
        return Unread(number, "no code", f"{quoted(line)} has no code.")
    return row


def _table_of_codes(lines: list[str]) -> _Table | None:
    """A form's export, in which most codes have a cell to themselves."""
    tables: Counter[_Table] = Counter()
    for line in islice(lines, _ROWS_LOOKED_AT):
        cells = cells_of(line, delimiter := delimiter_of(line))
        places = [place for place, cell in enumerate(cells) if _CODE_CELL.fullmatch(cell)]
        if len(places) == 1 and len(list(filter(None, cells))) > 1:
            tables[_Table(delimiter, len(cells), places[0])] += 1
    is_a_form = tables and 2 * tables.total() >= min(len(lines), _ROWS_LOOKED_AT)
    return tables.most_common(1)[0][0] if is_a_form else None


def _numbering(lines: dict[int, str], fewest: int) -> dict[int, int]:
    """Where each line's number ends, if the lines begin with 1, 2, 3 and so on."""
    found = {n: match for n, line in lines.items() if (match := _LEADING_NUMBER.match(line))}
    numbers = [int(match[1]) for match in found.values()]
    is_counting = len(numbers) >= fewest and numbers == list(range(1, len(numbers) + 1))
    return {n: match.end() for n, match in found.items()} if is_counting else {}


def _shapes_that_count(
    rows: dict[int, Row | Unread | None], lines: dict[int, str], has_codes: bool
) -> set[str]:
    """Without a comma, a line is a row only in a text that is plainly a list of rows."""
    shapes = Counter(row.shape for row in rows.values() if isinstance(row, Row) and row.entries)
    others = [lines[number] for number, row in rows.items() if row is None]
    with_times = sum(map(has_a_time, others))
    # A list may have a title with a date in it, and a few learners who were away.
    is_chat = with_times > (shapes.total() > 2) or len(others) > 1 + shapes.total() // 2
    if has_codes or is_chat:
        return {"cells"}
    named = shapes.total() - shapes["bare"]
    return {"cells", *(["bare"] if shapes["bare"] > named else ["loose", "spaces"])}
