"""The puzzle, and the pictures whose code would give an answer away."""

import random
from fractions import Fraction

from pawlab import Bot, Game, reveal, simulate
from pawlab.capers import starter_wins
from pawlab.charts import Chart, bars
from pawlab.diagrams import decision, tree
from pawlab.memory import Recent
from pawlab.props import Lesson, whole_number

from . import questions

_THIRD = Fraction(1, 3)

AFTER_TAKING = {
    "Roll 1": (_THIRD, {"A 3": (2 * _THIRD, 1), "Spare 2": (_THIRD, 2)}),
    "Roll 2": (_THIRD, 1),
    "Roll 3": (_THIRD, 1),
}
AFTER_LEAVING = {"A 3": (2 * _THIRD, 1), "Spare 2": (_THIRD, 1)}

TOM_HUNTS = {"A 2": (2 * _THIRD, 0), "The 1": (_THIRD, 1)}
AFTER_LOOKING = {"A 2": (2 * _THIRD, 0), "The 1": (_THIRD, 0)}
AFTER_PASSING = {"Tom rolls 1 or 2": (2 * _THIRD, TOM_HUNTS), "Tom rolls 3": (_THIRD, 0)}
"""Zoe's wins, so that each value is her chance."""


class Props(Lesson):
    def puzzle(self, shuffle: int | None = None) -> Game:
        """The six-card puzzle, with one flip left.

        Args:
            shuffle: A whole number. The same number gives the same shuffle.
        """
        number = random.randrange(10**9) if shuffle is None else shuffle
        seed = f"{self.seed} puzzle {whole_number('shuffle', number, 0, 10**9)}"
        return questions.puzzle(hidden=random.Random(seed).sample([2, 3, 3], 3), seed=seed)

    def whole_tree(self) -> object:
        """The puzzle's decision tree, once you have found the value of both moves."""
        choice = decision({"Take the 2": AFTER_TAKING, "Leave it": AFTER_LEAVING})
        title = "Take it or leave it?"
        both = "turns_after_taking", "turns_after_leaving"
        return tree(choice, filled=True, best="lowest", unit="turns", title=title, after=both)

    def rival_tree(self) -> object:
        """The tree of the puzzle for two, once you have found Zoe's chance after both moves."""
        choice = decision({"Flip a new card": AFTER_LOOKING, "Show nothing": AFTER_PASSING})
        title = "Zoe's chance: a win counts 1, and a loss 0"
        both = "chance_after_looking", "chance_after_passing"
        return tree(choice, filled=True, title=title, after=both)

    def tricks_or_memory(self) -> object:
        """A chart of what best play adds to the starter's chance, and what memory adds."""
        return reveal(_tricks_or_memory, after="best_reply_wins")


def memory_wins(ranks: int, games: int = 5000) -> float:
    """How often a starter with a perfect memory beats a memory of four cards, both greedy."""
    bots = Bot("greedy"), Bot("greedy", Recent(4))
    return float(simulate("capers", bots, games, 1, rotate=False, ranks=ranks).wins[:, 0].mean())


def _tricks_or_memory() -> Chart:
    small = questions.RIVAL_RANKS
    wins = {
        f"Both greedy\n1 to {small}, exact": starter_wins("greedy", ranks=small),
        f"Zoe plays best\n1 to {small}, exact": questions.BEST_REPLY_WINS,
        f"Tom remembers 4\n1 to {small}, simulated": memory_wins(small),
        "Tom remembers 4\n1 to 9, simulated": memory_wins(9),
    }
    guess = {"Your prediction": "best_reply_wins"}
    labels = "How they play, and with which numbers", "Games that Zoe wins"
    return bars(wins, "Better moves, or a better memory?", *labels, percent=True, marks=guess)
