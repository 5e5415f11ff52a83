"""Run once in the browser's kernel, to give it what pawlab expects of an ordinary one."""

import asyncio
import contextlib
import json
import os
from pathlib import Path

from pawlab.exercises.judging.guarded_calls import is_learners_file, is_watching
from pawlab.hosts.jupyterlite.refusals import refuse_in_sentences
from pawlab.hosts.jupyterlite.runaways import stop_runaways
from pawlab.hosts.jupyterlite.shell import mend_the_shell, send_as_json_would
from pawlab.notebook.cell_hooks import watch_cells
from pawlab.notebook.checklist import checklist
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.notebooks import shell
from pawlab.teacher.site.solved_games import SOLVED, use_solutions
from pawlab.workbook import claims, learners, members
from pawlab.workbook.hand_in_format import ENDING, HandIn
from pawlab.workbook.kinds import Summary
from pawlab.workbook.learners import learner_of
from pawlab.workbook.page import take_in
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import BROWSER, FOLDER, FolderStore

ARRIVALS = "pawlab-arrivals"
_SUMMARY_DELAY = 0.3


class BrowserStore(FolderStore):
    """A folder that kept_folder.js keeps in the browser's database."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.title = "this browser"

    def owner(self) -> str:
        """The same everywhere, so that work which is loaded on another machine opens there."""
        return BROWSER


def prepare(home: str) -> None:
    ipython = shell()
    mend_the_shell(ipython)
    os.chdir(home)
    os.environ["PAWLAB_AUTOSAVES"] = f"{home}/pawlab-autosaves"
    os.environ["PAWLAB_COURSE"] = home
    NOTEBOOK.use_store(BrowserStore(Path(home, FOLDER)))
    take_in_arrivals(Path(home), NOTEBOOK.shelf())
    send_as_json_would(ipython)
    refuse_in_sentences(ipython)
    stop_runaways(ipython, is_learners_file, is_watching)
    use_solutions(SOLVED)
    watch_cells()
    ipython.events.register("post_execute", _Summary().after_a_message)


def take_in_arrivals(home: Path, shelf: Shelf) -> None:
    """The lessons that the front page has loaded, which only Python can merge. It never raises."""
    for path in sorted(home.glob(f"{ARRIVALS}/*{ENDING}"), key=lambda path: path.stat().st_mtime):
        with contextlib.suppress(OSError):
            try:
                _take_in(shelf, HandIn.read(json.loads(path.read_bytes())))
            except (PawlabError, ValueError, RecursionError):
                path.rename(home / f"not-loaded-{path.name}")  # The front page lists it there.
                continue
            if not shelf.is_behind:
                path.unlink()


def _take_in(shelf: Shelf, hand_in: HandIn) -> None:
    """Into the workbook that the front page has found or made for it."""
    if not hand_in.learner:
        raise OptionError("It is not known whose work this is.")
    label = learner_of(hand_in.name, hand_in.class_code, hand_in.learner)
    learner = learners.with_id(shelf, label.id) or label
    if members.is_locked(shelf, claims.owner_of(shelf, learner)):
        raise OptionError("A live class's work opens only with its personal code.")
    take_in(shelf, learner, hand_in.lesson, hand_in.tries)
    claims.pass_on(shelf, learner.save(shelf))


class _Summary:
    """How far the open lesson is, for the front page, which has no Python."""

    def __init__(self) -> None:
        self._seen: object = None

    def after_a_message(self) -> None:
        if self._seen != (now := (NOTEBOOK.lesson, NOTEBOOK.lesson.changes)):
            self._seen = now
            asyncio.get_event_loop().call_later(_SUMMARY_DELAY, self._write)

    def _write(self) -> None:
        lesson = NOTEBOOK.lesson
        if not lesson.page.shelf.is_lasting:
            return
        needed = [line for line in checklist(lesson) if not line.is_optional]
        summary = Summary(done=sum(line.is_done for line in needed), needed=len(needed))
        if not summary.items() <= (lesson.page.read("summary") or {}).items():
            lesson.page.write("summary", summary)
