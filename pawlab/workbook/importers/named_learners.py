"""Giving ids to the learners of release 0.1, which knew them by their names.

Each folder was made from a name, and that folder's name becomes the id, so no work moves.
"""

from typing import Any

from pawlab.support.shapes import fits
from pawlab.workbook import claims, kinds, learners, members, seat
from pawlab.workbook.documents import Fields, as_kind, file_name, kind_of, shape_of, tag
from pawlab.workbook.learners import Learner, unspaced
from pawlab.workbook.members import Member
from pawlab.workbook.shelf import Shelf


def import_learners(shelf: Shelf) -> None:
    """It can be run again, and after a site's front page has done some of it."""
    listed = shelf.read(list_key := shelf.own_key("learners"))
    order = [one.id for it in (listed or {}).get("learners", ()) if (one := _learner(shelf, it))]
    nameless = f"no_name_{shelf.store.owner()}"
    if shelf.stored_keys(nameless) and not learners.with_id(shelf, nameless):
        order.append(Learner(id=nameless).save(shelf).id)
    done = [list_key] * bool(listed)
    for key, fields in shelf.read_all(members.FOLDER).items():
        if kind_of(key) == "member" and "id" not in fields:
            done += _import_member(shelf, key.removeprefix("member-"), fields)
    if order:
        seat.arrange(shelf, seat.ids(shelf) + order)
    for key in [] if shelf.is_behind else done:
        shelf.remove(key)


def folder_of(label: Learner) -> str:
    who = unspaced(label.name), unspaced(label.class_code)
    return f"{file_name(who[0]).partition('-')[0] or 'learner'}-{tag(who)}"


def _learner(shelf: Shelf, fields: Any) -> Learner | None:
    label = learners.labelled(fields, "") if fits(fields, shape_of(kinds.Label)) else None
    if label is None or not label.name or not kinds.LEARNER_ID.fullmatch(id := folder_of(label)):
        return None
    return learners.with_id(shelf, id) or label._replace(id=id).save(shelf)


def _import_member(shelf: Shelf, old_id: str, fields: Fields) -> list[str]:
    """Returns the keys that are no longer needed."""
    if (learner := _learner(shelf, fields)) is None:
        return []
    earlier = _learner(shelf, fields.get("earlier", {}))
    stored = Member.of(learner.id, as_kind(kinds.Member, fields))
    member = members.member_of(shelf, learner.id) or stored
    member._replace(in_code=earlier.id if earlier else "").save(shelf)
    synced = shelf.read_all(f"synced/{old_id}")
    for key, document in synced.items():
        shelf.write(f"synced/{learner.id}/{key}", document)
    if earlier and fields.get("is_bringing"):
        claims.offer(shelf, learner, earlier)
    return [f"{members.FOLDER}/member-{old_id}", *(f"synced/{old_id}/{key}" for key in synced)]
