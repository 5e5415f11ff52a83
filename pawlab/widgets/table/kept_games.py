"""A table's games in the learner's workbook, so that its cell brings them back by itself."""

from collections.abc import Collection

from pawlab.course.journal import OpenLesson
from pawlab.course.workbook.documents import Fields, fits, tag
from pawlab.course.workbook.merging import is_part
from pawlab.engine.game import Game, game_from, save_of
from pawlab.engine.save_format import as_fields, from_fields
from pawlab.support.errors import PawlabError
from pawlab.widgets.table.presenter import PACES, TablePresenter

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


class KeptGames:
    def __init__(
        self, lesson: OpenLesson, presenter: TablePresenter, setup: object, cell: str
    ) -> None:
        self._lesson, self._presenter, self._session = lesson, presenter, presenter.session
        self._stamp, self._setup, self._cell = lesson.page.stamp, tag(setup), tag(cell)
        self.key = ""
        self._written: Fields = {"games": [], "set_aside": []}
        self._asked_for = tag(presenter.choices())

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
        games = [_entry(game) for game in self._session.games]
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

    def problem(self) -> str:
        return " ".join(self._lesson.problems(f"table-{self._setup}"))

    def _choices(self) -> Fields:
        return self._session.choices() | self._presenter.choices() | {"asked": self._asked_for}

    def _take_up(self, fields: Fields) -> bool:
        state, session = fields["state"], self._session
        games = [game_from(from_fields(game["save"])) for game in fields["games"]]
        are_ours = all(
            (game.name, len(game.names)) == (session.game.name, len(session.game.names))
            for game in games
        )
        if not (games and are_ours and fits(state, _STATE)):
            raise PawlabError
        if not session.resume(games, state):
            return False
        # A cell that now asks for other switches gets them.
        changed = {} if state["asked"] == self._asked_for else self._presenter.choices()
        self._presenter.resume(state | changed | {"was_reminded": state["was_reminded"]})
        return True


def _entry(game: Game) -> Fields:
    return {"save": as_fields(save_of(game)), "is_over": game.is_over}
