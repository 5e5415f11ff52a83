"""One line as a row: by its table's columns, or else by its own shape."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pawlab.sharing.codes.code_format import MAX_GROUP_LENGTH
from pawlab.sharing.codes.entries import TypedEntry
from pawlab.sharing.rows.cells import Token, cells_of, delimiter_of, has_a_time
from pawlab.sharing.rows.columns import Columns
from pawlab.sharing.rows.forms import RowError, RowForm
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.words import printable, tidy

Shape = Literal["cells", "loose", "spaces", "bare"]
"""Of "Mia, 14"; "Mia: 14" or "ok, 14"; "Mia 14"; and "14". Chat often has any but the first."""

_SUMMARY = re.compile(r"(class )?(totals?|sum|mean|average|median|count)( \w+s)?")
_TITLE = re.compile(r"period|room|lesson|page|year|class|week|date|grade")
_COLON = re.compile(r"([^:=]*[^\s:=])\s*(?:[:=]| [-–—] )\s*(.+)")
_BRACKETS = re.compile(r"([^(]*[^( ]) ?\(([^(]+)\)")
_MOST_WORDS = 5

NO_RESULT = "has no result that can be read"


class Row(NamedTuple):
    shape: Shape
    entries: Sequence[TypedEntry] = ()
    fault: str = ""


def by_columns(cells: list[str], columns: Columns, form: RowForm, group: str) -> Row | None:
    """None for a row that is nobody's, such as a total."""

    def cell(place: int | None) -> str:
        return cells[place] if place is not None and place < len(cells) else ""

    taken = (*columns.results, columns.group, columns.starter, columns.winner)
    taken += tuple(columns.details)
    words = (it for n, it in enumerate(cells) if n not in taken and _is_a_name(it))
    name = " ".join(filter(None, map(cell, columns.names))) or next(words, "")
    starter, winner = tidy(cell(columns.starter)), tidy(cell(columns.winner))
    filled = {place: form.tokens(cell(place)) for place in columns.results if cell(place)}
    if not columns.results and starter and winner:
        filled = {0: [starter == winner]}
    # "absent" in one of several columns takes nothing from the others.
    filled = {n: it for n, it in filled.items() if it or re.search(r"\d", cell(n))}
    if _is_a_summary(name):
        return None
    if not filled or not all(filled.values()):
        return Row("cells", fault=NO_RESULT) if name or filled else None
    if columns.are_groups:
        each = [(columns.headings[place], tokens) for place, tokens in filled.items()]
        return _row("cells", form, name, each)
    place = form.winner_in(winner)
    if place is None and starter and winner and form.players == 2:
        place = int(starter != winner)
    group = _group(cell(columns.group), form) if cell(columns.group) else group
    return _row(
        "cells", form, name, [(group, [it for one in filled.values() for it in one])], place
    )


def by_shape(line: str, form: RowForm, group: str) -> Row | None:
    """None for a line that does not look like a row. `group` is that of the rows above."""
    cells = list(filter(None, cells_of(line, delimiter_of(line))))
    if "\t" in line.strip() and form.is_one_each and sum(map(str.isdecimal, cells[-2:])) > 1:
        # One of them may be an age or an id.
        return Row("cells", fault="has several columns of numbers: paste their headings too")
    if row := _named_first(cells[:], form, group):
        return row
    is_an_attempt = cells[1:] and re.search(r"\d", line) and not has_a_time(line)
    if is_an_attempt and any(map(_is_a_name, cells)) and not any(map(_is_a_summary, cells)):
        return Row("spaces", fault="is not a name and then a result")
    return None


def _named_first(cells: list[str], form: RowForm, group: str) -> Row | None:
    winner = None
    for cell in cells[:]:
        if cells[1:] and (label := form.group_in(cell)):
            group = label
        elif cells[1:] and (place := form.winner_in(cell)) is not None:
            winner = place
        else:
            continue
        cells.remove(cell)
    if form.groups is None and cells[1:] and form.tokens(cells[-2]) and _is_a_name(cells[-1]):
        group = group if form.tokens(cells[-1]) else _group(cells.pop(), form)
    tokens: list[Token] = []
    while cells and (more := form.tokens(cells[-1])):
        tokens[:0] = more
        cells.pop()
    if not cells:
        return _row("bare", form, "", [(group, tokens)], winner) if tokens else None
    if cells[1:] and cells[0].isdecimal():
        cells.pop(0)  # The row's number, or the learner's.
    if cells[1:] and has_a_time(cells[0]):
        cells.pop(0)  # A form's first column.
    name, shape, more, label = _parted(" ".join(cells), form, bool(tokens))
    if (match := _BRACKETS.fullmatch(name)) and form.group_in(match[2]):
        name, label = match[1], form.group_in(match[2])
    if more and tidy(name) in (form.groups or ()):
        return _row(shape, form, "", [(tidy(name), [*more, *tokens])], winner)
    if not (tokens or more) or not _is_a_name(name) or _is_a_summary(name):
        return None
    if any(map(form.tokens, cells[1:])):
        return Row(shape, fault="has words between its results: give each learner a row")
    if shape == "cells" and tokens[1:] and re.search(r" \d+$", name):
        return Row(shape, fault="has a number in its name: put a comma straight after the name")
    shape = "loose" if shape == "cells" and name[0].islower() else shape
    return _row(shape, form, name, [(label or group, [*more, *tokens])], winner)


def _parted(text: str, form: RowForm, has_more: bool) -> tuple[str, Shape, list[Token], str]:
    """A name, and any results and group that follow it in the same cell."""
    labels = sorted(form.groups or (), key=len, reverse=True)
    ends = ((it, end) for it in labels for end in (f" {it}", f" ({it})"))
    label, end = next(((it, end) for it, end in ends if text.lower().endswith(end)), ("", ""))
    text = text[: len(text) - len(end)]
    if (match := _COLON.fullmatch(text)) and (tokens := form.tokens(match[2])):
        return match[1], "loose", tokens, label
    words = text.split()
    for count in range(1, 0 if has_more else min(len(words), _MOST_WORDS + 1)):
        if tokens := form.tokens(" ".join(words[count:])):
            return " ".join(words[:count]), "spaces", tokens, label
    return text.removesuffix(":"), "cells", [], label


def _row(
    shape: Shape,
    form: RowForm,
    name: str,
    groups: list[tuple[str, list[Token]]],
    winner: int | None = None,
) -> Row:
    name = printable(name[:MAX_NAME_LENGTH])
    try:
        return Row(shape, [it for one in groups for it in form.entries(name, *one, winner)])
    except RowError as error:
        return Row(shape, fault=str(error))


def _group(cell: str, form: RowForm) -> str:
    return printable(tidy(cell)[:MAX_GROUP_LENGTH]) if form.groups is None else form.group_in(cell)


def _is_a_name(text: str) -> bool:
    """A sentence is none: "Ana de la Cruz" has capitals at both ends, and "see you at" has not."""
    words = text.split()
    if not re.search(r"[^\W\d]", text) or re.search(r"[?!=:]|[,;]\s*\d", text) or has_a_time(text):
        return False
    has_capitals = not (words[0][0].islower() or words[-1][0].islower())
    return len(words) <= (_MOST_WORDS if has_capitals else 2)


def _is_a_summary(name: str) -> bool:
    words = tidy(name).removesuffix(":")
    return bool(_SUMMARY.fullmatch(words) or _TITLE.fullmatch(words))
