"""Whose a submitted notebook is, and which lessons it holds."""

from contextlib import suppress
from typing import Any

from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.support.words import counted, listed
from pawlab.teacher.marking.answers import one_line
from pawlab.teacher.marking.first_cell import typed_learner
from pawlab.teacher.marking.importers.earlier_lessons import home_of, is_known
from pawlab.teacher.marking.names import name_key
from pawlab.teacher.marking.outputs import MARKED, documents_of, failures, is_sound_record
from pawlab.teacher.marking.practice import practiced
from pawlab.teacher.marking.reading import handed_in, joined
from pawlab.teacher.marking.work import NO_NAME, UntouchedError, Work
from pawlab.workbook.documents import UnusableError
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.page import LessonName
from pawlab.workbook.records import VERSION, Record, failed_in, records_in


def works_of_notebook(notebook: dict[str, Any], file: str) -> list[Work]:
    """One for each lesson. Nearly always there is one."""
    records = list(map(_with_hand_in_read, records_in(notebook)))
    sound = list(filter(is_sound_record, records))
    if not sound:
        raise FileError(f"{file} {_why_no_records(records)}.")
    # The cell that asks for the name speaks last: other outputs may be older than it.
    signed = sorted((r for r in sound if r["name"].strip()), key=lambda r: r["kind"] == "learner")
    signature = (signed or sound)[-1]
    theirs = [record for record in sound if not _is_anothers(record, signature)]
    known = [record for record in theirs if record["kind"] not in MARKED or is_known(record)]

    in_cell = typed_learner(notebook)
    name = one_line(signature["name"]) or in_cell.name
    others = {name_key(other): other for other in (one_line(r["name"]) for r in signed)}
    others.pop(name_key(name), None)
    notes = [] if name else [NO_NAME]
    if (
        signed
        and "workbook" not in signature
        and name_key(in_cell.name) not in ("", name_key(name))
    ):
        notes.append(f"its first cell now has the name {in_cell.name}")
    if others:
        notes.append(f"also holds work signed {listed(list(others.values())[:3])}")
    if unread := len(records) - len(sound):
        notes.append(f"{counted(unread, 'record')} ignored as damaged or from a newer pawlab")
    if unknown := len(theirs) - len(known):
        notes.append(f"{counted(unknown, 'record')} ignored for an unknown question")
    is_theirs = name_key(in_cell.name) == name_key(name)
    class_code = one_line(signature["class_code"]) or in_cell.class_code * is_theirs
    ids = signature.get("workbook", ""), signature.get("learner", "")

    failed = list(failed_in(notebook))
    works = [
        _work(Work(file, name, class_code, lesson, tuple(notes), *ids), some, failed)
        for lesson, some in _by_lesson(known).items()
    ]
    if not name and not any(map(_is_begun, works)):
        raise UntouchedError(f"{file} has no name and no answer.")
    if not (works := [it for it in works if it.asks.questions or it.practice or it.workbook]):
        raise FileError(f"{file} is from no lesson that this pawlab has: check its version.")
    return works


def _work(whose: Work, records: list[Record], failed: list[str]) -> Work:
    hand_ins = (it["work"]._replace(name=whose.name) for it in records if it["kind"] == "hand_in")
    own = whose._replace(outputs=[documents_of(records)])
    work = joined([own, *(handed_in(one, whose.file) for one in hand_ins)])
    asked = {one.question for one in work.asks.questions if one.is_marked}
    if not (failed := [name for name in failed if name in asked or is_known({"question": name})]):
        return work
    return joined([work._replace(outputs=[failures(failed), *work.outputs])])


def _is_begun(work: Work) -> bool:
    answers = [*work.answers.values(), *(one.answer for one in practiced(work.practice))]
    return any(answer.is_begun for answer in answers)


def _by_lesson(records: list[Record]) -> dict[LessonName, list[Record]]:
    """A cell that was run without the lesson's first one does not know its lesson."""
    given = [one_line(record.get("lesson_name", "")) or record["lesson"] for record in records]
    homes = [home_of(it) if it["kind"] in MARKED else None for it in records]
    lessons = {*given} - {None} or {*homes} - {None} or {""}
    found: dict[Any, list[Record]] = {lesson: [] for lesson in sorted(lessons, key=str)}
    for record, *choices in zip(records, given, homes, strict=True):
        found[next(it for it in (*choices, *found) if it in found)].append(record)
    return found


def _with_hand_in_read(record: Record) -> Record:
    if record.get("kind") == "hand_in":
        with suppress(UnusableError):
            return record | {"work": HandIn.read(record.get("work"))}
    return record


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
