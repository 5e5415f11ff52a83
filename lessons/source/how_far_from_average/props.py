"""Nell, Dash and their spreads."""

import random
import statistics
from collections.abc import Sequence
from typing import Any

from pawlab import Bot, Experiment, Game, OptionError, Pool, class_pool, compare, simulate
from pawlab.charts import Chart, histogram
from pawlab.feedback import shown
from pawlab.memory import Nothing, Perfect
from pawlab.props import Lesson, game_of, one_of

from .questions import DASHS_DIE

DOGS = {"nell": (Perfect(), (1,)), "dash": (Nothing(), DASHS_DIE)}
_EXPERIMENT, _ROLLS_IN_A_GAME, _MOST_ROLLS = "dashs_rolls", 10, 200


class Props(Lesson):
    def pool(self, game: Game) -> Any:
        """Put the rolls of your game together with your class's."""
        mine = game_of(game)
        # Another die's rolls would spoil the class's.
        stands_in = mine.is_sample or tuple(mine.options.get("die", ())) != DASHS_DIE
        rolls = Experiment(_EXPERIMENT, _rolls_of(mine)[:_MOST_ROLLS], sample=stands_in)
        return class_pool(
            rolls,
            pretend=lambda: Experiment(_EXPERIMENT, random.choices(DASHS_DIE, k=_ROLLS_IN_A_GAME)),
            chart=_class_rolls,
            groups=(),
            title="Every roll",
            x_label="Roll",
        )

    def compare(self, game: Game, everyone: Any) -> Chart:
        """Set the standard deviations of your rolls and your class's beside the die's own."""
        mine = game_of(game)
        if not isinstance(getattr(everyone, "pool", None), Pool):
            raise OptionError(f"compare needs what lesson.pool gave you, not {shown(everyone)}.")
        rolls = tuple(_rolls_of(mine))
        simulated = _spread(random.Random(self.seed).choices(DASHS_DIE, k=10_000))

        def draw() -> Chart:
            is_known = self.is_settled("spread_of_a_die")
            added = getattr(everyone, "added", None)
            chart = compare(
                "How far is a typical roll from the mean?",
                unit="standard deviation",
                prediction="typical_distance",
                mine=_spread(added.values if added else rolls),
                sample=mine.is_sample and not added,
                # So many rolls come close enough to be copied into the card.
                pooled=_spread(everyone.values) if is_known else None,
                pooled_label=everyone.label,
                simulated=simulated if is_known else None,
                exact="spread_of_a_die",
            )
            if added and added.values != rolls[:_MOST_ROLLS]:
                chart.caveats.append("Your bar shows the rolls that you added, not this game's.")
            return chart

        return self.following(draw)

    def games_of(self, dog: str) -> list[int]:
        """The turns of 10,000 simulated games by "Nell" or "Dash"."""
        memory, die = DOGS[one_of("dog", dog, DOGS)]
        results = simulate("capers", [Bot("greedy", memory)], 10_000, self.seed, die=die)
        return [int(turns) for turns in results.turns]

    def heaps(self, nell: Sequence[int], dash: Sequence[int]) -> object:
        """Draw the two dogs' games, one heap over the other."""
        games, marks = {"Nell": nell, "Dash": dash}, {"Rosette, up to": 10, "No supper, over": 25}
        chart = histogram(games, "Two heaps, one mean (simulated)", "Turns", "Games", marks=marks)
        return self.after("rosette_dog", show=lambda: chart)


def _rolls_of(game: Game) -> list[int]:
    return [step.roll for step in game.history if step.move == "roll"]


def _spread(values: Sequence[int]) -> float | None:
    return statistics.pstdev(values) if values else None


def _class_rolls(pool: Pool) -> Chart:
    return histogram(pool.values, f"{pool.label}: every roll", "Roll", "Share of the rolls")
