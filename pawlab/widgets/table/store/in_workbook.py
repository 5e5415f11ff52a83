"""In a lesson a table's games are one document of the workbook, and come back by themselves."""

from collections.abc import Iterator
from contextlib import suppress

from pawlab.games.engine.game import Game, game_from, save_of, state_of
from pawlab.games.engine.save_format import as_fields, from_fields
from pawlab.support.errors import PawlabError
from pawlab.support.shapes import fits
from pawlab.widgets.kept_document import KeptDocument
from pawlab.widgets.table.presenter import PACES, TablePresenter
from pawlab.widgets.table.session import MOVED_BY_CODE
from pawlab.widgets.table.store.games import GameStore, SavedGame, restored, slots_in
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, as_kind, tag
from pawlab.workbook.importers.bare_games import restore_help
from pawlab.workbook.merging import set_aside

_Games = list[kinds.Game]

_INDEX = range(10**6)
_STATE = {
    "deals": _INDEX,
    "next_first": range(4),
    "next_level": (str, type(None)),
    "given_moves": _INDEX,
    "pace": set(PACES),
    "on": {"odds": bool, "seen": bool, "text": bool},
    "was_reminded": bool,
    "asked": str,
}


class InWorkbook(KeptDocument[kinds.Table], GameStore):
    def __init__(
        self, presenter: TablePresenter, setup: object, cell: str, beside: list[GameStore]
    ) -> None:
        super().__init__(kinds.Table, setup, cell)
        self._presenter, self._session = presenter, presenter.session
        # Stored tags were made with this field.
        self._asked_for = tag(presenter.choices() | {"was_reminded": False})
        self._seen = self._find(beside, self._take_up) or self._document([], {}, [])
        self.claim = self._lesson, self._stamp, self.key

    def keep(self) -> None:
        games, state = self._entries(), self._choices()
        seen = self._seen["cell"], self._seen["games"], self._seen["state"]
        if self.is_stale or seen == (self._tags["cell"], games, state):
            return
        was_over = [game["is_over"] for game in self._seen["games"]]
        is_first_move = len(self._session.state.steps) - state["given_moves"] == 1
        self._seen = self._document(games, state, self._set_aside(games))
        self._lesson.page.write(self.key, self._seen)
        if was_over != [game["is_over"] for game in games] or is_first_move:
            self._lesson.changed()

    def _document(self, games: _Games, state: Fields, aside: _Games) -> kinds.Table:
        setup, cell = self._tags["setup"], self._tags["cell"]
        return kinds.Table(setup=setup, cell=cell, games=games, state=state, set_aside=aside)

    def _set_aside(self, games: _Games) -> _Games:
        """The same lesson may be open twice. What was played in the other one stays on record."""
        stored = self._lesson.page.read_as(kinds.Table, self.key) or self._seen
        theirs = [game for game in stored["games"] if game not in self._seen["games"]]
        return set_aside(stored["set_aside"] + theirs, games)

    def _others(self) -> Iterator[SavedGame]:
        # A lesson's later cells look at the very game that it gave.
        if self.is_stale or self._session.given is not None:
            return
        for entry in self._set_aside(self._entries()):
            with suppress(PawlabError):
                game = self._game_in(entry)
                yield self._in_hand(game, _time(entry), "another window", tag(entry["save"]))

    def _choices(self) -> Fields:
        was_reminded = not self._session.state.helped.isdisjoint(("seen", "odds"))
        extras = {"was_reminded": was_reminded, "asked": self._asked_for}
        return self._session.choices() | self._presenter.choices() | extras

    def _entries(self) -> _Games:
        # Without a click there is no time, so that a notebook's outputs are the same at every run.
        times = self._session.times if self._session.was_clicked else {}
        entries: _Games = []
        for game in self._session.games:
            entries.append({"save": as_fields(save_of(game)), "is_over": game.is_over})
            if game in times:
                entries[-1]["time"] = times[game]
                if game in MOVED_BY_CODE:
                    entries[-1]["by_code"] = True
                if (slots := slots_in(game)) is not None:
                    entries[-1]["slots"] = slots
        return entries

    def _game_in(self, entry: kinds.Game) -> Game:
        game, ours = game_from(from_fields(entry["save"])), self._session.game
        if (game.name, len(game.names)) != (ours.name, len(ours.names)):
            raise PawlabError
        entry = as_kind(kinds.Game, entry)
        # Only a click gives a game its time.
        is_unclicked = "time" not in entry and len(game.history) > (state_of(game).prepared or 0)
        by_code = entry.get("by_code", is_unclicked and "played_by" in entry["save"])
        return restored(game, by_code, entry.get("slots"))

    def _take_up(self, fields: kinds.Table) -> bool:
        state, games = fields["state"], list(map(self._game_in, fields["games"]))
        if not (games and fits(state, _STATE)):
            raise PawlabError
        restore_help(fields, games[-1])
        if not self._session.resume(games, list(map(_time, fields["games"])), state):
            return False
        # A cell that now asks for other switches gets them.
        if state["asked"] == self._asked_for:
            self._presenter.resume(state)
        return True


def _time(entry: kinds.Game) -> int | None:
    return as_kind(kinds.Game, entry).get("time")
