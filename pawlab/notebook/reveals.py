"""Outputs that wait for a learner's answers, so that they give none away."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

from pawlab.exercises.question import Marked
from pawlab.notebook.exercises import Exercise, exercise_for
from pawlab.notebook.live_outputs import Output
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.hosts import to_catch_up
from pawlab.support.number_tables import escaped
from pawlab.support.words import Named, listed


class Reveal(Named):
    """Something that shows once some cards are settled. Make one with `reveal`."""

    _noun = "an output that waits"

    def __init__(
        self, exercises: list[Exercise], show: Callable[[], Any], thing: object = None
    ) -> None:
        """`thing` is what `show` will give, if that is known already."""
        self._exercises, self._show = exercises, show
        self._lesson = NOTEBOOK.lesson
        self._stamp = self._lesson.page.stamp
        if self._is_open:
            # While the cell runs, so that it has the cell's luck and its errors are shown.
            thing = self._thing
        self._follows: tuple[object, ...] = getattr(thing, "_follows", ())

    @property
    def _is_open(self) -> bool:
        return self._lesson.page.stamp == self._stamp and not still_to_do(self._exercises)

    @cached_property
    def _thing(self) -> Any:
        return self._show()

    @cached_property
    def _shown(self) -> Callable[[], Output]:
        thing = self._thing
        if hasattr(thing, "_still"):  # For wherever the widget itself cannot go.
            return lambda: (
                dict(zip(("text/plain", "text/html"), thing._still(), strict=True)),
                None,
            )
        if hasattr(thing, "_output"):  # It goes on following the cards.
            return cast(Callable[[], Output], thing._output)
        if isinstance(thing, str):
            html = "".join(f"<p>{escaped(line)}</p>" for line in thing.splitlines())
            data = {"text/plain": thing, "text/html": html}
        else:
            kinds = {"text/html": "_repr_html_", "text/markdown": "_repr_markdown_"}
            rich = {k: getattr(thing, how)() for k, how in kinds.items() if hasattr(thing, how)}
            data = {"text/plain": repr(thing)} | rich
        return lambda: (data, None)

    def _output(self) -> Output:
        if self._lesson.page.stamp != self._stamp:  # It was worked out for another learner.
            return MessageBox("plain", "This is out of date.", (to_catch_up(),))._output()
        if waiting := still_to_do(self._exercises):
            return MessageBox("plain", f"This appears after {waiting}.", ())._output()
        return self._shown()

    def _repr_html_(self) -> str | None:
        return self._output()[0].get("text/html")

    def __repr__(self) -> str:
        return self._output()[0]["text/plain"]


def awaited(after: object) -> list[Exercise]:
    """From a question, its name, or a list of them."""
    return list(map(exercise_for, after if isinstance(after, list | tuple) else [after]))


def still_to_do(exercises: list[Exercise]) -> str:
    """For a sentence."""
    return listed(open_titles(exercises))


def open_titles(exercises: list[Exercise]) -> tuple[str, ...]:
    """Of the cards that are neither kept, right nor shown, in quotes."""
    return tuple(f"“{one.question.title}”" for one in exercises if not is_settled(one))


def is_settled(exercise: Exercise) -> bool:
    if exercise.is_cut:
        return True
    if not isinstance(exercise.question, Marked):
        return bool(exercise.values)
    return exercise.progress.best == "right" or exercise.progress.solution_seen
