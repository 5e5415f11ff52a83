"""Which of a table's columns hold its names, groups and results."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pawlab.sharing.codes.entries import Trial
from pawlab.sharing.rows.cells import has_a_time, quoted
from pawlab.sharing.rows.forms import RowForm
from pawlab.support.words import listed, tidy

_NAME = re.compile(r"\b(sur|fore)?names?\b|^(learner|student|pupil|player|who)$")
_NO_RESULT = re.compile(
    r"^(#|no|nr|number|row|game|try|players|class|period|year|group|team|table|notes used)$"
    r"|\b(id|age|date|time|timestamp|e-?mail|tally|total|mean|average)\b"
)
_TOTAL = re.compile(r"\btotal\b|\bin all$")
_NUMBERED = re.compile(r"(\D*)\d{1,3}")
_STARTER, _WINNER, _STARTER_WON = "who started", "winner", "starter won"


class Columns(NamedTuple):
    """Each is counted from 0."""

    headings: Sequence[str]
    names: Sequence[int]
    results: Sequence[int]
    group: int | None = None
    are_groups: bool = False
    """Whether each column of results is a group's."""
    starter: int | None = None
    winner: int | None = None
    details: Sequence[int] = ()
    """Those that hold neither names nor results, such as an age."""
    doubt: str = ""
    """Why no column can be taken for the results."""


def is_heading(cells: Sequence[str], form: RowForm, is_first: bool, is_typed: bool) -> bool:
    """Before any row, a spreadsheet's three words are taken for headings in whatever language."""
    words = [_plain(cell) for cell in cells if cell]
    numbers = [cell for cell in cells if form.tokens(cell) and _plain(cell) != "no"]
    is_counting = len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]
    if len(words) < 2 or (numbers and not is_counting) or any(map(has_a_time, cells)):
        return False
    known = [it for it in words if _NAME.search(it) or it in (*_wanted(form), "code", "try")]
    are_groups = len(set(words) & set(form.groups or ())) > 1
    # Further down, "Mia, no name" or "Tom, turns" would upset the rows that follow it.
    is_known = len(known) > (0 if is_first else 1) or words[0] in known
    return is_known or are_groups or (is_first and len(words) > 2 and not (numbers or is_typed))


def columns_of(
    cells: Sequence[str], below: Iterable[Sequence[str]], form: RowForm, code: int | None
) -> Columns:
    """Beside a column of codes, only a column that is headed as the results holds any."""
    headings = list(map(_plain, cells))
    places = {heading: place for place, heading in reversed(list(enumerate(headings)))}
    names = [place for place, it in enumerate(headings) if _NAME.search(it) and place != code]
    by_group = [place for place, it in enumerate(headings) if it in (form.groups or ())]
    if by_group[1:]:
        return Columns(headings, names, by_group, are_groups=True)
    labels = ("group", *(form.groups or ()))
    of_groups = (
        n for n, it in enumerate(headings) if any(f" {one} " in f" {it} " for one in labels)
    )
    group = next(of_groups, None) if form.groups != () else None
    starter, winner = places.get(_STARTER), places.get(_WINNER)
    details = [place for place, heading in enumerate(headings) if _NO_RESULT.search(heading)]
    found = Columns(headings, names, [], group, False, starter, winner, details)
    if form.is_yes_or_no and _STARTER_WON in _wanted(form) and None not in (starter, winner):
        return found
    others = [n for n in range(len(headings)) if n not in (*names, group, starter, winner)]
    if named := _named({place: headings[place] for place in others}, form):
        return found._replace(results=named)
    if code is not None:
        return found._replace(results=[code])
    rows = list(below)
    filled = [
        place
        for place in others
        if place not in details and any(form.tokens(row[place]) for row in rows if row[place:])
    ]
    if filled[:1] == [0] and filled[1:] and _is_numbering(rows):
        filled.pop(0)
    if len(filled) == 1:
        return found._replace(results=filled)
    which = listed((quoted(cells[place]) for place in filled), "or")
    cause = f"The results could be under {which}" if filled else "No column holds results"
    return found._replace(doubt=f"{cause}: change the right heading to “Result”.")


def _named(headings: dict[int, str], form: RowForm) -> list[int]:
    wanted = _wanted(form)
    if exact := [n for n, it in headings.items() if it.removesuffix(" in all") in wanted]:
        return exact
    totals = [place for place, it in headings.items() if _TOTAL.search(it)]
    if form.is_yes_or_no and form.tries > 1 and len(totals) == 1:
        return totals
    stems = {n: match[1] for n, it in headings.items() if (match := _NUMBERED.fullmatch(it))}
    if len(stems) > 1 and len(set(stems.values())) == 1:
        return list(stems)
    near = [
        place
        for place, it in headings.items()
        if any(f" {one} " in f" {it} " for one in wanted) and not _NO_RESULT.search(it)
    ]
    return near if len(near) == 1 else []


def _wanted(form: RowForm) -> list[str]:
    title = form.setting.title if isinstance(form.setting, Trial) else ""
    return list(filter(None, ["result", "results", form.unit, title]))


def _is_numbering(rows: Sequence[Sequence[str]]) -> bool:
    numbers = [row[0].rstrip(".)") for row in rows if row[0][:1].isdecimal()]
    return len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]


def _plain(cell: str) -> str:
    return tidy(cell.replace("_", " ")).strip("?:.*")
