"""Whose a submitted notebook is, and which lessons it holds."""

import re
from typing import Any

from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.support.words import counted, listed
from pawlab.teacher.marking.importers.earlier_lessons import home_of, is_known
from pawlab.teacher.marking.names import name_key, one_line
from pawlab.teacher.marking.outputs import FAILURE, MARKED, documents_of, if_sound
from pawlab.teacher.marking.reading import handed_in, joined
from pawlab.teacher.marking.work import NO_NAME, UntouchedError, Work
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import LessonName
from pawlab.workbook.records import VERSION, Record, failed_in, records_in, source_of

_LONGEST_CELL = 5_000
_OPENING = re.compile(r"\bpawlab\.(?:lesson_seed|start)\(([^\n]*)\)")
# A tablet curls the quotes.
_QUOTED = r"""(?:["“”]([^"“”\n]*)["“”]|['‘’]([^'‘’\n]*)['‘’])"""
_ARGUMENT = re.compile(rf"\s*(?:(\w+)\s*=\s*)?(?:{_QUOTED}|([^,]*))\s*,?")
_GIVEN = ("name", "class_code")
_NOT_NAMES = ("", "None", "...")


def works_of_notebook(notebook: dict[str, Any], file: str) -> list[Work]:
    """One for each lesson. Nearly always there is one."""
    records = list(records_in(notebook))
    if not (sound := list(filter(None, map(if_sound, records)))):
        raise FileError(f"{file} {_why_no_records(records)}.")
    # The cell that asks for the name speaks last: other outputs may be older than it.
    signed = sorted((r for r in sound if r["name"].strip()), key=lambda r: r["kind"] == "learner")
    signature = (signed or sound)[-1]
    theirs = [record for record in sound if not _is_anothers(record, signature)]
    known = [record for record in theirs if record["kind"] not in MARKED or is_known(record)]

    in_cell = _typed_learner(notebook)
    name = one_line(signature["name"]) or in_cell.name
    others = {name_key(other): other for other in (one_line(r["name"]) for r in signed)}
    others.pop(name_key(name), None)
    notes = [] if name else [NO_NAME]
    is_theirs = name_key(in_cell.name) == name_key(name)
    if signed and "workbook" not in signature and name_key(in_cell.name) and not is_theirs:
        notes.append(f"its first cell now has the name {in_cell.name}")
    if others:
        notes.append(f"also holds work signed {listed(list(others.values())[:3])}")
    if unread := len(records) - len(sound):
        notes.append(f"{counted(unread, 'record')} ignored as damaged or from a newer pawlab")
    if unknown := len(theirs) - len(known):
        notes.append(f"{counted(unknown, 'record')} ignored for an unknown question")
    class_code = one_line(signature["class_code"]) or in_cell.class_code * is_theirs
    ids = signature.get("workbook", ""), signature.get("learner", "")

    failed = list(failed_in(notebook))
    works = [
        _work(Work(file, name, class_code, lesson, tuple(notes), *ids), some, failed)
        for lesson, some in _by_lesson(known).items()
    ]
    if not name and not any(answer.is_begun for work in works for answer in work.every_answer):
        raise UntouchedError(f"{file} has no name and no answer.")
    if not (works := [it for it in works if it.asks.questions or it.tallies or it.workbook]):
        raise FileError(f"{file} is from no lesson that this pawlab has: check its version.")
    return works


def _work(whose: Work, records: list[Record], failed: list[str]) -> Work:
    hand_ins = (it["work"]._replace(name=whose.name) for it in records if it["kind"] == "hand_in")
    own = whose._replace(outputs=[documents_of(records)])
    work = joined([own, *(handed_in(one, whose.file) for one in hand_ins)])
    asked = {one.question for one in work.asks.questions if one.is_marked}
    known = (name for name in failed if name in asked or is_known({"question": name}))
    failures = documents_of(FAILURE | {"question": name} for name in known)
    return joined([work._replace(outputs=[failures, *work.outputs])]) if failures else work


def _by_lesson(records: list[Record]) -> dict[LessonName, list[Record]]:
    """A cell that was run without the lesson's first one does not know its lesson."""
    given = [one_line(record.get("lesson_name", "")) or record["lesson"] for record in records]
    homes = [home_of(it) if it["kind"] in MARKED else None for it in records]
    lessons = {*given} - {None} or {*homes} - {None} or {""}
    found: dict[Any, list[Record]] = {lesson: [] for lesson in sorted(lessons, key=str)}
    for record, *choices in zip(records, given, homes, strict=True):
        found[next(it for it in (*choices, *found) if it in found)].append(record)
    return found


def _is_anothers(record: Record, signature: Record) -> bool:
    """Left in the notebook by someone else who shares the computer."""
    if record.get("learner") and signature.get("learner"):
        # A lesson that has been claimed keeps its `workbook` under its new learner.
        is_same_lesson = record.get("workbook") == signature.get("workbook")
        return bool(record["learner"] != signature["learner"] and not is_same_lesson)
    is_other_workbook = record.get("workbook") != signature.get("workbook")
    return is_other_workbook and name_key(record["name"]) not in ("", name_key(signature["name"]))


def _why_no_records(records: list[Record]) -> str:
    if not records:
        return "has no saved results: ask the learner to run all its cells, save, and send it again"
    if any(fits(record, {"version": range(VERSION + 1, 10**6)}) for record in records):
        return "was made by a newer pawlab: update pawlab to mark it"
    return "has only damaged records: ask the learner to run all its cells and send it again"


def _typed_learner(notebook: dict[str, Any]) -> Learner:
    """From the first cell, whether or not it was run again. It need not be good Python."""
    for cell in notebook["cells"]:
        if isinstance(cell, dict) and cell.get("cell_type", "code") == "code":
            source = re.sub(r"(?m)^[ \t]*#.*", "", source_of(cell)[:_LONGEST_CELL])
            if call := _OPENING.search(source):
                return _learner(call[1], source)
    return Learner()


def _learner(arguments: str, source: str) -> Learner:
    given: dict[str, str] = {}
    for place, (keyword, double, single, bare) in enumerate(_ARGUMENT.findall(arguments)[:4]):
        value = double or single or _value_of(bare.strip(), source)
        key = keyword or ("lesson", *_GIVEN, "")[place]
        given.setdefault(key, one_line(value, MAX_NAME_LENGTH))
    return Learner(*(given.get(field, "") for field in _GIVEN))


def _value_of(word: str, source: str) -> str:
    """A name may also stand beside its quotes, or have none."""
    lines = re.findall(rf"(?m)^[ \t]*{re.escape(word)}[ \t]*=(.*)", source) if word else []
    if not lines:
        return word if word.isdigit() else ""
    if (quoted := re.match(rf"\s*{_QUOTED}", lines[-1])) and (quoted[1] or quoted[2]):
        return quoted[1] or quoted[2]
    bare = lines[-1].partition("#")[0].strip(" \t\r\"'“”‘’")
    return bare if bare not in _NOT_NAMES and not re.search(r"[(\[=]", bare) else ""
