"""What happens around each cell of a lesson: its luck is set, its errors are explained, and
its code is recorded.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from pawlab.exercises.question import Marked, Question
from pawlab.hosts.ipython import before_each_traceback
from pawlab.notebook.cells.borrowed_code import NOW, RunningCell
from pawlab.notebook.cells.code_channel import CodeChannel
from pawlab.notebook.cells.inputs import names_may_have_changed
from pawlab.notebook.cells.left_overs import note_cell
from pawlab.notebook.cells.luck import CellLuck
from pawlab.notebook.cells.makers import MAKERS
from pawlab.notebook.exercises import Exercise, exercise_for
from pawlab.notebook.live_outputs import update_live_outputs
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.notebook.question_list import part_of
from pawlab.support.error_sentences import plain_sentence
from pawlab.support.error_sentences.names import after_restart
from pawlab.support.error_sentences.silent import silent_slip
from pawlab.support.errors import OptionError
from pawlab.support.notebooks import named_cell, request, shell
from pawlab.workbook.records import answered_in


def watch_cells(luck_of: OpenLesson | None = None) -> None:
    """From now on, in this kernel. With a lesson, its cells' luck starts afresh."""
    luck = CellLuck(luck_of) if luck_of else None
    NOW.cell = RunningCell()  # A cell that starts the lesson says itself whose it is.
    if ipython := shell():
        if not hasattr(ipython, "pawlab_hooks"):
            ipython.pawlab_hooks = _Hooks(ipython)
        ipython.pawlab_hooks.luck = luck or ipython.pawlab_hooks.luck


def explain(error: BaseException, source: str, already_said: str = "") -> None:
    """Show the sentence for an error, if it has one."""
    choices = (getattr(one.question, "options", None) or () for one in _exercises(source))
    options = [key.lower() for keys in choices for key in keys]
    if type(error) is NameError and error.name and "pawlab" not in shell().user_ns:
        sentence = after_restart(error.name)
    else:
        sentence = plain_sentence(error, options)
    if sentence and sentence not in (already_said, *getattr(error, "__notes__", ())):
        MessageBox("near", "Python is stuck.", (sentence,))._show()


def _exercises(source: str) -> Iterator[Exercise]:
    """Those that a cell's code answers."""
    for name, is_quoted in answered_in(source):
        question = name if is_quoted else shell().user_ns.get(name)
        if is_quoted or isinstance(question, Question):
            with contextlib.suppress(OptionError):
                yield exercise_for(question)


def _cell_id(info: Any) -> str:
    """IPython is not told Colab's."""
    return getattr(info, "cell_id", None) or named_cell()


class _Hooks:
    def __init__(self, ipython: Any) -> None:
        self.luck: CellLuck | None = None
        self._source = self._said = ""
        self._records = self._changes = 0
        self._channel = CodeChannel(ipython)
        ipython.events.register("pre_run_cell", self._before)
        ipython.events.register("post_run_cell", self._after)
        before_each_traceback(ipython, lambda error: explain(error, self._source, self._said))

    def _before(self, info: Any) -> None:
        NOTEBOOK.lesson.catch_up()
        self._source, self._records = info.raw_cell, NOTEBOOK.lesson.records_made
        self._changes, self._said = NOTEBOOK.lesson.changes, silent_slip(self._source)
        NOW.cell = RunningCell(self._source if request() and info.store_history else "")
        lesson = NOTEBOOK.lesson
        lesson.take_code(part_of(NOW.cell.notebook_code, lesson.page.lesson), is_from_the_page=True)
        if self._said:
            MessageBox("near", "Python reads this in another way.", (self._said,))._show()
        MAKERS.begin(self._source or "", shell().user_ns)
        if self.luck:
            self.luck.begin(self._source, _cell_id(info))

    def _after(self, result: Any) -> None:
        source, self._source = self._source, ""
        cell, NOW.cell = NOW.cell, RunningCell()
        MAKERS.end()
        if result is None:
            return
        if self.luck:
            self.luck.end(result.info.raw_cell or "", result.success)
        # With a new record, the cell got as far as its check.
        if not result.success and NOTEBOOK.lesson.records_made == self._records:
            for exercise in _exercises(source):
                if isinstance(exercise.question, Marked) and not cell.asks_for_another():
                    exercise.count_failure(source)
        cell.finish(result.success)
        if result.success:
            note_cell(source, shell().user_ns)
        # Only a page names its cells. nbval must find each output as its own cell left it.
        if _cell_id(result.info):
            names_may_have_changed()
            if NOTEBOOK.lesson.changes != self._changes:
                update_live_outputs()
        MAKERS.running = ""
