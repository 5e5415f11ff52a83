"""The memory shop's poster."""

from collections.abc import Callable
from typing import Any

from pawlab import OptionError, reveal
from pawlab.charts import lines
from pawlab.feedback import shown
from pawlab.props import Lesson, game_of

_SLOTS = (0, 2, 4, 6, 8, 12, 16, 24)


class Props(Lesson):
    def honest_poster(self, average_turns: Callable[[int], float], like: Any) -> object:
        """Draw Pip's turns, from no slots up to a slot for every card.

        It appears after the predictions and Exercise 1, which it would give away.

        Args:
            average_turns: Your function, which is given a number of slots.
            like: The table whose cards it plays with.

        Example:
            lesson.honest_poster(average_turns, like=table)
        """
        if not callable(average_turns):
            raise OptionError(
                f"honest_poster needs a function, not {shown(average_turns)}: "
                "write average_turns, with no brackets after the name."
            )
        cards = len(game_of(like, "capers").view().deck)
        turns = {
            slots: average_turns(slots) for slots in [*(n for n in _SLOTS if n < cards), cards]
        }
        title = f"The honest poster ({cards} cards, simulated)"
        marks = {"Your prediction for 8 slots": "turns_with_8_slots"}
        poster = lines(turns, title, "Slots", "Expected turns", marks=marks, from_zero=True)
        return reveal(poster, after=["turns_with_8_slots", "turns_with_36_slots", "enough_slots"])
