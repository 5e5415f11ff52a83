"""Outputs that wait for a learner's answers, so that they give none away."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

from pawlab.charts.chart import Chart
from pawlab.exercises.question import Marked
from pawlab.notebook.exercises import Exercise, exercise_for
from pawlab.notebook.live_outputs import Output, show_live
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.hosts import run_all
from pawlab.support.number_tables import escaped
from pawlab.support.words import listed


class Reveal:
    def __init__(self, exercises: list[Exercise], show: Callable[[], Any]) -> None:
        self._exercises, self._show = exercises, show
        self._lesson = NOTEBOOK.lesson
        self._stamp = self._lesson.page.stamp
        if not still_to_do(exercises):
            # While the cell runs, so that it has the cell's luck and its errors are shown.
            self._shown  # noqa: B018

    @cached_property
    def _shown(self) -> Callable[[], Output]:
        thing = self._show()
        if hasattr(thing, "_still"):  # A click cannot put a widget in another cell's output.
            still = thing._still()
            return lambda: ({"text/plain": still.text, "text/html": still.image}, None)
        if hasattr(thing, "_output"):  # It goes on following the cards.
            return cast(Callable[[], Output], thing._output)
        if isinstance(thing, str):
            data = {"text/plain": thing, "text/html": f"<p>{escaped(thing)}</p>"}
        else:
            kinds = {"text/html": "_repr_html_", "text/markdown": "_repr_markdown_"}
            rich = {k: getattr(thing, how)() for k, how in kinds.items() if hasattr(thing, how)}
            data = {"text/plain": repr(thing)} | rich
        return lambda: (data, None)

    def _output(self) -> Output:
        if self._lesson.page.stamp != self._stamp:  # It was worked out for another learner.
            title, advice = "This is out of date.", f"Choose {run_all()}."
        elif waiting := still_to_do(self._exercises):
            title = f"This appears after {waiting}."
            advice = "If it is still not here once that is done, run this cell again."
        else:
            return self._shown()
        return MessageBox("plain", title, (advice,))._output()

    def _ipython_display_(self) -> None:
        show_live((self._show.__qualname__, *(one.key for one in self._exercises)), self._output)

    def __repr__(self) -> str:
        return self._output()[0]["text/plain"]


def awaited(after: object) -> list[Exercise]:
    """From a question, its name, or a list of them."""
    return list(map(exercise_for, after if isinstance(after, list | tuple) else [after]))


def still_to_do(exercises: list[Exercise]) -> str:
    """The titles of the cards that are neither kept, right nor shown, for a sentence."""
    return listed(f"“{one.question.title}”" for one in exercises if not is_settled(one))


def is_settled(exercise: Exercise) -> bool:
    if exercise.is_cut:
        return True
    if not isinstance(exercise.question, Marked):
        return bool(exercise.values)
    return exercise.progress.best == "right" or exercise.progress.solution_seen


class _Following(Chart):
    _redraw: Callable[[], Chart]

    def _ipython_display_(self) -> None:
        show_live(("chart", self.title), self._output)

    def _output(self) -> Output:
        now = self._redraw()
        if now.rows != self.rows:
            vars(self).pop("figure", None)
            vars(self).update(vars(now), title=self.title, _redraw=self._redraw)
        return {"text/plain": repr(self), "text/html": self.html()}, None


def following(draw: Callable[[], Chart]) -> Chart:
    """A chart that is drawn again when a card above it is answered."""
    chart = _Following.__new__(_Following)
    vars(chart).update(vars(draw()), _redraw=draw)
    return chart
