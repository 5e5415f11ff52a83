"""Opening a submitted file, which is a notebook, came from `hand_in`, or is a site's download."""

import json
import zlib
from functools import cache
from typing import Any

from pawlab.course.installed import lessons_folder
from pawlab.support.collected.saved_work import parsed_work
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.support.words import counted
from pawlab.teacher.marking.notebook import works_of_notebook
from pawlab.teacher.marking.reading import handed_in, joined
from pawlab.teacher.marking.work import UntouchedError, Work, lesson_key
from pawlab.workbook.documents import Fields, UnusableError, without_format
from pawlab.workbook.hand_in_format import FORMAT, HandIn
from pawlab.workbook.records import records_in, source_of

SITE_FORMAT = "pawlab-site-work"

_MOST_LESSONS = 500


def read_works(data: bytes, file: str) -> list[Work]:
    """A file's answers, or a FileError that calls it `file` and says why there are none."""
    whole = parsed_work(data, file)
    if whole is None:
        kind = "a notebook" if ".ipynb" in file.lower() else "a file from hand_in"
        fault = f"is damaged or is not {kind}" if data.strip() else "is empty"
        raise FileError(f"{file} {fault}: ask for it again.")
    if not isinstance(whole.get("cells"), list):
        return _works_in(whole, file)
    if not any(records_in(whole)) and _text_of(whole) in _handed_out():
        raise UntouchedError(f"{file} is as it was handed out.")
    return [
        work if work.workbook else work._replace(digest=f"{len(data)} {zlib.crc32(data)}")
        for work in works_of_notebook(whole, file)
    ]


def _works_in(whole: dict[str, Any], file: str) -> list[Work]:
    try:
        if whole["format"] == FORMAT:
            return [joined([handed_in(HandIn.read(whole), file)])]
        if whole["format"] == SITE_FORMAT:
            return _site_works(without_format(whole, SITE_FORMAT), file)
    except UnusableError as error:
        advice = "update pawlab to mark it" if "newer" in str(error) else "ask for it again"
        raise FileError(f"{file} {error}: {advice}.") from None
    raise FileError(f"{file} is not a lesson's work: ask for the file from hand_in.")


def _site_works(fields: Fields, file: str) -> list[Work]:
    """Every lesson in a site's download. Its notebooks have no outputs, so they add nothing."""
    if not fits(fields, {"lessons": [dict]}) or len(fields["lessons"]) > _MOST_LESSONS:
        raise UnusableError("is damaged")
    copies: dict[str, list[Work]] = {}
    faults = []
    for lesson in fields["lessons"]:
        try:
            work = handed_in(HandIn.read(lesson), file)
        except UnusableError as error:
            faults.append(error)
        else:
            copies.setdefault(lesson_key(work.lesson), []).append(work)
    if not copies:
        raise faults[0] if faults else UnusableError("holds no lesson")
    lost = [f"{counted(len(faults), 'lesson')} in this file could not be read"] * bool(faults)
    return [work._replace(notes=(*work.notes, *lost)) for work in map(joined, copies.values())]


def _text_of(notebook: dict[str, Any]) -> str:
    return "".join(map(source_of, notebook["cells"]))


@cache
def _handed_out() -> set[str]:
    return {_text_of(json.loads(path.read_bytes())) for path in lessons_folder().glob("*.ipynb")}
