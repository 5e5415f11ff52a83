"""Variance and standard deviation."""

import math
from fractions import Fraction

from pawlab.charts import bars
from pawlab.feedback import listed
from pawlab.practicing import NAMES, Draws, Problem, mean, number_row
from pawlab.questions import Misconception, Mistake, Number

from . import questions

SPREAD_IGNORED = Misconception("spread_ignored", "The spread is ignored")
MEAN_NOT_REMOVED = Misconception("mean_not_removed", "The mean is not taken off")
UPSIDE_DOWN = Misconception("upside_down", "The division is upside down")
GAP_REVERSED = Misconception("gap_reversed", "The difference is reversed")

_DISTANCES = "Find the mean, and then each game's distance from it."


def _games(draws: Draws, has_whole_deviation: bool) -> tuple[list[int], int, Fraction]:
    """Some games' turns, their whole mean and their variance. A card cannot take a square root."""
    while True:
        gaps = draws.several(draws.between(3, 5), -7, 7)
        gaps.append(-sum(gaps))
        variance = mean(gap**2 for gap in gaps)
        is_square = variance == math.isqrt(int(variance)) ** 2
        if variance > 1 and abs(gaps[-1]) <= 8 and (is_square or not has_whole_deviation):
            middle = draws.between(10, 20)
            return [middle + gap for gap in gaps], middle, variance


def _squares(turns: list[int], middle: int) -> str:
    distances = [abs(value - middle) for value in turns]
    return (
        f"The mean is {middle}, so the distances are {listed(distances)}. The mean of their "
        f"squares is `({' + '.join(str(gap**2) for gap in distances)})/{len(turns)}`."
    )


def _shared_mistakes(turns: list[int], middle: int) -> list[Mistake]:
    return [
        questions.NOT_SQUARED(
            mean(abs(value - middle) for value in turns),
            "That is the mean distance. Square each distance first.",
        ),
        questions.DISTANCES_CANCEL(
            0, "Games above and below the mean both add to the spread. A square is never negative."
        ),
        questions.SPREAD_IS_RANGE(
            max(turns) - min(turns),
            "That uses only the longest and the shortest game. Use them all.",
        ),
    ]


def variance_of_games(draws: Draws) -> Problem:
    name, (turns, middle, variance) = draws.pick(NAMES), _games(draws, False)
    question = Number(
        "variance_of_games",
        f"What is the **variance** of {name}'s games? That is the mean of the squared distances "
        "from their mean.",
        unit="square turns",
        answer=variance,
        mistakes=[
            *_shared_mistakes(turns, middle),
            questions.ONE_FEWER(
                variance * len(turns) / (len(turns) - 1),
                "Some calculators do that, for a sample. Here, divide by the number of games.",
            ),
            questions.TOTAL_FOR_MEAN(
                variance * len(turns), "That is the total of the squares. Take their mean."
            ),
        ],
        more_mistakes=[
            questions.VARIANCE_FOR_SD(
                math.sqrt(variance),
                "That is the standard deviation. The variance comes before the square root.",
            ),
            MEAN_NOT_REMOVED(
                mean(value**2 for value in turns),
                "You squared the turns themselves. Take the mean away from each first.",
            ),
            questions.MEAN_FOR_SPREAD(
                middle, "That is the mean. How far from it do the games lie?"
            ),
        ],
        hints=[
            _DISTANCES,
            "Square each distance, add the squares, and divide by the number of games.",
        ],
        solution=_squares(turns, middle),
    )
    return Problem(question, number_row(turns, f"Turns in each of {name}'s games"))


def standard_deviation(draws: Draws) -> Problem:
    name, (turns, middle, variance) = draws.pick(NAMES), _games(draws, True)
    question = Number(
        "standard_deviation",
        f"What is the **standard deviation** of {name}'s games? Take the mean of the squared "
        "distances from their mean, and then its square root.",
        unit="turns",
        answer=math.isqrt(int(variance)),
        mistakes=[
            *_shared_mistakes(turns, middle),
            questions.VARIANCE_FOR_SD(variance, "That is the variance. One step is left."),
        ],
        more_mistakes=[
            *questions.TOTAL_FOR_MEAN.each(
                [variance * len(turns), math.sqrt(variance * len(turns))],
                "Divide the total of the squares by the number of games, before the square root.",
            ),
            questions.ONE_FEWER(
                math.sqrt(variance * len(turns) / (len(turns) - 1)),
                "Some calculators do that, for a sample. Here, divide by the number of games.",
            ),
            questions.MEAN_FOR_SPREAD(
                middle, "That is the mean. How far from it do the games lie?"
            ),
        ],
        hints=[
            _DISTANCES,
            "Take the mean of their squares. Which number, times itself, gives that?",
        ],
        solution=f"{_squares(turns, middle)} That makes {variance}. Take its square root.",
    )
    return Problem(question, number_row(turns, f"Turns in each of {name}'s games"))


def deviations_from_the_mean(draws: Draws) -> Problem:
    name, middle, deviation = draws.pick(NAMES), draws.between(14, 30), draws.pick([2, 4, 5])
    turns = middle + draws.between(2, 3 * deviation)
    question = Number(
        "deviations_from_the_mean",
        f"A bot's games have a mean of {middle} turns, and a standard deviation of {deviation}. "
        f"{name} watches it take {turns} turns. **How many standard deviations** above the mean is "
        "that?",
        answer=Fraction(turns - middle, deviation),
        mistakes=[
            SPREAD_IGNORED(
                turns - middle, "That is the distance in turns. Measure it in standard deviations."
            ),
            MEAN_NOT_REMOVED(
                Fraction(turns, deviation), "Measure from the mean, and not from zero."
            ),
        ],
        more_mistakes=[
            UPSIDE_DOWN(
                Fraction(deviation, turns - middle),
                "The distance goes on top, and the standard deviation underneath.",
            ),
            questions.VARIANCE_FOR_SD(
                Fraction(turns - middle, deviation**2),
                "You divided by the variance. The standard deviation needs no squaring.",
            ),
            GAP_REVERSED(
                Fraction(middle - turns, deviation), "Check the sign: this game is above the mean."
            ),
        ],
        hints=[
            "How many turns above the mean is this game?",
            "How many times does the standard deviation fit into that?",
        ],
        solution=f"Divide the distance from the mean by the standard deviation: `({turns} - "
        f"{middle})/{deviation}`.",
    )
    data = {"The mean": middle, "This game": turns}
    return Problem(question, bars(data, "A long game", "", "Turns"))


KINDS = (standard_deviation, deviations_from_the_mean, variance_of_games)
