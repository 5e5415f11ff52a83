"""The text in whatever a teacher hands over: pasted codes, or a form's or a chat's export."""

import io
import os
import re
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pawlab.course.number_parsing import is_blank
from pawlab.support.arguments import items_of
from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import as_path, decode, read_bytes
from pawlab.support.words import brief

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_LINES = 100_000
MAX_PARTS = 1_000

_MOST_CELLS = 20_000_000  # Counting the empty ones to the left of each row's last.
_SAVE_AGAIN = "save it as CSV or xlsx, or paste the codes"
_TEXT_FILES = (".csv", ".tsv", ".txt")
_FILE_NAME = re.compile(r"\.[a-z]{2,7}$|^[.~]{0,2}[/\\]|^[a-z]:[/\\]|^[\w-]+[/\\]", re.IGNORECASE)
_CODE_START = re.compile(r"paw\d[0-9a-z]{10}", re.IGNORECASE)
_ROW_TAG = re.compile(rb"<(?:\w{1,20}:)?row[ >/]")
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF file",
    b"{\\rtf": "a rich-text file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
}


class Page(NamedTuple):
    """Text whose line ends are all newlines. A spreadsheet has a line for each row."""

    text: str
    sheet: str = ""
    """Its name, when a file has several."""


def pages_of(source: object) -> list[Page]:
    if isinstance(source, os.PathLike):
        return _read(as_path(source))
    if not isinstance(source, str):
        return [] if is_blank(source) else [_pasted(_joined(source))]
    # Windows puts quotes round a path that is copied.
    line = source.strip().strip("\"'")
    if 0 < len(line) < 1_000 and "\n" not in line:
        looks_like_file = _FILE_NAME.search(line) and not _CODE_START.search(line)
        if looks_like_file or os.path.exists(line):  # noqa: PTH110 - Path raises on a long name.
            return _read(as_path(line))
    return [_pasted(source)] if source.strip() else []


def _joined(source: object) -> str:
    if not isinstance(source, Iterable) or isinstance(source, bytes) or hasattr(source, "columns"):
        raise OptionError(f"pool needs pasted codes or a file's name, not {brief(source)}.")
    lines = items_of("The codes", source, MAX_LINES, "['PAW1...', 'PAW1...']")
    for line in lines:
        # An empty cell in a column from pandas is NaN.
        if not isinstance(line, str | float | None):
            raise OptionError(f"Each code must be text made by share, not {brief(line)}.")
    return "\n".join(line.rstrip("\r\n") if isinstance(line, str) else "" for line in lines)


def _pasted(text: str) -> Page:
    if len(text) > MAX_BYTES:
        raise OptionError(f"This text is too long: the limit is {MAX_BYTES:,} characters.")
    return _page(text, "This text", OptionError)


def _page(text: str, source: object, error: type[PawlabError] = FileError) -> Page:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n", 0, len(text) - 1) >= MAX_LINES:
        raise error(f"{source} has too many lines: the limit is {MAX_LINES:,}.")
    return Page(text)


def _read(path: Path) -> list[Page]:
    data = read_bytes(path, MAX_BYTES)
    for start, kind in _UNREADABLE.items():
        if data.startswith(start):
            raise FileError(f"{path} is {kind}, which pool cannot read: {_SAVE_AGAIN}.")
    if not data.startswith(b"PK\x03\x04"):
        return [_page(decode(data), path)]
    try:
        pages = _unpacked(data, path)
    except PawlabError:
        raise
    except Exception:  # A broken archive or workbook can raise nearly anything.
        raise FileError(f"{path} is damaged or locked: download it again.") from None
    return pages if len(pages) > 1 else [Page(page.text) for page in pages]


def _unpacked(data: bytes, path: Path) -> list[Page]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [p for p in archive.infolist() if not p.filename.startswith("__MACOSX")]
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise FileError(
                f"{path} is too large unpacked: the limit is {MAX_UNPACKED_BYTES / 1e6:g} MB "
                f"in {MAX_PARTS:,} parts."
            )
        contents = {part.filename: _contents(archive, part) for part in parts}
    if "xl/workbook.xml" in contents:
        if sum(len(_ROW_TAG.findall(part)) for part in contents.values()) > MAX_LINES:
            raise _too_many_rows(path)
        return _sheets(contents, path)
    names = [name for name in contents if name.lower().endswith(_TEXT_FILES)]
    if not names:
        raise FileError(f"{path} is not a kind of file that pool reads: {_SAVE_AGAIN}.")
    return [Page(_page(decode(contents[name]), path).text, name) for name in names]


def _contents(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # Only these two methods, read with a size, unpack no more than the part claims to hold.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(part) as file:
        return file.read(part.file_size + 1)


def _too_many_rows(path: Path) -> FileError:
    return FileError(
        f"{path} has too many cells: the limit is {MAX_LINES:,} rows and "
        f"{MAX_UNPACKED_BYTES:,} characters, so copy the column of codes to a new sheet."
    )


def _sheets(contents: dict[str, bytes], path: Path) -> list[Page]:
    from openpyxl import load_workbook

    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as archive:
        for name, part in contents.items():
            archive.writestr(name, part)
    pages, rows, cells, characters = [], 0, 0, 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles, which do not matter here.
        for sheet in load_workbook(checked, read_only=True, data_only=True).worksheets:
            # Some forms state a size of one cell for a full sheet.
            sheet.reset_dimensions()
            lines = []
            for row in sheet.iter_rows(values_only=True):
                texts = [cell for cell in filter(None, row) if isinstance(cell, str)]
                rows, cells = rows + 1, cells + len(row)
                characters += sum(map(len, texts))
                if rows > MAX_LINES or cells > _MOST_CELLS or characters > MAX_UNPACKED_BYTES:
                    raise _too_many_rows(path)
                lines.append("|".join(texts).replace("\n", " ").replace("\r", " "))
            pages.append(Page("\n".join(lines), sheet.title))
    return pages
