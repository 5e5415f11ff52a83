"""The card at the end of a lesson: what is done, and the file for the teacher."""

from collections.abc import Mapping
from typing import Any

from pawlab.notebook.checklist import checklist, games_played
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.widgets.cards.joining import sending_notes
from pawlab.widgets.cards.screen import CardScreen, Item, Note, problem_notes
from pawlab.widgets.controls import button
from pawlab.workbook.documents import VERSION
from pawlab.workbook.hand_in_format import FORMAT, HandIn
from pawlab.workbook.records import Record

_NO_NAME = Note("near", "This work has no name on it.", "Type yours on the lesson's first card.")


class HandInPresenter:
    key = "hand in"

    def __init__(self, lesson: OpenLesson) -> None:
        self._lesson = lesson
        self._is_asked_for = False

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        self._is_asked_for = action == "download"

    def record(self) -> Record:
        whole = {"format": FORMAT, "version": VERSION} | HandIn.of(self._lesson.page)._asdict()
        return self._lesson.record("hand_in", work=whole)

    def screen(self) -> CardScreen:
        lesson = self._lesson
        lines = checklist(lesson)
        needed = [line for line in lines if not line.is_optional]
        done = sum(line.is_done for line in needed)
        items = [
            Item("good" if line.is_done else "near" if line.is_begun else "plain", *line[:2])
            for line in lines
        ]
        screen = CardScreen(
            f"Hand in: {lesson.learner}" if lesson.learner.name else "Hand in",
            f"{done} of {len(needed)} done",
            "good" if done == len(needed) else "near",
            f"{games_played(lesson.page)} Download one file for your teacher. "
            "If you do more, download it again.".strip(),
            actions=[button("download", "Download for my teacher", primary=True)],
            items=items,
            notes=problem_notes(lesson.problems()) + [_NO_NAME] * (not lesson.learner.name),
        )
        screen.notes += sending_notes(lesson)
        if self._is_asked_for:
            self._is_asked_for, file = False, HandIn.of(lesson.page)
            name = file.file_name(lesson.called)
            screen.file = name, file.encoded().decode()
            advice = f"Look in your downloads for {name}, and give it to your teacher."
            screen.notes.append(Note("good", "Here is your file.", advice))
        return screen
