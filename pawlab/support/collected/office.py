"""The text of xlsx and docx files, within limits."""

import html
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence

from pawlab.support.collected.files import contents
from pawlab.support.errors import FileError

MAX_UNPACKED_BYTES = 20_000_000
MAX_LINES = 100_000
MAX_PARTS = 1_000
ZIP_START = b"PK\x03\x04"
WORKBOOK_PART, DOCUMENT_PART = "xl/workbook.xml", "word/document.xml"

_MOST_CELLS = 20_000_000  # Counting the empty ones to the left of each row's last.
_ROW_TAG = re.compile(rb"<(?:\w{1,20}:)?row[ >/]")
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF file",
    b"{\\rtf": "a rich-text file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed file",
}


def unreadable_kind(data: bytes) -> str:
    """What a file is, if it is of a common kind that holds no plain text."""
    return next((kind for start, kind in _UNREADABLE.items() if data.startswith(start)), "")


def parts_of(data: bytes, name: object) -> dict[str, bytes]:
    """An Office file is a zip. Its pictures are left out."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # A broken archive or workbook can raise nearly anything.
        raise _damaged(name) from None
    parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise FileError(
            f"{name} is too large unpacked: the limit is {MAX_UNPACKED_BYTES / 1e6:g} MB "
            f"in {MAX_PARTS:,} parts."
        )
    return {part.filename: contents(archive, part, str(name)) for part in parts}


def document_text(parts: dict[str, bytes]) -> str:
    """A line for each paragraph."""
    xml = re.sub(r"</w:p>|<w:(?:br|tab)/>", "\n", parts[DOCUMENT_PART].decode(errors="replace"))
    return html.unescape(re.sub(r"<[^<>]*>", "", xml))


def sheet_rows(parts: dict[str, bytes], name: object) -> Iterator[tuple[str, Sequence[object]]]:
    """Every row, even an empty one, with the title of its sheet."""
    from openpyxl import load_workbook

    if sum(len(_ROW_TAG.findall(part)) for part in parts.values()) > MAX_LINES:
        raise _too_many_rows(name)
    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as archive:
        for part_name, part in parts.items():
            archive.writestr(part_name, part)
    rows = cells = characters = 0
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which do not matter here.
            for sheet in load_workbook(checked, read_only=True, data_only=True).worksheets:
                # Some forms state a size of one cell for a full sheet.
                sheet.reset_dimensions()
                for row in sheet.iter_rows(values_only=True):
                    rows, cells = rows + 1, cells + len(row)
                    characters += sum(len(c) for c in filter(None, row) if isinstance(c, str))
                    if rows > MAX_LINES or cells > _MOST_CELLS or characters > MAX_UNPACKED_BYTES:
                        raise _too_many_rows(name)
                    yield sheet.title, row
    except FileError:
        raise
    except Exception:
        raise _damaged(name) from None


def _damaged(name: object) -> FileError:
    return FileError(f"{name} is damaged or locked: download it again.")


def _too_many_rows(name: object) -> FileError:
    return FileError(
        f"{name} has too many cells: the limit is {MAX_LINES:,} rows and "
        f"{MAX_UNPACKED_BYTES:,} characters, so copy the columns that matter to a new sheet."
    )
