"""Marks as a file that a spreadsheet opens with its text still text."""

import csv
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path

from pawlab.classroom.marking.marks import Row
from pawlab.support.errors import OptionError
from pawlab.support.files import write_atomically

# Where Excel splits at semicolons, as in much of Europe, a cell also starts after each one.
_FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


def check_name(path: Path) -> None:
    """Only a spreadsheet's name will do, so marks can never replace a notebook."""
    for name in (path, Path(os.path.realpath(path))):
        if name.suffix.lower() not in (".csv", ".xlsx"):
            raise OptionError(f"Marks go in a .csv or .xlsx file such as marks.csv, not {name}.")


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    check_name(path)
    write_atomically(path, _xlsx(rows) if path.suffix.lower() == ".xlsx" else _csv(rows))


def _csv(rows: Iterable[Row]) -> bytes:
    file = io.BytesIO()
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(Row._fields)
    writer.writerows(
        [_FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    text.flush()
    return file.getvalue()


def _xlsx(rows: Iterable[Row]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Marks")
    sheet.freeze_panes = "B2"
    for column, width in zip("ABCDEFGHIJK", (22, 11, 7, 26, 14, 9, 6, 36, 14, 30, 30), strict=True):
        sheet.column_dimensions[column].width = width

    def as_typed(value: object) -> object:
        if not isinstance(value, str) or not value.startswith(("=", "#")):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # openpyxl takes these for formulas and error values.
        return cell

    sheet.append(Row._fields)
    for row in rows:
        sheet.append([as_typed(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
