"""Nell's and Dash's heaps."""

from collections.abc import Callable, Sequence
from statistics import fmean

from pawlab import OptionError, reveal
from pawlab.charts import histogram
from pawlab.feedback import shown
from pawlab.props import Lesson, numbers_in


class Props(Lesson):
    def two_heaps(
        self, nell: Sequence[int], dash: Sequence[int], spread: Callable[[list[float]], float]
    ) -> object:
        """Draw the two dogs' games, one heap over the other, with their means and spreads.

        It appears after the prediction about the rosette, which it would give away.

        Args:
            nell: The turns that each of Nell's games took.
            dash: The turns that each of Dash's games took.
            spread: Your function, which gives the standard deviation of a list.

        Example:
            lesson.two_heaps([15, 16, 17], [9, 16, 23], spread=standard_deviation)
        """
        if not callable(spread):
            raise OptionError(
                f"spread must be a function, not {shown(spread)}: "
                "write standard_deviation, with no brackets after the name."
            )
        games = {"Nell": numbers_in("nell", nell), "Dash": numbers_in("dash", dash)}
        title = "Two heaps, one mean (simulated, usual cards)"
        marks = {"Rosette, up to": 10, "No supper, over": 25}
        heaps = histogram(games, title, "Turns", "Games", marks=marks)
        heaps.caveats += [
            f"{dog}: mean {fmean(turns):.0f}, and standard deviation {spread(turns)}."
            for dog, turns in games.items()
        ]
        return reveal(heaps, after="rosette_dog")
