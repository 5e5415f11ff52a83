"""Run once in the browser's kernel, to give it what pawlab expects of an ordinary one."""

import asyncio
import os
from pathlib import Path

from pawlab.notebook.cell_hooks import watch_cells
from pawlab.notebook.checklist import checklist
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.notebooks import shell
from pawlab.teacher.site.arrivals import take_in_arrivals
from pawlab.teacher.site.messages import send_as_json_would
from pawlab.teacher.site.refusals import refuse_in_sentences
from pawlab.teacher.site.runaways import stop_runaways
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
    # JupyterLite's shell is not told which message it answers, though its kernel is.
    type(ipython).parent_header = property(lambda self: getattr(self.kernel, "_parent_header", {}))
    ipython.Completer.use_jedi = False
    os.environ["PAWLAB_AUTOSAVES"] = f"{home}/pawlab-autosaves"
    NOTEBOOK.use_store(BrowserStore(Path(home, FOLDER)))
    take_in_arrivals(Path(home), NOTEBOOK.shelf())
    send_as_json_would(ipython)
    refuse_in_sentences(ipython)
    stop_runaways(ipython)
    use_solutions(f"{site_url}python/solved")
    watch_cells()
    ipython.events.register("post_execute", _Summary().after_a_message)

    def go_home() -> None:
        """JupyterLite has moved to a folder of its own, which lasts only with a service worker."""
        ipython.events.unregister("pre_execute", go_home)
        os.chdir(home)

    ipython.events.register("pre_execute", go_home)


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
