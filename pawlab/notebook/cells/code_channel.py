"""Answers the page that keeps a learner's code, and tells it when there is more to ask."""

from typing import Any

from pawlab.notebook.cells.kept_code import QUESTION, exchange
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.notebook.page_channel import PageChannel
from pawlab.workbook.documents import Fields, tag


class CodeChannel:
    def __init__(self, ipython: Any) -> None:
        self._told = ""
        self._pages = PageChannel(ipython, "pawlab.code", QUESTION, self._answer)

    def _answer(self, question: Fields) -> Fields:
        before = _state_of(lesson := NOTEBOOK.lesson)
        reply = exchange(lesson, question)
        self._told = _state_of(lesson)
        if self._told != before:
            lesson.changed()
        if self._tell not in lesson.watchers:
            lesson.watchers.append(self._tell)
        return reply

    def _tell(self) -> None:
        """The page asks again when the learner or their code has changed."""
        if self._told != (state := _state_of(NOTEBOOK.lesson)):
            self._told = state
            self._pages.tell_news()


def _state_of(lesson: OpenLesson) -> str:
    return tag((lesson.learner.id, lesson.page.documents("cell", "ran")))
