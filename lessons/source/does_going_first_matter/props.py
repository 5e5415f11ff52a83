"""Does going first matter? A later lesson goes on with these games."""

import random
from collections import Counter
from collections.abc import Mapping
from typing import Any

import pawlab
from pawlab import Experiment, Game, OptionError, Pool
from pawlab.capers import starter_wins
from pawlab.charts import Chart, bars
from pawlab.feedback import shown
from pawlab.props import SAMPLE_SEED, Lesson, items_of, numbers_in, played_out

from .questions import chance_of

EXPERIMENT, QUICK, MATCH = "starter_won", 3, 10
_MOST_GAMES = 200
_GUESS = "starter_wins_quick_game"


class Props(Lesson):
    def games(self, table: Any) -> list[Game]:
        """The games that you finished at the table, or ten sample games if there are none."""
        finished = self.finished_games(table=table)
        if own := [g for g in finished if len(g.names) == 2 and g.options.get("ranks") == QUICK]:
            return own[:_MOST_GAMES]
        advice = "Finish a game on the board above, then run this cell again to see your own."
        self.notice("These are sample games, played by bots.", advice)
        seeds = (f"{SAMPLE_SEED} {number}" for number in range(MATCH))
        deals = (pawlab.new_game("capers", ["Zoe", "Tom"], seed, ranks=QUICK) for seed in seeds)
        return [played_out(game, "greedy") for game in deals]

    def pool(self, games: list[Game]) -> Any:
        """Share who won your games, and collect your class's."""
        mine = record_of(games)
        pretend = pawlab.simulated_class(lambda: Experiment(EXPERIMENT, bot_record(MATCH)))
        return pawlab.class_pool(
            mine,
            pretend=pretend,
            chart=sides_chart,
            after=_GUESS,
            groups=(),
            title="Does the starter win?",
            x_label="Games that the starter won",
            estimates="starter_wins_quick_game",
        )

    def show_lists(self, lists: Mapping[int, int]) -> object:
        """Chart how many lists have each number of wins, after Exercise 1."""
        if not isinstance(lists, Mapping):
            raise OptionError(f"lists must be a dictionary such as {{0: 1}}, not {shown(lists)}.")
        chart = bars(lists, "Every list of winners", "The starter's wins", "Lists")
        return self.after("five_all", show=lambda: chart)

    def compare_six(self, matches: list[int]) -> object:
        """Chart how often these matches had six wins or more, after Exercise 2."""
        sixes = [wins >= 6 for wins in numbers_in("matches", matches)]
        title, exact = "Six or more wins out of ten, in a fair game", chance_of(range(6, MATCH + 1))
        chart = pawlab.compare(title, prediction="six_by_luck", simulated=sixes, exact=exact)
        return self.after("six_by_luck", "six_or_more_wins", show=lambda: chart)

    def compare_starters(self, games: list[Game], everyone: Any) -> object:
        """Chart the starter's wins for you, your class, bots and the solver, after Exercise 3."""
        chart = pawlab.compare(
            "How often does the starter win the quick game?",
            prediction=_GUESS,
            mine=record_of(games),
            pooled=everyone,
            simulated=bot_record(20_000),
            exact=starter_wins("greedy", ranks=QUICK),
        )
        return self.after(_GUESS, "six_to_four_verdict", show=lambda: chart)


def record_of(games: object) -> Experiment:
    """Whether the starter won each game."""
    items = items_of("games", games, _MOST_GAMES, "lesson.games(table)")
    if not items or not all(isinstance(game, Game) and game.is_over for game in items):
        raise OptionError(f"games must come from lesson.games(table), not {shown(games)}.")
    wins = [game.first in game.winners for game in items]
    return Experiment(EXPERIMENT, wins, sample=any(game.is_sample for game in items))


def bot_record(games: int) -> list[bool]:
    """Whether the starter won each game between two bots with perfect memories."""
    seed = random.randrange(10**9)
    results = pawlab.simulate("capers", ["greedy"] * 2, games, seed, rotate=False, ranks=QUICK)
    return [bool(win) for win in results.wins[:, 0].tolist()]


def sides_chart(pool: Pool) -> Chart:
    sides = ["Second player", "Neither", "Starter"]
    leads = (2 * sum(entry.values) - len(entry.values) for entry in pool)
    counts = Counter(sides[1 + (lead > 0) - (lead < 0)] for lead in leads)
    title = f"{pool.label}: who won more games?"
    return bars({side: counts[side] for side in sides}, title, "Who came out ahead", "Learners")
