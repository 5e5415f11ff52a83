"""Rows as a file that a spreadsheet opens with its text still text."""

import csv
import io
import re
from collections.abc import Iterable

# Where Excel splits at semicolons, as in much of Europe, a cell also starts after each one.
_FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


def csv_bytes(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    file = io.BytesIO()
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(
        [_FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    text.flush()
    return file.getvalue()
