"""What live code needs of a table."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from pawlab.games.core.marks import Mark
from pawlab.games.engine.game import Game, state_of
from pawlab.support.live_code import LIVE
from pawlab.widgets.board.widget import Board
from pawlab.widgets.shell import CellRun, Followers


class Standing(NamedTuple):
    """Where a table stands. Live code runs again when any of it changes."""

    version: int
    seat: int | None
    """Whose knowledge the board shows."""
    is_private: bool
    """Whether it shows a hand that will be covered again."""
    is_succeeded: bool


class FollowedBoard(Board):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._followers: Followers = []
        self._successor: Self | None = None
        """The table that its cell made when it was run again."""
        self._painted_by: Any = None
        self._displayed_in: CellRun | None = None
        self._beside_in: CellRun | None = None

    @abstractmethod
    def _standing(self) -> Standing: ...

    @abstractmethod
    def _show_marks(self, marks: Mapping[int, Mark] | None) -> None: ...

    def _latest(self) -> Self:
        return self._successor._latest() if self._successor else self

    def _tell_followers(self) -> None:
        for follower in tuple(self._followers):
            follower()

    def _note_a_look(self) -> None:
        if run := LIVE.get():
            run.follow(self)

    def _live_view(self) -> Any:
        """That of the player whom the board faces, or of an onlooker while a hand is covered."""
        self._note_a_look()
        seat = self._standing().seat
        return state_of(self._game).onlooker_view() if seat is None else self._game.view(seat)

    def _hands_on_show(self) -> tuple[int, ...] | None:
        if self._game.is_over or not self._rules.text.has_hands:
            return None
        return () if (seat := self._standing().seat) is None else (seat,)
