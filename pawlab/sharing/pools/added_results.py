"""What a notebook or a hand-in file says that its learner added to the class."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pawlab.sharing.codes.added import added_in, signed
from pawlab.support.shapes import fits
from pawlab.workbook.documents import UnusableError
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.records import records_in

_CARD = {"kind": {"pool"}, "pool": str, "name": str, "added": [str]}


class Result(NamedTuple):
    place: tuple[str, str]
    """Its workbook and its pool, which are the same in every copy of the work."""
    number: int
    """2 if it replaced the learner's first, and so on."""
    code: str


def added_results(work: dict[str, Any], file: str) -> list[Result] | None:
    """None for a notebook that does not say, whose codes are those that stand in it."""
    records = list(records_in(work))
    cards = [record for record in records if fits(record, _CARD)]
    results = [
        _result(str(card.get("workbook") or file), card["pool"], card["added"], card["name"])
        for card in cards
        if card["added"]
    ]
    results += [
        _result(hand_in.id or file, pool, list(added.codes), hand_in.name)
        for hand_in in _hand_ins(work, records)
        for pool, added in added_in(hand_in.tries).items()
    ]
    return results if results or cards or "cells" not in work else None


def _result(workbook: str, pool: str, codes: list[str], name: str) -> Result:
    return Result((workbook, pool), len(codes), signed(codes[-1], name))


def _hand_ins(work: dict[str, Any], records: list[dict[str, Any]]) -> Iterator[HandIn]:
    """The file itself, each lesson of a site's download, or a notebook's last output."""
    lessons = work["lessons"] if fits(work, {"lessons": list}) else []
    for whole in (work, *lessons, *(record.get("work") for record in records)):
        with suppress(UnusableError):
            yield HandIn.read(whole)
