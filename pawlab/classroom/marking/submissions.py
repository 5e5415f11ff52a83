"""Opening a submitted file, which is a notebook or came from `hand_in`."""

import hashlib
import json
from functools import cache
from typing import Any

from pawlab.classroom.collected.saved_work import parsed_work
from pawlab.classroom.handout import lessons_folder
from pawlab.classroom.marking.hand_ins import work_in
from pawlab.classroom.marking.notebook import work_of_notebook
from pawlab.classroom.marking.syllabus import Syllabuses
from pawlab.classroom.marking.work import UntouchedError, Work
from pawlab.course.records import records_in, source_of
from pawlab.course.workbook.documents import UnusableError
from pawlab.course.workbook.hand_in_format import FORMAT, HandIn
from pawlab.support.errors import FileError


def read_works(data: bytes, file: str, ours: Syllabuses) -> list[Work]:
    """A file's answers, or a FileError that calls it `file` and says why there are none."""
    whole = parsed_work(data, file)
    if whole is None:
        kind = "a notebook" if ".ipynb" in file.lower() else "a file from hand_in"
        fault = f"is damaged or is not {kind}" if data.strip() else "is empty"
        raise FileError(f"{file} {fault}: ask for it again.")
    if not isinstance(whole.get("cells"), list):
        return _handed_in(whole, file, ours)
    if not any(records_in(whole)) and _text_of(whole) in _handed_out():
        raise UntouchedError(f"{file} is as it was handed out.")
    work = work_of_notebook(whole, file, ours)
    return [work if work.workbook else work._replace(digest=hashlib.sha256(data).hexdigest())]


def _handed_in(whole: dict[str, Any], file: str, ours: Syllabuses) -> list[Work]:
    if whole["format"] != FORMAT:
        raise FileError(
            f"{file} is pawlab's, but not a lesson's work: ask for the file from hand_in."
        )
    try:
        return [work_in(HandIn.read(whole), file, ours.current.lesson_of)]
    except UnusableError as error:
        advice = "update pawlab to mark it" if "newer" in str(error) else "ask for it again"
        raise FileError(f"{file} {error}: {advice}.") from None


def _text_of(notebook: dict[str, Any]) -> str:
    return "".join(map(source_of, notebook["cells"]))


@cache
def _handed_out() -> set[str]:
    return {_text_of(json.loads(path.read_bytes())) for path in lessons_folder().glob("*.ipynb")}
