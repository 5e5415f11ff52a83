"""Making one document of two copies, field by field, by what each has seen of the other.

It gives the same whichever side is ours, and merging either side in again changes nothing.
"""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, digest, kind_of
from pawlab.workbook.effort import ANSWERS, CONTESTED, added_codes, moves_in
from pawlab.workbook.history import CHANGE, NEVER, Change, History, Rival, as_rival

# Of two changes that were made apart, these fields do not take the later.
_GREATER = ("hints", "solution_seen", "was_shown")
_EARLIER = ("first",)
_MADE = {"change": CHANGE}


class _Side(NamedTuple):
    fields: Fields
    history: History

    def change(self, name: str) -> Change:
        return self.history.fields.get(name, NEVER)

    def has_news(self, name: str, other: "_Side") -> bool:
        return not other.history.has_seen(self.change(name))


def merged(key: str, ours: Fields, theirs: Fields) -> Fields:
    """Of two checked documents of one key."""
    if ours == theirs:
        return ours
    sides = (_Side(fields, History.of(key, fields)) for fields in (ours, theirs))
    one, other = sorted(sides, key=lambda side: (side.history.latest, digest(side.fields)))
    if (is_later := one.history.covers(other.history)) != other.history.covers(one.history):
        return one.fields if is_later else other.fields
    whole: Fields = {}
    history = History(dict(one.history.seen))
    history.see(other.history)
    for name in dict.fromkeys([*other.fields, *one.fields]):
        side = _shown(name, one, other)
        if name != "history":
            history.fields[name] = side.change(name)
            whole |= {name: side.fields[name]} if name in side.fields else {}
    if kind_of(key) in ANSWERS:
        whole |= _attempts(history, one, other)
    elif rule := _RULES.get(kind_of(key)):
        whole |= rule(whole, one, other)
    if kind_of(key) in CONTESTED:
        shown = history.fields[CONTESTED[kind_of(key)]]
        history.rivals = [rival for rival in _versions(key, one, other) if rival.change != shown]
    return history.onto(key, whole)


def is_part(game: kinds.Game, others: Iterable[kinds.Game]) -> bool:
    """Whether one of the others is this game, as far as it went or further."""
    seed, moves = game["save"].get("seed"), game["save"].get("moves")
    alike = (it["save"].get("moves") for it in others if it["save"].get("seed") == seed)
    lists = (more for more in alike if isinstance(more, list))
    return isinstance(moves, list) and any(more[: len(moves)] == moves for more in lists)


def set_aside(games: Iterable[kinds.Game], on_the_board: list[kinds.Game]) -> list[kinds.Game]:
    """Those that the board would lack, each as far as it went, the longest first."""
    aside: list[kinds.Game] = []
    for game in sorted(games, key=lambda g: (moves_in(g), json.dumps(g, sort_keys=True)))[::-1]:
        if moves_in(game) and not is_part(game, on_the_board + aside):
            aside.append(game)
    return aside


def _shown(name: str, one: _Side, other: _Side) -> _Side:
    if one.has_news(name, other) != other.has_news(name, one):
        return one if one.has_news(name, other) else other
    earlier, later = sorted((one, other), key=lambda side: side.change(name))
    if name in _GREATER and all(isinstance(side.fields.get(name), int) for side in (one, other)):
        return max(later, earlier, key=lambda side: side.fields[name])
    return earlier if name in _EARLIER and earlier.fields.get(name) else later


def _versions(key: str, *sides: _Side) -> list[Rival]:
    """Those that a learner made, and that neither side has seen and given up."""
    held = [[as_rival(key, side.fields), *side.history.rivals] for side in sides]
    return [
        rival
        for own, others, other in zip(held, held[::-1], sides[::-1], strict=True)
        for rival in own
        if rival.change.time
        and (rival.change in (it.change for it in others) or not other.history.has_seen(rival[0]))
    ]


def _attempts(history: History, one: _Side, other: _Side) -> Fields:
    sides = one, other
    held = [dict(zip(it.history.attempts, it.fields["attempts"], strict=True)) for it in sides]
    left = [change for change in held[0] if change in held[1] or not other.history.has_seen(change)]
    right = [change for change in held[1] if change in held[0] or not one.history.has_seen(change)]
    history.attempts = _interleaved(left, right)
    # A teacher's correction may have marked the same attempt again on one side.
    marked = held[0] | held[1] if _shown("attempts", one, other) is other else held[1] | held[0]
    attempts = [marked[change] for change in history.attempts]
    unlisted = max(side.fields["count"] - len(side.fields["attempts"]) for side in sides)
    return {"attempts": attempts, "count": max(0, len(attempts) + unlisted)}


def _interleaved(left: list[Change], right: list[Change]) -> list[Change]:
    """Each side's order is certain. Only between the two does the clock decide."""
    shared, whole = set(left) & set(right), list[Change]()
    while left and right:
        next_up = min(left[0], right[0], key=lambda change: (change in shared, change))
        whole.append(next_up)
        left, right = ([change for change in side if change != next_up] for side in (left, right))
    return whole + left + right


def _table(whole: Fields, one: _Side, other: _Side) -> Fields:
    games = [*_games_to_keep(one, other), *_games_to_keep(other, one)]
    return {"set_aside": set_aside(games, whole["games"])}


def _games_to_keep(side: _Side, other: _Side) -> Iterator[kinds.Game]:
    """Each says which change made it, so that a third copy can tell whether it gave that up."""
    theirs = other.fields["games"] + other.fields["set_aside"]
    for name in ("games", "set_aside"):
        for game in side.fields[name]:
            change = Change.of(game["change"]) if fits(game, _MADE) else side.change(name)
            is_shared = name == "set_aside" and is_part(game, theirs)
            if is_shared or (change.time and not other.history.has_seen(change)):
                yield game | {"change": str(change)}


def _share(whole: Fields, one: _Side, other: _Side) -> Fields:
    """The teacher sees every result that was added."""
    codes = dict.fromkeys(code for side in (one, other) for code in added_codes(side.fields))
    lacks_some = whole["code"] and codes.keys() - set(added_codes(whole))
    return {"replaced": [code for code in codes if code != whole["code"]]} if lacks_some else {}


def _luck(whole: Fields, one: _Side, other: _Side) -> Fields:
    cells = (cell for side in (one, other) for cell in side.fields["cells"])
    runs = dict(sorted((cell["cell"], cell["run"]) for cell in cells))
    return {"cells": [kinds.Run(cell=cell, run=run) for cell, run in runs.items()]}


_RULES = {"table": _table, "share": _share, "luck": _luck}
