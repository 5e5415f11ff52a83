"""Start here."""

from pawlab import OptionError, Results, reveal
from pawlab.charts import Chart, bars
from pawlab.props import Lesson


class Props(Lesson):
    def who_won(self, results: Results) -> object:
        """A chart of each bot's share of the wins, which waits for your prediction.

        Args:
            results: What `pawlab.simulate` gave back.
        """
        if not isinstance(results, Results):
            raise OptionError("who_won needs the results of pawlab.simulate in its brackets.")

        def chart() -> Chart:
            shares = dict(zip(results.names, results.win_rates, strict=True))
            title = f"Who won {results.games:,} simulated games?"
            marks = {"Your prediction for 8 against 4": "better_memory_wins"}
            return bars(shares, title, "Bot", "Games won", percent=True, marks=marks)

        return reveal(chart, after="better_memory_wins")
