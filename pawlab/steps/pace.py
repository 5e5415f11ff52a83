"""Between a lesson's page and its live class: the step goes out, and the pace comes in."""

from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.workbook.documents import Fields
from pawlab.workbook.page import lesson_folder

watchers = CONNECTION.pacing.watchers
"""Each is called when the page should ask again."""


def note_place(lesson: OpenLesson, place: Fields) -> None:
    if CONNECTION.pacing.note_place(place | {"lesson": lesson_folder(lesson.page.lesson)}):
        CONNECTION.hurry()


def for_page(lesson: OpenLesson) -> Fields | None:
    """A pause holds in every lesson, and a limit only in its own. The page is told which it is."""
    pace = CONNECTION.pacing.pace
    return pace and pace | {"lesson": lesson_folder(lesson.page.lesson)}
