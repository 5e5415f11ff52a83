"""Taking one workbook's changes out of a document that they were merged into.

Other copies follow only new changes, so whatever is put back gets one. Its writer begins with the
one that first made it, so that it is still known whose it is.
"""

from collections.abc import Callable
from typing import Any

from pawlab.workbook import effort, kinds
from pawlab.workbook.documents import Fields, content, kind_of, shape_of, tag
from pawlab.workbook.effort import ANSWERS, CONTESTED, UNDONE, added_codes, attempts_in, moves_in
from pawlab.workbook.history import NEVER, Change, History, Pen, Rival, as_rival, version_of
from pawlab.workbook.merging import is_part, set_aside

_FIRST_WRITER = len(tag(""))


def without(key: str, now: Fields, given: Fields, before: Fields | None, pen: Pen) -> Fields:
    """`now` less what `given` brought to `before`."""
    history, own, kind = History.of(key, now), History.of(key, before), kind_of(key)
    came = _came_from(History.of(key, given), own)
    rivals = [rival for rival in history.rivals if not came(rival.change)]
    described = {name: now[name] for name in (*shape_of(kinds.WORK[kind]), "seed")}
    fields, earlier = content(now), content(before) if before else described | UNDONE.get(kind, {})

    def put(name: str, value: Any, change: Change = NEVER) -> None:
        """It keeps its time, so that it does not overtake the owner's other work."""
        writer = _first(change).writer.zfill(_FIRST_WRITER) + tag((pen, name, history.seen))
        history.seen[writer] = max(1, change.number)
        history.fields[name] = Change(change.time, writer, history.seen[writer])
        fields.pop(name, None)
        fields.update({} if value is ... else {name: value})

    is_on_show = came(history.fields.get(CONTESTED.get(kind, ""), NEVER))
    for name in [name for name, change in history.fields.items() if came(change)]:
        if kind != "table" or name not in UNDONE[kind]:
            put(name, earlier.get(name, ...), own.fields.get(name, NEVER))
    if attempts := attempts_in(key, now):
        kept = {c: one for c, one in zip(history.attempts, attempts, strict=True) if not came(c)}
        history.attempts, fields["attempts"] = list(kept), list(kept.values())
        unlisted = max(0, earlier["count"] - len(earlier["attempts"]))
        put("count", min(now["count"], len(kept) + unlisted))
    # The owner's version may have come from another computer since.
    if is_on_show and rivals and (not before or rivals[0].change >= as_rival(key, before).change):
        answers = [one["answer"] for one in attempts_in(key, fields)]
        is_attempt = kind in ANSWERS and rivals[0].value in answers
        put(CONTESTED[kind], "" if is_attempt else rivals[0].value, rivals[0].change)
    if kind == "table":
        for name, value in _own_games(now, given, earlier).items():
            put(name, value, history.fields[name]._replace(writer=pen.writer))
    if kind == "share" and "replaced" in fields:
        put("replaced", [it for it in added_codes(fields)[:-1] if it not in added_codes(given)])
    if not effort.effort(key, fields) and (before is None or fields.get("games") == []):
        put("is_withdrawn", True)
    history.rivals = [rival for rival in rivals if rival.value != version_of(key, fields)]
    history.add(pen)
    return history.onto(key, fields)


def as_new_changes(key: str, fields: Fields, round: int) -> Fields:
    """A workbook remembers the changes that it gave back, and would not take them again."""
    if not round:
        return fields

    def renamed(change: Change) -> Change:
        return change._replace(writer=_first(change).writer + tag((change.writer, round)))

    history = History.of(key, fields)
    return History(
        {renamed(Change(0, writer, 0)).writer: count for writer, count in history.seen.items()},
        {name: renamed(change) for name, change in history.fields.items()},
        list(map(renamed, history.attempts)),
        [Rival(renamed(rival.change), rival.value) for rival in history.rivals],
    ).onto(key, fields)


def _came_from(theirs: History, own: History) -> Callable[[Change], bool]:
    """Two workbooks may share some changes, and those stay."""
    held = set(map(_first, (*own.fields.values(), *own.attempts, *(it[0] for it in own.rivals))))
    seen = History()
    for writer, count in theirs.seen.items():
        seen.see(History({writer[:_FIRST_WRITER]: count}))
    return lambda it: it != NEVER and seen.has_seen(_first(it)) and _first(it) not in held


def _first(change: Change) -> Change:
    return change._replace(writer=change.writer[:_FIRST_WRITER])


def _own_games(now: Fields, given: Fields, earlier: Fields) -> Fields:
    """A game that the owner has played on in stays theirs."""

    def is_own(game: kinds.Game) -> bool:
        is_theirs = is_part(game, given["games"] + given["set_aside"])
        return not is_theirs or is_part(game, earlier["games"] + earlier["set_aside"])

    games, aside = (list(filter(is_own, now[name])) for name in ("games", "set_aside"))
    if games != now["games"] and not any(map(moves_in, games)):
        # The owner's own were set aside to make room.
        own = (old for old in earlier["games"] if moves_in(old))
        games = [next((it for it in aside if is_part(old, [it])), old) for old in own] or aside[:1]
        aside = set_aside(aside, games)
    return {"games": games, "set_aside": aside, "state": now["state"] if games else {}}
