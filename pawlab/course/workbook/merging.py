"""Making one workbook of two that have grown apart.

Documents hold no times, since clocks differ, so what came first is read from the work itself.
Merging gives the same whichever side is ours, and merging either side in again changes nothing.
"""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from pawlab.course.workbook.documents import Fields, kind_of, tag
from pawlab.course.workbook.progress import Progress

Documents = dict[str, Fields]

_Item = TypeVar("_Item", bound=Hashable)


def merged(key: str, ours: Fields, theirs: Fields) -> Documents:
    """What to store for two checked documents of one key. One that cannot join gets a new key."""
    if _text(ours) == _text(theirs):
        return {key: ours}
    common = _either(ours, theirs)
    if rule := _RULES.get(kind_of(key)):
        return {key: common | rule(ours, theirs)}
    lesser, greater = sorted((ours, theirs), key=_fullness)
    kept = {key: greater | {"seed": common["seed"]}}
    if not _is_earlier_form(lesser, greater):
        kept[f"{key}-{tag(_text(_without_seed(lesser)))}"] = lesser
    return kept


def merged_try(ours: Mapping[str, Fields], theirs: Mapping[str, Fields]) -> Documents:
    """All the documents of one try. If the sides had other deals, that with more work goes on."""
    whole = {**ours, **theirs}
    for key in sorted(ours.keys() & theirs.keys()):
        whole |= merged(key, ours[key], theirs[key])
    if not whole:
        return {}
    seed = max((_effort(side), _seed(side)) for side in (ours, theirs) if side)[1]
    return {key: fields | {"seed": seed} for key, fields in sorted(whole.items())}


def followed_by(key: str, earlier: Fields, later: Fields) -> Documents:
    """As `merged`, where it is known that one was begun afresh after the other."""
    if kind_of(key) == "start":
        return {key: earlier}
    if _RULES.get(kind_of(key)) is _answer:
        return {key: earlier | Progress.of(earlier).joined(Progress.of(later)).fields()}
    return merged(key, earlier, later)


def is_part(game: Fields, others: Iterable[Fields]) -> bool:
    """Whether one of the others is this game, as far as it went or further."""
    seed, moves = game["save"].get("seed"), game["save"].get("moves")

    def begins_with_it(save: Any) -> bool:
        more = save.get("moves")
        are_lists = isinstance(moves, list) and isinstance(more, list)
        return are_lists and save.get("seed") == seed and more[: len(moves or ())] == moves

    return any(begins_with_it(other["save"]) for other in others)


def _start(*sides: Fields) -> Fields:
    """The other ids are kept, since files that were handed in earlier carry them."""
    first = min(sides, key=lambda side: (side["id"], side["seed"]))
    listed = (side.get("other_ids") for side in sides)
    ids = {one for ids in listed if isinstance(ids, list) for one in ids if isinstance(one, str)}
    others = sorted((ids | {side["id"] for side in sides}) - {first["id"]})
    return {"id": first["id"], "seed": first["seed"]} | ({"other_ids": others} if others else {})


def _answer(*sides: Fields) -> Fields:
    # The side that ends best goes last, so that the card shows its right answer.
    first, last = sorted(sides, key=lambda side: (_ends_right(side), _text(_answers(side))))
    answers = _united(_answers(first), _answers(last))
    known = [dict(zip(_numbered(_answers(s)), s["attempts"], strict=True)) for s in sides]
    # A teacher's correction may have marked the same attempt again on one side.
    attempts = [
        max(
            (of[one] for of in known if one in of), key=lambda a: (a["result"] == "right", _text(a))
        )
        for one in _numbered(answers)
    ]
    whole = [side for side in sides if len(side["attempts"]) == len(attempts)] or list(sides)
    drafts = [side["draft"] for side in whole]
    # An unchecked number is overtaken by a later attempt, but a piece of writing is worth keeping.
    drafts += [
        side["draft"]
        for side in sides
        if side["kind"] == "written" and not any(a.startswith(side["draft"]) for a in answers)
    ]
    least = min(side["count"] + len(attempts) - len(side["attempts"]) for side in sides)
    wording = _either(whole[0], whole[-1])
    return {name: wording[name] for name in ("title", "prompt", "stretch", "place")} | {
        "attempts": attempts,
        "count": max(least, first["count"], last["count"]),
        "draft": max(drafts, key=_size),
    }


def _table(*sides: Fields) -> Fields:
    """The table with more moves goes on, and any game that it lacks is set aside."""

    def play(side: Fields) -> Fields:
        return {name: side[name] for name in ("setup", "cell", "games", "state")}

    shown = max(
        sides, key=lambda s: (sum(map(_moves, s["games"])), len(s["games"]), _text(play(s)))
    )
    games = [game for side in sides for game in side["games"] + side["set_aside"] if _moves(game)]
    aside: list[Fields] = []
    for game in sorted(games, key=lambda game: (_moves(game), _text(game)), reverse=True):
        if not is_part(game, shown["games"] + aside):
            aside.append(game)
    return play(shown) | {"set_aside": aside}


def _codes(*sides: Fields) -> Fields:
    texts: list[str] = sorted(side["text"] for side in sides)
    lines = (text.split("\n") if text else [] for text in texts)
    return {"text": "\n".join(_united(*lines))}


def _luck(*sides: Fields) -> Fields:
    runs = dict(sorted((one["cell"], one["run"]) for side in sides for one in side["cells"]))
    return {"cells": [{"cell": cell, "run": run} for cell, run in runs.items()]}


def _learners(*sides: Fields) -> Fields:
    lists = sorted([(one["name"], one["class_code"]) for one in s["learners"]] for s in sides)
    return {"learners": [{"name": name, "class_code": code} for name, code in _united(*lists)]}


_RULES: dict[str, Callable[..., Fields]] = {
    "start": _start,
    **dict.fromkeys(("answer", "prediction", "practice"), _answer),
    # These hold nothing of their own: a cell or the kernel writes them again from the rest.
    **dict.fromkeys(("homework", "summary", "share"), lambda *_: {}),
    "table": _table,
    "codes": _codes,
    "luck": _luck,
    "learners": _learners,
}


def _united(first: list[_Item], last: list[_Item]) -> list[_Item]:
    """Each item as often as the side with more of it, in both sides' order where they agree."""
    left, right = _numbered(first), _numbered(last)
    in_left, in_right = set(left), set(right)
    if in_left <= in_right or in_right <= in_left:
        return last if in_left <= in_right else first
    whole: dict[tuple[_Item, int], None] = {}
    waiting = iter(right)
    for item in left:
        while item in in_right and item not in whole:
            whole[next(waiting)] = None
        whole[item] = None
    return [item for item, _ in whole | dict.fromkeys(waiting)]


def _numbered(items: list[_Item]) -> list[tuple[_Item, int]]:
    seen: Counter[_Item] = Counter()
    numbered = []
    for item in items:
        seen[item] += 1
        numbered.append((item, seen[item]))
    return numbered


def _either(one: Fields, other: Fields) -> Fields:
    """Field by field: the greater number, true before false, and otherwise the longer."""
    return (
        one
        | other
        | {name: max(one[name], other[name], key=_size) for name in one if name in other}
    )


def _is_earlier_form(lesser: Fields, greater: Fields) -> bool:
    is_first_run = "first" in lesser and lesser["first"] == lesser.get("latest") == greater.get(
        "first"
    )
    is_same = _without_seed(lesser) == _without_seed(greater)
    return is_first_run or is_same or lesser.get("state") == {}


def _fullness(fields: Fields) -> tuple[object, ...]:
    was_run_again = fields.get("first") != fields.get("latest")
    return was_run_again, _size(fields.get("state")), _size(_without_seed(fields))


def _effort(documents: Mapping[str, Fields]) -> int:
    answers = [it for key, it in documents.items() if _RULES.get(kind_of(key)) is _answer]
    tables = [it for key, it in documents.items() if kind_of(key) == "table"]
    moves = (_moves(game) for table in tables for game in table["games"])
    return sum(len(answer["attempts"]) for answer in answers) + sum(moves)


def _seed(documents: Mapping[str, Fields]) -> int:
    return int(documents.get("start", documents[min(documents)])["seed"])


def _answers(fields: Fields) -> list[str]:
    return [attempt["answer"] for attempt in fields["attempts"]]


def _ends_right(fields: Fields) -> bool:
    return Progress.of(fields).latest.result == "right"


def _moves(game: Fields) -> int:
    return len(moves) if isinstance(moves := game["save"].get("moves"), list) else 0


def _without_seed(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if name != "seed"}


def _size(value: object) -> tuple[int, str]:
    return value if isinstance(value, int) else len(_text(value)), _text(value)


def _text(value: object) -> str:
    return json.dumps(value, sort_keys=True)
