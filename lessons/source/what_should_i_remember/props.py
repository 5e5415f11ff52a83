"""The charts that have Fifi in them. In a cell, her memory would give her rule away."""

from collections.abc import Callable
from typing import Any

from pawlab import Bot, BotError, reveal
from pawlab.charts import bars, lines
from pawlab.memory import Recent, Soonest
from pawlab.props import Lesson, game_of

from .questions import SLOTS, figures, mean_turns, point, rules_of

_TURNS = "Turns, on average"


class Props(Lesson):
    def chase_fifi(self, my_memory: Callable[..., Any], like: Any) -> object:
        """A chart of your memory's average turns, beside Rex's and Fifi's.

        Args:
            my_memory: Your function of `(cards, needed)`. It need not be right yet.
            like: The table whose deck and die they play with.
        """
        rules = rules_of(game_of(like, "capers").view())
        try:
            mine = mean_turns(rules, Bot("greedy", my_memory).memory, 800, self.seed)
        except BotError:
            return reveal("Your memory cannot race yet. Exercise 2 says why.", after=[])
        rex, fifi = mean_turns(rules, Recent(SLOTS)), mean_turns(rules, Soonest(SLOTS))
        turns = {"Rex": rex, "Yours": mine, "Fifi": fifi}
        title = "Four slots each: shorter is better (simulated)"
        marks = {"Your prediction for Fifi": "fifis_turns"}
        # An unfinished memory is Tom's, so its bar would settle his race too.
        cards = ["fifis_turns", "tom_or_rex"]
        return reveal(bars(turns, title, "Memory", _TURNS, marks=marks), after=cards)

    def rex_goes_shopping(self, like: Any) -> object:
        """A chart of Rex's and Fifi's average turns, with more and more slots.

        Args:
            like: The table whose deck and die they play with.
        """
        view = game_of(like, "capers").view()
        sizes = range(1, max(9, figures(view).tie + 2) + 1)
        curves = {
            name: {slots: point(rules_of(view), kind(slots)) for slots in sizes}
            for name, kind in (("Rex", Recent), ("Fifi", Soonest))
        }
        chart = lines(curves, "Two ways to forget (simulated)", "Slots", _TURNS)
        return reveal(chart, after="fifis_turns")
