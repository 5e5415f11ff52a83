"""The card widget, and the three kinds of it that lessons use."""

import json
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

from pawlab.notebook.exercises import Exercise
from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.live_outputs import Output, show_live, update_live_outputs
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.errors import FileError, PawlabError
from pawlab.support.files import PathLike, as_path, write_atomically
from pawlab.support.hosts import is_vs_code
from pawlab.support.notebooks import shell
from pawlab.widgets.cards import comments, versions
from pawlab.widgets.cards.hand_in import HandInPresenter
from pawlab.widgets.cards.question import QuestionPresenter
from pawlab.widgets.cards.screen import CardPresenter, CardScreen, Note, card_still
from pawlab.widgets.cards.welcome import WelcomePresenter
from pawlab.widgets.shell import LOCK, Controls, Event, Shell, current_cell_run
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still
from pawlab.workbook.hand_in_format import HandIn

_JUST_CHANGED = "This card has just changed, so that was not kept. Please do it again."


class _Form(Controls):
    _esm = script("fields.js", "card.js")
    _css = page_source("frame.css", "card.css")


class Card(Shell):
    """Shows a presenter's screen, and hands it what the learner does."""

    _noun, _css_class = "a card", "pawlab-card"
    _also_follows: tuple[list[Callable[[], None]], ...] = ()
    """Lists of watchers, besides the lesson's."""
    _shows_itself, _showed_itself_in = False, ""
    """As soon as it is made, and not a second time as the cell's last line."""

    def __init__(self, lesson: OpenLesson, presenter: CardPresenter) -> None:
        super().__init__()
        self._lesson, self._presenter = lesson, presenter
        self._answered = self._sent = ""
        self._is_acting, self._boxes = False, dict[str, str]()
        self._build()
        if self._shows_itself and shell():
            self._ipython_display_()
            self._showed_itself_in = current_cell_run().run

    def _ipython_display_(self) -> None:
        if not self._showed_itself_in or self._showed_itself_in != current_cell_run().run:
            super()._ipython_display_()

    def _build(self) -> None:
        self._connect(_Form(), [self._lesson.watchers, *self._also_follows])
        self._refresh()

    def _follow(self) -> None:
        with LOCK:
            if not self._is_acting:
                self._refresh(if_changed=True)

    def _dispatch(self, event: Event) -> None:
        boxes = self._boxes  # As the page had them, before anything that has happened since.
        self._lesson.catch_up()
        if (action := event["action"]) in ("shown", "look"):
            self._refresh(if_changed=action == "look")
            return
        self._is_acting, self._answered = True, event.get("id", "")
        try:
            self._act(event, boxes | event.get("after", {}))
        finally:
            self._is_acting = False
        self._refresh()
        # VS Code may draw the whole cell again, which would take the box from a typist.
        if not (action == "draft" and is_vs_code()):
            update_live_outputs()

    def _act(self, event: Event, seen: dict[str, str]) -> None:
        """`seen` is what the boxes held before the typing."""
        screen, action = self._presenter.screen(), event["action"]
        # What was typed for one learner must not land in another's workbook.
        if event["stamp"] != screen.stamp:
            if action == "draft":
                return
            raise PawlabError(_JUST_CHANGED)
        typed, unseen = versions.caught_up(screen, event["typed"], seen)
        is_primary = any(it.primary and it.action == action for it in screen.actions)
        if typed != event["typed"] and is_primary:
            raise PawlabError(_JUST_CHANGED)
        page = self._lesson.page
        earlier = page.read(screen.documents[0]) if unseen else None
        is_choice = action == versions.CHOOSE
        self._presenter.act("draft" if is_choice else action, event.get("value"), typed)
        if earlier:
            page.keep_as_rival(screen.documents[0], earlier)
        if is_choice:
            versions.choose(self._lesson, screen, event["value"])

    def _reply(self, problem: str) -> None:
        self._refresh(Note("bad", problem))
        update_live_outputs()

    def _refresh(self, *notes: Note, if_changed: bool = False) -> None:
        screen = self._presenter.screen()
        versions.add_choices(screen, self._lesson.page)
        screen.notes[:0] = [*notes, *self._comments(screen)]
        state, self._boxes = screen.for_page(), {one.name: one.value for one in screen.fields}
        sent, self._sent = self._sent, json.dumps(state)
        if not if_changed or sent != self._sent:
            self._publish(state | {"answered": self._answered})

    def _comments(self, screen: CardScreen) -> list[Note]:
        """They stay out of the saved notebook, which the next learner may open."""
        return comments.notes_on(self._lesson.page, screen.documents)

    def _still(self) -> Still:
        return card_still(self._presenter.screen())

    def _output(self) -> Output:
        return self._still().output(), self._presenter.record()

    def _show_still(self) -> None:
        show_live((self._lesson.lesson, self._presenter.key), self._output)


class QuestionCard(Card):
    """A question to answer in the page. Make one with `ask`."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        super().__init__(exercise.lesson, QuestionPresenter(exercise))

    def _refresh(self, *notes: Note, if_changed: bool = False) -> None:
        if (exercise := self._exercise.as_now()) is not self._exercise:
            self._exercise, self._presenter = exercise, QuestionPresenter(exercise)
        super()._refresh(*notes, if_changed=if_changed)

    @property
    def answer(self) -> str | None:
        """The latest answer as it was typed, or an option's key. None before there is one."""
        return self._exercise.latest_answer

    @property
    def value(self) -> Fraction | None:
        """The latest answer as an exact number, if it is one."""
        return self._exercise.latest_number

    @property
    def result(self) -> str:
        """Of the latest answer, as `check` gives it."""
        return self._exercise.progress.latest.result

    @property
    def correct(self) -> bool:
        return self.result == "right"

    @property
    def attempted(self) -> bool:
        return self.answer is not None


class WelcomeCard(Card):
    """Who is working. `start` shows it."""

    _shows_itself, _also_follows = True, (CONNECTION.watchers,)

    def __init__(self, lesson: OpenLesson, is_saved: bool, edition: str = "") -> None:
        super().__init__(lesson, WelcomePresenter(lesson, is_saved, edition))


class HandInCard(Card):
    """What is done in a lesson, and its file. Make one with `hand_in`."""

    _shows_itself, _also_follows = True, (CONNECTION.watchers,)

    def __init__(self, lesson: OpenLesson) -> None:
        super().__init__(lesson, HandInPresenter(lesson))

    def _comments(self, screen: CardScreen) -> list[Note]:
        return comments.all_notes(self._lesson.page)

    def save(self, path: PathLike | None = None) -> Path:
        """Write the file for the teacher, for where a page cannot download it."""
        file = HandIn.of(self._lesson.page)
        name = file.file_name(self._lesson.called)
        target = as_path(name if path is None else path)
        if target.is_dir():
            target /= name
        if target.suffix.lower() != ".json":
            raise FileError(f"The work goes in a .json file, such as {name}.")
        write_atomically(target, file.encoded())
        return target
