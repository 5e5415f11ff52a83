"""Will I find a 1?"""

from itertools import accumulate

from pawlab import OptionError, reveal
from pawlab.charts import lines
from pawlab.props import Lesson, items_of

from .questions import TRIES

HEAD_STARTS = {"Tom": 0, "Zoe": 3}
MOST_TRIES = 1_000_000


class Props(Lesson):
    def tom_and_zoe(self, tries: list[bool]) -> object:
        """A chart of Tom's and Zoe's shares as they carry on. It waits for your prediction.

        Args:
            tries: The tries that both add to their first ten: True for a 1, and False for a miss.
        """
        tries = items_of("The tries", tries, MOST_TRIES, "[False, True, False]")
        if not tries:
            raise OptionError("No try was made. Is there a comma in the number inside `range`?")
        if not all(found in (True, False) for found in tries):
            raise OptionError("Each try must be True or False: append `card == 1`, not the card.")
        finds = [0, *accumulate(map(int, tries))]
        last = TRIES + len(tries)
        steps = [first * 10**power for power in range(1, 7) for first in (1, 3)]
        stops = [*(step for step in steps if step * 1.5 < last or step == TRIES), last]
        shares = {
            name: {f"{stop:,}": (start + finds[stop - TRIES]) / stop for stop in stops}
            for name, start in HEAD_STARTS.items()
        }
        labels = "The long run (simulated)", "Tries so far (in growing steps)", "Share of 1s"
        chart = lines(shares, *labels, percent=True)
        chart.caveats.append(
            "Zoe is still three finds ahead: nothing pays Tom back for his bad start. "
            "Early luck is just drowned by all the later tries."
        )
        return reveal(chart, after="find_a_one")
