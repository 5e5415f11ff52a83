"""An output that would give an answer away, and so waits for the learner's own."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from pawlab.course.exercises import Exercise
from pawlab.course.live_outputs import Output, show_live
from pawlab.course.message_box import MessageBox
from pawlab.course.question_types import Marked
from pawlab.support.number_tables import escaped
from pawlab.support.words import listed


class Reveal:
    def __init__(self, exercises: list[Exercise], show: Callable[[], Any]) -> None:
        self._exercises, self._show = exercises, show
        if not self._waiting():
            # While the cell runs, so that it has the cell's luck and its errors are shown.
            self._shown  # noqa: B018

    def _waiting(self) -> list[str]:
        return [f"“{one.question.title}”" for one in self._exercises if not _is_done(one)]

    @cached_property
    def _shown(self) -> dict[str, str]:
        thing = self._show()
        if isinstance(thing, str):
            return {"text/plain": thing, "text/html": f"<p>{escaped(thing)}</p>"}
        kinds = {"text/html": "_repr_html_", "text/markdown": "_repr_markdown_"}
        rich = {kind: getattr(thing, how)() for kind, how in kinds.items() if hasattr(thing, how)}
        return {"text/plain": repr(thing)} | rich

    def _output(self) -> Output:
        if not (waiting := self._waiting()):
            return self._shown, None
        advice = "If it is still not here once that is done, run this cell again."
        note = MessageBox("plain", f"This appears after {listed(waiting)}.", (advice,))
        return {"text/plain": repr(note), "text/html": note._html()}, None

    def _ipython_display_(self) -> None:
        show_live((self._show.__qualname__, *(one.key for one in self._exercises)), self._output)

    def __repr__(self) -> str:
        return self._output()[0]["text/plain"]


def _is_done(exercise: Exercise) -> bool:
    if not isinstance(exercise.question, Marked):
        return bool(exercise.values)
    return exercise.progress.best == "right" or exercise.progress.solution_seen
