"""Lucky Dog! What did she roll?"""

from pawlab import diagrams
from pawlab.charts import Chart, bars
from pawlab.props import Lesson, items_of, whole_number

from .questions import DIE

_MOST_ROLLS = 1_000_000


class Props(Lesson):
    def tree(self) -> object:
        """A tree to fill in, for Priya's two flips after a roll of 2."""
        second = {"The other number": "4/35", "Any other card": "31/35"}
        branches = {"A 1 or a 2": ("8/36", second), "3 to 9": "28/36"}
        title = "Priya has rolled a 2: her two flips"
        return diagrams.tree(branches, title=title, after="lucky_given_two")

    def line_up(self, suspects: list[int]) -> Chart | str:
        """A chart of each roll's share of the games that fit a clue.

        Args:
            suspects: What Priya's die showed in each of those games, such as `[1, 3, 1]`.
        """
        items = items_of("The rolls", suspects, _MOST_ROLLS, "[1, 3, 1]")
        kept = [whole_number("Each roll", roll, 1, 99) for roll in items]
        if not kept:
            return "No game fits that clue. Try another."
        shares = {f"Rolled {roll}": kept.count(roll) / len(kept) for roll in DIE}
        title = f"Where does the clue point? ({len(kept):,} simulated games fit it)"
        marks = {"With no clue": 1 / len(DIE)}
        return bars(shares, title, "Suspect", "Chance, given the clue", percent=True, marks=marks)
