"""A Python warm-up."""

from typing import Any

from pawlab import finished_game
from pawlab.props import Lesson, game_of


class Props(Lesson):
    def my_cards(self, table: Any) -> list[int]:
        """A list of the cards that you have turned over on the board."""
        game = finished_game(game_of(table, "capers"), turns=3)
        return [step.rank for step in game.history if step.rank]
