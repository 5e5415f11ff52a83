"""Rows as a pandas DataFrame, or as a file that a spreadsheet opens with its text still text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.support.errors import PawlabError
from pawlab.support.files import PathLike, as_path, spare_code, write_atomically
from pawlab.support.hosts import is_browser

# Where Excel splits at semicolons, as in much of Europe, a cell also starts after each one.
_FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


class Rows(NamedTuple):
    columns: Mapping[str, str]
    """Each name with its pandas type, which an empty column could not reveal.

    Only an "Int64" column may hold None.
    """
    rows: Sequence[Sequence[object]]


def import_pandas(otherwise: str = "to_csv") -> Any:
    try:
        import pandas as pd
    except ImportError:
        if is_browser():
            advice = ", which this browser's Python lacks: use Jupyter on a computer"
        else:
            advice = ": run %pip install pandas"
        raise PawlabError(f"to_frame needs pandas{advice}, or use {otherwise}.") from None
    return pd


def data_frame(columns: Mapping[str, str], rows: Sequence[Sequence[object]]) -> Any:
    pd = import_pandas()
    return pd.DataFrame(
        {
            name: pd.Series([row[index] for row in rows], dtype=kind)
            for index, (name, kind) in enumerate(columns.items())
        }
    )


def write_csv(path: PathLike, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Path:
    target = as_path(path)
    spare_code(target, "Writing to", ".csv")
    write_atomically(target, csv_bytes(columns, rows))
    return target


def csv_bytes(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    file = io.BytesIO()
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    text = io.TextIOWrapper(file, "utf-8-sig", errors="backslashreplace", newline="")
    csv.writer(text).writerows(
        [_FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in chain([columns], rows)  # A heading may hold a player's name.
    )
    text.flush()
    return file.getvalue()
