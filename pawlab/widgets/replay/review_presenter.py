"""A review, shown as a replay with a timeline."""

from dataclasses import replace
from typing import Any

from pawlab.core.view import Staging
from pawlab.drawing.picture import Picture
from pawlab.engine.review import Review
from pawlab.widgets.board.screen import Screen, button, lines
from pawlab.widgets.replay.presenter import ReplayPresenter


class ReviewPresenter(ReplayPresenter):
    def __init__(self, review: Review) -> None:
        super().__init__(review.game, review.seat)
        self._review, self.seat = review, review.seat
        self.go_to(review.moments[0].index if review.moments else self.total)

    def act(self, action: str, value: Any, version: int) -> None:
        if action == "moment":
            action, value = "go", self._review.moments[value].index
        super().act(action, value, version)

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
        screen.timeline = [
            button("moment", f"Turn {m.turn}: {m.text}", n, primary=m.index == self.moves)
            for n, m in enumerate(moments)
        ]
        return screen

    def still(self) -> tuple[str, Picture]:
        return repr(self._review), super().still()[1]
