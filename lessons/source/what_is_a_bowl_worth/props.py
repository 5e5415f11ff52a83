"""The yards, the bots' games and the charts of lesson 16."""

import random
from collections.abc import Mapping
from statistics import fmean
from typing import TYPE_CHECKING, Any

from pawlab.charts.basic import bars
from pawlab.charts.chart import Chart
from pawlab.dig import COLORS, fetch
from pawlab.games.dig.view import DigView
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game, new_game
from pawlab.games.engine.game_arguments import game_of
from pawlab.lesson.props import Lesson
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.widgets.cards.public import class_pool
from pawlab.widgets.public import play_dig

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.table.widget import Table

WORTHS = 5, 4, 3, 2, 1
PRACTICE_YARD = [
    "green bone",
    "yellow bone",
    *(f"{color} bowl" for color in ("yellow", "green", "red", "blue", "purple")),
]
_CARDS = [f"{color} {card}" for color in COLORS for card in ("bowl", "bone", "bone")]


class Props(Lesson):
    def practice_yard(self) -> "Table":
        """A board with two bones, and an opponent who never digs."""
        bots = [Bot(sleepy, name="Sleepy")]
        return play_dig(bots=bots, deal=PRACTICE_YARD, seed=self.seed, aids=False, show_code=False)

    def short_yard(self) -> list[str]:
        """Your own shuffle of five bowls and ten bones."""
        return random.Random(self.seed).sample(_CARDS, len(_CARDS))

    def bot_game(self) -> dict[int, int]:
        """Two bots play a short yard. Look up a bowl's first worth to get its last."""
        game = new_game("dig", deal=random.sample(_CARDS, len(_CARDS)))
        while not game.is_over:
            game.play(fetch(game.view())[0])
        return _finishes(game)

    def pool(self, game: Game) -> "PoolCard":
        """Put what became of your 5-point bowl together with your class's."""
        return class_pool(
            _top_bowl(game),
            pretend=lambda: Experiment("top_bowl", [self.bot_game()[5]]),
            chart=_class_bowls,
            after="top_bowl_at_the_end",
            groups=(),
        )

    def compare(self, game: Game, everyone: "PoolCard", top_bowl: list[int]) -> Reveal:
        """A chart of the 5-point bowl: your prediction, your game, your class and the bots."""
        mine = _top_bowl(game)
        return self._after(
            "top_bowl_at_the_end",
            show=lambda: compare(
                "What is the 5-point bowl worth at the end?",
                prediction="top_bowl_at_the_end",
                mine=mine,
                pooled=everyone,
                simulated=top_bowl,
                unit="points",
            ),
        )

    def all_bowls(self, games: list[dict[int, int]]) -> Reveal:
        """A chart of every bowl's average worth at the end of the bots' games."""
        items = items_of("games", games, 10**6, "[lesson.bot_game()]")
        if not items or not all(isinstance(g, Mapping) and set(g) == set(WORTHS) for g in items):
            raise OptionError("all_bowls needs a list of results from lesson.bot_game().")
        means = {f"Starts at {n}": round(fmean(game[n] for game in items), 1) for n in WORTHS}
        labels = "Which bowl finishes best? (simulated)", "Bowl", "Average worth at the end"
        return self._after("top_bowl_at_the_end", "bowl_to_back", show=lambda: bars(means, *labels))


def sleepy(view: DigView) -> str:
    """A turn needs one action, so it shuffles in and out of the doghouse."""
    return "end" if "end" in view.legal_moves else f"move {0 if view.space else 1}"


def _finishes(game: Game) -> dict[int, int]:
    start = game.after(0).view().worth
    return {start[color]: worth for color, worth in game.view().worth.items()}


def _top_bowl(source: Any) -> Experiment:
    game = game_of(source, "This needs your game")
    if game.name != "dig" or not game.is_over:
        raise OptionError("This needs a finished game of DIG: use pawlab.finished_game(table).")
    return Experiment("top_bowl", [_finishes(game)[5]], sample=game.is_sample)


def _class_bowls(pool: Pool) -> Chart:
    counts = {worth: pool.values.count(worth) for worth in sorted(WORTHS)}
    return bars(counts, f"{pool.label}: the bowl that started at 5", "Worth at the end", "Games")
