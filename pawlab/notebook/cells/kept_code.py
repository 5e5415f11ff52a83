"""A learner's code in their workbook: what to store from a notebook's cells, and what to put there.

The notebook's plugin sends its cells, each with the text that it last agreed on with the workbook.
So whichever side has changed is known, and where both have, both texts are kept.
"""

from typing import NamedTuple

from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.shapes import fits
from pawlab.workbook import claims, seat
from pawlab.workbook.documents import Documents, Fields, key_for, tag
from pawlab.workbook.effort import is_withdrawn
from pawlab.workbook.history import History
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import Page

_RANK = range(10**6)
_PLACED = {"given": str, "is_exact": bool, "after": str, "rank": _RANK}
_NOWHERE = {"given": "", "is_exact": True, "after": "", "rank": 0}
_CELL = {"id": str, "source": str, "after": str, "rank": _RANK}
_CELL |= dict.fromkeys(("is_moved", "is_followed"), bool)
QUESTION = dict.fromkeys(("notebook", "learner", "home"), str) | {
    "is_exact": bool,
    "is_reset": bool,
    "cells": [_CELL],
}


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

    @property
    def edition(self) -> str:
        return "" if self.given is None else tag(self.given)

    @classmethod
    def of(cls, sent: Fields) -> "Cell":
        given, seen = sent.get("given"), sent.get("seen", {})
        is_sound = fits(seen, {"source": str, "history": dict})
        is_sound = is_sound and fits(list(seen["history"].values()), [int])
        return cls(
            given=given if isinstance(given, str) else None,
            seen=Seen(seen["source"], History(seen["history"])) if is_sound else None,
            **{name: sent[name] for name in _CELL},
        )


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
    cells = list(map(Cell.of, question["cells"]))
    code = _Code(lesson, owner, question)
    shown = code.take(cells, question["is_reset"])
    reply: Fields = {"state": "stored", "learner": owner.id, "cells": shown}
    if owner.id != wanted.id:
        code = _Code(lesson, wanted, question)
        shown = code.in_place_of([*cells, *(Cell(one["id"]) for one in shown)])
        reply["next"] = {"learner": wanted.id, "cells": shown}
    if shelf.is_behind:
        return {"state": "unsaved"}
    texts = {cell.id: cell.source for cell in cells} | {one["id"]: one["source"] for one in shown}
    ran = _runs(code.page, question["notebook"])
    return reply | {"ran": [id for id, text in texts.items() if ran.get(id) == tag(text.strip())]}


def note_run(page: Page, notebook: str, cell: str, source: str | None) -> None:
    """The text with which a cell has run well, or None if it failed."""
    earlier = _runs(page, notebook)
    runs = {id: text for id, text in earlier.items() if id != cell}
    runs |= {} if source is None else {cell: tag(source.strip())}
    if runs != earlier:
        page.write(key_for("ran", notebook), {"cells": runs})


def _runs(page: Page, notebook: str) -> Fields:
    return dict((page.read(key_for("ran", notebook)) or {}).get("cells", {}))


class _Code:
    """What one learner has typed in one notebook."""

    def __init__(self, lesson: OpenLesson, learner: Learner, question: Fields) -> None:
        is_open = learner.id == lesson.learner.id
        self.page = lesson.page if is_open else Page(lesson.page.shelf, learner, lesson.page.lesson)
        self._notebook, self._is_exact = question["notebook"], question["is_exact"]
        # With what has been given back, since that must leave the cells too.
        self._stored: Documents = {
            fields["cell"]: fields if fits(fields, _PLACED) else fields | _NOWHERE
            for key, fields in self.page.stored("cell").items()
            if key == self._key(fields["cell"])
        }

    def take(self, cells: list[Cell], is_reset: bool) -> list[Fields]:
        if is_reset and _runs(self.page, self._notebook):
            self.page.write(key_for("ran", self._notebook), {"cells": {}})
        shown = []
        for cell in self._with_the_stored(cells):
            if self._must_store(cell, is_reset):
                if cell.is_followed:
                    continue
                self._store(cell)
            if self._document(cell):
                shown.append(self._shown(cell))
        return shown

    def in_place_of(self, cells: list[Cell]) -> list[Fields]:
        """For every cell that another learner has, and for this one's own."""
        first = {cell.id: cell for cell in reversed(cells)}
        return list(map(self._shown, self._with_the_stored(list(first.values()))))

    def _with_the_stored(self, cells: list[Cell]) -> list[Cell]:
        sent = {cell.id for cell in cells}
        return cells + [Cell(id) for id in self._stored if id not in sent]

    def _must_store(self, cell: Cell, is_reset: bool) -> bool:
        document, agreed = self._document(cell), cell.seen.source if cell.seen else cell.given or ""
        if document is None:
            # One that is another edition's stays, until this edition's cell is typed in.
            is_lost = cell.id not in self._stored
            is_own = cell.source != (cell.given or "")
            return is_own and (is_lost or cell.source != agreed)
        if self._text(cell) == cell.source:
            is_placed = (cell.after, cell.rank) == (document["after"], document["rank"])
            return bool(cell.seen and cell.source and cell.is_moved and not is_placed)
        # A workbook that lacks what the cell has seen was restored, or has not caught up.
        is_behind = cell.seen and not self._history(cell).covers(cell.seen.history)
        return bool(is_reset or is_behind or cell.source != agreed)

    def _store(self, cell: Cell) -> None:
        key, earlier = self._key(cell.id), self._stored.get(cell.id)
        is_seen = earlier is None or (
            earlier["source"] in (cell.source, cell.seen and cell.seen.source)
            or earlier["given"] == tag(earlier["source"])
            or bool(cell.seen and cell.seen.history.covers(self._history(cell)))
        )
        fields: Fields = {"cell": cell.id, "source": cell.source, "notebook": self._notebook}
        fields |= {"given": cell.edition, "is_exact": self._is_exact}
        self.page.write(key, fields | {"after": cell.after, "rank": cell.rank}, unseen=not is_seen)
        self._stored[cell.id] = self.page.read(key) or {}

    def _shown(self, cell: Cell) -> Fields:
        shown: Fields = {"id": cell.id, "source": self._text(cell), "after": "", "rank": 0}
        if document := self._document(cell):
            shown |= {name: document[name] for name in ("after", "rank")}
            shown["history"] = self._history(cell).seen
        return shown

    def _text(self, cell: Cell) -> str:
        document = self._document(cell)
        is_there = document and not is_withdrawn(self._key(cell.id), document)
        return str(document["source"]) if document and is_there else cell.given or ""

    def _document(self, cell: Cell) -> Fields | None:
        """Code that was typed over another text than this notebook was given is not for it."""
        document = self._stored.get(cell.id)
        if not document or is_withdrawn(self._key(cell.id), document):
            return document
        # A copy that had been worked in cannot tell what it was given, and has text of its own.
        may_be_alike = not document["is_exact"] if self._is_exact else cell.seen
        is_given = cell.edition and document["given"]
        return (
            document if document["given"] == cell.edition or (is_given and may_be_alike) else None
        )

    def _history(self, cell: Cell) -> History:
        return History.of(self._key(cell.id), self._stored.get(cell.id))

    def _key(self, id: str) -> str:
        return key_for("cell", tag((self._notebook, id)))
