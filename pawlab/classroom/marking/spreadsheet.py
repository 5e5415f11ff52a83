"""Marks as a file that a spreadsheet opens with its text still text."""

import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from pawlab.classroom.marking.marks import Marks, Row, TypedRow
from pawlab.support.errors import OptionError
from pawlab.support.files import write_atomically
from pawlab.support.spreadsheets import csv_bytes


def check_name(path: Path) -> None:
    """Only a spreadsheet's name will do, so marks can never replace a notebook."""
    for name in (path, Path(os.path.realpath(path))):
        if name.suffix.lower() not in (".csv", ".xlsx"):
            raise OptionError(f"Marks go in a .csv or .xlsx file such as marks.csv, not {name}.")


def write_marks(path: Path, marks: Marks) -> None:
    check_name(path)
    write_atomically(path, marks_bytes(marks, path.suffix.lower()))


def marks_bytes(marks: Marks, ending: str) -> bytes:
    return _xlsx(marks) if ending == ".xlsx" else csv_bytes(Row._fields, marks.rows())


def _xlsx(marks: Marks) -> bytes:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    widths = (22, 11, 7, 26, 14, 9, 6, 36, 14, 30, 30)
    _fill(book.create_sheet("Marks"), Row._fields, widths, marks.rows())
    if typed := list(marks.typed_rows()):
        _fill(book.create_sheet("Answers"), TypedRow._fields, (*widths[:4], 40, 80), typed)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(
    sheet: Any, headings: Sequence[str], widths: Sequence[int], rows: Iterable[Iterable[object]]
) -> None:
    from openpyxl.cell import WriteOnlyCell

    sheet.freeze_panes = "B2"
    for column, width in zip(ascii_uppercase, widths, strict=False):
        sheet.column_dimensions[column].width = width

    def as_typed(value: object) -> object:
        if not isinstance(value, str) or not value.startswith(("=", "#")):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # openpyxl takes these for formulas and error values.
        return cell

    sheet.append(headings)
    for row in rows:
        sheet.append([as_typed(value) for value in row])
