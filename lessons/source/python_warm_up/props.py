"""A Python warm-up."""

from typing import Any

from pawlab.lesson.props import Lesson
from pawlab.notebook.sample_games import finished_game

from ..will_i_find_a_one.props import capers_game, cards_turned_over


class Props(Lesson):
    def my_cards(self, table: Any) -> list[int]:
        """A list of the cards that you have turned over on the board."""
        return cards_turned_over(finished_game(capers_game(table), turns=3))
