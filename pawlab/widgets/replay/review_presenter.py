"""A review, shown as a replay with a timeline."""

from dataclasses import replace
from typing import Any

from pawlab.drawing.picture import Picture
from pawlab.games.core.view import Staging
from pawlab.games.engine.review import Review, review_game
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.board.solve_offer import SolveOffer
from pawlab.widgets.controls import button, lines
from pawlab.widgets.replay.chance_panel import ChancePanel
from pawlab.widgets.replay.presenter import ReplayPresenter


class ReviewPresenter(ReplayPresenter):
    def __init__(self, review: Review) -> None:
        super().__init__(review.game, review.seat)
        self.seat = review.seat
        self._open(review)

    def _open(self, review: Review) -> None:
        self._review = review
        self._chances = ChancePanel(review) if review.swings else None
        self._offer = SolveOffer(review._preparation) if review._preparation else None
        self.go_to(review.moments[0].index if review.moments else self.total)

    def act(self, action: str, value: Any, version: int) -> None:
        if action == "moment":
            action, value = "go", self._review.moments[value].index
        if not (self._offer and self._offer.act(action)):
            super().act(action, value, version)
        if self._offer and self._offer.preparation.is_ready():  # Perhaps by another board.
            self._open(review_game(self.game, self.seat))

    def _staging(self, narrow: bool) -> Staging:
        here = [moment for moment in self._review.moments if moment.index == self.moves]
        better = tuple(move for moment in here for move in moment.better)
        return replace(super()._staging(narrow), highlight=better)

    def screen(self, narrow: bool) -> Screen:
        screen = super().screen(narrow)
        moments = self._review.moments
        if here := [moment.text for moment in moments if moment.index == self.moves]:
            screen.message = screen.spoken = " ".join(here)
            screen.tone = "hint"
        screen.panel[1:] = lines(*self._review.summary)
        if self._chances:
            screen.panel[:1] = self._chances.controls(self.moves, narrow)
        if offer := self._offer:
            why = (
                "To see the chance of winning at every move, solve the game. "
                f"That takes {offer.preparation.wait}, and the answer is kept."
            )
            screen.panel[1:1] = [*lines(why), *offer.controls()]
            offer.keep_going(screen)
        screen.timeline = [
            button("moment", f"Turn {m.turn}: {m.text}", n, primary=m.index == self.moves)
            for n, m in enumerate(moments)
        ]
        return screen

    def still(self) -> tuple[str, Picture]:
        return repr(self._review), super().still()[1]
