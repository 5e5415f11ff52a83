"""Why not 3 × 4/36?"""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pawlab.capers import chance_to_collect, working
from pawlab.charts.basic import lines
from pawlab.charts.chart import Chart
from pawlab.games.engine.game import new_game
from pawlab.lesson.props import Lesson
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.following_charts import following
from pawlab.notebook.reveals import Reveal
from pawlab.notebook.sample_games import finished_game
from pawlab.sharing.compare import compare
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import counted
from pawlab.widgets.cards.public import class_pool

from ..will_i_find_a_one.props import (
    MOST_CARDS,
    capers_game,
    card_list,
)
from ..will_i_find_a_one.questions import deck
from .questions import CARDS, ONE_CARD, finds_a_one

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

HAND = 9
HANDS = CARDS // HAND


class Hands(list[list[int]]):
    """Cards in hands of nine: a plain list that knows whether it came from a sample game."""

    def __init__(self, cards: Sequence[int], is_sample: bool = False) -> None:
        super().__init__(list(cards[n : n + HAND]) for n in range(0, len(cards), HAND))
        self.is_sample = is_sample


def _nine_flips(hands: object) -> Experiment:
    found = [1 in card_list(hand) for hand in items_of("The hands", hands, HANDS, "[[7, 2, 5]]")]
    return Experiment("nine_flips", found, sample=getattr(hands, "is_sample", False))


def _results(simulated: object) -> list[bool]:
    items = items_of("The results", simulated, MOST_CARDS, "[True, False]")
    if not items:
        raise OptionError("The list of results is empty: deal at least one hand.")
    return [true_or_false("Each result", item) for item in items]


def _lunches(pool: Pool) -> Chart:
    chart = pool.plot(title=f"{pool.label}: how many of the four hands held a 1?")
    lost = sum(not all(entry.values) for entry in pool)
    chart.caveats.append(f"Max lost his lunch on {lost} of {counted(len(pool), 'board')}.")
    return chart


class Props(Lesson):
    def my_hands(self, table: Any) -> Hands:
        """Your cards as you first saw them, nine to a hand. Any that you never saw come last."""
        game = finished_game(capers_game(table), turns=HANDS)
        deal = game.after(0).peek()
        spots = [step.spot for step in game.history if step.rank] + list(deal)
        return Hands([deal[spot] for spot in dict.fromkeys(spots)], game.is_sample)

    def pool(self, hands: Hands) -> "PoolCard":
        """Put your four hands together with the class's."""
        return class_pool(
            _nine_flips(hands),
            pretend=lambda: _nine_flips(Hands(random.sample(deck, CARDS))),
            chart=_lunches,
            after="nine_flips",
            groups=(),
        )

    def share_true(self, simulated: list[bool]) -> Reveal:
        """How many of the simulated hands held a 1."""
        results = _results(simulated)
        finds, hands = sum(results), len(results)
        text = f"{finds:,} of {hands:,} hands held a 1. That is {finds / hands:.1%}."
        return self._after("nine_flips", show=lambda: text)

    def compare(self, mine: Hands, pooled: Any, simulated: list[bool]) -> Chart:
        """Your prediction, your hands, the class's, the simulated ones and the exact chance."""
        hands, results = _nine_flips(mine), _results(simulated)

        def draw() -> Chart:
            is_earned = exercise_for("chance_of_a_one").progress.best == "right"
            return compare(
                "Do nine flips find a 1? Max says always",
                prediction="nine_flips",
                mine=hands,
                pooled=pooled,
                simulated=results,
                exact=finds_a_one(HAND) if is_earned else None,
                after="nine_flips",
            )

        return following(draw)

    def push_the_rule(self, most_flips: int) -> Reveal:
        """Chart Max's rule beside the exact chance, from one flip up to this many."""
        sizes = range(1, whole_number("most_flips", most_flips, 2, CARDS) + 1)
        chances = {
            "Max's rule": {flips: float(flips * ONE_CARD) for flips in sizes},
            "Exact": {flips: float(finds_a_one(flips)) for flips in sizes},
        }
        labels = "Do chances add?", "Flips", "Chance of at least one 1"
        return self._after(
            "nine_flips",
            "three_flips_find",
            "chance_of_a_one",
            show=lambda: lines(chances, *labels, percent=True),
        )

    def first_roll(self, die: list[int]) -> Reveal:
        """The game's own working for the chance that the first roll collects, with this die."""
        view = new_game("capers", 1, self.seed, die=die).view()
        return self._after("first_roll_collects", show=lambda: working(chance_to_collect, view))
