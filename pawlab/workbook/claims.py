"""Work passes from one workbook to another only here, when a learner says that it is theirs.

The work is copied. Its own workbook stays as it was, out of sight, so that it can be given back.
"""

import copy
import re
import secrets
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from pawlab.support.shapes import fits
from pawlab.workbook import kinds, learners, members, seat
from pawlab.workbook.documents import Documents, Fields, content, is_sound, kind_of, of_kind
from pawlab.workbook.effort import has_effort, standing
from pawlab.workbook.giving_back import as_new_changes, without
from pawlab.workbook.history import History
from pawlab.workbook.learners import SEEDS, Learner
from pawlab.workbook.page import go_on_with, tries_in
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.tries import latest_try

_KEY = "claims/claim-{owner}_{source}"


class Claim(NamedTuple):
    source: Learner
    state: kinds.ClaimState


def claims_of(shelf: Shelf, learner: Learner) -> list[Claim]:
    """The other work here that is this learner's or may be, the latest first."""
    if not learner.name:
        return []
    owners, states = owners_of(shelf), replies_of(shelf, learner)
    others = (it for it in learners.everyone(shelf) if it.name or it.id in states)
    is_member, found = members.member_of(shelf, learner.id) is not None, []
    for source in dict.fromkeys([*seat.recent(shelf), *others]):
        # A member's class code is the live class's own, and so says nothing of who a guest is.
        like = learner._replace(class_code=source.class_code) if is_member else learner
        is_likely = not source.name or source.is_called_like(like)
        is_free = owners.get(source.id, learner.id) == learner.id and source.id != learner.id
        if (is_likely or source.id in states) and is_free:
            state = states.get(source.id, "offered")
            has_work = state == "theirs" or has_effort(shelf.read_all(source.folder))
            if has_work and not members.member_of(shelf, source.id):
                found.append(Claim(source, state))
    return found


def replies_of(shelf: Shelf, learner: Learner) -> dict[str, kinds.ClaimState]:
    return {it["source"]: it["state"] for it in _all(shelf) if it["owner"] == learner.id}


def sources_of(shelf: Shelf, learner: Learner) -> set[str]:
    """The ids whose work this learner has said is theirs."""
    owners = owners_of(shelf)
    return {id for id in owners if _last_owner(owners, id) == learner.id}


def owner_of(shelf: Shelf, learner: Learner) -> Learner:
    """Whoever has said that this work is theirs, or else its own learner."""
    id = _last_owner(owners_of(shelf), learner.id)
    return learners.with_id(shelf, id) or learner


def offer(shelf: Shelf, owner: Learner, source: Learner) -> None:
    if (claim := _read(shelf, owner.id, source.id))["state"] != "theirs":
        _write(shelf, claim | {"state": "offered"})


def take(shelf: Shelf, owner: Learner, source: Learner) -> None:
    """It can be done again, for whatever has been added to the source since."""
    claim = _read(shelf, owner.id, source.id)
    copied = {one["to"]: one for one in claim["copied"]}
    for lesson in sorted({key.partition("/")[0] for key in shelf.read_all(source.folder)}):
        theirs, own = (f"{one.folder}/{lesson}" for one in (source, owner))
        copies, latest = _copies(shelf, theirs, own, copied.values())
        for key, target, _ in copies:
            copied.setdefault(target, {"from": key, "to": target, "before": shelf.read(target)})
        # First, so that nothing is ever copied that cannot be given back.
        _write(shelf, claim | {"state": "theirs", "copied": list(copied.values())})
        for _, target, fields in copies:
            if kind_of(target) == "start":
                shelf.change(target, content(fields) | owner.label, is_act=True)
            else:
                shelf.merge(target, as_new_changes(target, fields, claim["round"]))
        if copies and len(tries := tries_in(shelf, own)) > 1:
            go_on_with(shelf, own, tries, latest, is_settled=True)


def pass_on(shelf: Shelf, source: Learner) -> None:
    """Whatever has been added to a workbook goes to whoever has said that it is theirs."""
    owners = owners_of(shelf)
    while owner := learners.with_id(shelf, owners.pop(source.id, "")):
        take(shelf, owner, source)
        source = owner


def decline(shelf: Shelf, owner: Learner, source: Learner) -> None:
    """If the work was taken, it is given back. What the owner has done since stays."""
    claim = _read(shelf, owner.id, source.id)
    ids = replies_of(shelf, owner).keys() - {source.id}
    others = copy.deepcopy([_read(shelf, owner.id, id) for id in sorted(ids)])
    for one in sorted(claim["copied"], key=lambda one: kind_of(one["to"]) == "start"):
        target, given, before = one["to"], shelf.read(one["from"]), _before(one)
        if given is None:
            continue
        if kind_of(target) == "start":
            _give_deal_back(shelf, owner, target, given["seed"], before)
        for place in [] if kind_of(target) == "start" else _places(shelf, target):
            if now := shelf.read(place):
                shelf.write(place, without(place, now, given, before, shelf.pen(place)))
        # A later claim must not put this work back when it is undone in its turn.
        for later in (it for other in others for it in other["copied"] if it["to"] == target):
            if (found := _before(later)) and kind_of(target) != "start":
                later["before"] = without(target, found, given, before, shelf.pen(one["from"]))
            elif found and found["seed"] == given["seed"]:
                later["before"] = before
    for other in (other for other in others if other["copied"] and claim["copied"]):
        _write(shelf, other)
    again = claim["round"] + bool(claim["copied"])
    _write(shelf, claim | {"state": "declined", "copied": [], "round": again})


def _copies(
    shelf: Shelf, theirs: str, own: str, earlier: Iterable[kinds.Copied]
) -> tuple[list[tuple[str, str, Fields]], int]:
    """Of one lesson: each document's key, its new key and its fields, and the try to go on with."""
    arriving, tries = tries_in(shelf, theirs), tries_in(shelf, own)
    latest = latest_try(arriving)
    is_blank = len(tries) < 2 and not any(map(has_effort, tries.values()))
    # The two latest tries become one, and the source's others are added behind the owner's.
    spare = count(max(tries, default=0) + 1)
    placed = {one["from"].rpartition("/")[0]: one["to"].split("/")[2] for one in earlier}
    numbers = {}
    for number in arriving:
        if known := re.fullmatch(r"try-(\d+)", placed.get(f"{theirs}/try-{number}", "")):
            numbers[number] = int(known[1])
        else:
            usual = latest_try(tries) if number == latest else next(spare)
            numbers[number] = number if is_blank else usual
    copies = []
    for number, place in numbers.items() if any(map(has_effort, arriving.values())) else ():
        for key, fields in _fitted(standing(arriving[number]), tries.get(place, {})).items():
            # A higher number alone would make it the latest.
            times = {"begun": 0} if key == "start" and not is_blank else {}
            source, target = f"{theirs}/try-{number}/{key}", f"{own}/try-{place}/{key}"
            copies.append((source, target, times | fields))
    return copies, numbers.get(latest, 1)


def _fitted(arriving: Documents, own: Documents) -> Documents:
    """A try that the owner has worked in keeps its own deal and luck."""
    stays = ("summary", "asks", *(("start", "luck", "place") if has_effort(own) else ()))
    return {key: fields for key, fields in arriving.items() if key not in stays or key not in own}


def _places(shelf: Shelf, target: str) -> list[str]:
    """Starting a lesson again carries its code into the next try."""
    lesson, _, name = target.rsplit("/", 2)
    keys = shelf.stored_keys(lesson) if kind_of(name) == "cell" else [target]
    return [key for key in keys if key.endswith(f"/{name}")]


def _before(copied: kinds.Copied) -> Fields | None:
    return before if is_sound(copied["to"], before := copied.get("before")) else None


def _give_deal_back(
    shelf: Shelf, owner: Learner, key: str, seed: int, before: Fields | None
) -> None:
    """It stays if the owner has played in it since, and in no deal of their own."""
    if (now := shelf.read(key)) is None:
        return
    rivals, start = History.of(key, now).rivals, content(now)
    is_played = has_effort(shelf.read_all(key.rpartition("/")[0]))
    if now["seed"] == seed:
        own = before or {"id": secrets.token_hex(8), "seed": owner.seed(now["lesson"])}
        seeds = [rival.value for rival in rivals if fits(rival.value, range(SEEDS))]
        start |= {"id": own["id"], "seed": next(iter(seeds), seed if is_played else own["seed"])}
    # A try that only the other workbook had must not hide the owner's latest.
    if not (before or is_played or key.endswith("/try-1/start")):
        start["is_withdrawn"] = True
    shelf.change(key, start, is_act=True)
    shelf.set_rivals(key, [], [rival.id for rival in rivals if rival.value == seed])


def _all(shelf: Shelf) -> Iterable[kinds.Claim]:
    return of_kind(kinds.Claim, shelf.read_all("claims")).values()


def owners_of(shelf: Shelf) -> dict[str, str]:
    """For each workbook that has been taken, who took it."""
    return {it["source"]: it["owner"] for it in _all(shelf) if it["state"] == "theirs"}


def _last_owner(owners: dict[str, str], id: str) -> str:
    for _ in owners:
        id = owners.get(id, id)
    return id


def _read(shelf: Shelf, owner: str, source: str) -> kinds.Claim:
    """A site's front page writes offers too, which have no details."""
    blank = kinds.Claim(owner=owner, source=source, state="offered", round=0, copied=[])
    return blank | (shelf.read_as(kinds.Claim, _KEY.format_map(blank)) or blank)


def _write(shelf: Shelf, claim: kinds.Claim) -> None:
    shelf.write(_KEY.format_map(claim), claim)
