"""Marks as a file that a spreadsheet opens with its text still text."""

import io
import os
from collections.abc import Iterable
from pathlib import Path

from pawlab.classroom.marking.marks import Row
from pawlab.support.errors import OptionError
from pawlab.support.files import write_atomically
from pawlab.support.spreadsheets import csv_bytes


def check_name(path: Path) -> None:
    """Only a spreadsheet's name will do, so marks can never replace a notebook."""
    for name in (path, Path(os.path.realpath(path))):
        if name.suffix.lower() not in (".csv", ".xlsx"):
            raise OptionError(f"Marks go in a .csv or .xlsx file such as marks.csv, not {name}.")


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    check_name(path)
    is_xlsx = path.suffix.lower() == ".xlsx"
    write_atomically(path, _xlsx(rows) if is_xlsx else csv_bytes(Row._fields, rows))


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
