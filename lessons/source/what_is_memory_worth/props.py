"""The memory shop's charts."""

from collections.abc import Callable
from typing import Any

from pawlab import Game, OptionError, Pool, class_pool, compare, simulate
from pawlab.capers import expected_turns
from pawlab.charts import Chart, histogram, lines
from pawlab.feedback import shown
from pawlab.props import Lesson, game_of

_POSTER_SLOTS = (0, 2, 4, 6, 8, 12, 16, 24, 36)


class Props(Lesson):
    def pool(self, game: Game) -> Any:
        """Put your game together with your class's."""
        return class_pool(game, chart=_class_heap, groups=(), title="Turns to finish")

    def poster(self, average_turns: Callable[[int], float]) -> object:
        """Draw what your function gives for 0 to 36 slots."""
        if not callable(average_turns):
            raise OptionError(
                f"poster needs a function, not {shown(average_turns)}: "
                "write lesson.poster(average_turns), with no brackets after the name."
            )
        turns = {slots: average_turns(slots) for slots in _POSTER_SLOTS}

        def draw() -> Chart:
            marks = {"Your prediction for 8 slots": self.guess("turns_with_8_slots")}
            title = "The honest poster (simulated)"
            return lines(turns, title, "Slots", "Expected turns", marks=marks, from_zero=True)

        return self.after("turns_with_8_slots", "turns_with_36_slots", "enough_slots", show=draw)

    def compare(self, game: Game, everyone: Any) -> Chart:
        """Set your game and your class's beside Pip with a slot for every card."""
        mine = game_of(game)
        simulated = simulate("capers", ["greedy"], 5000, self.seed).turns
        exact = expected_turns("greedy")

        def draw() -> Chart:
            has_guessed = self.is_settled("turns_with_36_slots")
            return compare(
                "Pip with all 36 slots, and us with our own heads",
                unit="turns",
                prediction="turns_with_36_slots",
                mine=mine.turns if mine.is_over else None,
                sample=mine.is_sample,
                pooled=everyone,
                simulated=simulated if has_guessed else None,
                exact=exact if has_guessed else None,
            )

        return self.following(draw)


def _class_heap(pool: Pool) -> Chart:
    """A pool's own chart has a perfect memory beside the class, which answers a prediction."""
    marks = {"Mean": sum(pool.values) / len(pool.values)}
    return histogram(pool.values, f"{pool.label}: turns to finish", "Turns", "Games", marks=marks)
