"""Stepping through a game that has been played, with or without its review."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from pawlab.charts.drawing import bare_picture
from pawlab.drawing.svg import image_address, svg
from pawlab.games.core.view import Sight, Staging, picture_of
from pawlab.games.engine.game import Game, state_of
from pawlab.games.engine.review import Review, causes, review_game
from pawlab.support.shown_working import percent
from pawlab.support.words import counted
from pawlab.widgets.board import narration
from pawlab.widgets.board.screen import Moment, Screen
from pawlab.widgets.board.solve_offer import SolveOffer
from pawlab.widgets.controls import Control, button, button_unless, lines

_SECONDS_A_MOVE = 0.9
_WIDE_CHART, _NARROW_CHART = 400, 360
_ONLOOKER = "To see what has been seen, choose a player in place of the onlooker."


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
        place = f"{'Sample game. ' * shown.is_sample}Move {at} of {self.total}"
        last = narration.story(state.steps[-1:], shown.names) or "The cards are dealt."
        viewers = ("an onlooker", *shown.names)
        viewer = 0 if self._seat is None else self._seat + 1
        sight = Sight(view, self._staging(narrow))
        at_start = "" if at else "No move has been made yet."
        at_end = "" if at < self.total else "No later move has been made."
        text = narration.in_words(view, sight.staging.highlight) if self._text_only else ""
        return Screen(
            picture_of(*sight),
            f"{place}. {narration.result(shown)}" if shown.is_over else f"{place}.",
            message=last,
            spoken=last,
            text=text,
            actions=[
                button_unless(at_start, "step", "Back", -1, shortcut="B"),
                button_unless(at_start and at_end, "run", "Pause" if self._running else "Play"),
                button_unless(at_end, "step", "Next", 1, primary=True, shortcut="N"),
            ],
            panel=[
                Control("slider", "go", "Move", at, most=self.total),
                *lines(*(state.rules.text.final_sums(view) if shown.is_over else ())),
            ],
            settings=[
                Control("select", "seat", "As seen by", viewer, viewers),
                Control("switch", "seen", "Show what has been seen", self._seen),
                Control("switch", "text", "Text only", self._text_only),
                *lines(_ONLOOKER if self._seen and self._seat is None else ""),
            ],
            log=narration.log(shown, tell_all=True),
            wait=_SECONDS_A_MOVE if self._running else None,
            version=at,
            moment=Moment(shown, at, sight),
        )

    def __repr__(self) -> str:
        return f"Replay of {counted(self.total, 'move')}, ending at:\n{self.game!r}"


class ReviewPresenter(ReplayPresenter):
    """A replay with a timeline. The chart of the chance of winning is its slider."""

    def __init__(self, review: Review) -> None:
        super().__init__(review.game, review.seat)
        self.seat = review.seat
        self._open(review)

    def _open(self, review: Review) -> None:
        self._review = review
        self._chart = cache(partial(_chance_chart, review))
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
        moments, at = self._review.moments, self.moves
        # A moment is shown as it stood before its move, with the better ones marked.
        if here := [moment.text for moment in moments if moment.index == at]:
            screen.prompt = (
                f"{'Sample game. ' * self.game.is_sample}Before move {at + 1} of {self.total}."
            )
            screen.message = screen.spoken = " ".join(here)
            screen.tone = "hint"
        screen.panel[1:] = lines(*self._review.summary)
        if self._review.swings:
            told = [
                _chance_in_words(self._review, move) for move in (at, at + 1)[: 2 if here else 1]
            ]
            chart = self._chart(narrow) | {"at": at, "words": " ".join(told)}
            slider = Control("chart", "go", "Move", chart, most=len(self._review.swings))
            screen.side = [slider, *lines(*told)]
            screen.panel[0] = Control("heading", "", "The whole game")
        if offer := self._offer:
            why = (
                "To see the chance of winning at every move, solve the game. "
                f"That takes {offer.preparation.wait}, and the answer is kept."
            )
            screen.panel[1:1] = [*lines(why), *offer.controls()]
            offer.keep_going(screen)
        screen.timeline = [
            button(
                "moment", f"Turn {m.turn}, move {m.index + 1}: {m.text}", n, primary=m.index == at
            )
            for n, m in enumerate(moments)
        ]
        return screen

    def __repr__(self) -> str:
        return repr(self._review)


def _chance_chart(review: Review, narrow: bool) -> dict[str, object]:
    picture, area = bare_picture(review.plot()._plot, "", _NARROW_CHART if narrow else _WIDE_CHART)
    left, right = area.x(0), area.x(len(review.swings))
    width, height = picture.width, picture.height
    box = left / width, area.box.y / height, (right - left) / width, area.box.h / height
    return {"image": image_address(svg(picture)), "shape": f"{width} / {height}", "box": box}


def _chance_in_words(review: Review, at: int) -> str:
    now = percent(review.win_chances[at], 1)
    if not at:
        return f"Before the first roll, the chance is {now}. Click the chart to go to a move."
    swings = zip(causes(review.game.names, review.seat), review.swings[at - 1], strict=True)
    parts = [
        f"{label}: {100 * part:+.1f} points.".replace(": -", ": −")
        for label, part in swings
        if abs(part) >= 0.0005
    ]
    if (before := percent(review.win_chances[at - 1], 1)) == now and not parts:
        return f"Move {at} left the chance at {now}."
    return " ".join([f"Move {at} took the chance from {before} to {now}.", *parts])
