"""A learner's code in their workbook: what to store from a notebook's cells, and what to put there.

The notebook's plugin sends its cells, each with the text that it last agreed on with the workbook.
So whichever side has changed is known, and where both have, both texts are kept. Code belongs to
the lesson and to the text that it was typed over, whatever a notebook's name, ids and order may be.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pawlab.notebook.cells.released_cells import as_released
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.shapes import fits
from pawlab.workbook import claims, seat
from pawlab.workbook.documents import Documents, Fields, key_for, tag
from pawlab.workbook.effort import is_withdrawn
from pawlab.workbook.history import History
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import Page

_RANK = range(10**6)
_PLACED = {"notebook": str, "given": str, "is_exact": bool, "after": str, "rank": _RANK}
_NOWHERE = {"notebook": "", "given": "", "is_exact": False, "after": "", "rank": 0}
_CELL = {"id": str, "source": str, "after": str, "rank": _RANK}
_CELL |= dict.fromkeys(("is_moved", "is_followed"), bool)
QUESTION: Fields = dict.fromkeys(("notebook", "learner", "home", "start"), str)
QUESTION |= dict.fromkeys(("is_exact", "is_reset", "is_apart"), bool) | {"cells": [_CELL]}
_LEFT_BEHIND = "You wrote this in a cell that your teacher has changed or taken out:"


class Seen(NamedTuple):
    source: str
    history: History


class Cell(NamedTuple):
    """As it is on the screen. One that is not there is empty."""

    id: str
    source: str = ""
    given: str | None = None
    """None if the learner added it."""
    seen: Seen | None = None
    after: str = ""
    rank: int = 0
    is_moved: bool = False
    is_followed: bool = False
    edition: str = ""
    """A tag of the text that the lesson gave."""
    below: str = ""
    """The edition of the nearest given cell above it."""

    @property
    def came_with_code(self) -> bool:
        return self.given is not None and tag(self.given) != self.edition


def _cells_in(question: Fields) -> Iterator[Cell]:
    below = ""
    for sent in question["cells"]:
        given, seen = sent["given"] if fits(sent, {"given": str}) else None, sent.get("seen", {})
        is_sound = fits(seen, {"source": str, "history": dict})
        is_sound = is_sound and fits(list(seen["history"].values()), [int])
        edition = sent.get("edition", "" if given is None else tag(given))
        yield Cell(
            given=given,
            seen=Seen(seen["source"], History(seen["history"])) if is_sound else None,
            edition=edition,
            below=below,
            **{name: sent[name] for name in _CELL},
        )
        below = edition or below


def exchange(lesson: OpenLesson, question: Fields) -> Fields:
    """Store the edits for the learner whose code is on screen, and say what is to be there now."""
    lesson.catch_up()
    shelf = lesson.page.shelf
    if not shelf.is_lasting:
        return {"state": "off"}
    here = {one.id: one for one in [*seat.recent(shelf), lesson.learner]}
    home, owner = question["home"], question["learner"]
    if home and home not in here:
        return {"state": "off"}
    if owner and owner not in here and not home:
        return {"state": "foreign"}
    # A site keeps a copy for each learner, which never turns to another.
    wanted = claims.owner_of(shelf, here[home]) if home else lesson.learner
    owner = claims.owner_of(shelf, here[owner]) if owner in here else wanted
    # Elsewhere learners share the file, so code that came in it could be anyone's.
    question = as_released(question) if home else question
    cells = list(_cells_in(question))
    code = _Code(lesson, owner, question, cells)
    shown = code.take(question["is_reset"])
    reply: Fields = {"state": "stored", "learner": owner.id, "cells": shown}
    if owner.id != wanted.id:
        code = _Code(lesson, wanted, question, [*cells, *(Cell(one["id"]) for one in shown)])
        shown = code.in_place_of_another()
        reply["next"] = {"learner": wanted.id, "cells": shown}
    if shelf.is_behind:
        return {"state": "unsaved"}
    texts = {cell.id: cell.source for cell in cells} | {one["id"]: one["source"] for one in shown}
    return reply | {"ran": _ran_well(code.page, texts)}


def note_run(page: Page, notebook: str, cell: str, source: str | None) -> None:
    """The text with which a cell has run well, or None if it failed."""
    earlier = (page.read(key := key_for("ran", notebook)) or {}).get("cells", {})
    runs = {id: text for id, text in earlier.items() if id != cell}
    runs |= {} if source is None else {cell: tag(source.strip())}
    if runs != earlier:
        page.write(key, {"cells": runs})


def has_run_well(page: Page, source: str) -> bool:
    return bool(_ran_well(page, {"": source}))


def _ran_well(page: Page, texts: dict[str, str]) -> list[str]:
    """In any edition. An id that this one lacks is another edition's for the same text."""
    runs = [run for fields in page.documents("ran").values() for run in fields["cells"].items()]
    elsewhere = [ran for id, ran in runs if id not in texts]
    tags = ((id, tag(text.strip())) for id, text in texts.items())
    return [id for id, text in tags if (id, text) in runs or text in elsewhere]


class _Code:
    """What one learner has typed in a lesson, as it falls into one notebook's cells."""

    def __init__(
        self, lesson: OpenLesson, learner: Learner, question: Fields, cells: list[Cell]
    ) -> None:
        is_open = learner.id == lesson.learner.id
        self.page = lesson.page if is_open else Page(lesson.page.shelf, learner, lesson.page.lesson)
        self._notebook, self._is_exact = question["notebook"], question["is_exact"]
        self._copy = self._notebook if question["is_apart"] else ""
        # With what has been given back, since that must leave the cells too.
        self._stored: Documents = {
            key: fields if fits(fields, _PLACED) else fields | _NOWHERE
            for key, fields in self.page.stored("cell").items()
            if (fits(fields, _PLACED) and fields.get("copy", "") == self._copy)
            or is_withdrawn(key, fields)
        }
        self._editions = Counter(cell.edition for cell in cells)
        self._ids = {"": question["start"]} | {it.edition: it.id for it in cells if it.edition}
        self._left_behind = dict(self._comments(cells)) if self._is_exact else {}
        added = [it["cell"] for it in self._stored.values() if it["notebook"] and not it["given"]]
        added += [id for id, comment in self._left_behind.items() if comment["source"]]
        first = {cell.id: cell for cell in reversed([*cells, *map(Cell, added)])}
        self._cells = list(reversed(first.values()))
        self._keys = {cell.id: self._key(cell) for cell in self._cells}

    def take(self, is_reset: bool) -> list[Fields]:
        for key in self.page.documents("ran") if is_reset else ():
            self.page.write(key, {"cells": {}})
        shown = []
        for cell in self._cells:
            if self._must_store(cell, is_reset):
                if cell.is_followed:
                    continue
                self._store(cell)
            if self._document(cell):
                shown.append(self._shown(cell))
        return shown

    def in_place_of_another(self) -> list[Fields]:
        return list(map(self._shown, self._cells))

    def _key(self, cell: Cell) -> str:
        """Of the document that it has, or will have."""

        def nearness(key: str) -> tuple[object, ...]:
            fields = self._stored[key]
            is_from_here = fields["notebook"] == self._notebook, fields["cell"] == cell.id
            return bool(fields["notebook"]), is_from_here, History.of(key, fields).latest

        found = (key for key, fields in self._stored.items() if self._is_for(cell, fields))
        return max(found, key=nearness, default=self._new_key(cell))

    def _new_key(self, cell: Cell) -> str:
        """Every edition makes the same one, so that what is typed on two computers is merged."""
        id = "" if self._is_known_by_text(cell) else cell.id
        return key_for("cell", tag((self._copy, cell.edition, id)))

    def _is_known_by_text(self, cell: Cell) -> bool:
        return bool(cell.edition) and self._editions[cell.edition] == 1

    def _is_for(self, cell: Cell, fields: Fields) -> bool:
        """Code that was typed over another text than this cell was given is not for it."""
        if fields["cell"] != cell.id:
            is_by_text = self._is_known_by_text(cell) and not fields.get("has_twin")
            return is_by_text and fields["given"] == cell.edition
        # A copy that had been worked in cannot tell what it was given.
        may_be_alike = not (fields["is_exact"] and self._is_exact)
        return fields["given"] == cell.edition or may_be_alike

    def _comments(self, cells: list[Cell]) -> Iterator[tuple[str, Fields]]:
        """Code whose cell has changed or gone is shown as a comment, in a cell of its own."""
        for key, fields in self._stored.items():
            is_typed = fields["source"] and fields["given"] not in ("", tag(fields["source"]))
            is_left = is_typed and not any(self._is_for(cell, fields) for cell in cells)
            text = textwrap.indent(f"{_LEFT_BEHIND}\n{fields['source']}", "# ") if is_left else ""
            yield f"was-{tag(key)}", fields | {"source": text, "after": fields["cell"], "rank": 1}

    def _must_store(self, cell: Cell, is_reset: bool) -> bool:
        document, agreed = self._document(cell), cell.seen.source if cell.seen else cell.given or ""
        if document is None:
            is_lost = self._keys[cell.id] not in self._stored
            is_own = cell.source != (cell.given or "") or cell.came_with_code
            return is_own and (is_lost or cell.source != agreed)
        if self._text(cell) == cell.source:
            is_placed = (cell.after, cell.rank) == (document["after"], document["rank"])
            return bool(cell.seen and cell.source and cell.is_moved and not is_placed)
        # A workbook that lacks what the cell has seen was restored, or has not caught up.
        is_behind = cell.seen and not self._history(cell).covers(cell.seen.history)
        return bool(is_reset or is_behind or cell.source != agreed)

    def _store(self, cell: Cell) -> None:
        key, earlier = self._keys[cell.id], self._stored.get(self._keys[cell.id])
        is_seen = earlier is None or (
            earlier["source"] in (cell.source, cell.seen and cell.seen.source)
            or earlier["given"] == tag(earlier["source"])
            or bool(cell.seen and cell.seen.history.covers(self._history(cell)))
        )
        fields: Fields = {"cell": cell.id, "notebook": self._notebook}
        if earlier and earlier["notebook"]:
            fields = {name: earlier[name] for name in fields}  # Where it was first typed.
        else:
            key = self._keys[cell.id] = self._new_key(cell)
        fields |= {"source": cell.source, "copy": self._copy, "typed_over": tag(cell.given)}
        fields |= {"given": cell.edition, "is_exact": self._is_exact}
        fields |= {"has_twin": not self._is_known_by_text(cell)}
        fields |= {"after": cell.after, "rank": cell.rank, "below": cell.below}
        self.page.write(key, fields, unseen=not is_seen)
        self._stored[key] = self.page.read(key) or {}

    def _shown(self, cell: Cell) -> Fields:
        shown: Fields = {"id": cell.id, "source": self._text(cell), "after": "", "rank": 0}
        if document := self._document(cell):
            shown |= {name: document[name] for name in ("after", "rank", "notebook")}
            shown["below"] = self._ids.get(str(document.get("below")), "")
            shown["history"] = self._history(cell).seen
        return shown

    def _text(self, cell: Cell) -> str:
        document = self._document(cell)
        is_there = document and not is_withdrawn(self._keys[cell.id], document)
        return str(document["source"]) if document and is_there else cell.given or ""

    def _document(self, cell: Cell) -> Fields | None:
        """A copy that came with code in it keeps that, until the cell is typed in."""
        document = self._stored.get(self._keys[cell.id]) or self._left_behind.get(cell.id)
        has_own_text = cell.came_with_code or (cell.edition and not self._is_exact)
        if document and has_own_text and not cell.seen:
            over = document["given"], document.get("typed_over")
            return document if tag(cell.given) in over or not document["notebook"] else None
        return document

    def _history(self, cell: Cell) -> History:
        return History.of(key := self._keys[cell.id], self._stored.get(key))
