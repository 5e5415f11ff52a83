"""Run once in the browser's kernel, to give it what pawlab expects of an ordinary one."""

import asyncio
import os
from pathlib import Path

from pawlab.exercises.judging.guarded_calls import is_learners_file, is_watching
from pawlab.hosts.jupyterlite.messages import send_as_json_would
from pawlab.hosts.jupyterlite.refusals import refuse_in_sentences
from pawlab.hosts.jupyterlite.runaways import stop_runaways
from pawlab.hosts.jupyterlite.shell import mend_the_shell
from pawlab.notebook.cell_hooks import watch_cells
from pawlab.notebook.checklist import checklist
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.notebooks import shell
from pawlab.teacher.site.arrivals import take_in_arrivals
from pawlab.teacher.site.solved_games import use_solutions
from pawlab.workbook.stores import BROWSER, FOLDER, FolderStore

_SUMMARY_DELAY = 0.3


class BrowserStore(FolderStore):
    """A folder that kernel.mjs keeps in the browser's database."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.title = "this browser"

    def owner(self) -> str:
        """The same everywhere, so that work which is loaded on another machine opens there."""
        return BROWSER


def prepare(home: str, site_url: str) -> None:
    ipython = shell()
    mend_the_shell(ipython, home)
    os.environ["PAWLAB_AUTOSAVES"] = f"{home}/pawlab-autosaves"
    os.environ["PAWLAB_COURSE"] = home
    NOTEBOOK.use_store(BrowserStore(Path(home, FOLDER)))
    take_in_arrivals(Path(home), NOTEBOOK.shelf())
    send_as_json_would(ipython)
    refuse_in_sentences(ipython)
    stop_runaways(ipython, is_learners_file, is_watching)
    use_solutions(f"{site_url}python/solved")
    watch_cells()
    ipython.events.register("post_execute", _Summary().after_a_message)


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
        summary = {"done": sum(line.is_done for line in needed), "needed": len(needed)}
        if not summary.items() <= (lesson.page.read("summary") or {}).items():
            lesson.page.write("summary", summary)
