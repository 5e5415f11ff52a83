"""The table widget."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from pawlab.games.core.contract import Odds
from pawlab.games.core.marks import Mark
from pawlab.games.engine.game import Game
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import PawlabError
from pawlab.support.hosts import to_catch_up
from pawlab.support.live_code import LIVE
from pawlab.support.notebooks import page_id
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.controls import Control, button, lines
from pawlab.widgets.live import code
from pawlab.widgets.live.box import LiveBox, paint_with
from pawlab.widgets.live.followed import FollowedBoard, Standing
from pawlab.widgets.live.tables import TABLES
from pawlab.widgets.shell import LOCK, Controls, Event, Followers, current_cell_run, in_use
from pawlab.widgets.table.presenter import Preferences, TablePresenter
from pawlab.widgets.table.saved_presenter import CONTINUED_ELSEWHERE, SavedPresenter
from pawlab.widgets.table.session import Session
from pawlab.widgets.table.store.games import GameStore
from pawlab.widgets.table.store.in_folder import InFolder
from pawlab.widgets.table.store.in_workbook import InWorkbook

if TYPE_CHECKING:
    from pawlab.widgets.board.replay import ReviewPresenter

_NUMBERS = count()


class _PlayOrReview(TablePresenter):
    """A table shows its game, or for a while that game's review."""

    _review: "ReviewPresenter | None" = None
    _reviewed_version, _reviewed_before = 0, ""

    def _reviewing(self) -> "ReviewPresenter | None":
        if self._review is None or self._reviewed_version != self.session.version:
            return None
        if self._reviewed_before != self.session.waits_for():
            self._review_for(self._review.seat)
        return self._review

    def _review_for(self, seat: int) -> None:
        from pawlab.games.engine.review import review_game, without_verdicts
        from pawlab.widgets.board.replay import ReviewPresenter

        review, cards = review_game(self.session.game, seat), self.session.waits_for()
        if cards:
            why = f"The rest of this review would give an answer away, so it opens after {cards}."
            review = without_verdicts(review, why)
        self._review = ReviewPresenter(review)
        self._reviewed_version, self._reviewed_before = self.session.version, cards

    def _why_no_hint(self) -> str:
        return self._why_aids_wait() or super()._why_no_hint()

    def _why_aids_wait(self) -> str:
        cards = self.session.waits_for()
        return cards and f"Hints and odds open after {cards}."

    def _odds(self, seat: int | None) -> Odds | None:
        return None if self.session.waits_for() else super()._odds(seat)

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
        screen = super().screen(narrow)
        if self._preferences.aids:
            screen.panel += lines(self._why_aids_wait())
        return screen


class Table(FollowedBoard):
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
        self._number = next(_NUMBERS)
        self._session, session.on_change = session, self._refresh
        # A lesson's later cells look at its prepared game, which a new deal would strand.
        playing = _PlayOrReview(session, preferences, not (session.given and is_in_lesson))
        self._playing = playing
        with LOCK:
            alike = (it for it in list(TABLES) if cell and it._made_in.cell == cell)
            earlier = [table for table in alike if table._made_in != self._made_in]
            for table in earlier:
                table._give_way("Its cell has made a new one.")
            # Those in play on this page. One from before a reload may have lost its cell.
            tables = (box for box in in_use() if isinstance(box, Table) and box in TABLES)
            beside = [t._store for t in tables if t._page == self._page and not t._saved.replaced]
            if is_in_lesson:
                self._store = InWorkbook(playing, (*setup, game.first, dealt), cell, beside)
            else:
                self._store = InFolder(session, setup, cell, dealt, beside)
            for table in list(TABLES):
                if table._store.claim == self._store.claim:
                    table._give_way(CONTINUED_ELSEWHERE)
            self._saved = SavedPresenter(playing, self._store)
            self._present(self._saved)
            TABLES.add(self)
            if waiting := [table for table in earlier if not table._successor]:
                (first := min(waiting, key=lambda table: table._number))._successor = self
                first._tell_followers()
        NOTEBOOK.lesson.note_table(game)

    def _connect(self, controls: Controls, followed: Sequence[Followers] = ()) -> None:
        self._waited_for = self._session.waits_for()
        super()._connect(controls, [*followed, NOTEBOOK.lesson.watchers])

    def _follow(self) -> None:
        before, self._waited_for = self._waited_for, self._session.waits_for()
        if before != self._waited_for:
            super()._refresh()

    def _give_way(self, why: str) -> None:
        if not self._saved.replaced:
            self._saved.mark_replaced(why)
            self._refresh()

    def _dispatch(self, event: Event) -> None:
        if "version" in event and not self._store.can_go_on():
            raise PawlabError(
                "This board is from before the lesson changed hands or started again. "
                + to_catch_up()
            )
        if event["action"] == "shown":
            self._page = page_id()
            self._saved.look()
        self._saved.check()
        super()._dispatch(event)
        if event["action"] in ("continue", "play here"):
            self._replaced = bool(self._saved.replaced)
            for table in list(TABLES):
                if table.comm and table._saved.check():
                    table._refresh()

    def _ipython_display_(self) -> None:
        if LIVE.get():  # It stands beside the output anyway.
            return self._note_a_look()
        if (cell := current_cell_run()).run and cell == self._beside_in:
            return None
        self._displayed_in = cell
        # To show a table again is to want it, as long as its game has stayed with it.
        if self._saved.replaced and self._store.can_catch_up:
            self._saved.replaced = ""
            self._saved.check()
            self._refresh()
        return super()._ipython_display_()

    def _refresh(self) -> None:
        self._game = self._session.game
        try:
            super()._refresh()  # First, so that the board does not wait for the disk.
        finally:
            if self._store.can_catch_up or not self._saved.replaced:
                self._keep()
        self._tell_followers()

    def _standing(self) -> Standing:
        session, is_succeeded = self._session, self._successor is not None
        is_private = session.cover.seat is not None
        return Standing(session.version, self._playing._viewer(), is_private, is_succeeded)

    def _show_marks(self, marks: Mapping[int, Mark] | None) -> None:
        with LOCK:
            (version, seat, _, _), helped = self._standing(), self._session.state.helped
            self._playing.show_paint(marks, version, seat)
            self._repaint_marks()
            if self._session.state.helped != helped and not self._saved.replaced:
                self._keep()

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
        self._note_a_look()
        return self._session.game

    @property
    def finished_games(self) -> list[Game]:
        """The games played to their end at this table, oldest first."""
        self._note_a_look()
        finished = [game for game in self._session.games if game.is_over]
        return sorted(finished, key=lambda game: self._session.times.get(game, 0))

    @property
    def all_games(self) -> list[Game]:
        """Its other finished games, oldest first, and then the one on the board, over or not."""
        return [*(game for game in self.finished_games if game is not self.game), self.game]

    def watch(self, function: Callable[[Any], object]) -> LiveBox | None:
        """Call `function(view)` now and after every move, and show what it prints or returns.

        It goes on until its cell is run again or removed, or you call `stop()` on what it returns.

        Args:
            function: It is given the view of the player whom the board faces.

        Example:
            >>> table = pawlab.play_capers(bots=[], deal=[1, 2, 1, 2], rolls=[1])
            >>> def needed(view):
            ...     return f"I need the {view.needed}."
            >>> watching = table.watch(needed)
            I need the 1.
        """
        return _live(code.watching(self, function))

    def paint(self, function: Callable[[Any, int], object] | None) -> None:
        """Write `function(view, spot)` on each hidden card or bone, now and after every move.

        Numbers are shaded, and a painted game counts as helped.

        Args:
            function: It gives a number, a short text, True for a tick, or None for nothing.
                `paint(None)` clears the board.

        Example:
            >>> table = pawlab.play_capers(bots=[])
            >>> def my_odds(view, spot):
            ...     return view.unknown_counts[view.needed] / len(view.unknown_spots)
            >>> table.paint(my_odds)
            Painted 36 cards with 0.11.
        """
        if function is not None:
            _live(code.painting(self, function))
        elif not LIVE.get():  # Live code's paint lasts only until its next run.
            paint_with(self._latest(), None)


def _live(what: code.Code) -> LiveBox | None:
    """Inside a live cell it is just one more step of that cell."""
    if run := LIVE.get():
        what.work(run)
        return None
    return LiveBox(what)
