"""What a teacher has typed in an xlsx of marks, however she has sorted and saved it since."""

import datetime
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pawlab.support.errors import FileError, OptionError
from pawlab.support.words import counted, tidy
from pawlab.teacher.marking.comment_sheet import TITLE, VERSION, WIDTHS, Line, Ref, labels_of
from pawlab.teacher.marking.comments import comment_text, score_text

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 400_000_000

_LOWEST_HEADINGS, _MOST_NAMED = 20, 30
_HEADINGS = {heading: heading for heading in WIDTHS} | {
    "comments": "comment",
    "feedback": "comment",
    "scores": "score",
    "latest": "answer",
}
_HERS = ("comment", "score")
_NOTES_ON_CELLS = re.compile(r"xl/(.*/)?(threaded)?comments?\d*\.xml", re.IGNORECASE)


def read_lines(data: bytes, name: object) -> list[Line]:
    """From any sheet that has a column of learners, and one of comments or scores."""
    _check_parts(data, name)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which do not matter here.
            sheets = _book(data, data_only=False).worksheets
            found = [line for sheet in sheets for line in _lines(sheet, data, name)]
    except FileError:
        raise
    except Exception:  # A broken workbook can raise nearly anything.
        raise _unreadable(name) from None
    if faults := [one for one in found if isinstance(one, str)]:
        more = [f"And {len(faults) - _MOST_NAMED:,} more."] * (len(faults) > _MOST_NAMED)
        advice = f"Correct {counted(len(faults), 'score')} in {name}, and save it."
        raise FileError("\n  ".join([advice, *faults[:_MOST_NAMED], *more]))
    return [one for one in found if isinstance(one, Line)]


def _check_parts(data: bytes, name: object) -> None:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except Exception:
        raise _unreadable(name) from None
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        raise FileError(
            f"{name} is too large unpacked: the limit is {MOST_UNPACKED_BYTES / 1e6:g} MB."
        )
    if any(_NOTES_ON_CELLS.fullmatch(part.filename) for part in parts):
        raise FileError(
            f"{name} has notes or comments pinned to its cells, which pawlab cannot keep. Move "
            f"their words to the column comment in the sheet {TITLE}, and delete them."
        )


def _book(data: bytes, data_only: bool) -> Any:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs state a size of one cell for a full sheet.
    return book


def _lines(sheet: Any, data: bytes, name: object) -> Iterator[Line | str]:
    """A sentence stands for a row whose score cannot be read."""
    top, columns = _headings(sheet)
    if "ref" in columns and "comment" not in columns:
        raise FileError(
            f"The sheet {sheet.title} in {name} has no column headed comment: give it that "
            "heading again."
        )
    if columns.keys().isdisjoint(_HERS):
        return
    width = 1 + max(map(max, columns.values()))
    refs: dict[str, dict[object, Ref]] = defaultdict(dict)
    typed = []
    for number, row in enumerate(sheet.iter_rows(min_row=top + 1, max_col=width), top + 1):
        if ref := Ref.read(text := _words(row, columns.get("ref", []))):
            refs[ref.labels][ref.lesson, ref.piece, ref.learner, ref.ids] = ref
        elif (version := re.match(r"v(\d{1,9}) ", text)) and int(version[1]) > VERSION:
            raise FileError(f"{name} was made by a newer pawlab: update pawlab to read it.")
        if any(row[at].value is not None for it in _HERS for at in columns.get(it, ())):
            typed.append((number, row, ref))
    has_formulas = any(cell.data_type == "f" for _, row, _ in typed for cell in row)
    worked_out = _book(data, data_only=True)[sheet.title] if has_formulas else None
    results = list(worked_out.iter_rows(max_col=width)) if worked_out else []
    for number, row, ref in typed:
        shown = list(map(_as_shown, row, results[number - 1])) if results else row
        where = f"Sheet {sheet.title}, row {number}"
        if any(isinstance(shown[at].value, datetime.date) for at in columns.get("score", ())):
            yield f"{where}: The score has become a date. Type it as 3 out of 4."
            continue
        cells = {it: _words(shown, columns.get(it, [])) for it in WIDTHS}
        try:
            cells["score"] = score_text(cells["score"])
        except OptionError as error:
            yield f"{where}: {error}"
        if ref is None or ref.labels != labels_of(cells):
            # The row was sorted without its ref, or copied. If it was only relabelled, none fits.
            fitting = list(refs[labels_of(cells)].values())
            ref = ref if not fitting else fitting[0] if len(fitting) == 1 else None
        if cells["comment"] or cells["score"]:
            yield Line(cells | {"ref": str(ref or "")}, ref)


def _headings(sheet: Any) -> tuple[int, dict[str, list[int]]]:
    """The number of their row, and the places of the columns that have each."""
    for number, row in enumerate(sheet.iter_rows(max_row=_LOWEST_HEADINGS), 1):
        columns = defaultdict(list)
        for at, cell in enumerate(row):
            if heading := _HEADINGS.get(tidy(str(cell.value))):
                columns[heading].append(at)
        if len(columns) > 1 and ("learner" in columns or "ref" in columns):
            return number, dict(columns)
    return 0, {}


def _as_shown(cell: Any, result: Any) -> Any:
    """A formula that has no result was meant as words, such as "=good"."""
    has_failed = result.data_type == "e" or (result.data_type == "n" and result.value is None)
    return cell if cell.data_type != "f" or has_failed else result


def _words(row: Any, places: list[int]) -> str:
    from openpyxl.utils.escape import unescape

    values = [value for at in places if (value := row[at].value) is not None]
    texts = (f"{it:g}" if isinstance(it, float) else unescape(str(it)) for it in values)
    return comment_text("\n".join(texts))


def _unreadable(name: object) -> FileError:
    return FileError(
        f"{name} is damaged, locked with a password or not an xlsx, so its comments cannot be "
        "read: save it again as an Excel workbook, or move it away."
    )
