"""A table's games in the learner's workbook, so that its cell brings them back by itself."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from pawlab.games.engine.game import Game, game_from, save_of, state_of
from pawlab.games.engine.save_format import as_fields, from_fields
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.errors import PawlabError
from pawlab.support.shapes import fits
from pawlab.widgets.table.presenter import PACES, TablePresenter
from pawlab.workbook.documents import Fields, tag
from pawlab.workbook.merging import is_part

_INDEX = range(10**6)
_TIME = range(10**15)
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


class KeptGames:
    def __init__(
        self, lesson: OpenLesson, presenter: TablePresenter, setup: object, cell: str
    ) -> None:
        self._lesson, self._presenter, self._session = lesson, presenter, presenter.session
        self._stamp, self._setup, self._cell = lesson.page.stamp, tag(setup), tag(cell)
        self.key = ""
        self._written: Fields = {"games": [], "set_aside": []}
        # Stored tags were made with this field.
        self._asked_for = tag(presenter.choices() | {"was_reminded": False})

    @property
    def is_stale(self) -> bool:
        """Whether the lesson has since been started again, or has changed hands."""
        return self._lesson.page.stamp != self._stamp

    def can_go_on(self) -> bool:
        self._lesson.catch_up()
        return not self.is_stale

    def restore(self, taken: Collection[str]) -> None:
        """Take up this cell's games, or else those of a like table that is not on show."""
        page = self._lesson.page
        tables = page.documents("table")
        alike = [key for key, it in tables.items() if it["setup"] == self._setup]
        for key in sorted(alike, key=lambda key: tables[key]["cell"] != self._cell):
            try:
                if key not in taken and self._take_up(tables[key]):
                    self.key, self._written = key, tables[key]
                    return
            except PawlabError:
                page.reject(key)
        free = (f"table-{self._setup}-{number}" for number in range(1, 10**6))
        self.key = next(key for key in free if key not in tables and key not in taken)

    def keep(self) -> None:
        if self.is_stale:
            return
        games = [self._entry(game) for game in self._session.games]
        fields: Fields = {
            "setup": self._setup,
            "cell": self._cell,
            "games": games,
            "state": self._choices(),
        }
        if all(self._written.get(name) == value for name, value in fields.items()):
            return
        page = self._lesson.page
        stored = page.read(self.key) or self._written
        # The same lesson may be open twice. What was played in the other one stays on record.
        theirs = [game for game in stored["games"] if game not in self._written["games"]]
        aside = [old for old in stored["set_aside"] if not is_part(old, [*theirs, *games])]
        aside += [game for game in theirs if not is_part(game, games)]
        was_over = [game["is_over"] for game in self._written["games"]]
        is_first_move = len(self._session.state.steps) - fields["state"]["given_moves"] == 1
        self._written = fields | {"set_aside": aside}
        page.write(self.key, self._written)
        if was_over != [game["is_over"] for game in games] or is_first_move:
            self._lesson.changed()

    def shares_games_with(self, other: "KeptGames") -> bool:
        return (self._lesson, self._stamp, self.key) == (other._lesson, other._stamp, other.key)

    def set_aside(self) -> Iterator[tuple[str, Game, int | None]]:
        """The games from another window, each with a tag and its time."""
        # A lesson's later cells look at the very game that it gave.
        if self.is_stale or self._session.was_given:
            return
        stored = self._lesson.page.read(self.key) or self._written
        ours = [self._entry(game) for game in self._session.games]
        theirs = [game for game in stored["games"] if game not in self._written["games"]]
        for entry in (*stored["set_aside"], *theirs):
            with suppress(PawlabError):
                if not is_part(entry, ours):
                    game = game_from(from_fields(entry["save"]))
                    if game.history and self._is_ours(game):
                        yield tag(entry["save"]), game, _time(entry)

    def problem(self) -> str:
        return " ".join(self._lesson.problems(f"table-{self._setup}"))

    def _choices(self) -> Fields:
        was_reminded = not self._session.state.helped.isdisjoint(("seen", "odds"))
        extras = {"was_reminded": was_reminded, "asked": self._asked_for}
        return self._session.choices() | self._presenter.choices() | extras

    def _entry(self, game: Game) -> Fields:
        entry = {"save": as_fields(save_of(game)), "is_over": game.is_over}
        # Without a click there is no time, so that a notebook's outputs are the same at every run.
        time = self._session.times.get(game) if self._session.was_clicked else None
        return entry if time is None else entry | {"time": time}

    def _is_ours(self, game: Game) -> bool:
        ours = self._session.game
        return (game.name, len(game.names)) == (ours.name, len(ours.names))

    def _take_up(self, fields: Fields) -> bool:
        state, session = fields["state"], self._session
        games = [game_from(from_fields(game["save"])) for game in fields["games"]]
        if not (games and all(map(self._is_ours, games)) and fits(state, _STATE)):
            raise PawlabError
        # Before a save held its help, this was the only record of it.
        if state["was_reminded"] and not state_of(games[-1]).helped:
            state_of(games[-1]).helped = frozenset(["seen"])
        if not session.resume(games, list(map(_time, fields["games"])), state):
            return False
        # A cell that now asks for other switches gets them.
        if state["asked"] == self._asked_for:
            self._presenter.resume(state)
        return True


def _time(entry: Fields) -> int | None:
    return entry["time"] if fits(entry, {"time": _TIME}) else None
