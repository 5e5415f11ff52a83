"""A look back at a game, from one seat and with only what that seat knew."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Bar, Bars, Line, Plot
from pawlab.games.core.review_findings import Findings, MemoryEstimate, SeatHistory
from pawlab.games.engine.game import Game, as_game, state_of
from pawlab.games.engine.players import OPEN, PERSON, seat_number
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.words import Named, counted, possessive

MAX_GAMES = 10_000
MAX_SIZE = 4_000_000
"""Moves times cards, since a view is kept for every move."""
_MOMENTS_IN_REPR = 8
_CHANCE, _LUCK = 4, 6
"""Styles. A player's choices have the style of their seat, and so its color on the board."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Review(Named, Findings):
    """What a player missed, and what it cost."""

    game: Game
    """A copy, so that playing on does not change the review."""
    seat: int

    _noun, _way_to_game = "a review", "review.game"

    def plot(self) -> Chart:
        """Choices and luck, the chance of winning, the race for cards, or DIG's points by color."""
        chart = _swing_chart(self) if self.swings else self._sketch()
        if self.game.is_sample:
            chart.title = f"Sample game: {chart.title}"
        return chart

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
    seen = seen_by(game, seat)
    found = state_of(game).rules.review(seen)
    headline, *rest = found.summary
    headline += " This is a sample game, played by a bot." * seen.is_sample
    facts = found._facts
    if seen.prepared:
        moves = "move was" if seen.prepared == 1 else f"{seen.prepared:,} moves were"
        prepared = f"The first {moves} prepared. Only later ones are reviewed."
        rest, facts = [prepared, *rest], (prepared, *facts)
    found = replace(found, summary=(headline, *rest), _facts=facts)
    return Review(game=game.copy(), seat=seen.seat, **vars(found))


def without_verdicts(review: Review, why: str) -> Review:
    """Only what happened: no figure, moment or advice."""
    summary = review.summary[0], *review._facts, why
    return Review(game=review.game, seat=review.seat, summary=summary, _sketch=review._sketch)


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
        if (other := state_of(game).rules) is not rules:
            both = f"{rules.title} and {other.title}"
            raise OptionError(f"This list mixes {both}: give games of one kind.")
    if rules.estimate_memory is None:
        raise OptionError("This game hardly tests memory: estimate it from games of K-9 Capers.")
    return rules.estimate_memory(seen_by(game, seat) for game in played)


def seen_by(game: Game, seat: int | str) -> SeatHistory:
    number = seat_number("seat", seat, game.names)
    replay, state = game.after(0), state_of(game)
    state.require_dealt("reviewed")
    steps = tuple(state.steps)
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
    helped = state.helped if state.players[number].kind in (PERSON, OPEN) else frozenset()
    return SeatHistory(number, tuple(views), steps, helped, state.prepared or 0, game.is_sample)


def causes(names: Sequence[str], seat: int) -> tuple[str, str, str]:
    """What each part of a Swing is called."""
    return "Luck", f"{possessive(names[seat])} choices", f"{possessive(names[1 - seat])} choices"


def _swing_chart(review: Review) -> Chart:
    """A move's bars lead from one chance to the next: first the choice, and then the luck."""
    chances, swings, names, seat = review.win_chances, review.swings, review.game.names, review.seat
    luck, mine, rivals = [], [], []
    for number, (before, swing) in enumerate(zip(chances, swings, strict=False)):
        place, chosen = number + 0.5, before + swing.my_choice + swing.rivals_choice
        luck.append(Bar(place, chosen + swing.luck, _LUCK, base=chosen))
        mine.append(Bar(place, before + swing.my_choice, seat, base=before))
        rivals.append(Bar(place, before + swing.rivals_choice, 1 - seat, base=before))
    labels = causes(names, seat)
    layers = (  # A choice stands in front, where even a thin bar shows.
        Bars(labels[0], 1, tuple(luck)),
        Line("Chance of winning", tuple(enumerate(chances)), _CHANCE, 0),
        Bars(labels[1], 0.8, tuple(mine)),
        Bars(labels[2], 0.8, tuple(rivals)),
    )
    title = f"{possessive(names[seat])} chance of winning"
    x, y = Axis("Move", whole=True, include=(0,)), Axis(title, percent=True, include=(0, 1))
    rows = zip(chances, [(None,) * 3, *swings], strict=True)
    return chart_of(
        Plot(f"{title}, move by move", x, y, layers, height=190),
        ["Move", "Chance of winning", *labels],
        [[number, chance, *swing] for number, (chance, swing) in enumerate(rows)],
        "It assumes perfect memories, and best play by both from each move on.",
    )
