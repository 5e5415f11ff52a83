"""The last turn against Rex, and two pictures whose numbers would give answers away in a cell."""

import random

from pawlab import Game, reveal
from pawlab.charts import Chart, lines
from pawlab.diagrams import tree
from pawlab.props import Lesson, whole_number

from . import questions


class Props(Lesson):
    def final_turn(self, shuffle: int) -> Game:
        """A game at your last turn against Rex, with the three unseen bones shuffled.

        Args:
            shuffle: A whole number. The same number buries the same bone.
        """
        seed = f"{self.seed} last turn {whole_number('shuffle', shuffle, 0, 10**9)}"
        return questions.last_turn(random.Random(seed).choice(questions.UNSEEN), seed)

    def dig_tree(self) -> object:
        """A tree of what digging can pay, with the chances and the value left for you."""
        chances = questions.chances()
        ends = {
            f"{color.capitalize()} bone": (chances[color], questions.digging_scores(color))
            for color in ("red", "blue")
        }
        title, cards = "If you dig again", ["last_bone_is_red", "dig_again_pays"]
        return tree(ends, unit="points", title=title, after=cards, hide_until="points_for_digging")

    def tipping_point(self) -> object:
        """A chart of both choices' expected payoffs, for every chance of red."""
        return reveal(_payoff_lines, after=["deliver_pays", "digging_breaks_even"])


def _payoff_lines() -> Chart:
    red, blue = questions.digging_scores("red"), questions.digging_scores("blue")
    percents = range(0, 101, 10)
    data = {
        "Dig again": {p: (p * red + (100 - p) * blue) / 100 for p in percents},
        "Deliver": dict.fromkeys(percents, questions.deliver_pays()),
    }
    return lines(data, "Where the choices break even", "Chance of red (%)", "Expected points")
