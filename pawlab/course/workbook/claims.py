"""Work passes from one workbook to another only here, when a learner says that it is theirs.

The work is copied. Its own workbook stays as it was, out of sight, so that it can be given back.
"""

import secrets
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pawlab.course.workbook import learners, members, seat
from pawlab.course.workbook.documents import Documents, Fields, fits, kind_of
from pawlab.course.workbook.effort import has_effort, standing
from pawlab.course.workbook.giving_back import as_new_changes, without
from pawlab.course.workbook.history import content
from pawlab.course.workbook.learners import Learner
from pawlab.course.workbook.page import latest_try, tries_in
from pawlab.course.workbook.shelf import Shelf

State = Literal["offered", "theirs", "declined"]

_DETAILS = {"round": range(10**9), "copied": [{"from": str, "to": str}]}


class Claim(NamedTuple):
    source: Learner
    state: State


def claims_of(shelf: Shelf, learner: Learner) -> list[Claim]:
    """The other work here that is this learner's or may be, the latest first."""
    if not learner.name:
        return []
    owners, recent = _owners(shelf), seat.recent(shelf)
    states = {it["source"]: it["state"] for it in _all(shelf) if it["owner"] == learner.id}
    found = []
    for source in dict.fromkeys([*recent, *learners.everyone(shelf)]):
        is_likely = source.is_called_like(learner) or (not source.name and source in recent)
        # A class code is the live class's own, and so says nothing of who a guest is.
        is_likely |= bool(members.member_of(shelf, learner.id)) and source.is_called_like(
            learner._replace(class_code=source.class_code)
        )
        is_free = owners.get(source.id, learner.id) == learner.id and source.id != learner.id
        if (is_likely or source.id in states) and is_free:
            state = states.get(source.id, "offered")
            has_work = state == "theirs" or has_effort(shelf.read_all(source.folder))
            if has_work and not members.member_of(shelf, source.id):
                found.append(Claim(source, state))
    return found


def sources_of(shelf: Shelf, learner: Learner) -> set[str]:
    """The ids whose work this learner has said is theirs."""
    owners = _owners(shelf)
    return {id for id in owners if _last_owner(owners, id) == learner.id}


def owner_of(shelf: Shelf, learner: Learner) -> Learner:
    """Whoever has said that this work is theirs, or else its own learner."""
    id = _last_owner(_owners(shelf), learner.id)
    return learners.with_id(shelf, id) or learner


def taken(shelf: Shelf) -> set[str]:
    return set(_owners(shelf))


def offer(shelf: Shelf, owner: Learner, source: Learner) -> None:
    if _read(shelf, owner, source)["state"] != "theirs":
        _write(shelf, owner, source, state="offered")


def take(shelf: Shelf, owner: Learner, source: Learner) -> None:
    """It can be done again, for whatever has been added to the source since."""
    claim = _read(shelf, owner, source)
    copies = list(_copies(shelf, owner, source))
    earlier = {one["to"]: one for one in claim["copied"]}
    copied = [
        earlier.get(target) or {"from": key, "to": target, "before": shelf.read(target)}
        for key, target, _ in copies
    ]
    # First, so that nothing is ever copied that cannot be given back.
    rest = [one for one in claim["copied"] if one not in copied]
    _write(shelf, owner, source, state="theirs", copied=rest + copied)
    for _, target, fields in copies:
        if kind_of(target) == "start":
            shelf.change(target, content(fields) | owner.label, is_act=True)
        else:
            shelf.merge(target, as_new_changes(target, fields, claim["round"]))


def pass_on(shelf: Shelf, source: Learner) -> None:
    """Whatever has been added to a workbook goes to whoever has said that it is theirs."""
    owners = _owners(shelf)
    while owner := learners.with_id(shelf, owners.pop(source.id, "")):
        take(shelf, owner, source)
        source = owner


def decline(shelf: Shelf, owner: Learner, source: Learner) -> None:
    """If the work was taken, it is given back. What the owner has done since stays."""
    claim = _read(shelf, owner, source)
    for one in sorted(claim["copied"], key=lambda one: kind_of(one["to"]) == "start"):
        target, given, before = one["to"], shelf.read(one["from"]), one.get("before")
        if given is None or (now := shelf.read(target)) is None:
            continue
        if kind_of(target) == "start":
            shelf.change(target, _own_start(shelf, owner, target, now, before), is_act=True)
        else:
            given = as_new_changes(target, given, claim["round"])
            shelf.write(target, without(target, now, given, before, shelf.pen(target)))
    again = claim["round"] + bool(claim["copied"])
    _write(shelf, owner, source, state="declined", copied=[], round=again)


def _copies(shelf: Shelf, owner: Learner, source: Learner) -> Iterator[tuple[str, str, Fields]]:
    """Each document's key, its place in the owner's workbook, and its fields."""
    for lesson in sorted({key.partition("/")[0] for key in shelf.read_all(source.folder)}):
        own = tries_in(shelf, f"{owner.folder}/{lesson}")
        tries = tries_in(shelf, f"{source.folder}/{lesson}")
        for number, documents in tries.items() if any(map(has_effort, tries.values())) else ():
            # Work with no name was done in one go, and belongs with the latest try.
            place = number if source.name else latest_try(own)
            for key, fields in _fitted(standing(documents), own.get(place, {})).items():
                where = f"{lesson}/try-{{}}/{key}".format
                yield f"{source.id}/{where(number)}", f"{owner.id}/{where(place)}", fields


def _fitted(arriving: Documents, own: Documents) -> Documents:
    """A try that the owner has worked in keeps its own deal and luck."""
    stays = ("start", "luck", "summary") if has_effort(own) else ("summary",)
    return {key: fields for key, fields in arriving.items() if key not in stays or key not in own}


def _own_start(
    shelf: Shelf, owner: Learner, key: str, now: Fields, before: Fields | None
) -> Fields:
    """The deal goes back with the work, unless the owner has played in it since."""
    is_played = has_effort(shelf.read_all(key.rpartition("/")[0]))
    has_own = before is not None and fits(before, {"seed": int, "id": str})
    fresh = {"id": secrets.token_hex(8), "seed": owner.seed(now["lesson"])}
    own = before if before and has_own else fresh
    start = content(now) | {"id": own["id"], "seed": now["seed"] if is_played else own["seed"]}
    # A try that only the other workbook had must not hide the owner's latest.
    is_theirs = not (has_own or is_played or key.endswith("/try-1/start"))
    return start | {"is_withdrawn": True} if is_theirs else start


def _all(shelf: Shelf) -> list[Fields]:
    return [it for key, it in shelf.read_all("claims").items() if kind_of(key) == "claim"]


def _owners(shelf: Shelf) -> dict[str, str]:
    return {it["source"]: it["owner"] for it in _all(shelf) if it["state"] == "theirs"}


def _last_owner(owners: dict[str, str], id: str) -> str:
    for _ in owners:
        id = owners.get(id, id)
    return id


def _read(shelf: Shelf, owner: Learner, source: Learner) -> Fields:
    """A site's front page writes offers too, which have no details."""
    blank = {"owner": owner.id, "source": source.id, "state": "", "round": 0, "copied": []}
    fields = blank | (shelf.read(_key(owner, source)) or {})
    return fields if fits(fields, _DETAILS) else blank


def _write(shelf: Shelf, owner: Learner, source: Learner, **changes: object) -> None:
    shelf.write(_key(owner, source), _read(shelf, owner, source) | changes)


def _key(owner: Learner, source: Learner) -> str:
    return f"claims/claim-{owner.id}_{source.id}"
