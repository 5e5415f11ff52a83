"""Computers with wrong clocks and several tabs, whose cards and syncing are the real ones."""

import contextlib

import pawlab
from pawlab.notebook import live_class
from pawlab.notebook.live_class import CONNECTION, Connection
from pawlab.notebook.open_lesson import NOTEBOOK, Notebook
from pawlab.questions import Number, Prediction, Written
from pawlab.workbook.clock import Clock
from pawlab.workbook.stores import MemoryStore
from pawlab.workbook.syncing.protocol import VERSION
from pawlab.workbook.syncing.transport import UnreachableError
from tests.widgets.cards.conftest import CardPage
from tests.widgets.conftest import Page

LESSON = "Dice"
QUESTIONS = Written("why", "?"), Prediction("guess", "?"), Number("seven", "?", answer=7)


def finish(work):
    """Nothing here really waits, so a coroutine ends at its first step."""
    with contextlib.suppress(StopIteration):
        work.send(None)
        raise AssertionError("It waited.")


class World:
    """The true time, and a network that may be down, or may lose a reply."""

    def __init__(self, school, monkeypatch):
        self.school, self.time, self.network, self.tab = school, 10**12, "up", None
        self.link = f"http://class.test/{school.room.register.class_code}"
        self._is_serving, self.waiting = False, []

        async def call(link, verb, fields, shape):
            if self.network == "down":
                raise UnreachableError
            self._is_serving = True
            try:
                reply = school.call(verb, {"protocol": VERSION} | fields)
            finally:
                self._is_serving = False
            if self.network == "losing":
                raise UnreachableError
            return reply

        async def catch_up(joined, seconds):
            for _ in range(3):
                await joined.exchange()

        monkeypatch.setattr(live_class, "call", call)
        monkeypatch.setattr(live_class, "_RETURN_EVERY", 0)
        # Playwright leaves a loop running, on which sending would start by itself.
        monkeypatch.setattr(Connection, "_is_running", False)
        monkeypatch.setattr(Connection, "catch_up", catch_up)
        monkeypatch.setattr(Connection, "begin", lambda _, work: self.waiting.append(work))
        monkeypatch.setattr(Clock, "own", lambda _: self._clock())
        for kernel_wide in (NOTEBOOK, CONNECTION):
            monkeypatch.setattr(kernel_wide, "__dict__", kernel_wide.__dict__)

    def _clock(self):
        return self.time + (0 if self._is_serving or not self.tab else self.tab.computer.error)

    def settle(self):
        while self.waiting:
            finish(self.waiting.pop())


class Computer:
    def __init__(self, error):
        self.store, self.error = MemoryStore(), error


class Tab:
    """A kernel of its own. Only the one that is in front may be used."""

    def __init__(self, world, computer):
        self.world, self.computer, self._widgets = world, computer, []
        self.reload()

    def reload(self):
        self._kernel = Notebook().__dict__, Connection().__dict__
        self.to_front()
        NOTEBOOK.use_store(self.computer.store)
        self.run_all()

    def to_front(self):
        NOTEBOOK.__dict__, CONNECTION.__dict__ = self._kernel
        self.world.tab = self

    def run_all(self, tries=(True,)):
        for widget in self._widgets:
            widget.close()
        self.welcome = CardPage(pawlab.start(LESSON))
        self.cards = {one.name: CardPage(pawlab.ask(one)) for one in QUESTIONS}
        self.pool = CardPage(pawlab.class_pool(pawlab.Experiment("tries", tries)))
        self.board = Page(pawlab.play_capers(bots=[], die=[1], seed=1))
        self.board.board._page = self
        pages = self.pool, *self.cards.values()
        self._widgets = [self.welcome.card._card, self.board.board, *(it.card for it in pages)]
        for widget in self._widgets:
            widget._views.add("a page")

    @property
    def lesson(self):
        return NOTEBOOK.lesson

    def press(self, label, **typed):
        self.welcome.press(label, **typed)
        self.world.settle()

    def exchange(self):
        finish(CONNECTION.exchange())
