"""The card at the end of a lesson: what is done, and the file for the teacher."""

from collections.abc import Mapping
from typing import Any

from pawlab.notebook.checklist import checklist, games_played
from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.errors import PawlabError
from pawlab.widgets.cards.joining import sending_notes
from pawlab.widgets.cards.screen import CardScreen, Item, Note, problem_notes
from pawlab.widgets.controls import button
from pawlab.widgets.shell import LOCK
from pawlab.workbook.documents import VERSION
from pawlab.workbook.hand_in_format import FORMAT, HandIn
from pawlab.workbook.members import Member, member_of
from pawlab.workbook.records import Record

_PAGE, _PAGE_FILE = "page", "my-page.html"
_OPEN_QUIZ = Note(
    "near",
    "Your quiz is not handed in yet, so it has no mark.",
    "Go back to it, press “See all, and hand in”, and then “Hand in the quiz”.",
)
_NO_NAME = Note("near", "This work has no name on it.", "Type yours on the lesson's first card.")


class HandInPresenter:
    key = "hand in"

    def __init__(self, lesson: OpenLesson) -> None:
        self._lesson = lesson
        self._is_asked_for = False
        self._fetched: tuple[str, str | PawlabError] | None = None
        """A member's id, with their page or why there is none."""

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        self._is_asked_for = action == "download" and value != _PAGE
        if action == "download" and value == _PAGE and (member := self._member):
            CONNECTION.begin(self._fetch_page(member))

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
            about=[_OPEN_QUIZ] * any(line.is_open_quiz for line in lines),
            items=items,
            notes=problem_notes(lesson.problems()) + [_NO_NAME] * (not lesson.learner.name),
        )
        screen.notes += sending_notes(lesson)
        if self._member:
            screen.actions.append(button("download", "Download my page", _PAGE))
            self._add_page(screen)
        if self._is_asked_for:
            self._is_asked_for = False
            offer_the_work(screen, lesson)
        return screen

    @property
    def _member(self) -> Member | None:
        return member_of(self._lesson.page.shelf, self._lesson.learner.id)

    async def _fetch_page(self, member: Member) -> None:
        page: str | PawlabError
        try:
            page = await CONNECTION.own_page(member)
        except PawlabError as error:
            page = error
        with LOCK:
            self._fetched = member.id, page
            self._lesson.changed()

    def _add_page(self, screen: CardScreen) -> None:
        """Once, and only if whoever asked for it is still here."""
        (whose, page), self._fetched = self._fetched or ("", ""), None
        if whose != self._lesson.learner.id:
            return
        if isinstance(page, PawlabError):
            screen.notes.append(Note("bad", str(page)))
        else:
            screen.file = _PAGE_FILE, page
            advice = f"Open {_PAGE_FILE} from your downloads. On a shared computer, delete it."
            screen.notes.append(Note("good", "Here is your page.", advice))


def offer_the_work(screen: CardScreen, lesson: OpenLesson) -> None:
    file = HandIn.of(lesson.page)
    name = file.file_name(lesson.called)
    screen.file = name, file.encoded().decode()
    advice = f"Look in your downloads for {name}, and give it to your teacher."
    screen.notes.append(Note("good", "Here is your file.", advice))
