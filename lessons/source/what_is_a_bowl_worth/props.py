"""The yards, the bots' games and the charts."""

import random
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from pawlab import Bot, Experiment, Game, OptionError, Pool, class_pool, compare, new_game, play_dig
from pawlab.charts import Chart, bars
from pawlab.dig import COLORS, fetch
from pawlab.props import Lesson, game_of, items_of

WORTHS = 5, 4, 3, 2, 1
PRACTICE_YARD = [
    "green bone",
    "yellow bone",
    *(f"{color} bowl" for color in ("yellow", "green", "red", "blue", "purple")),
]
_CARDS = [f"{color} {card}" for color in COLORS for card in ("bowl", "bone", "bone")]


class Props(Lesson):
    def practice_yard(self) -> Any:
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

    def pool(self, game: Game) -> Any:
        """Put what became of your 5-point bowl together with your class's."""
        return class_pool(
            _top_bowl(game),
            pretend=lambda: Experiment("top_bowl", [self.bot_game()[5]]),
            chart=_class_bowls,
            after="top_bowl_at_the_end",
            groups=(),
            title="The bowl that started at 5",
            x_label="Worth at the end",
            estimates="top_bowl_at_the_end",
        )

    def compare(self, game: Game, everyone: Any, top_bowl: list[int]) -> object:
        """A chart of the 5-point bowl: your prediction, your game, your class and the bots."""
        chart = compare(
            "What is the 5-point bowl worth at the end?",
            prediction="top_bowl_at_the_end",
            mine=_top_bowl(game),
            pooled=everyone,
            simulated=top_bowl,
            unit="points",
        )
        return self.after("top_bowl_at_the_end", show=lambda: chart)

    def all_bowls(self, games: list[dict[int, int]]) -> object:
        """A chart of every bowl's average worth at the end of the bots' games."""
        items = items_of("games", games, 10**6, "[lesson.bot_game()]")
        if not items or not all(isinstance(g, Mapping) and set(g) == set(WORTHS) for g in items):
            raise OptionError("all_bowls needs a list of results from lesson.bot_game().")
        means = {f"Starts at {n}": round(fmean(game[n] for game in items), 1) for n in WORTHS}
        labels = "Which bowl finishes best? (simulated)", "Bowl", "Average worth at the end"
        return self.after("top_bowl_at_the_end", "bowl_to_back", show=lambda: bars(means, *labels))


def sleepy(view: Any) -> str:
    """A turn needs one action, so it shuffles in and out of the doghouse."""
    return "end" if "end" in view.legal_moves else f"move {0 if view.space else 1}"


def _finishes(game: Game) -> dict[int, int]:
    start = game.after(0).view().worth
    return {start[color]: worth for color, worth in game.view().worth.items()}


def _top_bowl(source: Any) -> Experiment:
    game = game_of(source)
    if game.name != "dig" or not game.is_over:
        raise OptionError("This needs a finished game of DIG: use pawlab.finished_game(table).")
    return Experiment("top_bowl", [_finishes(game)[5]], sample=game.is_sample)


def _class_bowls(pool: Pool) -> Chart:
    counts = {worth: pool.values.count(worth) for worth in sorted(WORTHS)}
    return bars(counts, f"{pool.label}: the bowl that started at 5", "Worth at the end", "Games")
