"""Each kind of workbook document, as a type. The check of a stored file is made from these.

A document is damaged if a required field is missing or unsound. An optional one that is unsound is
left out by `documents.as_kind`. There may be other fields too, and merging keeps them.
"""
# ruff: noqa: UP013 - With a line for each small kind, this reads as a table of the format.

import re
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from pawlab.exercises.question import KEPT, RESULTS

LEARNER_ID = re.compile(r"[a-z0-9_-]{1,80}")

LearnerId = Annotated[str, LEARNER_ID]
Count = Annotated[int, range(10**15)]
Lesson = Count | str
Object = dict[str, Any]
ClaimState = Literal["offered", "theirs", "declined"]
Help = Literal["nothing", "hint", "solution"]

Label = TypedDict("Label", {"name": str, "class_code": str})
Asked = TypedDict(
    "Asked", {"question": str, "kind": str, "title": str, "prompt": str, "stretch": bool}
)


class Start(Label):
    lesson: Lesson
    id: str
    begun: NotRequired[Count]
    chosen: NotRequired[Count]
    settled: NotRequired[Count]


class Attempt(TypedDict):
    answer: str
    result: Annotated[str, frozenset([*RESULTS, KEPT])]
    misconception: str | None
    misconception_id: NotRequired[str]
    helped_by: NotRequired[Help]


class Answer(Asked):
    place: Count
    attempts: list[Attempt]
    count: Count
    hints: Count
    solution_seen: bool
    draft: str


class Practice(Answer):
    lesson: Lesson
    picture: str
    was_shown: bool
    drawn_from: NotRequired[Lesson]


class About(TypedDict):
    title: str
    x_label: str
    x_names: list[str]
    estimates: str
    draw_truth: bool
    groups: list[str] | None


class Share(TypedDict):
    pool: str
    code: str
    replaced: NotRequired[list[str]]
    groups: NotRequired[list[str]]
    about: NotRequired[About]


Asks = TypedDict(
    "Asks",
    {
        "title": str,
        "questions": list[Asked],
        "left_out": list[str],
        "outline": str,
        "asked_by": NotRequired[Object],
    },
)
Homework = TypedDict("Homework", {"lesson": Lesson, "wanted": Count})
Results = list[bool | int]
Experiment = TypedDict("Experiment", {"experiment": str, "first": Results, "latest": Results})


class Game(TypedDict):
    save: Object
    is_over: bool
    time: NotRequired[Count]
    by_code: NotRequired[bool]
    slots: NotRequired[Count]
    change: NotRequired[str]


Table = TypedDict(
    "Table",
    {"setup": str, "cell": str, "games": list[Game], "set_aside": list[Game], "state": Object},
)
Diagram = TypedDict("Diagram", {"setup": str, "cell": str, "state": Object})
Codes = TypedDict("Codes", {"text": str, "rows": NotRequired[bool]})
Cell = TypedDict("Cell", {"cell": str, "source": str})
Bot = TypedDict("Bot", {"name": str, "source": str})
Ran = TypedDict("Ran", {"cells": Object})
Place = TypedDict("Place", {"step": str, "seen": list[str], "time": Count})
Summary = TypedDict("Summary", {"done": Count, "needed": Count})
Run = TypedDict("Run", {"cell": str, "run": Count})
Luck = TypedDict("Luck", {"cells": list[Run]})

Learner = TypedDict("Learner", {"name": str, "class_code": str, "id": LearnerId})
Labels = TypedDict("Labels", {"learners": list[Label]})
Seat = TypedDict("Seat", {"learners": list[LearnerId]})
Clock = TypedDict("Clock", {"error": int})
Invitation = TypedDict("Invitation", {"class_id": str, "code": str})
Held = TypedDict("Held", {"key": str, "digest": str, "revision": Count})
Ledger = TypedDict("Ledger", {"documents": list[Held], "run": NotRequired[str]})
Typed = TypedDict("Typed", {"group": str, "values": Results, "winner": Count | None})
Pool = TypedDict("Pool", {"pool": str, "codes": list[str], "typed": NotRequired[list[Typed]]})
Pooled = TypedDict("Pooled", {"pools": list[Pool]})
Copied = TypedDict("Copied", {"from": str, "to": str, "before": NotRequired[Any]})


class Comment(TypedDict):
    lesson: str
    piece: str
    title: str
    answer: str
    stamp: str
    text: str
    score: str


Comments = TypedDict("Comments", {"comments": list[Comment]})


class Claim(TypedDict):
    owner: LearnerId
    source: LearnerId
    state: ClaimState
    round: NotRequired[Count]
    copied: NotRequired[list[Copied]]


class Member(TypedDict):
    link: str
    class_id: str
    joining_code: str
    personal_code: str
    key: str
    is_settled: bool
    id: NotRequired[LearnerId]
    in_code: NotRequired[str]


def _by_name(*kinds: type) -> dict[str, type]:
    return {kind.__name__.lower(): kind for kind in kinds}


# A document's key begins with its kind. Those of a try all have its `seed` too.
WORK = _by_name(Start, Asks, Answer, Practice, Homework, Experiment, Table, Codes, Share, Diagram)
WORK |= _by_name(Cell, Ran, Place, Summary, Luck, Bot) | {"prediction": Answer}
ALL = WORK | _by_name(Learner, Seat, Claim, Clock, Member, Invitation, Ledger, Pooled, Comments)
ALL["learners"] = Labels
