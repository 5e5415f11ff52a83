"""The records in a notebook's outputs, as a workbook's documents. None of them is trusted."""

from collections.abc import Iterable, Iterator
from typing import TypeGuard

from pawlab.exercises.asked import UNMARKED_KINDS, Asked
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING
from pawlab.exercises.question import KEPT, LONGEST_NAME, RESULTS, title_for
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.shapes import fits
from pawlab.teacher.marking.answers import UNSAVED
from pawlab.teacher.marking.practice import fullest_practice
from pawlab.workbook import lesson_list
from pawlab.workbook.documents import ASKED, SHAPES, Documents, Fields, is_sound, kind_of
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.practice_tally import DOCUMENTS
from pawlab.workbook.progress import Attempt, Progress
from pawlab.workbook.records import VERSION, Record

MARKED = ("check", "hint", "solution")
"""The kinds of record that are about a marked question."""
MAX_MISCONCEPTIONS = 20

_COUNT = range(1_000_001)
_OF_A_MARK = {
    "result": set(RESULTS),
    "attempts": _COUNT,
    "hints": _COUNT,
    "solution_seen": bool,
    "misconceptions": list,
}


def documents_of(records: Iterable[Record]) -> Documents:
    """From sound records of one learner's lesson."""
    documents: Documents = {}
    about: dict[tuple[bool, str, str], list[Record]] = {}
    for record in records:
        if "workbook" in record:
            documents["start"] = {"id": record["workbook"]}
        if record["kind"] == "learner" and fits(record, {"asks": SHAPES["asks"]}):
            documents[lesson_list.KEY] = record["asks"]
        elif record["kind"] == "practice":
            documents |= fullest_practice([documents, record["documents"]])
        elif record["kind"] in (*MARKED, *UNMARKED_KINDS) and _is_text(record.get("question")):
            asked = _asked(record)
            key = record["kind"] in MARKED, asked["question"], asked["prompt"]
            about.setdefault(key, []).append(record | {"asked": asked})
    for place, ((is_marked, *_), some) in enumerate(about.items()):
        progress = _marked(some) if is_marked else _unmarked(some)
        fields = max((one["asked"] for one in some), key=len) | progress.fields()
        documents[f"answer-{place}"] = fields | {"place": place}
    return documents


def failures(questions: Iterable[str]) -> Documents:
    """For cells that stopped with an error before their questions were checked."""
    failed = Progress((Attempt("", "error"),), 1).fields()
    return {
        f"answer-{place}": _only_named(name, "marked") | failed | {"place": place}
        for place, name in enumerate(dict.fromkeys(questions))
    }


def _asked(record: Record) -> Fields:
    name, is_marked = record["question"], record["kind"] in MARKED
    asked: Fields = record.get("asked", {})
    if fits(asked, ASKED) and is_marked == (asked["kind"] not in UNMARKED_KINDS):
        return asked | {"question": name}
    kind = "marked" if is_marked else record["kind"]
    return _only_named(name, kind) | {"own": record.get("own")}


def _only_named(name: str, kind: str) -> Fields:
    return Asked(name, kind, title_for(name), "", False).fields()


def _marked(records: list[Record]) -> Progress:
    """Each record has the totals of its moment, and at most one attempt."""
    # A hint repeats the result of its moment, which a check may since have changed.
    checks = [record for record in records if record["kind"] == "check"] or records
    ids = {words: id for record in records for words, id in _misconception_ids(record)}
    saved: dict[Attempt, None] = {}
    for record in sorted(checks, key=lambda record: record["attempts"]):
        text, words = record.get("answer"), record.get("misconception")
        text, words = text if _is_text(text, LONGEST_WRITING) else "", _text(words)
        if text or record["result"] != "blank":
            saved[Attempt(text, record["result"], words or None, ids.get(words))] = None
    met = dict.fromkeys(words for record in records for words in record["misconceptions"])
    unsaved = [
        UNSAVED._replace(misconception=words, misconception_id=ids.get(words))
        for words in met
        if all(one.misconception != words for one in saved)
    ]
    best = min((record.get("best") or record["result"] for record in checks), key=RESULTS.index)
    if best not in ("blank", *(one.result for one in saved)):
        unsaved.append(Attempt("", best))
    count, hints, seen = (
        max(record[name] for record in records) for name in ("attempts", "hints", "solution_seen")
    )
    first = [UNSAVED] * (len(unsaved) + len(saved) < count)
    return Progress((*first, *unsaved, *saved), count, hints, seen)


def _misconception_ids(record: Record) -> Iterator[tuple[str, str]]:
    if fits(record, {"misconception_ids": [str]}):
        yield from zip(record["misconceptions"], record["misconception_ids"], strict=False)


def _unmarked(records: list[Record]) -> Progress:
    values: Iterable[str] = ()
    for record in records:
        latest = record.get("value")
        first = record.get("first_value") or latest
        if latest and _is_text(first, LONGEST_WRITING) and _is_text(latest, LONGEST_WRITING):
            values = dict.fromkeys([first, latest])
    return Progress(tuple(Attempt(text, KEPT) for text in values))


def is_sound_record(record: Record) -> bool:
    get = record.get
    is_signed = (
        fits(get("version"), range(VERSION, VERSION + 1))
        and _is_text(get("kind"))
        and _is_text(get("name"), MAX_NAME_LENGTH)
        and _is_text(get("class_code"), MAX_NAME_LENGTH)
        and (get("lesson", "") is None or fits(get("lesson"), _COUNT))
        and _is_text(get("lesson_name", ""), MAX_NAME_LENGTH)
        and _is_text(get("workbook", ""))
        and _is_text(get("learner", ""))
    )
    if is_signed and get("kind") == "hand_in":
        return isinstance(get("work"), HandIn)
    if is_signed and get("kind") == "practice":
        return isinstance(documents := get("documents"), dict) and all(
            kind_of(key) in DOCUMENTS and is_sound(key, it) for key, it in documents.items()
        )
    if not is_signed or get("kind") not in MARKED:
        return is_signed and "result" not in record
    return (
        fits(record, _OF_A_MARK)
        and _is_text(get("question"))
        and get("best", "blank") in RESULTS
        and len(record["misconceptions"]) <= MAX_MISCONCEPTIONS
        and all(_text(words).strip() for words in record["misconceptions"])
    )


def _text(value: object) -> str:
    return value if _is_text(value) else ""


def _is_text(value: object, longest: int = LONGEST_NAME) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) <= longest
