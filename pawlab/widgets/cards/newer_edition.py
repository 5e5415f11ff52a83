"""Telling a learner, on the first card, that the teacher has changed the lesson."""

from pawlab.course.copies import newest_copy, put_newest_copy
from pawlab.course.editions import edition_in
from pawlab.course.folders import EDITION, LessonFolder
from pawlab.course.listing import installed_course
from pawlab.course.outline import mentions_in
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.hosts import beside_the_notebook, is_browser
from pawlab.widgets.cards.screen import CardScreen, Note
from pawlab.widgets.controls import button


class NewerEdition:
    def __init__(self, lesson: OpenLesson, edition: str) -> None:
        self._folder, self._here = _newer_than(lesson, edition), beside_the_notebook("")
        self._copy = self._folder and newest_copy(self._here, self._folder)

    def get(self) -> None:
        self._copy = self._folder and put_newest_copy(self._here, self._folder)

    def tell(self, screen: CardScreen) -> None:
        if not self._folder:
            return
        step = "Press “Get the new copy”."
        if self._copy:
            step = f"Open {self._copy.name}, which is beside this notebook, and work there."
        else:
            screen.actions = [*screen.actions, button("newer", "Get the new copy")]
        title = "Your teacher has changed this lesson, and this copy is older."
        text = f"{step} Your answers on cards come with you, and this copy stays as it is."
        screen.notes.append(Note("near", title, text))


def _newer_than(lesson: OpenLesson, edition: str) -> LessonFolder | None:
    folder, code = lesson.questions.folder, lesson.questions.code
    # A site's page has a notice of its own.
    if is_browser() or not folder or folder.notebook_path.name != EDITION:
        return None
    if not edition and code is not None:  # Another notebook may happen to start this lesson.
        ours = installed_course().get(folder.key) or folder
        asked = {it.name for it in mentions_in(folder.code + ours.code)}
        if asked.isdisjoint(it.name for it in mentions_in(code)):
            return None
    return None if edition == edition_in(folder.notebook) else folder
