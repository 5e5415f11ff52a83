"""The records in a notebook's outputs, as a workbook's documents. None of them is trusted."""

import re
from collections.abc import Iterable

from pawlab.exercises.asked import UNMARKED_KINDS, Asked
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING
from pawlab.exercises.question import KEPT, LONGEST_NAME, RESULTS, title_for
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.shapes import fits
from pawlab.teacher.marking.answers import UNSAVED
from pawlab.teacher.marking.reading import fullest_practice
from pawlab.workbook import kinds, lesson_list
from pawlab.workbook.documents import (
    Documents,
    Fields,
    UnusableError,
    is_sound,
    kind_of,
    shape_of,
    tag,
)
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.progress import DOCUMENTS, Attempt, Progress
from pawlab.workbook.records import VERSION, Record

MARKED = ("check", "hint", "solution")
"""The kinds of record that are about a marked question."""
MAX_MISCONCEPTIONS = 20
FAILURE: Record = {"kind": "check", "result": "error", "misconceptions": [], "attempts": 1}
"""What a cell would have recorded, had it not stopped with an error before it was checked."""

_COUNT = range(1_000_001)
_NAME, _PERSON, _WRITING = (
    re.compile(f"(?s).{{,{most}}}") for most in (LONGEST_NAME, MAX_NAME_LENGTH, LONGEST_WRITING)
)
_UNLESS_GIVEN = {"lesson_name": "", "workbook": "", "learner": "", "best": "blank"}
_SIGNED: Fields = {"version": range(VERSION, VERSION + 1), "kind": _NAME, "workbook": _NAME}
_SIGNED |= {"name": _PERSON, "class_code": _PERSON, "learner": _NAME}
_SIGNED |= {"lesson": (_COUNT, type(None)), "lesson_name": _PERSON}
_OF_A_MARK: Fields = {"question": _NAME, "attempts": _COUNT, "hints": _COUNT, "solution_seen": bool}
_OF_A_MARK |= {"result": set(RESULTS), "best": set(RESULTS), "misconceptions": [_NAME]}
_FIRST_RIGHT = {"first_right": {"misses": _COUNT, "helped_by": shape_of(kinds.Help)}}


def documents_of(records: Iterable[Record]) -> Documents:
    """From sound records of one learner's lesson."""
    documents: Documents = {}
    about: dict[tuple[bool, str, str], list[Record]] = {}
    run_at: dict[str, int] = {}
    listed_at = 0
    for record in records:
        if "workbook" in record:
            documents["start"] = {"id": record["workbook"]}
        if record["kind"] == "learner" and fits(record, {"asks": shape_of(kinds.Asks)}):
            documents[lesson_list.KEY], listed_at = record["asks"], _order(record)
        elif record["kind"] == "practice":
            documents |= fullest_practice([documents, record["documents"]])
            for key, fields in record["documents"].items():
                if kind_of(key) == "answer":
                    # Two cells may show one quiz, from before and after it was handed in.
                    own = f"answer-quiz-{tag((key, fields['seed'], fields['attempts']))}"
                    documents[own], run_at[own] = fields, _order(record)
        elif record["kind"] in (*MARKED, *UNMARKED_KINDS) and fits(record, {"question": _NAME}):
            asked = _asked(record)
            key = record["kind"] in MARKED, asked["question"], asked["prompt"]
            about.setdefault(key, []).append(record | {"asked": asked})
    for place, ((is_marked, *_), some) in enumerate(about.items()):
        progress = _marked(some) if is_marked else _unmarked(some)
        fields = max((one["asked"] for one in some), key=len) | progress.fields()
        documents[f"answer-{place}"] = fields | {"place": place}
        run_at[f"answer-{place}"] = max(map(_order, some))
    for name, order in run_at.items():
        # The first cell's record lacks a question that was only known once its own cell had run.
        fields, asks = (
            documents[name],
            documents.get(lesson_list.KEY) if order > listed_at else None,
        )
        if asks and all(it["question"] != fields["question"] for it in asks["questions"]):
            documents[lesson_list.KEY] = asks | {"questions": [*asks["questions"], fields]}
    return documents


def _order(record: Record) -> int:
    return int(record["order"]) if fits(record, {"order": _COUNT}) else 0


def _asked(record: Record) -> Fields:
    name, is_marked = record["question"], record["kind"] in MARKED
    asked: Fields = record.get("asked", {})
    if fits(asked, shape_of(kinds.Asked)) and is_marked == (asked["kind"] not in UNMARKED_KINDS):
        return asked | {"question": name}
    kind = "marked" if is_marked else record["kind"]
    return Asked(name, kind, title_for(name), "", False).fields() | {"own": record.get("own")}


def _marked(records: list[Record]) -> Progress:
    """Each record has the totals of its moment, and at most one attempt."""
    # A hint repeats the result of its moment, which a check may since have changed.
    checks = [record for record in records if record["kind"] == "check"] or records
    ids: dict[str, str] = {}
    for record in (one for one in records if fits(one, {"misconception_ids": [str]})):
        ids.update(zip(record["misconceptions"], record["misconception_ids"], strict=False))
    saved: dict[Attempt, None] = {}
    for record in sorted(checks, key=lambda record: record["attempts"]):
        text = record["answer"] if fits(record, {"answer": _WRITING}) else ""
        words = record["misconception"] if fits(record, {"misconception": _NAME}) else ""
        if text or record["result"] != "blank":
            saved[Attempt(text, record["result"], words or None, ids.get(words))] = None
    met = dict.fromkeys(words for record in records for words in record["misconceptions"])
    lost = (words for words in met if all(one.misconception != words for one in saved))
    unsaved = [Attempt("", UNSAVED.result, words, ids.get(words)) for words in lost]
    best = min((record.get("best") or record["result"] for record in checks), key=RESULTS.index)
    if best not in ("blank", *(one.result for one in saved)):
        unsaved.append(Attempt("", best))
    count, hints = (max(one.get(name, 0) for one in records) for name in ("attempts", "hints"))
    seen = any(record.get("solution_seen") for record in records)
    first = [UNSAVED] * (len(unsaved) + len(saved) < count)
    progress = Progress((*first, *unsaved, *saved), count, hints, seen)
    return progress._replace(attempts=_as_they_came(progress, records))


def _as_they_came(progress: Progress, records: list[Record]) -> tuple[Attempt, ...]:
    """With what came before the first right one, where the records tell."""
    if (at := progress.first_right) is None:
        return progress.attempts
    before, right, after = (
        progress.attempts[:at],
        progress.attempts[at],
        progress.attempts[at + 1 :],
    )
    told = next((it["first_right"] for it in records if fits(it, _FIRST_RIGHT)), None)
    if told is None:
        return *before, right._replace(helped_by=_help_in(records)), *after
    right = right._replace(helped_by=told["helped_by"])
    known = tuple(one for one in before if one != UNSAVED)
    if not told["misses"]:
        return right, *known, *after
    return Attempt("", "wrong"), *known, right, *after


def _help_in(records: list[Record]) -> kinds.Help | None:
    """An older record has only the totals of its moment. None if those leave the solution open."""
    right = [it for it in records if "right" in (it["result"], it.get("best"))]
    earlier = (it for it in records if all(it["attempts"] < one["attempts"] for one in right))
    if any(it.get("solution_seen") for it in earlier):
        return "solution"
    without = [it for it in right if not it.get("solution_seen")]
    return None if not without else "hint" if all(it.get("hints") for it in without) else "nothing"


def _unmarked(records: list[Record]) -> Progress:
    filled = (record for record in reversed(records) if record.get("value"))
    pairs = ([it.get("first_value") or it["value"], it["value"]] for it in filled)
    values = next((pair for pair in pairs if fits(pair, [_WRITING])), [])
    return Progress(tuple(Attempt(text, KEPT) for text in dict.fromkeys(values)))


def if_sound(record: Record) -> Record | None:
    """With its hand-in read, if it has one."""
    if not fits(whole := _UNLESS_GIVEN | record, _SIGNED):
        return None
    if record["kind"] == "hand_in":
        try:
            return record | {"work": HandIn.read(record.get("work"))}
        except UnusableError:
            return None
    if record["kind"] == "practice":
        is_whole = isinstance(documents := record.get("documents"), dict) and all(
            kind_of(key) in (*DOCUMENTS, "answer") and is_sound(key, it)
            for key, it in documents.items()
        )
    elif record["kind"] in MARKED:
        met = record.get("misconceptions", [])
        is_whole = fits(whole, _OF_A_MARK) and len(met) <= MAX_MISCONCEPTIONS
        is_whole = is_whole and all(map(str.strip, met))
    else:
        is_whole = "result" not in record
    return record if is_whole else None
