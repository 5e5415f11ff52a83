"""Why not 3 × 4/36?"""

import random
from collections.abc import Sequence
from typing import Any

from pawlab import Experiment, OptionError, Pool, class_pool, compare, finished_game, new_game
from pawlab.capers import chance_to_collect, working
from pawlab.charts import Chart, lines
from pawlab.feedback import counted, shown
from pawlab.props import Lesson, game_of, items_of, numbers_in, whole_number

from .questions import CARDS, COPIES, FIND, finds_a_one

HAND = 9
HANDS = CARDS // HAND
_DECK = list(range(1, CARDS // COPIES + 1)) * COPIES
_MOST = 1_000_000


class Hands(list[list[int]]):
    """Cards in hands of nine: a plain list that knows whether it came from a sample game."""

    def __init__(self, cards: Sequence[int], is_sample: bool = False) -> None:
        super().__init__(list(cards[n : n + HAND]) for n in range(0, len(cards), HAND))
        self.is_sample = is_sample


def _nine_flips(hands: object) -> Experiment:
    each = items_of("The hands", hands, HANDS, "[[7, 2, 5]]")
    found = [1 in numbers_in("Each hand", hand) for hand in each]
    return Experiment("nine_flips", found, sample=getattr(hands, "is_sample", False))


def _results(simulated: object) -> list[bool]:
    items = items_of("The results", simulated, _MOST, "[True, False]")
    if not items:
        raise OptionError("The list of results is empty: deal at least one hand.")
    if wrong := [item for item in items if not isinstance(item, bool)]:
        raise OptionError(f"Each result must be True or False, not {shown(wrong[0])}.")
    return items


def _lunches(pool: Pool) -> Chart:
    chart = pool.plot(title=f"{pool.label}: how many of the four hands held a 1?")
    lost = sum(not all(entry.values) for entry in pool)
    chart.caveats.append(f"Max lost his lunch on {lost} of {counted(len(pool), 'board')}.")
    return chart


class Props(Lesson):
    def my_hands(self, table: Any) -> Hands:
        """Your cards as you first saw them, nine to a hand. Any that you never saw come last."""
        game = finished_game(game_of(table, "capers"), turns=HANDS)
        deal = game.after(0).peek()
        spots = [step.spot for step in game.history if step.rank] + list(deal)
        return Hands([deal[spot] for spot in dict.fromkeys(spots)], game.is_sample)

    def pool(self, hands: Hands) -> Any:
        """Put your four hands together with the class's."""
        return class_pool(
            _nine_flips(hands),
            pretend=lambda: _nine_flips(Hands(random.sample(_DECK, CARDS))),
            chart=_lunches,
            after="nine_flips",
            groups=(),
            title="Four hands each",
            x_label="Hands that held a 1",
            estimates="nine_flips",
        )

    def share_true(self, simulated: list[bool]) -> object:
        """How many of the simulated hands held a 1."""
        results = _results(simulated)
        finds, hands = sum(results), len(results)
        text = f"{finds:,} of {hands:,} hands held a 1. That is {finds / hands:.1%}."
        return self.after("nine_flips", show=lambda: text)

    def compare(self, mine: Hands, pooled: Any, simulated: list[bool]) -> Chart:
        """Your prediction, your hands, the class's, the simulated ones and the exact chance."""
        hands, results = _nine_flips(mine), _results(simulated)

        def draw() -> Chart:
            is_earned = self.is_settled("chance_of_a_one")
            return compare(
                "Do nine flips find a 1? Max says always",
                prediction="nine_flips",
                mine=hands,
                pooled=pooled,
                simulated=results,
                exact=finds_a_one(HAND) if is_earned else None,
                after="nine_flips",
            )

        return self.following(draw)

    def push_the_rule(self, most_flips: int) -> object:
        """Chart Max's rule beside the exact chance, from one flip up to this many."""
        sizes = range(1, whole_number("most_flips", most_flips, 2, CARDS) + 1)
        chances = {
            "Max's rule": {flips: float(flips * FIND) for flips in sizes},
            "Exact": {flips: float(finds_a_one(flips)) for flips in sizes},
        }
        labels = "Do chances add?", "Flips", "Chance of at least one 1"
        cards = "nine_flips", "three_flips_find", "chance_of_a_one"
        return self.after(*cards, show=lambda: lines(chances, *labels, percent=True))

    def first_roll(self, die: list[int]) -> object:
        """The game's own working for the chance that the first roll collects, with this die."""
        view = new_game("capers", 1, self.seed, die=die).view()
        return self.after("first_roll_collects", show=lambda: working(chance_to_collect, view))
