"""Does going first matter? Lesson 15 goes on with these games."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

from pawlab.capers import starter_wins
from pawlab.charts.basic import bars
from pawlab.charts.chart import Chart
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import SAMPLE_SEED, Game, new_game
from pawlab.games.engine.game_arguments import game_of
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.experiments import MAX_TRIES, Experiment
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.simulated_class import simulated_class
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.words import brief
from pawlab.widgets.cards.public import class_pool

from .questions import chance_of

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

EXPERIMENT, QUICK, MATCH = "starter_won", 3, 10
MOST_RESULTS = 200_000
_GUESS = "starter_wins_quick_game"


class Props(Lesson):
    def games(self, table: Any) -> list[Game]:
        """The games that you finished at the table, or ten sample games if there are none."""
        return quick_games(finished_at(table))

    def pool(self, games: list[Game]) -> "PoolCard":
        """Share who won your games, and collect your class's."""
        return class_pool(
            record_of(games), pretend=pretend_class(), chart=sides_chart, after=_GUESS, groups=()
        )

    def show_lists(self, lists: Mapping[int, int]) -> Reveal:
        """Chart how many lists have each number of wins, after Exercise 1."""
        if not isinstance(lists, Mapping):
            raise OptionError(f"lists must be a dictionary such as {{0: 1}}, not {brief(lists)}.")
        chart = bars(lists, "Every list of winners", "The starter's wins", "Lists")
        return self._after("five_all", show=lambda: chart)

    def compare_six(self, matches: list[int]) -> Reveal:
        """Chart how often these matches had six wins or more, after Exercise 2."""
        sixes = [wins >= 6 for wins in numbers_in("matches", matches)]

        def chart() -> Chart:
            return compare(
                "Six or more wins out of ten, in a fair game",
                prediction="six_by_luck",
                simulated=sixes,
                exact=chance_of(range(6, MATCH + 1)),
            )

        return self._after("six_by_luck", "six_or_more_wins", show=chart)

    def compare_starters(self, games: list[Game], everyone: "PoolCard") -> Reveal:
        """Chart the starter's wins for you, your class, bots and the solver, after Exercise 3."""
        mine, bots = record_of(games), bot_record(20_000, QUICK)
        pool_of(everyone)

        def chart() -> Chart:
            title = "How often does the starter win the quick game?"
            exact = starter_wins("greedy", ranks=QUICK)
            return compare(
                title, prediction=_GUESS, mine=mine, pooled=everyone, simulated=bots, exact=exact
            )

        return self._after(_GUESS, "six_to_four_verdict", show=chart)


def finished_at(table: Any) -> list[Game]:
    game = game_of(table, "This needs your table")
    return list(getattr(table, "finished_games", [game] * game.is_over))


def quick_games(finished: Iterable[Game]) -> list[Game]:
    """Those of the lesson's own kind, or else samples, with a notice."""
    if own := [g for g in finished if len(g.names) == 2 and g.options.get("ranks") == QUICK]:
        return own[:MAX_TRIES]
    advice = "Finish a game on the board above, then run this cell again to see your own."
    MessageBox("near", "These are sample games, played by bots.", (advice,))._show()
    return [_sample(number) for number in range(MATCH)]


def _sample(number: int) -> Game:
    game = new_game("capers", ["Zoe", "Tom"], f"{SAMPLE_SEED} {number}", ranks=QUICK)
    bot = Bot("greedy")
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def record_of(games: object) -> Experiment:
    """Whether the starter won each game."""
    items = items_of("games", games, MAX_TRIES, "lesson.games(table)")
    if not items or not all(isinstance(game, Game) and game.is_over for game in items):
        raise OptionError(f"games must come from lesson.games(table), not {brief(games)}.")
    wins = [game.first in game.winners for game in items]
    return Experiment(EXPERIMENT, wins, sample=any(game.is_sample for game in items))


def bot_record(games: int, ranks: int) -> list[bool]:
    """Whether the starter won each game between two bots with perfect memories."""
    seed = random.randrange(10**9)
    results = simulate("capers", ["greedy"] * 2, games, seed, rotate=False, ranks=ranks)
    return [bool(win) for win in results.wins[:, 0].tolist()]


def pretend_class() -> Pool:
    return simulated_class(lambda: Experiment(EXPERIMENT, bot_record(MATCH, QUICK)))


def sides_chart(pool: Pool) -> Chart:
    sides = ["Second player", "Neither", "Starter"]
    leads = (2 * sum(entry.values) - len(entry.values) for entry in pool)
    counts = Counter(sides[1 + (lead > 0) - (lead < 0)] for lead in leads)
    title = f"{pool.label}: who won more games?"
    return bars({side: counts[side] for side in sides}, title, "Who came out ahead", "Learners")


def pool_of(everyone: object) -> Pool:
    pool = getattr(everyone, "pool", everyone)
    if not isinstance(pool, Pool):
        raise OptionError(f"everyone must come from lesson.pool, not {brief(everyone)}.")
    return pool


def numbers_in(what: str, values: object) -> list[float]:
    items = items_of(what, values, MOST_RESULTS, "[4, 6, 5]")
    if not items or not all(isinstance(item, Real) and math.isfinite(item) for item in items):
        raise OptionError(f"{what} must be a list of some numbers, not {brief(values)}.")
    return [float(item) for item in items]
