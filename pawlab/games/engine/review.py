"""A look back at a game, from one seat and with only what that seat knew."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pawlab.charts.basic import bars, lines
from pawlab.charts.chart import Chart
from pawlab.games.core.review_findings import Findings, MemoryEstimate, SeatHistory
from pawlab.games.engine.game import Game, state_of
from pawlab.games.engine.game_arguments import as_game
from pawlab.games.engine.players import OPEN, PERSON, seat_number
from pawlab.games.engine.swing_chart import swing_chart
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.words import Named, counted

MAX_GAMES = 10_000
MAX_SIZE = 4_000_000
"""Moves times cards, since a view is kept for every move."""
_MOMENTS_IN_REPR = 8


@dataclass(frozen=True, repr=False, kw_only=True)
class Review(Named, Findings):
    """What a player missed, and what it cost."""

    game: Game
    """A copy, so that playing on does not change the review."""
    seat: int

    _noun, _way_to_game = "a review", "review.game"

    def plot(self) -> Chart:
        """Choices and luck, the chance of winning, the race for cards, or DIG's points by color."""
        if self.swings:
            return swing_chart(self.win_chances, self.swings, self.game.names, self.seat)
        title, x_label, y_label, series, as_bars = self._sketch
        return (bars if as_bars else lines)(series, title, x_label, y_label)

    def __repr__(self) -> str:
        costliest = sorted(self.moments, key=lambda moment: -round(moment.cost or 0, 6))
        shown = sorted(costliest[:_MOMENTS_IN_REPR], key=lambda moment: moment.index)
        texts = [*self.summary, *(f"  {moment!r}" for moment in shown)]
        if more := len(self.moments) - len(shown):
            texts.append(f"  ... and {counted(more, 'more moment')} in .moments")
        if self._preparation:
            texts.append(
                "To see the chance of winning at every move, use pawlab.review(game, solve=True). "
                f"That takes {self._preparation.wait}, once."
            )
        return "\n".join(texts)


def review_game(game: Game, seat: int | str = 0) -> Review:
    seen = _seen_by(game, seat)
    return Review(game=game.copy(), seat=seen.seat, **vars(state_of(game).rules.review(seen)))


def estimate_memory(games: Any, seat: int | str = 0) -> MemoryEstimate:
    """How many cards a player of K-9 Capers seems to keep in mind, with a 95% interval.

    A game in which a person had hints, undo, the odds or the seen cards is left out.

    Args:
        games: A game, a table or a save, or a list of them such as `table.finished_games`.
        seat: Whose memory: a name, or a seat counted from 0.

    Example:
        >>> bot = pawlab.Bot("greedy", pawlab.memory.Recent(4))
        >>> results = pawlab.simulate("capers", [bot], games=5, seed=1)
        >>> pawlab.estimate_memory([results.game(i) for i in range(5)]).cards
        4
    """
    several = isinstance(games, Iterable) and not isinstance(games, str)
    sources = items_of("games", games, MAX_GAMES, "table.finished_games") if several else [games]
    played = [as_game(source) for source in sources]
    if not played:
        raise OptionError(
            "There is no game in this list yet: finish one, or pass table.game to use the "
            "flips so far."
        )
    rules = state_of(played[0]).rules
    for game in played:
        if game.name != played[0].name:
            raise OptionError(
                f"This list mixes {rules.title} and {state_of(game).rules.title}: "
                "give games of one kind."
            )
    if rules.estimate_memory is None:
        raise OptionError("This game hardly tests memory: estimate it from games of K-9 Capers.")
    return rules.estimate_memory(_seen_by(game, seat) for game in played)


def _seen_by(game: Game, seat: int | str) -> SeatHistory:
    number = seat_number("seat", seat, game.names)
    replay, steps = game.after(0), state_of(game).steps
    most = MAX_SIZE // len(replay.peek())
    if len(steps) > most:
        raise OptionError(
            f"This game has {len(steps):,} moves, but the limit for its deck is {most:,}: "
            f"use its first part, game.after({most})."
        )
    views = [replay.view(number)]
    for step in steps:
        state_of(replay).apply(step.move)
        views.append(replay.view(number))
    state = state_of(game)
    is_person = state.players[number].kind in (PERSON, OPEN)
    return SeatHistory(
        number, tuple(views), tuple(steps), state.helped if is_person else frozenset()
    )
