"""Taking one workbook's changes out of a document that they were merged into."""

from pawlab.course.workbook.documents import SHAPES, Fields, UnusableError, checked, kind_of, tag
from pawlab.course.workbook.effort import UNDONE, added_codes, effort
from pawlab.course.workbook.history import Change, History, Pen, Rival, attempts_in, content
from pawlab.course.workbook.merging import is_part


def without(key: str, now: Fields, given: Fields, before: Fields | None, pen: Pen) -> Fields:
    """`now` less what `given` brought to `before`, as a change that other copies will follow."""
    before = _sound(key, before)
    history, theirs, own = (History.of(key, fields) for fields in (now, given, before))

    def came(change: Change) -> bool:
        return theirs.has_seen(change) and not own.has_seen(change)

    kind, fields = kind_of(key), content(now)
    described = {name: now[name] for name in (*SHAPES[kind], "seed")}
    earlier = content(before) if before else described | UNDONE.get(kind, {})
    for name in [name for name, change in history.fields.items() if came(change)]:
        fields.pop(name, None)
        fields |= {name: earlier[name]} if name in earlier else {}
        # It keeps the time that it had, so that it does not overtake the owner's other work.
        time = own.fields[name].time if name in own.fields else 0
        history.fields[name] = history.add(pen._replace(time=time))
    if attempts := attempts_in(key, now):
        kept = {c: one for c, one in zip(history.attempts, attempts, strict=True) if not came(c)}
        count = max(earlier["count"], now["count"] - len(attempts) + len(kept))
        fields |= {"attempts": list(kept.values()), "count": count}
        history.attempts = list(kept)
    if kind == "table":
        others = fields["games"] + given["games"] + given["set_aside"]
        aside = [game for game in now["set_aside"] if not is_part(game, others)]
        fields["set_aside"] = aside + [game for game in earlier["set_aside"] if game not in aside]
        history.fields["set_aside"] = history.add(pen)
    if kind == "share" and "replaced" in fields:
        own_codes = (code for code in added_codes(fields)[:-1] if code not in added_codes(given))
        fields["replaced"], history.fields["replaced"] = list(own_codes), history.add(pen)
    if before is None and not effort(key, fields):
        fields["is_withdrawn"], history.fields["is_withdrawn"] = True, history.add(pen)
    history.rivals = [rival for rival in history.rivals if not came(rival.change)]
    history.add(pen)
    return history.onto(key, fields)


def as_new_changes(key: str, fields: Fields, round: int) -> Fields:
    """A workbook remembers the changes that it gave back, and would not take them again."""
    if not round:
        return fields

    def renamed(change: Change) -> Change:
        return change._replace(writer=tag((change.writer, round)))

    history = History.of(key, fields)
    return History(
        {tag((writer, round)): count for writer, count in history.seen.items()},
        {name: renamed(change) for name, change in history.fields.items()},
        list(map(renamed, history.attempts)),
        [Rival(renamed(rival.change), rival.value) for rival in history.rivals],
    ).onto(key, fields)


def _sound(key: str, fields: Fields | None) -> Fields | None:
    try:
        return checked(key, fields)
    except UnusableError:
        return None
