"""The table widget."""

from typing import Any
from weakref import WeakSet

from pawlab.games.engine.game import Game
from pawlab.games.engine.review import review_game
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import PawlabError
from pawlab.support.hosts import run_all
from pawlab.support.notebooks import page_id
from pawlab.widgets.board.replay import ReviewPresenter
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.board.widget import Board
from pawlab.widgets.controls import Control, button
from pawlab.widgets.shell import LOCK, Event, Followers, in_use
from pawlab.widgets.table.presenter import Preferences, TablePresenter
from pawlab.widgets.table.saved_presenter import CONTINUED_ELSEWHERE, SavedPresenter
from pawlab.widgets.table.session import Session
from pawlab.widgets.table.store.games import GameStore
from pawlab.widgets.table.store.in_folder import InFolder
from pawlab.widgets.table.store.in_workbook import InWorkbook

_tables: "WeakSet[Table]" = WeakSet()
"""Awake or asleep."""


class _PlayOrReview(TablePresenter):
    """A table shows its game, or for a while that game's review."""

    _review: ReviewPresenter | None = None
    _reviewed_version = 0

    def _reviewing(self) -> ReviewPresenter | None:
        return self._review if self._reviewed_version == self.session.version else None

    def _review_for(self, seat: int) -> None:
        self._review = ReviewPresenter(review_game(self.session.game, seat))
        self._reviewed_version = self.session.version

    def act(self, action: str, value: Any, version: int) -> None:
        if action == "review" and self.session.game.is_over:
            self._review_for(next(iter(self.session.seating.people), 0))
        elif action == "reviewed" and self._reviewing():
            self._review_for(value)
        elif action == "leave":
            self._review = None
        elif review := self._reviewing():
            review.act(action, value, version)
        else:
            super().act(action, value, version)

    def screen(self, narrow: bool) -> Screen:
        if review := self._reviewing():
            screen = review.screen(narrow)
            screen.tools.append(button("leave", "Back to the table"))
            if len(names := self.session.game.names) > 1:
                screen.tools.append(Control("select", "reviewed", "Review of", review.seat, names))
            return screen
        return super().screen(narrow)


class Table(Board):
    """A game to click through. Make one with `play_capers` or `play_dig`."""

    _noun = "the table itself"
    _store: GameStore
    _saved: SavedPresenter

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(game := session.game)
        setup = game.name, session.seating.names, sorted(session.options.items())
        is_in_lesson, cell = NOTEBOOK.lesson.is_started, self._shown_in.cell
        dealt = game.seed if session.given else session.seed
        self._made_in, self._page = self._shown_in, page_id()
        self._followers: Followers = []
        self._session, session.on_change = session, self._refresh
        # A lesson's later cells look at its prepared game, which a new deal would strand.
        playing = _PlayOrReview(session, preferences, not (session.given and is_in_lesson))
        with LOCK:
            for table in list(_tables):
                if cell and table._made_in.cell == cell and table._made_in != self._made_in:
                    table._give_way("Its cell has been run again.")
            # Those in play on this page. One from before a reload may have lost its cell.
            tables = (box for box in in_use() if isinstance(box, Table) and box in _tables)
            beside = [t._store for t in tables if t._page == self._page and not t._saved.replaced]
            if is_in_lesson:
                self._store = InWorkbook(playing, (*setup, game.first, dealt), cell, beside)
            else:
                self._store = InFolder(session, setup, cell, dealt, beside)
            for table in list(_tables):
                if table._store.claim == self._store.claim:
                    table._give_way(CONTINUED_ELSEWHERE)
            self._saved = SavedPresenter(playing, self._store)
            self._present(self._saved)
            _tables.add(self)
        NOTEBOOK.lesson.note_table(game)

    def _give_way(self, why: str) -> None:
        if not self._saved.replaced:
            self._saved.mark_replaced(why)
            self._refresh()

    def _dispatch(self, event: Event) -> None:
        if "version" in event and not self._store.can_go_on():
            raise PawlabError(
                "This board is from before the lesson changed hands or started again. "
                f"Choose {run_all()}."
            )
        if event["action"] == "shown":
            self._page = page_id()
            self._saved.look()
        self._saved.check()
        super()._dispatch(event)
        if event["action"] in ("continue", "play here"):
            self._replaced = bool(self._saved.replaced)
            for table in list(_tables):
                if table.comm and table._saved.check():
                    table._refresh()

    def _ipython_display_(self) -> None:
        # To show a table again is to want it, as long as its game has stayed with it.
        if self._saved.replaced and self._store.can_catch_up:
            self._saved.replaced = ""
            self._saved.check()
            self._refresh()
        super()._ipython_display_()

    def _refresh(self) -> None:
        self._game = self.game
        try:
            super()._refresh()  # First, so that the board does not wait for the disk.
        finally:
            if self._store.can_catch_up or not self._saved.replaced:
                self._keep()
        for follower in tuple(self._followers):
            follower()

    def _keep(self) -> None:
        with LOCK:
            self._store.keep()
            if (problem := self._store.problem()) != self._session.saving_problem:
                self._session.saving_problem = problem
                super()._refresh()

    def __repr__(self) -> str:
        return repr(self.game)

    @property
    def game(self) -> Game:
        """The live game: a move made here shows on the board, and a click shows here."""
        return self._session.game

    @property
    def finished_games(self) -> list[Game]:
        """The games played to their end at this table, oldest first."""
        finished = [game for game in self._session.games if game.is_over]
        return sorted(finished, key=lambda game: self._session.times.get(game, 0))
