"""Opening a submitted file, which is a notebook or came from `hand_in`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pawlab.classroom.handout import lessons_folder
from pawlab.classroom.marking.hand_ins import work_in
from pawlab.classroom.marking.notebook import work_of_notebook
from pawlab.classroom.marking.syllabus import Syllabuses
from pawlab.classroom.marking.work import UntouchedError, Work, printable
from pawlab.course.records import records_in, source_of
from pawlab.course.workbook.documents import UnusableError
from pawlab.course.workbook.hand_in_format import FORMAT, HandIn
from pawlab.support.errors import FileError
from pawlab.support.files import decode, read_bytes

MAX_BYTES = 20_000_000
MAX_BRACKETS = 1_000_000
"""Parsed, a file of nothing but brackets would take thirty times its size."""


def read_work(path: Path, file: str, ours: Syllabuses) -> Work:
    """A file's answers, or a FileError that calls it `file` and says why there are none."""
    whole = _parsed(path, file)
    if whole.get("format") == FORMAT:
        try:
            return work_in(HandIn.read(whole), file, ours.current.lesson_of)
        except UnusableError as error:
            advice = "update pawlab to mark it" if "newer" in str(error) else "ask for it again"
            raise FileError(f"{file} {error}: {advice}.") from None
    if not any(records_in(whole)) and _text_of(whole) in _handed_out():
        raise UntouchedError(f"{file} is as it was handed out.")
    return work_of_notebook(whole, file, ours)


def _parsed(path: Path, file: str) -> dict[str, Any]:
    try:
        data = read_bytes(path, MAX_BYTES)
    except FileError as error:
        raise FileError(printable(str(error).replace(str(path), file))) from None
    if len(data) > MAX_BRACKETS and data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise FileError(f"{file} is too large: the limit is {MAX_BRACKETS:,} opening brackets.")
    try:
        whole = json.loads(decode(data), strict=False)
    except (ValueError, RecursionError):
        whole = None
    if isinstance(whole, dict) and (
        isinstance(whole.get("cells"), list) or whole.get("format") == FORMAT
    ):
        return whole
    kind = "a notebook" if ".ipynb" in file.lower() else "a file from hand_in"
    fault = f"is damaged or is not {kind}" if data.strip() else "is empty"
    raise FileError(f"{file} {fault}: ask for it again.")


def _text_of(notebook: dict[str, Any]) -> str:
    return "".join(map(source_of, notebook["cells"]))


@cache
def _handed_out() -> set[str]:
    return {_text_of(_parsed(path, path.name)) for path in lessons_folder().glob("*.ipynb")}
