"""Luck that comes back: after Run All, each cell draws what it drew when it last ran."""

import random
import re
from typing import Any

from pawlab.course.outline import makes_a_question, mentions_in
from pawlab.games.core.randomness import draw_fresh_seeds_from
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.step_view import runs_by_itself
from pawlab.workbook import kinds
from pawlab.workbook.documents import tag
from pawlab.workbook.records import answered_in

_MOST_CELLS = 500
_SEEDS_FOR_ITSELF = re.compile(r"(?<![\w.])random\.seed\(")


class CellLuck:
    """Seeds `random` before each cell. Only running a cell once more gives it new luck.

    A cell that makes a question keeps its luck even then, and so its numbers. So does one that
    runs by itself.
    """

    def __init__(self, lesson: OpenLesson) -> None:
        self._lesson = lesson
        self._have_drawn: set[str] = set()
        self._twins: dict[str, list[object]] = {}
        self._running: tuple[str, int, object] | None = None
        self._is_wanted = True
        self._began_with: dict[str | None, tuple[Any, ...]] = {}
        """Where an author's own seed had got to, as each cell last began."""
        self._seed("start", 0)

    def begin(self, source: str, cell_id: str | None) -> None:
        if self._is_wanted:
            is_steady = makes_a_question(source)
            # One that takes the answer too is typed in, and goes by the names of its questions.
            names = [it.name for it in mentions_in((source,))] if is_steady else []
            if any(names) and answered_in(source):
                cell = tag(names)
            else:
                cell = self._tag(source, cell_id or "steady" * is_steady)
            is_anew = cell in self._have_drawn and not (is_steady or runs_by_itself())
            run = self._runs().get(cell, 0) + is_anew
            self._seed(cell, run)
            self._running = cell, run, random.getstate()
            draw_fresh_seeds_from(random.randrange)
        elif runs_by_itself() and cell_id in self._began_with:
            random.setstate(self._began_with[cell_id])
        else:
            self._began_with[cell_id] = random.getstate()

    def end(self, source: str, succeeded: bool) -> None:
        draw_fresh_seeds_from(None)
        # An author who seeds `random` expects the cells below to go on from there.
        self._is_wanted &= not _SEEDS_FOR_ITSELF.search(source)
        running, self._running = self._running, None
        if running and succeeded and random.getstate() != running[2]:
            cell, run, _ = running
            self._have_drawn.add(cell)
            if run != (runs := self._runs()).pop(cell, 0):
                cells = [kinds.Run(cell=c, run=r) for c, r in (runs | {cell: run}).items()]
                self._lesson.page.write("luck", kinds.Luck(cells=cells[-_MOST_CELLS:]))

    def _tag(self, source: str, cell_id: str | None) -> str:
        """By its code, and its place among cells with that code. With no id, each run is a twin."""
        code = "".join(re.sub(r"#.*", "", source).split())
        twins, identity = self._twins.setdefault(code, []), cell_id or object()
        if identity not in twins:
            twins.append(identity)
        return tag((code, twins.index(identity)))

    def _seed(self, cell: str, run: int) -> None:
        random.seed(f"{self._lesson.page.seed} {cell} {run}")

    def _runs(self) -> dict[str, int]:
        fields = self._lesson.page.read_as(kinds.Luck, "luck") or {"cells": []}
        return {one["cell"]: one["run"] for one in fields["cells"]}
