"""What one submitted notebook says. Anyone can edit a notebook, so nothing in it is trusted."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeGuard

from pawlab.exercises.asked import UNMARKED_KINDS
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING
from pawlab.exercises.question import KEPT, RESULTS
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.errors import FileError
from pawlab.support.words import counted, listed
from pawlab.teacher.marking.copies import joined
from pawlab.teacher.marking.first_cell import typed_learner
from pawlab.teacher.marking.hand_ins import safe_attempt, work_in
from pawlab.teacher.marking.practice import practiced
from pawlab.teacher.marking.syllabus import Syllabus, Syllabuses
from pawlab.teacher.marking.work import (
    MAX_MISCONCEPTIONS,
    NO_NAME,
    Answer,
    Response,
    Typed,
    UntouchedError,
    Work,
    combined,
    fullest,
    name_key,
    one_line,
)
from pawlab.workbook.documents import UnusableError, checked, kind_of
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.page import LessonName
from pawlab.workbook.practice_tally import DOCUMENTS
from pawlab.workbook.progress import Attempt
from pawlab.workbook.records import VERSION, Record, failed_in, records_in

_MAX_COUNT = 1_000_000
_MAX_TEXT = 200
_ABOUT_A_QUESTION = ("check", "hint", "solution")


def work_of_notebook(notebook: dict[str, Any], file: str, ours: Syllabuses) -> Work:
    records = list(map(_with_hand_in_read, records_in(notebook)))
    sound = [record for record in records if _is_sound(record)]
    if not sound:
        raise FileError(f"{file} {_why_no_records(records)}.")
    # The cell that asks for the name speaks last: other outputs may be older than it.
    signed = sorted((r for r in sound if r["name"].strip()), key=lambda r: r["kind"] == "learner")
    signature = (signed or sound)[-1]
    theirs = [record for record in sound if not _is_anothers(record, signature)]
    has_workbook = any("workbook" in record for record in theirs)
    syllabus = ours.of(has_workbook)
    lesson_of = syllabus.lesson_of
    asked = [record for record in theirs if record["kind"] in _ABOUT_A_QUESTION]
    own = frozenset(one_line(r["question"]) for r in asked if r.get("own") is True)
    known = [record for record in asked if record["question"] in lesson_of or record.get("own")]
    answers = _answers(known)
    for question in filter(lesson_of.__contains__, failed_in(notebook)):
        answers[question] = combined([answers.get(question, Answer()), Answer("error", 1)])

    in_cell = typed_learner(notebook)
    name = one_line(signature["name"]) or in_cell.name
    others = {name_key(other): other for other in (one_line(r["name"]) for r in signed)}
    others.pop(name_key(name), None)
    notes = [] if name else [NO_NAME]
    if signed and not has_workbook and name_key(in_cell.name) not in ("", name_key(name)):
        notes.append(f"its first cell now has the name {in_cell.name}")
    if others:
        notes.append(f"also holds work signed {listed(list(others.values())[:3])}")
    if unread := len(records) - len(sound):
        notes.append(f"{counted(unread, 'record')} ignored as damaged or from a newer pawlab")
    if unknown := len(asked) - len(known):
        notes.append(f"{counted(unknown, 'record')} ignored for an unknown question")
    lessons = frozenset(_lessons(theirs, answers, own, syllabus))
    is_theirs = name_key(in_cell.name) == name_key(name)
    whose = name, one_line(signature["class_code"]) or in_cell.class_code * is_theirs
    workbook = signature.get("workbook", "")
    work = Work(file, *whose, lessons, answers, tuple(notes), _typed(theirs), own, workbook)
    practice = fullest(r["documents"] for r in theirs if r["kind"] == "practice")
    responses = _marked_responses(known, answers) | _unmarked_responses(theirs)
    work = work._replace(has_workbook=has_workbook, practice=practice, responses=responses)
    work = work._replace(learner=signature.get("learner", ""))
    handed_in = [record["work"] for record in theirs if record["kind"] == "hand_in"]
    work = joined([work, *(work_in(one._replace(name=name), file, lesson_of) for one in handed_in)])
    every = [*work.answers.values(), *(one.answer for one in practiced(work.practice))]
    if not name and not work.typed and all(one == Answer() for one in every):
        raise UntouchedError(f"{file} has no name and no answer.")
    if not lessons and not practice:
        raise FileError(f"{file} is from no lesson that this pawlab has: check its version.")
    return work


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


def _lessons(
    records: list[Record],
    answers: Mapping[str, Answer],
    own: frozenset[str],
    ours: Syllabus,
) -> set[LessonName]:
    given = (one_line(r.get("lesson_name", "")) or r["lesson"] for r in records)
    lessons: set[LessonName] = {lesson for lesson in given if lesson is not None}
    if not answers and not any("workbook" in r or r["kind"] == "practice" for r in records):
        return lessons & set(ours.asked)
    return lessons or {"" if question in own else ours.lesson_of[question] for question in answers}


def _typed(records: list[Record]) -> dict[str, Typed]:
    found = {}
    for record in records:
        latest = record.get("value") or record.get("answer")
        first = record.get("first_value") or latest
        is_text = _is_text(first, LONGEST_WRITING) and _is_text(latest, LONGEST_WRITING)
        if latest and is_text and _is_text(record.get("question")):
            found[one_line(record["question"])] = Typed(str(first), latest)
    return found


def _marked_responses(records: list[Record], answers: Mapping[str, Answer]) -> dict[str, Response]:
    checks: dict[str, dict[Attempt, None]] = {question: {} for question in answers}
    for record in sorted(records, key=lambda record: record["attempts"]):
        if record["kind"] == "check" and record["result"] != "blank":
            answer, named = record.get("answer"), record.get("misconception")
            text = answer if _is_text(answer, LONGEST_WRITING) else ""
            attempt = Attempt(text, record["result"], named if _is_text(named) else None)
            checks[one_line(record["question"])][safe_attempt(attempt)] = None
    return {q: Response("marked", tuple(some), is_whole=False) for q, some in checks.items()}


def _unmarked_responses(records: list[Record]) -> dict[str, Response]:
    found = {}
    for kind in UNMARKED_KINDS:
        for question, texts in _typed([r for r in records if r["kind"] == kind]).items():
            kept = (safe_attempt(Attempt(text, KEPT)) for text in dict.fromkeys(texts))
            found[question] = Response(kind, tuple(kept), is_whole=False)
    return found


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
        found.setdefault(one_line(record["question"]), []).append(
            Answer(
                "blank" if is_stale else record.get("best") or record["result"],
                record["attempts"],
                record["hints"],
                record["solution_seen"],
                tuple(map(one_line, record["misconceptions"])),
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
        and _is_text(get("lesson_name", ""), MAX_NAME_LENGTH)
        and _is_text(get("workbook", ""))
        and _is_text(get("learner", ""))
    )
    if is_signed and get("kind") == "hand_in":
        return isinstance(get("work"), HandIn)
    if is_signed and get("kind") == "practice":
        return _is_practice(get("documents"))
    if not is_signed or get("kind") not in _ABOUT_A_QUESTION:
        return is_signed and "result" not in record
    misconceptions = get("misconceptions")
    return (
        _is_text(get("question"))
        and get("result") in RESULTS
        and get("best", "blank") in RESULTS
        and get("own", True) is True
        and _is_count(get("attempts"))
        and _is_count(get("hints"))
        and isinstance(get("solution_seen"), bool)
        and isinstance(misconceptions, list)
        and len(misconceptions) <= MAX_MISCONCEPTIONS
        and all(_is_text(text) and text.strip() for text in misconceptions)
    )


def _is_practice(documents: object) -> bool:
    try:
        return isinstance(documents, dict) and all(
            kind_of(key) in DOCUMENTS and checked(key, fields) for key, fields in documents.items()
        )
    except UnusableError:
        return False


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MAX_COUNT


def _is_text(value: object, longest: int = _MAX_TEXT) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) <= longest
