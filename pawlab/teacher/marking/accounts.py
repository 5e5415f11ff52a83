"""Who handed a file in, as far as a school's platform says so in the file's path.

It may be a group, or nobody when marking is anonymous, so it never overrules the work itself.
"""

import re
from typing import NamedTuple

from pawlab.teacher.marking.names import name_key, name_words

# Mia Wu_4821_assignsubmission_file. The number is new in each assignment.
_MOODLE = re.compile(r"(?:^|/)([^/]+?)_(\d+)_assignsubmission_")
# wumia_LATE_4821_99310_lesson.ipynb, with the user's number and then the file's.
_CANVAS = re.compile(r"(?:^|/)([^/\s\d]+?)_(?:LATE_|late_)?([1-9]\d{2,})_[1-9]\d{2,}_")
# Lesson 1_mwu_attempt_2026-03-02-09-41-07_lesson.ipynb, beside a .txt receipt.
_BLACKBOARD = re.compile(r"_([^_/]+)_[^\W\d_]+_\d{4}(?:-\d\d){5}(_|\.txt$)")
# Submitted files/Mia Wu/Lesson 1/Version 1/lesson.ipynb
_TEAMS = re.compile(r"(?:Submitted|Working) files/([^/]+)/|(?:^|/)([^/]+)/[^/]+/Version \d+/")
# Mia Wu - lesson.ipynb, or lesson - Mia Wu.ipynb
_GOOGLE = re.compile(r"(?:^|/| - )([^\W\d_][^/\d_]{1,80}?)(?= - |/| ?(?:\(\d+\))?\.[a-z])")


class Account(NamedTuple):
    person: str = ""
    """The same in every assignment."""
    upload: str = ""
    """The same for one sender's files in one assignment."""
    name: str = ""
    """The learner's full name."""
    user: str = ""
    """The sender's name, user name or number, which a roster may hold."""


def account_of(file: str, typed_name: str = "") -> Account:
    def named(name: str, upload: str) -> Account:
        """A name is the learner's only if it fits the one in their work."""
        theirs = name if first in name_words(name) else ""
        return Account(name_key(theirs), upload, theirs, name)

    first = "".join(name_words(typed_name)[:1])
    if match := _MOODLE.search(file):
        return named(match[1], f"moodle {match[2]}")
    if match := _BLACKBOARD.search(file):
        return Account(person := f"blackboard {match[1]}", person, "", match[1])
    if match := _TEAMS.search(file):
        return named(name := match[1] or match[2], name_key(name))
    if match := _CANVAS.search(file):
        is_theirs = first in "".join(name_words(match[1]))
        return Account((person := f"canvas {match[2]}") * is_theirs, person, "", match[2])
    pieces = _GOOGLE.findall(file) if " - " in file else []
    names = (named(it, "") for it in pieces if " " in it and it.istitle())
    return next((one for one in names if one.person), Account())


def folder_of(file: str) -> str:
    return file.rpartition("/")[0]


def is_receipt(file: str) -> bool:
    match = _BLACKBOARD.search(file)
    return match is not None and match[2] != "_"
