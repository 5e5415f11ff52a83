"""The table widget."""

from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakSet

from pawlab.drawing.picture import Picture
from pawlab.games.core.randomness import Seed
from pawlab.games.engine.game import Game
from pawlab.games.engine.review import review_game
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import PawlabError
from pawlab.support.hosts import run_all
from pawlab.support.notebooks import page_id
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.board.widget import Board
from pawlab.widgets.controls import Control, button
from pawlab.widgets.lifecycle import LOCK, in_use
from pawlab.widgets.replay.review_presenter import ReviewPresenter
from pawlab.widgets.table.presenter import Preferences, TablePresenter
from pawlab.widgets.table.saved_presenter import CONTINUED_ELSEWHERE, SavedPresenter
from pawlab.widgets.table.seating import Seating
from pawlab.widgets.table.session import Session
from pawlab.widgets.table.store.games import GameStore
from pawlab.widgets.table.store.in_folder import InFolder
from pawlab.widgets.table.store.in_workbook import InWorkbook

_tables: "WeakSet[Table]" = WeakSet()
"""Awake or asleep."""


class _PlayOrReview:
    """A table shows its game, or for a while that game's review."""

    def __init__(self, playing: TablePresenter) -> None:
        self._playing, self._session = playing, playing.session
        self._review: tuple[int, ReviewPresenter] | None = None

    def _reviewing(self) -> ReviewPresenter | None:
        return (
            self._review[1] if self._review and self._review[0] == self._session.version else None
        )

    def _review_for(self, seat: int) -> None:
        review = review_game(self._session.game, seat)
        self._review = self._session.version, ReviewPresenter(review)

    def act(self, action: str, value: Any, version: int) -> None:
        session = self._session
        if action == "review" and session.game.is_over:
            self._review_for(next(iter(session.seating.people), 0))
        elif action == "reviewed" and self._reviewing():
            self._review_for(value)
        elif action == "leave":
            self._review = None
        else:
            (self._reviewing() or self._playing).act(action, value, version)

    def screen(self, narrow: bool) -> Screen:
        if review := self._reviewing():
            screen = review.screen(narrow)
            screen.tools.append(button("leave", "Back to the table"))
            if len(names := self._session.game.names) > 1:
                screen.tools.append(Control("select", "reviewed", "Review of", review.seat, names))
            return screen
        return self._playing.screen(narrow)

    def still(self) -> tuple[str, Picture]:
        game = self._session.game
        return repr(game), self._session.state.picture()


class Table(Board):
    """A game to click through. Make one with `play_capers` or `play_dig`."""

    _noun = "the table itself"
    _store: GameStore

    def __init__(
        self,
        game: Game,
        seating: Seating,
        seed: Seed | None,
        options: Mapping[str, Any],
        preferences: Preferences,
        continued: bool,
    ) -> None:
        super().__init__(game)
        setup = game.name, seating.names, sorted(options.items())
        lesson, cell = NOTEBOOK.lesson, self._shown_in.cell
        dealt = game.seed if continued else seed
        self._made_in, self._page = self._shown_in, page_id()
        self._followers: list[Callable[[], None]] = []
        self._session = Session(game, seating, seed, options, self._refresh, continued)
        # A lesson's later cells look at its prepared game, which a new deal would strand.
        playing = TablePresenter(self._session, preferences, not (continued and lesson.is_started))
        with LOCK:
            for table in list(_tables):
                if cell and table._made_in.cell == cell and table._made_in != self._made_in:
                    table._give_way("Its cell has been run again.")
            beside = [table._store for table in self._beside()]
            if lesson.is_started:
                self._store = InWorkbook(lesson, playing, (*setup, game.first, dealt), cell, beside)
            else:
                self._store = InFolder(self._session, setup, cell, dealt, beside)
            for table in list(_tables):
                if table._store.claim == self._store.claim:
                    table._give_way(CONTINUED_ELSEWHERE)
            self._saved = SavedPresenter(_PlayOrReview(playing), self._session, self._store)
            self._present(self._saved)
            _tables.add(self)

    def _beside(self) -> list["Table"]:
        """The tables in play on this page. One from before a reload may have lost its cell."""
        tables = (box for box in in_use() if isinstance(box, Table) and box in _tables)
        return [t for t in tables if t._page == self._page and not t._saved.replaced]

    def _give_way(self, why: str) -> None:
        if not self._saved.replaced:
            self._saved.mark_replaced(why)
            self._refresh()

    def _dispatch(self, event: dict[str, Any]) -> None:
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
        try:
            super()._refresh()  # First, so that the board does not wait for the disk.
            self._explain(self.game)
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

    @property
    def game(self) -> Game:
        """The live game: a move made here shows on the board, and a click shows here."""
        return self._session.game

    @property
    def finished_games(self) -> list[Game]:
        """The games played to their end at this table, oldest first."""
        return self._session.finished_games
