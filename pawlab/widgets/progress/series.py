"""A learner's games of one kind, oldest first, and what they show."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from pawlab.games.capers.review.memory_size import estimate_from, surprises
from pawlab.games.capers.review.without_waiting import is_quick_to_review
from pawlab.games.core.moves import Move
from pawlab.games.core.review_findings import MemoryEstimate
from pawlab.games.engine.catalog import rules_of
from pawlab.games.engine.game import Game, new_game
from pawlab.support.words import YOU, counted, listed
from pawlab.widgets.progress.habits import ADVICE
from pawlab.widgets.progress.measures import Flips, Measures, Verdict
from pawlab.widgets.progress.sorting import Kind, Played
from pawlab.widgets.progress.trend import Trend, trend_of

LATELY = 10
"""The games that stand for how somebody plays now. Only these need a review."""
_PLANNED = 3
"""DIG's review takes over ten times as long."""


class Row(NamedTuple):
    """One finished game. A figure that it does not have is None."""

    finished: datetime | None
    kind: str
    opponents: str
    helped: bool
    left_out: str
    turns: int | None = None
    score: int | None = None
    won: bool | None = None
    slots: int | None = None
    slots_low: int | None = None
    slots_high: int | None = None
    luck: float | None = None
    choices: float | None = None
    win_luck: float | None = None
    lucky_finds: float | None = None


@dataclass(frozen=True, repr=False)
class Habit:
    """The one thing to work on. `game.after(index)` is the position that shows it."""

    title: str
    advice: str
    times: int
    games: int
    """How many of the latest games were looked at."""
    fault: str
    game: Game
    number: int
    """Of that game, among those of its kind."""
    seat: int
    index: int
    turn: int
    text: str
    better: tuple[Move, ...]
    cost: float
    """Of all those times, in the review's unit. It is 0 if no solver has weighed them."""

    def __repr__(self) -> str:
        return f"{self.title}. {self.advice}"


class Series:
    def __init__(self, kind: Kind, games: list[Played], measures: Measures) -> None:
        self.kind, self.games, self._measures = kind, games, measures
        self.has_flips = rules_of(kind.game).estimate_memory is not None
        self.tests_memory = self.has_flips and not kind.is_helped

    @cached_property
    def title(self) -> str:
        kind, rules = self.kind, rules_of(self.kind.game)
        usual = json.loads(json.dumps(new_game(kind.game).options))
        options = (it for it in json.loads(kind.options).items() if it not in usual.items())
        who = "alone" if kind.players == 1 else f"for {kind.players}"
        who = f"against {listed(kind.rivals)}" if kind.rivals else who
        changes = [f"{name}={value}" for name, value in options] + ["with help"] * kind.is_helped
        return ", ".join([f"{rules.title} {who}", *changes])

    def estimate(self, games: Sequence[Played]) -> MemoryEstimate:
        return estimate_from([self.flips(game)["evidence"] for game in games], YOU)

    def flips(self, game: Played) -> Flips:
        return self._measures.flips(game.key, game.seat)

    def verdict(self, game: Played) -> Verdict:
        return self._measures.verdict(game.key, game.seat, self._is_reviewed)

    @cached_property
    def _is_reviewed(self) -> bool:
        if not self.has_flips:
            return True
        return is_quick_to_review(self._measures.game(self.games[0].key).options, self.kind.players)

    @cached_property
    def memory(self) -> MemoryEstimate | None:
        return self.estimate(self.games[-LATELY:]) if self.tests_memory else None

    @cached_property
    def figures(self) -> list[float]:
        """What the trend is of. A game in which no flip tested memory has none."""
        if self.tests_memory:
            return surprises([self.flips(game)["evidence"] for game in self.games])
        return [game.lead for game in self.games]

    @cached_property
    def trend(self) -> Trend | None:
        return None if self.kind.is_helped else trend_of(self.figures)

    @property
    def judged(self) -> list[Played]:
        return self.games[-(LATELY if self.has_flips else _PLANNED) :]

    @property
    def to_judge(self) -> list[Played]:
        known = self._measures.has_verdict
        return [it for it in self.judged if not known(it.key, it.seat, self._is_reviewed)]

    @cached_property
    def habit(self) -> Habit | None:
        """The one that cost the most, or where costs are not known the commonest."""
        slips = [self.verdict(game)["slips"] for game in self.judged]
        costs, counts = defaultdict[str, float](float), Counter[str]()
        for name, slip in (pair for one in slips for pair in one.items()):
            costs[name] += slip["cost"]
            counts[name] += slip["count"]
        if not counts:
            return None
        name = max(sorted(counts), key=lambda name: (round(costs[name], 6), counts[name]))
        # The latest game that shows it is the one that they remember best.
        back = next(back for back in range(1, len(slips) + 1) if name in slips[-back])
        played, slip, advice = self.games[-back], slips[-back][name], ADVICE[name]
        game = self._measures.game(played.key)
        view = game.after(slip["index"]).view()
        better = [move for move in view.legal_moves if move in slip["better"]]
        if name == "missed":  # Other flips may be as good, but the words are about these.
            better = [move for move in better if view.remembered.get(move.target) == view.needed]
        return Habit(
            title=advice.title,
            advice=advice.how,
            times=counts[name],
            games=len(slips),
            fault=advice.fault,
            game=game,
            number=len(self.games) + 1 - back,
            seat=played.seat,
            index=slip["index"],
            turn=slip["turn"],
            text=slip["text"],
            better=tuple(better),
            cost=costs[name],
        )

    def row(self, game: Played) -> Row:
        time = game.kept.time
        row = Row(
            None if time is None else datetime.fromtimestamp(min(time / 1000, 10**11), UTC),
            *(self.title, listed(game.rivals), self.kind.is_helped, game.left_out),
        )
        if game.left_out:
            return row
        won = game.has_won if game.rivals else None
        row = row._replace(turns=game.turns, score=game.facts["scores"][game.seat], won=won)
        if self.tests_memory and (memory := self.estimate([game])).flips:
            row = row._replace(slots=memory.cards, slots_low=memory.low, slots_high=memory.high)
        if not self.has_flips:
            return row
        flips, verdict = self.flips(game), self.verdict(game)
        return row._replace(
            luck=verdict["luck"],
            choices=verdict["choices"],
            win_luck=verdict["win_luck"],
            lucky_finds=flips["found"] - flips["expected"],
        )

    def __repr__(self) -> str:
        return f"{self.title}: {counted(len(self.games), 'game')}"
