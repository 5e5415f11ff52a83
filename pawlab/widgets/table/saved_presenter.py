"""What a table shows of its saved games, and what it shows once another board has replaced it."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from pawlab.support.errors import PawlabError
from pawlab.support.hosts import to_catch_up
from pawlab.support.words import ago, counted, listed
from pawlab.widgets.board.narration import with_short_names
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.controls import Control, button, button_unless, lines
from pawlab.widgets.table.presenter import TablePresenter
from pawlab.widgets.table.store.games import GameStore, SavedGame
from pawlab.workbook.clock import now

CONTINUED_ELSEWHERE = "Its game was continued on another board."
_FIRST_LISTED = 8


class SavedPresenter:
    """Wraps the presenter of the game on the board."""

    def __init__(self, inner: TablePresenter, store: GameStore) -> None:
        self._inner, self._session, self._store = inner, inner.session, store
        self.replaced = ""
        """Why this board is no longer the one to play on."""
        self._numbers: dict[Hashable, int] = {}
        self._lists_all = False
        self._passed_over_at: int | None = None
        self._offer = store.came_back_for or store.just_left()
        self._is_urged = store.came_back_for is not None and not store.came_back_for.is_over
        self.look()

    def look(self) -> None:
        """Read the list again. That is too slow to do for every move."""
        self._games, self._looked = self._store.all(), now()
        for game in self._games:
            self._numbers.setdefault(game.identity, len(self._numbers))
        offered = self._offer and self._offer.identity
        self._offer = next((game for game in self._games if game.identity == offered), None)

    def mark_replaced(self, why: str) -> None:
        self.replaced = why
        self._session.cover.let_go()

    def check(self) -> bool:
        """Notice that another board, perhaps in another kernel, has taken up this game."""
        is_news = not self.replaced and self._store.has_gone_on_elsewhere(self._session.game)
        if is_news:
            self.mark_replaced(CONTINUED_ELSEWHERE)
        return is_news

    def act(self, action: str, value: Any, version: int) -> None:
        session, game = self._session, self._session.game
        if action in ("saved", "all saved"):
            self._lists_all |= action == "all saved"
            self.look()
        elif action in ("continue", "play here"):
            if not self.replaced or self._store.can_catch_up:
                self._choose(value if action == "continue" else None)
        elif not self.replaced:
            self._inner.act(action, value, version)
            if action == "new" and session.game is not game:
                left = self._store.just_left() if game in session.games else None
                self._offer, self._is_urged = left or self._offer, False
                self.look()
                session.on_change()

    def _choose(self, number: int | None) -> None:
        self.look()
        chosen = next((it for it in self._games if self._numbers[it.identity] == number), None)
        if chosen:
            chosen.open()
        elif number is not None:
            self._session.on_change()
            raise PawlabError("That game can no longer be opened: see Saved games for the others.")
        elif self.replaced:
            self._store.catch_up()
        else:
            return
        self.replaced, self._offer, self._passed_over_at = "", None, None
        self.look()
        self._session.on_change()

    def screen(self, narrow: bool) -> Screen:
        session, screen = self._session, self._inner.screen(narrow)
        if self._offer and session.is_begun:
            self._offer = None
            self._passed_over_at = session.version if self._is_urged else None
        if self.replaced:
            screen = self._when_replaced(screen)
        elif self._offer:
            if not session.bot_problem:
                self._add_offer(screen, self._offer, narrow)
        elif self._passed_over_at == session.version and screen.tone == "news":
            screen.message += " Your other game is under Saved games."
        screen.saved = self._list()
        screen.saved_title = "Saved games" + (f" ({len(self._games)})" if self._games else "")
        return screen

    def _when_replaced(self, screen: Screen) -> Screen:
        can_go_on = self._store.can_catch_up
        how = "Play here brings back the latest position." if can_go_on else to_catch_up()
        message = f"{self.replaced} {how}"
        return Screen(
            replace(screen.picture, targets=()),
            "This board has been replaced.",
            message=message,
            tone="problem",
            spoken=message,
            text=screen.text,
            actions=[button("play here", "Play here", primary=True)] * can_go_on,
            version=screen.version,
        )

    def _add_offer(self, screen: Screen, offer: SavedGame, narrow: bool) -> None:
        if screen.tone == "news":
            more = " More are under Saved games." if self._games[1:] else ""
            screen.message = screen.spoken = f"Saved: {self._described(offer)}.{more}"
            screen.message = with_short_names(screen.message, offer.names, narrow)
            screen.tone = "hint"
        # Buttons that can do nothing yet make room, so that the bar keeps its height.
        others = [control for control in screen.actions if control.enabled]
        if self._is_urged:
            screen.prompt = "Continue your saved game, or play this new one."
            others = [control._replace(primary=False) for control in others]
        label = "Open saved game" if offer.is_over else "Continue saved game"
        number = self._numbers[offer.identity]
        screen.actions = [button("continue", label, number, primary=self._is_urged), *others]

    def _list(self) -> list[Control]:
        shown = self._games if self._lists_all else self._games[:_FIRST_LISTED]
        controls, can_open = [], not self.replaced or self._store.can_catch_up
        why = "" if can_open else f"This board has been replaced. {to_catch_up()}"
        for game in shown:
            verb, number = "Open" if game.is_over else "Continue", self._numbers[game.identity]
            label = f"{verb}: {self._described(game)}, from {game.origin}"
            controls.append(button_unless(why, "continue", label, number))
        if more := len(self._games) - len(shown):
            controls.append(button("all saved", f"Show {counted(more, 'older game')}"))
        notes = [] if shown else ["There is no other game yet."]
        if not (self._session.saving_problem or self.replaced):
            notes.append("The game on the board is saved after every move.")
        if count := self._store.unreadable:
            notes.append(f"This list leaves out {counted(count, 'file')} that pawlab cannot read.")
        return [*controls, *lines(" ".join(notes))]

    def _described(self, game: SavedGame) -> str:
        turns = game.turns
        state = f"finished in {counted(turns, 'turn')}" if game.is_over else f"turn {turns}"
        when = "" if game.time is None else f", {ago(self._looked - game.time)}"
        return f"{listed(game.names)}{self._session.with_rules(game.rules)}, {state}{when}"
