"""Work that does not say what it was asked, as none did before workbooks had a list.

It gets its list, and each question's form and key, from the file of what the lessons then asked.
The first lessons kept no workbook, and some of their questions moved when the lessons got one.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from pawlab.course.installed import lessons_folder
from pawlab.course.listing import installed_course
from pawlab.exercises.asked import UNMARKED_KINDS, Asked, Key
from pawlab.exercises.kinds.unmarked import ANY_GUESS, Truth
from pawlab.sharing.codes.added import entry_in
from pawlab.teacher.marking.answers import Slot, slot_of
from pawlab.teacher.marking.work import Work, lesson_key
from pawlab.workbook import kinds, lesson_list
from pawlab.workbook.documents import Documents, Fields, kind_of, of_kind
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import DOCUMENTS
from pawlab.workbook.records import Record

FILE = "earlier_lessons.json"

# The outlines of lists that a classmate's work may add to, since a teacher wrote some or all.
_OURS, _A_TEACHERS = "guessed: ours", "guessed: a teacher's"

_Tries = Sequence[Documents]


def as_of_today(
    lesson: LessonName, outputs: _Tries, workbooks: Sequence[_Tries]
) -> tuple[_Tries, Sequence[_Tries]]:
    """A lesson's documents, with all that today's have. There is a list in at least one."""
    every = [*outputs, *(one for tries in workbooks for one in tries)]
    answers: list[Fields] = [{**it} for one in every for it in of_kind(kinds.Answer, one).values()]
    own = {fields["question"] for fields in answers if fields.get("own")}
    had_workbook = bool(workbooks) or any("start" in one for one in outputs)
    lists = [one[lesson_list.KEY] for one in every if lesson_list.KEY in one]
    has_practice = any(kind_of(key) in DOCUMENTS for one in every for key in one)
    if not lists:
        lists = [_guessed_list(lesson, answers, own, had_workbook, has_practice)]
        outputs = [{lesson_list.KEY: lists[0]}, *outputs]
    pool = _data()["pools"].get(str(lesson)) if lists[0]["title"] else None

    def imported(documents: Documents) -> Documents:
        found = dict(documents)
        for key, answer in of_kind(kinds.Answer, documents).items():
            if "form" not in answer and answer["question"] not in own:
                found[key] = _answer(documents[key], lesson, had_workbook)
        if pool:
            for key, fields in documents.items():
                entry = entry_in(fields["code"]) if kind_of(key) == "share" else None
                if entry and getattr(entry._setting, "experiment", None) == pool["experiment"]:
                    found[key] = {"about": pool["about"]} | fields
            # Running a cell used to share its result, but only what was added counts.
            found.pop(f"experiment-{pool['experiment']}", None)
            found.setdefault("codes-card", {"text": ""})  # So the report knows of the card.
        return found

    return list(map(imported, outputs)), [list(map(imported, tries)) for tries in workbooks]


def is_known(record: Record) -> bool:
    """Whether there is any telling what a record's question was."""
    return bool(record.get("asked") or record.get("own")) or home_of(record) is not None


def home_of(record: Record) -> LessonName | None:
    """The lesson that asked a record's marked question."""
    ours = None if record.get("own") else _data()["questions"].get(record["question"])
    is_marked = ours and ours["kind"] not in UNMARKED_KINDS
    return _homes("workbook" in record)[record["question"]] if is_marked else None


def with_classmates_questions(works: Sequence[Work]) -> Iterator[Work]:
    """With no list to say, a teacher's lesson asked whatever anyone was asked."""
    guessed = filter(_may_lack_some, works)
    met: dict[tuple[str, bool], dict[Slot, Asked]] = {_set_with(work): {} for work in guessed}
    for work in works if met else ():
        known = met.get(setting := _set_with(work), {})
        for asked in work.asks.questions:
            if not (setting[1] and asked.question in _homes(True)):
                earlier = known.get(slot_of(asked), asked)
                fuller = earlier if earlier.prompt else asked
                known[slot_of(asked)] = fuller._replace(stretch=earlier.stretch or asked.stretch)

    for work in works:
        if _may_lack_some(work):
            theirs = met[_set_with(work)]
            ours = [asked for asked in work.asks.questions if slot_of(asked) not in theirs]
            work = work._replace(asks=work.asks._replace(questions=[*ours, *theirs.values()]))
        yield work


def _may_lack_some(work: Work) -> bool:
    """A kernel that has neither its notebook's code nor a folder lists only what has been run."""
    title, outline = work.asks.title, work.asks.outline
    return outline in (_OURS, _A_TEACHERS) or (outline == lesson_list.NO_OUTLINE and not title)


def _set_with(work: Work) -> tuple[str, bool]:
    """Its lesson, and whether that is ours. The first lessons' rows owe nothing to classmates."""
    is_ours = isinstance(work.lesson, int) and bool(work.asks.title)
    return lesson_key(work.lesson) if work.asks.outline else "", is_ours


def _guessed_list(
    lesson: LessonName, answers: list[Fields], own: set[str], had_workbook: bool, has_practice: bool
) -> Fields:
    """A teacher's own lesson may happen to have one of our numbers."""
    homes, names = _homes(had_workbook), _lists(had_workbook).get(lesson, ())
    marked = {it["question"] for it in answers if it["kind"] not in UNMARKED_KINDS}
    borrowed = {homes.get(name) for name in marked - own}
    is_empty = not marked and not has_practice
    is_ours = names and (is_empty or lesson in borrowed or (borrowed and not had_workbook))
    met: dict[tuple[str, bool], Fields] = {}
    for fields in sorted(answers, key=lambda fields: fields["place"]):
        known = fields if fields["question"] in own else _answer(fields, lesson, had_workbook)
        met[fields["question"], fields["kind"] in UNMARKED_KINDS] = known
    if not is_ours:
        return {"title": "", "questions": [*met.values()], "left_out": [], "outline": _A_TEACHERS}
    wanted = {*names, *marked - own}
    ours = [_question(name, lesson, had_workbook) for name in homes if name in wanted]
    listed = {(it["question"], it["kind"] in UNMARKED_KINDS) for it in ours}
    questions = ours + [fields for slot, fields in met.items() if slot not in listed]
    title = folder.heading if (folder := installed_course().get(lesson)) else ""
    # The first lessons' rows have never depended on what else is in the folder.
    return {"title": title, "questions": questions, "left_out": [], "outline": _OURS * had_workbook}


def _answer(fields: Fields, lesson: LessonName, had_workbook: bool) -> Fields:
    """A teacher's question may happen to have the name of one of ours."""
    ours = _data()["questions"].get(fields["question"])
    if not ours or fields["prompt"] not in ("", ANY_GUESS, ours["prompt"]):
        return fields
    if (fields["kind"] in UNMARKED_KINDS) != (ours["kind"] in UNMARKED_KINDS):
        return fields
    ids = {words: it["id"] for words, it in ours["misconceptions"].items()}
    attempts = [
        it | {"misconception_id": ids.get(it["misconception"])} for it in fields["attempts"]
    ]
    return fields | _question(fields["question"], lesson, had_workbook) | {"attempts": attempts}


@cache
def _question(name: str, lesson: LessonName, had_workbook: bool) -> Fields:
    ours = _data()["questions"][name]
    replies = {it["id"]: it["reply"] for it in ours["misconceptions"].values()}
    key = Key(ours["answer"], ours["truth"] and Truth(*ours["truth"]), replies)
    title = ours["title"]
    if not (had_workbook and name in _lists(True).get(lesson, ())):
        title = re.sub(r"^Exercise \d+: ", "", title)  # It was not met under that number.
    kept = {field: ours[field] for field in ("kind", "prompt", "stretch", "form")}
    return kept | {"question": name, "title": title, "key": key.sealed()}


@cache
def _homes(had_workbook: bool) -> dict[str, LessonName]:
    """Every question's lesson, in the order of the marks."""
    homes: dict[str, LessonName] = {}
    for lists in (_lists(had_workbook), _lists(not had_workbook)):
        homes |= {name: it for it, names in lists.items() for name in names if name not in homes}
    return homes


@cache
def _lists(had_workbook: bool) -> dict[LessonName, list[str]]:
    lists = _data()["with_workbooks" if had_workbook else "without_workbooks"]
    return {int(lesson): names for lesson, names in lists.items()}


@cache
def _data() -> Any:
    return json.loads((lessons_folder() / FILE).read_bytes())
