"""The memory shop's charts."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pawlab.capers import expected_turns
from pawlab.charts.basic import histogram, lines
from pawlab.charts.chart import Chart
from pawlab.games.engine.game import Game
from pawlab.games.engine.game_arguments import game_of
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.following_charts import following
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.pools.pool import Pool
from pawlab.support.errors import OptionError
from pawlab.support.words import brief
from pawlab.widgets.cards.public import class_pool

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

_POSTER_SLOTS = (0, 2, 4, 6, 8, 12, 16, 24, 36)


class Props(Lesson):
    def pool(self, game: Game) -> "PoolCard":
        """Put your game together with your class's."""
        return class_pool(game, chart=_class_heap, groups=())

    def poster(self, average_turns: Callable[[int], float]) -> Reveal:
        """Draw what your function gives for 0 to 36 slots."""
        if not callable(average_turns):
            raise OptionError(
                f"poster needs a function, not {brief(average_turns)}: "
                "write lesson.poster(average_turns), with no brackets after the name."
            )
        turns = {slots: average_turns(slots) for slots in _POSTER_SLOTS}
        guess = exercise_for("turns_with_8_slots")

        def draw() -> Chart:
            marks = {"Your prediction for 8 slots": guess.latest_number}
            title = "The honest poster (simulated)"
            return lines(turns, title, "Slots", "Expected turns", marks=marks, from_zero=True)

        return self._after("turns_with_8_slots", "turns_with_36_slots", "enough_slots", show=draw)

    def compare(self, game: Game, everyone: Any) -> Chart:
        """Set your game and your class's beside Pip with a slot for every card."""
        mine = game_of(game, "compare needs your game")
        guess = exercise_for("turns_with_36_slots")
        simulated = simulate("capers", ["greedy"], 5000, self.seed).turns
        exact = expected_turns("greedy")

        def draw() -> Chart:
            return compare(
                "Pip with all 36 slots, and us with our own heads",
                unit="turns",
                prediction=guess.question,
                mine=mine.turns if mine.is_over else None,
                sample=mine.is_sample,
                pooled=everyone,
                simulated=simulated if guess.values else None,
                exact=exact if guess.values else None,
            )

        return following(draw)


def _class_heap(pool: Pool) -> Chart:
    """A pool's own chart has a perfect memory beside the class, which answers a prediction."""
    marks = {"Mean": sum(pool.values) / len(pool.values)}
    return histogram(pool.values, f"{pool.label}: turns to finish", "Turns", "Games", marks=marks)
