"""The results that a learner has added to the class, as their workbook records them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pawlab.sharing.codes.code_format import decode, encode
from pawlab.sharing.codes.code_letters import CodeError
from pawlab.sharing.codes.entries import Entry
from pawlab.support.arguments import person_name
from pawlab.support.errors import OptionError
from pawlab.support.shapes import fits
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.effort import added_codes
from pawlab.workbook.tries import in_order


class Added(NamedTuple):
    """One learner's place in one pool."""

    codes: tuple[str, ...]
    """The one that counts is last, after those that it replaced."""
    groups: tuple[str, ...] = ()
    """Those that the card's experiment had, if it said."""

    @property
    def entry(self) -> Entry | None:
        return entry_in(self.codes[-1])


def added_in(tries: Iterable[Mapping[str, Fields]]) -> dict[str, Added]:
    """By the key of each pool's card. A result in one try replaces an earlier one in another."""
    found: dict[str, Added] = {}
    # A copy that release 0.1 kept beside a document has a longer key, and gives way to it.
    ordered = in_order([dict(sorted(one.items(), reverse=True)) for one in tries])
    for fields in (it for key, it in ordered if kind_of(key) == "share" and it["code"]):
        codes = list(found.get(fields["pool"], Added(())).codes)
        for code in added_codes(fields):
            if codes and is_same_result(entry_in(codes[-1]), entry_in(code)):
                codes.pop()
            codes.append(code)
        found[fields["pool"]] = Added(tuple(codes), _texts(fields, "groups"))
    return found


def share_document(pool: str, code: str, groups: Iterable[str], earlier: Fields | None) -> Fields:
    """What to store in place of this try's `earlier` document."""
    replaced = added_codes(earlier) if earlier else []
    return {"pool": pool, "code": code, "replaced": replaced, "groups": list(groups)}


@lru_cache(maxsize=4096)
def entry_in(code: str) -> Entry | None:
    """None for a code that cannot be read."""
    try:
        return decode(code)
    except CodeError:
        return None


def is_same_result(one: Entry | None, other: Entry | None) -> bool:
    """Whatever name each was signed with."""
    return one is not None and other is not None and replace(one, name=other.name) == other


def signed(code: str, name: str) -> str:
    """Under the name that its owner has now. What cannot be signed stays as it is."""
    try:
        return encode(replace(decode(code), name=person_name(name)))
    except (CodeError, OptionError):
        return code


def _texts(fields: Fields, name: str) -> tuple[str, ...]:
    return tuple(fields[name]) if fits(fields, {name: [str]}) else ()
