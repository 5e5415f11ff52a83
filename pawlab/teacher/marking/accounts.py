"""Who handed a file in, as far as a school's platform says so in the file's path."""

import re
from typing import NamedTuple

from pawlab.teacher.marking.names import name_key, name_words, one_line

# Mia Wu_4821_assignsubmission_file. The number is new in each assignment.
_MOODLE = re.compile(r"(?:^|/)([^/]+?)_(\d+)_assignsubmission_")
# wumia_LATE_4821_99310_lesson.ipynb, with the user's number and then the file's.
_CANVAS = re.compile(r"(?:^|/)([^/\s\d]+?)_(?:LATE_|late_)?([1-9]\d{2,})_[1-9]\d{2,}_")
# Lesson 1_mwu_attempt_2026-03-02-09-41-07_lesson.ipynb, beside a .txt receipt.
_BLACKBOARD = re.compile(r"_([^_/]+)_[^\W\d_]+_\d{4}(?:-\d\d){5}(_|\.txt$)")
_RECEIPT = re.compile(r"\w+: (.+) \(.*\)\s")
# Submitted files/Mia Wu/Lesson 1/Version 1/lesson.ipynb
_TEAMS = re.compile(r"(?:Submitted|Working) files/([^/]+)/|(?:^|/)([^/]+)/[^/]+/Version \d+/")
_ENDING = re.compile(r" ?(\(\d+\))?\.(pawlab|ipynb|json|zip).*", re.IGNORECASE)


class Account(NamedTuple):
    person: str = ""
    """The same in every assignment."""
    upload: str = ""
    """The same for one person's files in one assignment, even if two people have one name."""
    name: str = ""
    user: str = ""
    """A user name or number that a roster may hold."""


def account_of(file: str, typed_name: str = "") -> Account:
    if match := _MOODLE.search(file):
        name = "" if match[1] == "Participant" else match[1]  # Marking can be anonymous.
        return Account(name_key(name), f"moodle {match[2]}", name)
    if match := _BLACKBOARD.search(file):
        return Account(person := f"blackboard {match[1]}", person, "", match[1])
    if match := _TEAMS.search(file):
        return _named(match[1] or match[2])
    if match := _CANVAS.search(file):
        return Account(person := f"canvas {match[2]}", person, "", match[2])
    return _google(file, typed_name)


def _named(name: str) -> Account:
    return Account(name_key(name), name_key(name), name)


def _google(file: str, typed_name: str) -> Account:
    """Drive may put a name at either end, with a dash. So may anyone, so it must fit the work."""
    first = name_words(typed_name)[:1] if " - " in file else ()
    for part in file.split("/") if first else ():
        pieces = _ENDING.sub("", part).split(" - ")
        for piece in (pieces[0], pieces[-1]) if len(pieces) > 1 else ():
            words = piece.split()
            is_a_name = len(words) > 1 and piece[0].isupper() and words[-1][0].isupper()
            if is_a_name and first[0] in name_words(piece) and not re.search(r"[\d_]", piece):
                return _named(piece)._replace(upload="")
    return Account()


def folder_of(file: str) -> str:
    return file.rpartition("/")[0]


def is_receipt(file: str) -> bool:
    match = _BLACKBOARD.search(file)
    return match is not None and match[2] != "_"


def name_in_receipt(text: str) -> str:
    match = _RECEIPT.match(text[:200])
    return one_line(match[1]) if match else ""
