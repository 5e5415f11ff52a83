"""Stepping through a game that has been played."""

from typing import Any

from pawlab.drawing.picture import Picture
from pawlab.games.core.motion import Sight
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.engine.game import Game, state_of
from pawlab.support.words import counted
from pawlab.widgets.board import narration
from pawlab.widgets.board.screen import Moment, Screen
from pawlab.widgets.controls import Control, button, lines

_SECONDS_A_MOVE = 0.9


class ReplayPresenter:
    """Shows a copy of a game as one seat saw it, or as an onlooker did."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.game, self._seat = game.copy(), seat
        self._steps = state_of(self.game).steps
        self.total = len(self._steps)
        self.shown = self.game.after(0)
        self._running = self._text_only = False
        self._seen = True

    @property
    def moves(self) -> int:
        return len(state_of(self.shown).steps)

    def go_to(self, moves: int) -> None:
        moves = max(0, min(self.total, moves))
        if moves < self.moves:
            self.shown = self.game.after(moves)
        for step in self._steps[self.moves : moves]:
            state_of(self.shown).apply(step.move)

    def act(self, action: str, value: Any, version: int) -> None:
        match action:
            case "tick" if self._running and version == self.moves:
                self.go_to(self.moves + 1)
                self._running = self.moves < self.total
            case "run":
                self._running = not self._running
                if self._running and self.moves == self.total:
                    self.go_to(0)
            case "step" | "go":
                self._running = False
                self.go_to(value + (self.moves if action == "step" else 0))
            case "seat":
                self._seat = value - 1 if value else None
            case "seen":
                self._seen = bool(value)
            case "text":
                self._text_only = bool(value)

    def _staging(self, narrow: bool) -> Staging:
        return Staging(state_of(self.shown).latest_turn(), narrow, show_remembered=self._seen)

    def screen(self, narrow: bool) -> Screen:
        shown, at = self.shown, self.moves
        state = state_of(shown)
        view = state.onlooker_view() if self._seat is None else shown.view(self._seat)
        place = f"Move {at} of {self.total}"
        last = narration.story(state.steps[-1:], shown.names) or "The cards are dealt."
        viewers = ("an onlooker", *shown.names)
        viewer = 0 if self._seat is None else self._seat + 1
        sight = Sight(view, self._staging(narrow))
        return Screen(
            picture_of(*sight),
            f"{place}. {narration.result(shown)}" if shown.is_over else f"{place}.",
            message=last,
            spoken=last,
            text=repr(view) if self._text_only else "",
            actions=[
                button("step", "Back", -1, enabled=at > 0, shortcut="B"),
                button("run", "Pause" if self._running else "Play", enabled=self.total > 0),
                button("step", "Next", 1, enabled=at < self.total, primary=True, shortcut="N"),
            ],
            panel=[
                Control("slider", "go", "Move", at, most=self.total),
                *lines(*(state.rules.text.final_sums(view) if shown.is_over else ())),
            ],
            settings=[
                Control("select", "seat", "As seen by", viewer, viewers),
                Control("switch", "seen", "Show what has been seen", self._seen),
                Control("switch", "text", "Text only", self._text_only),
            ],
            log=narration.log(shown, tell_all=True),
            wait=_SECONDS_A_MOVE if self._running else None,
            version=at,
            moment=Moment(shown, at, sight),
        )

    def still(self) -> tuple[str, Picture]:
        text = f"Replay of {counted(self.total, 'move')}, ending at:\n{self.game!r}"
        return text, state_of(self.game).picture()
