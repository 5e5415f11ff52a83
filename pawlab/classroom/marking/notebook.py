"""What one submitted notebook says. Anyone can edit a notebook, so nothing in it is trusted."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeGuard

from pawlab.classroom.handout import lessons_folder
from pawlab.course.question_types import RESULTS
from pawlab.course.records import VERSION, Record, records_in
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.errors import FileError
from pawlab.support.files import decode, read_bytes
from pawlab.support.words import counted, listed, tidy

MAX_BYTES = 20_000_000
MAX_BRACKETS = 1_000_000
"""Parsed, a file of nothing but brackets would take thirty times its size."""

_MAX_COUNT = 1_000_000
_MAX_MISCONCEPTIONS = 20
_MAX_TEXT = 200
_ABOUT_A_QUESTION = ("check", "hint", "solution")
# Control codes, lone surrogates, and the marks that reverse a line's direction.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class UntouchedError(FileError):
    """A lesson that came along with the rest of a learner's folder."""


class Answer(NamedTuple):
    result: str = "blank"
    attempts: int = 0
    hints: int = 0
    solution_seen: bool = False
    misconceptions: tuple[str, ...] = ()


class Work(NamedTuple):
    file: str
    name: str
    class_code: str
    lessons: frozenset[int]
    answers: dict[str, Answer]
    notes: tuple[str, ...]


def printable(text: str) -> str:
    """Text that is safe in a terminal and in a spreadsheet's cell."""
    return _UNPRINTABLE.sub("\ufffd", text)


def name_key(name: str) -> str:
    return tidy(unicodedata.normalize("NFKC", name))


def combined(answers: Iterable[Answer]) -> Answer:
    """The best result. Each record carries totals, so counts are not added."""
    results, attempts, hints, seen, misconceptions = zip(*answers, strict=True)
    every = dict.fromkeys(text for some in misconceptions for text in some)
    return Answer(
        min(results, key=RESULTS.index),
        max(attempts),
        max(hints),
        any(seen),
        tuple(every)[:_MAX_MISCONCEPTIONS],
    )


def read_work(path: Path, file: str, lesson_of: Mapping[str, int]) -> Work:
    """A notebook's answers, or a FileError that calls it `file` and says why there are none."""
    notebook = _parsed(path, file)
    records = list(records_in(notebook))
    if not records and _text_of(notebook) in _handed_out():
        raise UntouchedError(f"{file} is as it was handed out.")
    sound = [record for record in records if _is_sound(record)]
    if not sound:
        raise FileError(f"{file} {_why_no_records(records)}.")
    asked = [record for record in sound if record["kind"] in _ABOUT_A_QUESTION]
    known = [record for record in asked if record["question"] in lesson_of]
    answers = _answers(known)
    # The cell that asks for the name speaks last: other outputs may be older than it.
    signed = sorted((r for r in sound if r["name"].strip()), key=lambda r: r["kind"] == "learner")
    if not signed and all(answer == Answer() for answer in answers.values()):
        raise UntouchedError(f"{file} has no name and no answer.")
    lessons = {r["lesson"] for r in sound} & set(lesson_of.values())
    lessons = lessons or {lesson_of[question] for question in answers}
    if not lessons:
        raise FileError(f"{file} is from no lesson that this pawlab has: check its version.")

    signature = (signed or sound)[-1]
    name = _line(signature["name"])
    others = {name_key(other): other for other in (_line(r["name"]) for r in signed)}
    others.pop(name_key(name), None)
    notes = [] if name else ["no name typed"]
    if others:
        notes.append(f"also holds work signed {listed(list(others.values())[:3])}")
    if unread := len(records) - len(sound):
        notes.append(f"{counted(unread, 'record')} ignored as damaged or from a newer pawlab")
    if unknown := len(asked) - len(known):
        notes.append(f"{counted(unknown, 'record')} ignored for an unknown question")
    class_code = _line(signature["class_code"])
    return Work(file, name, class_code, frozenset(lessons), answers, tuple(notes))


def _parsed(path: Path, file: str) -> dict[str, Any]:
    try:
        data = read_bytes(path, MAX_BYTES)
    except FileError as error:
        raise FileError(printable(str(error).replace(str(path), file))) from None
    if len(data) > MAX_BRACKETS and data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise FileError(f"{file} is too large: the limit is {MAX_BRACKETS:,} opening brackets.")
    try:
        notebook = json.loads(decode(data), strict=False)
    except (ValueError, RecursionError):
        notebook = None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        fault = "is damaged or is not a notebook" if data.strip() else "is empty"
        raise FileError(f"{file} {fault}: ask for it again.")
    return notebook


def _text_of(notebook: dict[str, Any]) -> str:
    sources = (cell.get("source") for cell in notebook["cells"] if isinstance(cell, dict))
    lines = (line for s in sources for line in (s if isinstance(s, list) else [s]))
    return "".join(line for line in lines if isinstance(line, str))


@cache
def _handed_out() -> set[str]:
    return {_text_of(_parsed(path, path.name)) for path in lessons_folder().glob("*.ipynb")}


def _why_no_records(records: list[Record]) -> str:
    if not records:
        return "has no saved results: ask the learner to run all its cells, save, and send it again"
    if any(_is_count(r.get("version")) and r["version"] > VERSION for r in records):
        return "was made by a newer pawlab: update pawlab to mark it"
    return "has only damaged records: ask the learner to run all its cells and send it again"


def _answers(records: list[Record]) -> dict[str, Answer]:
    checked = {record["question"] for record in records if record["kind"] == "check"}
    found: dict[str, list[Answer]] = {}
    for record in records:
        # A hint repeats the result of its moment, which a check may since have changed.
        is_stale = record["kind"] != "check" and record["question"] in checked
        found.setdefault(record["question"], []).append(
            Answer(
                "blank" if is_stale else record["result"],
                record["attempts"],
                record["hints"],
                record["solution_seen"],
                tuple(map(_line, record["misconceptions"])),
            )
        )
    return {question: combined(answers) for question, answers in found.items()}


def _is_sound(record: Record) -> bool:
    get = record.get
    is_signed = (
        _is_count(get("version"))
        and get("version") == VERSION
        and _is_text(get("kind"))
        and _is_text(get("name"), MAX_NAME_LENGTH)
        and _is_text(get("class_code"), MAX_NAME_LENGTH)
        and (get("lesson", "") is None or _is_count(get("lesson")))
    )
    if not is_signed or get("kind") not in _ABOUT_A_QUESTION:
        return is_signed
    misconceptions = get("misconceptions")
    return (
        _is_text(get("question"))
        and get("result") in RESULTS
        and _is_count(get("attempts"))
        and _is_count(get("hints"))
        and isinstance(get("solution_seen"), bool)
        and isinstance(misconceptions, list)
        and len(misconceptions) <= _MAX_MISCONCEPTIONS
        and all(_is_text(text) and text.strip() for text in misconceptions)
    )


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MAX_COUNT


def _is_text(value: object, longest: int = _MAX_TEXT) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) <= longest


def _line(text: str) -> str:
    return printable(" ".join(text.split()))
