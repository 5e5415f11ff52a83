"""Nell, Dash and their spreads."""

import random
import statistics
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pawlab.charts.basic import histogram
from pawlab.charts.chart import Chart
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game
from pawlab.games.engine.game_arguments import game_of
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.memory import Nothing, Perfect
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.following_charts import following
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.experiments import MAX_TRIES, Experiment
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import one_of
from pawlab.support.errors import OptionError
from pawlab.support.words import brief
from pawlab.widgets.cards.public import class_pool

from .questions import DASHS_DIE

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

DOGS = {"nell": (Perfect(), (1,)), "dash": (Nothing(), DASHS_DIE)}
_EXPERIMENT, _ROLLS_IN_A_GAME = "dashs_rolls", 10


class Props(Lesson):
    def pool(self, game: Game) -> "PoolCard":
        """Put the rolls of your game together with your class's."""
        mine = game_of(game, "pool needs your game")
        # Another die's rolls would spoil the class's.
        stands_in = mine.is_sample or tuple(mine.options.get("die", ())) != DASHS_DIE
        rolls = Experiment(_EXPERIMENT, _rolls_of(mine)[:MAX_TRIES], sample=stands_in)
        return class_pool(rolls, pretend=_pretend_rolls, chart=_class_rolls, groups=())

    def compare(self, game: Game, everyone: Any) -> Chart:
        """Set the standard deviations of your rolls and your class's beside the die's own."""
        mine = game_of(game, "compare needs your game")
        if not isinstance(getattr(everyone, "pool", None), Pool):
            raise OptionError(f"compare needs what lesson.pool gave you, not {brief(everyone)}.")
        rolls = tuple(_rolls_of(mine))
        simulated = _spread(random.Random(self.seed).choices(DASHS_DIE, k=10_000))
        guess, exact = exercise_for("typical_distance"), exercise_for("spread_of_a_die")

        def draw() -> Chart:
            is_known = exact.progress.best == "right" or exact.progress.solution_seen
            added = getattr(everyone, "added", None)
            chart = compare(
                "How far is a typical roll from the mean?",
                unit="standard deviation",
                prediction=guess.question,
                mine=_spread(added.values if added else rolls),
                sample=mine.is_sample and not added,
                # So many rolls come close enough to be copied into the card.
                pooled=_spread(everyone.values) if is_known else None,
                pooled_label=everyone.label,
                simulated=simulated if is_known else None,
                exact=exact.question,
            )
            if added and added.values != rolls[:MAX_TRIES]:
                chart.caveats.append("Your bar shows the rolls that you added, not this game's.")
            return chart

        return following(draw)

    def games_of(self, dog: str) -> list[int]:
        """The turns of 10,000 simulated games by "Nell" or "Dash"."""
        memory, die = DOGS[one_of("dog", dog, DOGS)]
        results = simulate("capers", [Bot("greedy", memory)], 10_000, self.seed, die=die)
        return [int(turns) for turns in results.turns]

    def heaps(self, nell: Sequence[int], dash: Sequence[int]) -> Reveal:
        """Draw the two dogs' games, one heap over the other."""
        games, marks = {"Nell": nell, "Dash": dash}, {"Rosette, up to": 10, "No supper, over": 25}
        chart = histogram(games, "Two heaps, one mean (simulated)", "Turns", "Games", marks=marks)
        return self._after("rosette_dog", show=lambda: chart)


def _rolls_of(game: Game) -> list[int]:
    return [step.roll for step in game.history if step.move == "roll"]


def _spread(values: Sequence[int]) -> float | None:
    return statistics.pstdev(values) if values else None


def _pretend_rolls() -> Experiment:
    return Experiment(_EXPERIMENT, random.choices(DASHS_DIE, k=_ROLLS_IN_A_GAME))


def _class_rolls(pool: Pool) -> Chart:
    return histogram(pool.values, f"{pool.label}: every roll", "Roll", "Share of the rolls")
