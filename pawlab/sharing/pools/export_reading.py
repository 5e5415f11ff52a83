"""The text in whatever a teacher hands over: pasted codes, an export, or the learners' files."""

import os
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from numbers import Real
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.exercises.reading.number_parsing import is_blank
from pawlab.sharing.codes.added import added_in, signed
from pawlab.support.arguments import items_of
from pawlab.support.collected import office
from pawlab.support.collected.files import Collection
from pawlab.support.collected.office import MAX_LINES, MAX_UNPACKED_BYTES
from pawlab.support.collected.saved_work import parsed_work
from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import as_path, decode, read_bytes
from pawlab.support.shapes import fits
from pawlab.support.words import brief, printable
from pawlab.workbook.documents import UnusableError
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.records import records_in

MAX_BYTES = 10_000_000

_SAVE_AGAIN = "save it as CSV or xlsx, or paste the codes"
_FILE_NAME = re.compile(
    r"\.[a-z]{2,7}$|^[.~]{0,2}[/\\]|^[a-z]:[/\\]|^(?!\d+/\d+(?![\w.]|/[^\W\d]))[\w-]+[/\\]",
    re.IGNORECASE,
)
_CODE_START = re.compile(r"paw\d[0-9a-z]{10}", re.IGNORECASE)
_PREFIX = re.compile(r"paw\d", re.IGNORECASE)
_PICTURE = re.compile(r"base64,[\w+/=]+")
_OFFICE_PARTS = {office.WORKBOOK_PART, office.DOCUMENT_PART, "[Content_Types].xml", "mimetype"}
_CARD = {"kind": {"pool"}, "pool": str, "name": str, "added": [str]}


class Result(NamedTuple):
    """What saved work says that its learner added to the class."""

    place: tuple[str, str]
    """Its workbook and its pool, which are the same in every copy of the work."""
    number: int
    """2 if it replaced the learner's first, and so on."""
    code: str


class Page(NamedTuple):
    """Text whose line ends are all newlines. A spreadsheet has a line for each row."""

    text: str
    sheet: str = ""
    """Its name, when there are several sheets or files."""
    file: str = ""
    """Its file, in a folder or a zip."""
    signed: str | None = None
    """The name on a learner's saved work, which repeats their code and may quote the class's."""
    fault: str = ""
    """Why a file has no text."""
    added: list[Result] | None = None
    """For saved work that says what its learner added to the class. Nothing else in it counts."""
    is_vouched: bool = False
    """Whether each code is known to be a different learner's, however alike they are."""


def pages_of(source: object) -> list[Page]:
    if isinstance(source, os.PathLike):
        return _read(as_path(source))
    if not isinstance(source, str):
        return [] if is_blank(source) else [_pasted(_joined(source))]
    # Windows puts quotes round a path that is copied.
    line = source.strip().strip("\"'")
    if 0 < len(line) < 1_000 and "\n" not in line:
        looks_like_file = _FILE_NAME.search(line) and not _CODE_START.search(line)
        is_address = re.fullmatch(r"[\w.+-]+@[\w.-]+\.(?!csv|tsv|txt|xlsx|zip)\w+", line)
        if (looks_like_file and not is_address) or os.path.exists(line):  # noqa: PTH110 - Path raises on a long name.
            return _read(as_path(line))
    return [_pasted(source)] if source.strip() else []


def _joined(source: object) -> str:
    if not isinstance(source, Iterable) or isinstance(source, bytes) or hasattr(source, "columns"):
        raise OptionError(f"pool needs pasted codes or a file's name, not {brief(source)}.")
    lines = items_of("The codes", source, MAX_LINES, "['PAW1...', 'PAW1...']")
    for line in lines:
        if not isinstance(line, str | Real | None):
            raise OptionError(f"Each item must be a code, a row or a number, not {brief(line)}.")
    # An empty cell in a column from pandas is NaN, which is unequal to itself.
    return "\n".join("" if it is None or it != it else str(it).rstrip("\r\n") for it in lines)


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
    pages = _collected(path) if _is_collection(path) else _file(read_bytes(path, MAX_BYTES), path)
    pages = list(_with_latest_results(pages)) or [Page("")]
    return pages if pages[1:] else [pages[0]._replace(sheet="")]


def _with_latest_results(pages: list[Page]) -> Iterator[Page]:
    """Work may be handed in twice, and a result may have been replaced in between."""
    results = (result for page in pages for result in page.added or ())
    latest = {one.place: one for one in sorted(results, key=lambda one: one.number)}
    for page in pages:
        codes = [latest.pop(one.place).code for one in page.added or () if one.place in latest]
        yield page._replace(text="\n".join(codes)) if page.added else page


def _is_collection(path: Path) -> bool:
    try:
        if path.is_dir() or not path.is_file():
            return path.is_dir()
        with zipfile.ZipFile(path) as archive:
            return _OFFICE_PARTS.isdisjoint(archive.namelist())
    except Exception:  # Reading it as a file says what is wrong.
        return False


def _collected(path: Path) -> list[Page]:
    files, pages, characters = Collection(path), [], 0
    for name, read in files:
        try:
            found = _file(read(MAX_BYTES), name) or [Page("")]
        except FileError as error:
            found = [Page("", fault=str(error))]
        for page in found:
            sheet = f"{name}, {page.sheet}" if len(found) > 1 else name
            pages.append(page._replace(sheet=sheet, file=name))
            characters += len(page.text)
        if characters > MAX_UNPACKED_BYTES:
            raise FileError(
                f"{path} has too much text: the limit is {MAX_UNPACKED_BYTES / 1e6:g} MB."
            )
    return pages + [Page("", fault=problem) for problem in files.problems]


def _file(data: bytes, name: object) -> list[Page]:
    if kind := office.unreadable_kind(data):
        raise FileError(f"{name} is {kind}, which pool cannot read: {_SAVE_AGAIN}.")
    if not data.startswith(office.ZIP_START):
        text = decode(data)
        work = parsed_work(data, str(name)) if text.lstrip().startswith("{") else None
        return [_page(text, name) if work is None else _work_page(work, str(name))]
    parts = office.parts_of(data, name)
    if office.DOCUMENT_PART in parts:
        return [_page(office.document_text(parts), name)]
    if office.WORKBOOK_PART not in parts:
        raise FileError(f"{name} is not a kind of file that pool reads: {_SAVE_AGAIN}.")
    return [
        Page("\n".join(_row(row) for _, row in rows), printable(title))
        for title, rows in groupby(office.sheet_rows(parts, name), itemgetter(0))
    ]


def _row(cells: Iterable[object]) -> str:
    return "\t".join("" if cell is None else " ".join(str(cell).split()) for cell in cells)


def _line(cells: Iterable[object]) -> str:
    texts = (cell for cell in cells if isinstance(cell, str))
    return "|".join(texts).replace("\n", " ").replace("\r", " ")


def _work_page(work: dict[str, Any], file: str) -> Page:
    """A notebook has a line for each cell."""
    if (added := _added_results(work, file)) is not None:
        return Page("", added=added)
    names = [work.get("name"), *(record.get("name") for record in records_in(work))]
    signer = next((name for name in names if isinstance(name, str) and name.strip()), "")
    cells = work["cells"] if isinstance(work["cells"], list) else []
    return Page("\n".join(_line(_texts_with_codes(cell)) for cell in cells), signed=signer)


def _texts_with_codes(value: object) -> Iterator[str]:
    waiting = [value]
    while waiting:
        match waiting.pop():
            case dict(fields):
                waiting += [it for key, it in reversed(fields.items()) if "image/" not in key]
            case list(items) if all(isinstance(item, str) for item in items):
                waiting.append(" ".join(items))
            case list(items):
                waiting += reversed(items)
            case str(text) if _PREFIX.search(text := _PICTURE.sub("", text)):
                yield text


def _added_results(work: dict[str, Any], file: str) -> list[Result] | None:
    """None for a notebook that does not say, whose codes are those that stand in it."""
    records = list(records_in(work))
    cards = [record for record in records if fits(record, _CARD)]
    found = [
        (str(card.get("workbook") or file), card["pool"], card["added"], card["name"])
        for card in cards
    ]
    # The file itself, each lesson of a site's download, or a notebook's last output.
    lessons = work["lessons"] if fits(work, {"lessons": list}) else []
    for whole in (work, *lessons, *(record.get("work") for record in records)):
        with suppress(UnusableError):
            hand_in = HandIn.read(whole)
            pools = added_in(hand_in.tries).items()
            found += [(hand_in.id or file, pool, it.codes, hand_in.name) for pool, it in pools]
    results = [
        Result((workbook, pool), len(codes), signed(codes[-1], name))
        for workbook, pool, codes, name in found
        if codes
    ]
    return results if results or cards or "cells" not in work else None
