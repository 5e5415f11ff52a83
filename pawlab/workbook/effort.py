"""Telling what a learner did from what opening a lesson writes by itself."""

from collections.abc import Iterable, Mapping
from typing import Any

from pawlab.workbook import kinds
from pawlab.workbook.documents import Documents, Fields, as_kind, kind_of

ANSWERS = ("answer", "prediction", "practice")

_UNANSWERED = {"attempts": [], "count": 0, "hints": 0, "solution_seen": False, "draft": ""}
UNDONE: dict[str, Fields] = {
    "answer": _UNANSWERED,
    "prediction": _UNANSWERED,
    "practice": _UNANSWERED | {"was_shown": False},
    "table": {"games": [], "set_aside": [], "state": {}},
    "experiment": {"first": [], "latest": []},
    "diagram": {"state": {}},
    "codes": {"text": ""},
    "share": {"code": ""},
    "cell": {"source": ""},
    "bot": {"source": ""},
}
"""The fields that hold a learner's own doing, as they are before there is any."""
CONTESTED = dict.fromkeys(ANSWERS, "draft") | {
    "start": "seed",
    "experiment": "latest",
    "diagram": "state",
    "codes": "text",
    "share": "code",
    "cell": "source",
    "bot": "source",
}
"""The field of each kind whose other versions are kept, for the learner to choose from."""


def effort(key: str, fields: Fields) -> int:
    """How many things a learner has done in a document."""
    kind = kind_of(key)
    if kind in ANSWERS:
        answer = as_kind(kinds.Answer, fields)
        return len(answer["attempts"]) + bool(answer["draft"] or answer["hints"])
    if kind == "table":
        table = as_kind(kinds.Table, fields)
        return sum(own_moves(table)) + sum(map(moves_in, table["set_aside"]))
    return any(fields[name] for name in UNDONE.get(kind, ()))


def has_effort(documents: Mapping[str, Fields]) -> bool:
    """Running every cell is enough to make an experiment, so that alone is nobody's work."""
    return any(effort(key, it) for key, it in documents.items() if kind_of(key) != "experiment")


def attempts_in(key: str, document: Fields | None) -> list[kinds.Attempt]:
    return document["attempts"] if document and kind_of(key) in ANSWERS else []


def own_moves(table: kinds.Table) -> list[int]:
    """In each game. The first may be a prepared one, whose opening is not the learner's."""
    moves, prepared = list(map(moves_in, table["games"])), table["state"].get("given_moves")
    if moves and isinstance(prepared, int):
        moves[0] = max(0, moves[0] - prepared)
    return moves


def moves_in(game: kinds.Game) -> int:
    return len(moves) if isinstance(moves := game["save"].get("moves"), list) else 0


def added_codes(fields: Mapping[str, Any]) -> list[str]:
    """The one that counts is last, after those that it replaced."""
    share = as_kind(kinds.Share, fields)
    return [code for code in (*share.get("replaced", ()), share["code"]) if code]


def is_withdrawn(key: str, fields: Fields) -> bool:
    """Work that was given back leaves an empty document, so that other copies drop it too."""
    return bool(fields.get("is_withdrawn")) and not effort(key, fields)


def is_given_back(one_try: Mapping[str, Fields]) -> bool:
    return is_withdrawn("start", one_try.get("start", {})) and not has_effort(one_try)


def standing_tries(tries: Iterable[Mapping[str, Fields]]) -> list[Documents]:
    return [standing(one) for one in tries if not is_given_back(one)]


def standing(documents: Mapping[str, Fields]) -> Documents:
    return {key: fields for key, fields in documents.items() if not is_withdrawn(key, fields)}
