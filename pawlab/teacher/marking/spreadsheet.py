"""Marks as a file that a spreadsheet opens with its text still text."""

import io
import os
import re
import sys
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import product
from pathlib import Path
from typing import Any

from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import write_atomically
from pawlab.support.spreadsheets import csv_bytes
from pawlab.teacher.marking import comment_sheet
from pawlab.teacher.marking.comments import NO_FEEDBACK, Feedback, score_columns
from pawlab.teacher.marking.gradebook import gradebook
from pawlab.teacher.marking.marks import Marks, Row, TypedRow


def check_name(path: Path) -> None:
    """Only a spreadsheet's or a page's name will do, so marks can never replace a notebook."""
    for name in (path, Path(os.path.realpath(path))):
        if name.suffix.lower() not in (".csv", ".xlsx", ".html"):
            raise OptionError(
                f"Marks go in a .csv, .xlsx or .html file such as marks.csv, not {name}."
            )


def write_marks(path: Path, marks: Marks, feedback: Feedback = NO_FEEDBACK) -> None:
    check_name(path)
    write_atomically(path, marks_bytes(marks, path.suffix.lower(), feedback))


def marks_bytes(marks: Marks, ending: str, feedback: Feedback = NO_FEEDBACK) -> bytes:
    return _xlsx(marks, feedback) if ending == ".xlsx" else csv_bytes(Row._fields, marks.rows())


def is_as_written(xlsx: bytes) -> bool:
    """Whether no other program has saved it since pawlab did."""
    try:
        with zipfile.ZipFile(io.BytesIO(xlsx)).open("docProps/core.xml") as part:
            properties = part.read(10_000)
    except Exception:  # A broken archive can raise nearly anything.
        return False
    times = re.findall(rb":(?:created|modified)\b[^>]*>([^<]+)</dcterms", properties)
    is_ours = b">pawlab<" in properties and b"revision" not in properties  # LibreOffice adds one.
    return is_ours and len(times) == 2 and times[0] == times[1]


def _xlsx(marks: Marks, feedback: Feedback) -> bytes:
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book: Any = Workbook(write_only=True)
    file = io.BytesIO()
    widths = (22, 11, 7, 26, 14, 9, 6, 36, 14, 30, 30, 24)
    try:
        _fill(book.create_sheet("Marks"), Row._fields, widths, marks.rows())
        headings, rows = gradebook(marks, score_columns(marks, feedback))
        longest = [max(len(str(it or "")) for it in column) for column in zip(*rows, strict=True)]
        sizes = [min(50, max(10, length + 2)) for length in longest]
        _fill(book.create_sheet("Gradebook"), headings, sizes, rows)
        if typed := list(marks.typed_rows()):
            _fill(book.create_sheet("Answers"), TypedRow._fields, (*widths[:4], 40, 80), typed)
        _fill_feedback(book.create_sheet(comment_sheet.TITLE), marks, feedback)
        # Any later saving, even in this second, parts these two times. So would `book.save`.
        about = book.properties
        about.created = about.modified = about.created - timedelta(seconds=2)
        about.creator = "pawlab"
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            ExcelWriter(book, archive).save()
    except _write_errors() as error:
        # Each sheet is in a temporary file, and one left open prints a traceback when dropped.
        for sheet, writer in product(book.worksheets, ("_rows", "_writer")):
            with suppress(Exception):
                getattr(sheet, writer).close()
        why = getattr(error, "strerror", None) or "the disk is full"
        raise FileError(
            f"The workbook cannot be made ({why}): free some space on this computer's disk."
        ) from None
    return file.getvalue()


def _fill_feedback(sheet: Any, marks: Marks, feedback: Feedback) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, PatternFill
    from openpyxl.utils import get_column_letter

    widths, rows = comment_sheet.WIDTHS, list(comment_sheet.sheet_rows(marks, feedback))
    letters = {heading: get_column_letter(at) for at, heading in enumerate(widths, 1)}
    wrapped, hers = WriteOnlyCell(sheet), WriteOnlyCell(sheet)
    wrapped.alignment = hers.alignment = Alignment(wrap_text=True)
    # As text, or Excel would take 3/4 for a date and "- good" for a formula.
    hers.number_format, hers.fill = "@", PatternFill("solid", fgColor="FFF8DC")
    looks: dict[str, Any] = {"answer": wrapped, "comment": hers, "score": hers}
    sheet.column_dimensions[letters["ref"]].hidden = True
    sheet.auto_filter.ref = f"A1:{letters['ref']}{len(rows) + 1}"

    def cell(heading: str, text: str) -> object:
        if (like := looks.get(heading)) is None or (like is wrapped and _fits(text, heading)):
            return text or None
        made: Any = WriteOnlyCell(sheet, text or None)
        made._style, made.data_type = like._style, "s" if text else "n"
        return made

    _fill(sheet, list(widths), list(widths.values()), (map(cell, widths, row) for row in rows))


def _fits(text: str, heading: str) -> bool:
    return len(text) < comment_sheet.WIDTHS[heading] and "\n" not in text


def _write_errors() -> tuple[type[Exception], ...]:
    """openpyxl writes with lxml if that is installed, and lxml has an error of its own."""
    lxml = sys.modules.get("lxml.etree")
    return (OSError, lxml.SerialisationError) if lxml else (OSError,)


def _fill(
    sheet: Any, headings: Sequence[str], widths: Sequence[int], rows: Iterable[Iterable[object]]
) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    sheet.freeze_panes = "B2"
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width

    def as_typed(value: object) -> object:
        if not isinstance(value, str) or not value.startswith(("=", "#")):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # openpyxl takes these for formulas and error values.
        return cell

    top = [WriteOnlyCell(sheet, heading) for heading in headings]
    for cell in top:
        cell.data_type, cell.font, cell.alignment = "s", Font(bold=True), Alignment(wrap_text=True)
    sheet.append(top)
    for row in rows:
        sheet.append([as_typed(value) for value in row])
