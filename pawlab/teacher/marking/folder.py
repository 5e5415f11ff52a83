"""Reading the work in a folder or a zip, and naming whatever is not read."""

import json
import os
import re
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pawlab.course.installed import lessons_folder
from pawlab.support.collected.files import WORKBOOK, Collection
from pawlab.support.collected.saved_work import most_bytes, parsed_work
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.support.words import counted, listed
from pawlab.teacher.marking.accounts import account_of, folder_of, is_receipt
from pawlab.teacher.marking.identity import Submission
from pawlab.teacher.marking.notebook import works_of_notebook
from pawlab.teacher.marking.reading import each_lesson
from pawlab.teacher.marking.work import LearnerWork, UntouchedError, Work, grouped, lesson_key
from pawlab.teacher.progress_notebook import beside_the_lessons
from pawlab.workbook.documents import Fields, UnusableError, without_format
from pawlab.workbook.hand_in_format import FORMAT, HandIn
from pawlab.workbook.records import records_in, source_of

MAX_NOTEBOOKS = 10_000

# Some browsers add an ending to a file that they download, and Drive a number.
_WORK = re.compile(r"\.(ipynb|json)(\.txt)?( ?\(\d+\))?$", re.IGNORECASE)
_TEACHERS_OWN = (".csv", ".xlsx", ".html")
_MOST_NAMED, _MOST_LESSONS = 10, 500
_SITE_FORMAT = "pawlab-site-work"


def read_folder(path: Path) -> tuple[list[Submission], int, list[str]]:
    """The work, how many files it came from, and a sentence for each that was skipped."""
    is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
    if not is_folder and not os.path.isfile(path):  # noqa: PTH113
        raise FileError(f"There is no folder or zip {path}: give the one that holds the work.")
    if not is_folder and _WORK.search(path.name):
        raise FileError(f"{path} is one learner's work: give the folder that it is in.")
    files = Collection(path)
    works: list[Work] = []
    skipped, untouched, others, receipts, tried = [], [], [], [], 0
    for name, read in files:
        if is_receipt(name):
            receipts.append(name)
        elif not _WORK.search(name):
            is_marks = "/" not in name and name.lower().endswith(_TEACHERS_OWN)
            if not (is_marks and is_folder) or account_of(name).upload:
                others.append(name)
        elif (tried := tried + 1) > MAX_NOTEBOOKS:
            raise FileError(
                f"{path} holds too much: the limit is {MAX_NOTEBOOKS:,} files of work, "
                "so mark one class at a time."
            )
        else:
            try:
                works += _read_works(read(most_bytes(name)), name)
            except UntouchedError:
                untouched.append(name)
            except FileError as error:
                skipped.append(str(error))
            except RecursionError:  # It was only just shallow enough to parse.
                skipped.append(f"{name} is damaged: ask for it again.")

    marked = {work.file for work in works}
    submissions = [Submission(work, account_of(work.file, work.name)) for work in works]
    senders = {one.account.upload for one in submissions}
    others += [file for file in receipts if account_of(file).upload not in senders]
    if untouched:
        skipped.append(f"Untouched, with no name and no answer: {_by_folder(untouched)}.")
    skipped += sorted(files.problems)
    for folder in sorted(files.workbooks - set(map(folder_of, marked))):
        where = f"{folder}{'/' * bool(folder)}{WORKBOOK}"
        skipped.append(f"{where} is not read: ask for the file from hand_in.")
    if others:
        skipped.append(f"Not named as work is (.ipynb or .json): {_by_folder(others)}.")
    return submissions, len(marked), skipped


def what_was_marked(files: int, learners: Sequence[LearnerWork]) -> str:
    """A file may hold many lessons, or be a copy. Practice by itself is no lesson."""
    lessons = {lesson_key(it.lesson) for one in learners for it in one.works if it.lesson != ""}
    whose = f"{counted(len(learners), 'learner')}, {counted(len(lessons), 'lesson')}"
    return f"{counted(files, 'file')} ({whose})"


def _read_works(data: bytes, file: str) -> list[Work]:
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
    works, digest = works_of_notebook(whole, file), f"{len(data)} {zlib.crc32(data)}"
    return [work if work.workbook else work._replace(digest=digest) for work in works]


def _works_in(whole: dict[str, Any], file: str) -> list[Work]:
    try:
        if whole["format"] == FORMAT:
            return [*each_lesson([HandIn.read(whole)], file).values()]
        if whole["format"] == _SITE_FORMAT:
            return _site_works(without_format(whole, _SITE_FORMAT), file)
    except UnusableError as error:
        advice = "update pawlab to mark it" if "newer" in str(error) else "ask for it again"
        raise FileError(f"{file} {error}: {advice}.") from None
    raise FileError(f"{file} is not a lesson's work: ask for the file from hand_in.")


def _site_works(fields: Fields, file: str) -> list[Work]:
    """Every lesson in a site's download. Its notebooks have no outputs, so they add nothing."""
    if not fits(fields, {"lessons": [dict]}) or len(fields["lessons"]) > _MOST_LESSONS:
        raise UnusableError("is damaged")
    hand_ins, faults = [], []
    for lesson in fields["lessons"]:
        try:
            hand_ins.append(HandIn.read(lesson))
        except UnusableError as error:
            faults.append(error)
    if not hand_ins:
        raise faults[0] if faults else UnusableError("holds no lesson")
    lost = [f"{counted(len(faults), 'lesson')} in this file could not be read"] * bool(faults)
    return [work.noted(*lost) for work in each_lesson(hand_ins, file).values()]


def _text_of(notebook: dict[str, Any]) -> str:
    return "".join(map(source_of, notebook["cells"]))


@cache
def _handed_out() -> set[str]:
    lessons = (json.loads(path.read_bytes()) for path in lessons_folder().glob("*.ipynb"))
    return set(map(_text_of, [*lessons, beside_the_lessons()]))


def _by_folder(files: list[str]) -> str:
    """Each by its name, unless that is many in one subfolder, which are all one learner's."""
    named = []
    for folder, some in grouped(sorted(files), folder_of).items():
        is_one_learners = len({account_of(file).upload for file in some}) == 1
        is_many = folder and len(some) > _MOST_NAMED and is_one_learners
        named += [f"{len(some):,} files in {folder}"] if is_many else some
    return listed(named)
