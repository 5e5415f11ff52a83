"""A Python warm-up."""

from typing import Any

from pawlab.course.sample_games import finished_game
from pawlab.props.lesson import Lesson
from pawlab.props.lesson01 import capers_game, cards_turned_over


class Props(Lesson):
    def my_cards(self, table: Any) -> list[int]:
        """A list of the cards that you have turned over on the board."""
        return cards_turned_over(finished_game(capers_game(table), turns=3))
