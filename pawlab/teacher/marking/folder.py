"""Reading the work in a folder or a zip, and naming whatever is not read."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pawlab.support.collected.files import WORKBOOK, Collection
from pawlab.support.collected.saved_work import MAX_BYTES, most_bytes
from pawlab.support.errors import FileError
from pawlab.support.files import decode
from pawlab.support.words import listed
from pawlab.teacher.marking.accounts import account_of, is_receipt, name_in_receipt
from pawlab.teacher.marking.identity import Submission
from pawlab.teacher.marking.submissions import read_works
from pawlab.teacher.marking.work import UntouchedError

MAX_NOTEBOOKS = 10_000

# Some browsers add an ending to a file that they download, and Drive a number.
_WORK = re.compile(r"\.(ipynb|json)(\.txt)?( ?\(\d+\))?$", re.IGNORECASE)
_TEACHERS_OWN = (".csv", ".xlsx", ".html")
_MOST_NAMED = 10


class Handed(NamedTuple):
    submissions: list[Submission]
    files: int
    skipped: list[str]


def read_folder(path: Path) -> Handed:
    is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
    if not is_folder and not os.path.isfile(path):  # noqa: PTH113
        raise FileError(f"There is no folder or zip {path}: give the one that holds the work.")
    if not is_folder and _WORK.search(path.name):
        raise FileError(f"{path} is one learner's work: give the folder that it is in.")
    files = Collection(path)
    submissions: list[Submission] = []
    skipped, untouched, others, receipts, tried = [], [], [], {}, 0
    for name, read in files:
        if is_receipt(name):
            receipts[name] = ""
            with suppress(FileError):
                receipts[name] = name_in_receipt(decode(read(MAX_BYTES)))
        elif not _WORK.search(name):
            is_marks = "/" not in name and name.lower().endswith(_TEACHERS_OWN)
            is_teachers = is_marks and is_folder and not account_of(name).upload
            if not is_teachers:
                others.append(name)
        elif (tried := tried + 1) > MAX_NOTEBOOKS:
            raise FileError(
                f"{path} holds too much: the limit is {MAX_NOTEBOOKS:,} notebooks, "
                "so mark one class at a time."
            )
        else:
            try:
                submissions += map(Submission.of, read_works(read(most_bytes(name)), name))
            except UntouchedError:
                untouched.append(name)
            except FileError as error:
                skipped.append(str(error))
            except RecursionError:  # It was only just shallow enough to parse.
                skipped.append(f"{name} is damaged: ask for it again.")

    marked = {one.work.file for one in submissions}
    names = {account_of(file).person: name for file, name in receipts.items()}
    submissions = [one.from_account_of(names.get(one.account.person)) for one in submissions]
    people = {one.account.person for one in submissions}
    others += [file for file in receipts if account_of(file).person not in people]
    if untouched:
        skipped.append(f"Untouched, with no name and no answer: {_by_folder(untouched)}.")
    skipped += sorted(files.problems) + _lone_workbooks(files.workbooks, marked)
    if others:
        skipped.append(f"Not named as work is (.ipynb or .json): {_by_folder(others)}.")
    return Handed(submissions, len(marked), skipped)


def _lone_workbooks(folders: set[str], marked: set[str]) -> list[str]:
    fruitful = {file.rpartition("/")[0] for file in marked}
    return [
        f"{folder}{'/' * bool(folder)}{WORKBOOK} is not read: ask for the file from hand_in."
        for folder in sorted(folders - fruitful)
    ]


def _by_folder(files: list[str]) -> str:
    """Each by its name, unless that is many in one subfolder, which are all one learner's."""
    inside: dict[str, list[str]] = {}
    for file in sorted(files):
        inside.setdefault(file.rpartition("/")[0], []).append(file)
    named = []
    for folder, some in inside.items():
        is_one_learners = len({account_of(file).upload for file in some}) == 1
        is_many = folder and len(some) > _MOST_NAMED and is_one_learners
        named += [f"{len(some):,} files in {folder}"] if is_many else some
    return listed(named)
