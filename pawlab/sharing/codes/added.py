"""The results that a learner has added to the class, as their workbook records them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pawlab.sharing.codes.code_format import CodeError, decode, encode
from pawlab.sharing.codes.entries import Entry
from pawlab.support.arguments import person_name
from pawlab.support.errors import OptionError
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, as_kind, kind_of
from pawlab.workbook.effort import added_codes
from pawlab.workbook.importers.without_history import spare_copies_first
from pawlab.workbook.tries import in_order


class About(NamedTuple):
    """What a pooling card tells the teacher's report. `class_pool` describes each part."""

    title: str = ""
    x_label: str = ""
    x_names: tuple[str, ...] = ()
    estimates: str = ""
    draw_truth: bool = False
    groups: tuple[str, ...] | None = None

    @classmethod
    def read(cls, stored: Mapping[str, object]) -> "About":
        values = (stored[name] for name in cls._fields)
        return cls._make(tuple(it) if isinstance(it, list) else it for it in values)

    def fields(self) -> Fields:
        return {name: [*it] if isinstance(it, tuple) else it for name, it in self._asdict().items()}


class Added(NamedTuple):
    """One learner's place in one pool."""

    codes: tuple[str, ...]
    """The one that counts is last, after those that it replaced."""
    groups: tuple[str, ...] = ()
    """Those that the card's experiment had, if it said."""
    about: About | None = None

    @property
    def entry(self) -> Entry | None:
        return entry_in(self.codes[-1])


def added_in(tries: Iterable[Mapping[str, Fields]]) -> dict[str, Added]:
    """By the key of each pool's card. A result in one try replaces an earlier one in another."""
    found: dict[str, Added] = {}
    for key, fields in in_order([spare_copies_first(one) for one in tries]):
        if kind_of(key) != "share" or not (share := as_kind(kinds.Share, fields))["code"]:
            continue
        codes = list(found.get(share["pool"], Added(())).codes)
        for code in added_codes(share):
            if codes and is_same_result(entry_in(codes[-1]), entry_in(code)):
                codes.pop()
            codes.append(code)
        about = About.read(share["about"]) if "about" in share else None
        found[share["pool"]] = Added(tuple(codes), tuple(share.get("groups", ())), about)
    return found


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
