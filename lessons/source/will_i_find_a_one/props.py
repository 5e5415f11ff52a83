"""Will I find a 1?"""

import random
from collections import Counter
from itertools import accumulate
from typing import Any

import pawlab
from pawlab import Experiment, Game, OptionError, Pool
from pawlab.charts import Chart, bars, lines
from pawlab.feedback import counted
from pawlab.props import Lesson, game_of, items_of, whole_number

RANKS = 9
deck = list(range(1, RANKS + 1)) * 4
TRIES = 10
HEAD_STARTS = {"Tom": 0, "Zoe": 3}
MOST_CARDS = 1_000_000


def cards_turned_over(game: Game) -> list[int]:
    return [step.rank for step in game.history if step.rank]


def card_list(cards: object) -> list[int]:
    items = items_of("The cards", cards, MOST_CARDS, "[7, 2, 5]")
    return [whole_number("Each card", card, 1, RANKS) for card in items]


def _ten_tries(cards: object) -> Experiment:
    found = [card == 1 for card in card_list(cards)]
    if len(found) != TRIES:
        raise OptionError(
            f"Everyone has ten tries, and you have {counted(len(found), 'try', 'tries')}: "
            "put ten numbers in lucky_spots, run that cell again, and then this one."
        )
    return Experiment("ten_tries", found)


def _toms_and_zoes(pool: Pool) -> Chart:
    learners = Counter(sum(entry.values) for entry in pool)
    heights = {ones: learners[ones] for ones in range(max(5, *learners) + 1)}
    title = f"{pool.label}: same deck, same chance"
    chart = bars(heights, title, "1s found in ten tries", "Learners")
    guess = pawlab.prediction("learners_like_tom")
    yours = f" Your prediction for a class of thirty: {guess}." if guess else ""
    chart.caveats.append(f"Like Tom: {learners[0]} of {len(pool)}.{yours}")
    return chart


class Props(Lesson):
    def my_cards(self, table: Any) -> list[int]:
        """A list of the cards that you have turned over on the board."""
        game = game_of(table, "capers")
        return cards_turned_over(game) or cards_turned_over(pawlab.finished_game(game, turns=TRIES))

    def fresh_card(self, spot: int) -> int:
        """Shuffle and deal a new game, and turn over the card on this spot, from 0 to 35."""
        spot = whole_number("A spot", spot, 0, len(deck) - 1)
        card: int = pawlab.new_game("capers", 1, random.getrandbits(32)).peek()[spot]
        return card

    def pool(self, cards: list[int]) -> Any:
        """Put the cards of your ten tries together with the class's."""
        return pawlab.class_pool(
            _ten_tries(cards),
            pretend=lambda: _ten_tries(random.choices(deck, k=TRIES)),
            chart=_toms_and_zoes,
            after="learners_like_tom",
            groups=(),
            title="Ten tries each",
            x_label="1s found in ten tries",
            estimates="find_a_one",
            draw_truth=True,
        )

    def carry_on(self, cards: list[int]) -> object:
        """Chart Tom's and Zoe's shares as they carry on, both with these same cards."""
        finds = [0, *accumulate(card == 1 for card in card_list(cards))]
        last = TRIES + len(finds) - 1
        steps = [first * 10**power for power in range(1, 7) for first in (1, 3)]
        stops = [*(tries for tries in steps if tries * 1.5 < last or tries == TRIES), last]
        shares = {
            name: {f"{tries:,}": (start + finds[tries - TRIES]) / tries for tries in stops}
            for name, start in HEAD_STARTS.items()
        }
        labels = "The long run (simulated)", "Tries so far (in growing steps)", "Share of 1s"

        def chart() -> Chart:
            drawn = lines(shares, *labels, percent=True)
            drawn.caveats.append(
                "Zoe is still three finds ahead: nothing pays Tom back for his bad start. "
                "Early luck is just drowned by all the later tries."
            )
            return drawn

        return self.after("find_a_one", show=chart)

    def compare(self, mine: list[int], pooled: Any, simulated: list[int]) -> Chart:
        """Your prediction, your cards, the class's, the simulated ones and the exact chance."""
        return pawlab.compare(
            "Will I find a 1?",
            prediction="find_a_one",
            mine=[card == 1 for card in card_list(mine)],
            pooled=pooled,
            simulated=[card == 1 for card in card_list(simulated)],
            exact="first_card_is_one",
            after="find_a_one",
        )
