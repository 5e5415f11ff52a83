"""How far from average?"""

import math
import random
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pawlab.feedback import listed
from pawlab.practicing import mean
from pawlab.questions import Choice, ClassResult, Misconception, Number, Prediction, Truth, Written

NOT_SQUARED = Misconception("not_squared", "The distances are not squared")
TOTAL_FOR_MEAN = Misconception("total_for_mean", "A total is given for a mean")
VARIANCE_FOR_SD = Misconception("variance_for_sd", "Variance is mixed up with standard deviation")
ONE_FEWER = Misconception("one_fewer", "One fewer is divided by")
SPREAD_IS_RANGE = Misconception("spread_is_range", "Spread is the range")
DISTANCES_CANCEL = Misconception("distances_cancel", "Distances below and above cancel")
MEAN_THEN_SQUARE = Misconception("mean_then_square", "The mean is taken before squaring")
ENDS_ONLY = Misconception("ends_only", "Only the ends are counted")
OTHER_DIE = Misconception("other_die", "Another die is measured")
SPREAD_IS_BETTER = Misconception("spread_is_better", "More spread is always better")
MEAN_TELLS_ALL = Misconception("mean_tells_all", "The mean tells the whole story")
SHIFT_SPREADS = Misconception("shift_spreads", "Moving a heap spreads it")
SPREAD_IS_VARIETY = Misconception("spread_is_variety", "Spread means many different values")
MEAN_NOT_REMOVED = Misconception("mean_not_removed", "The mean is not taken off")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
DOUBLED_FOR_SQUARED = Misconception("doubled_for_squared", "Squaring is doubling")
MEAN_FOR_SPREAD = Misconception("mean_for_spread", "The mean is given for the spread")
ROOT_TOO_SOON = Misconception("root_too_soon", "The square root is in the wrong place")
HALVED_FOR_ROOT = Misconception("halved_for_root", "A square root is a half")

HOUSE_RULES = True  # The figures come from the die alone.
DASHS_DIE = (1, 2, 3, 4, 5, 6)
FOUR_GAMES = (9, 15, 17, 23)
_ROLLS_IN_A_GAME = 10


def distances(values: Sequence[int]) -> list[Fraction]:
    return [value - mean(values) for value in values]


def variance(values: Sequence[int]) -> Fraction:
    return mean(distance**2 for distance in distances(values))


def standard_deviation(values: Sequence[int]) -> float:
    return math.sqrt(variance(values))


def _mean_distance(values: Sequence[int]) -> Fraction:
    return mean(map(abs, distances(values)))


def _faces(view: Any) -> tuple[int, ...]:
    return tuple(sorted(view.die))


def _figure(number: Fraction) -> str:
    return f"{round(float(number), 2):g}"


def typical_distance(view: Any) -> Prediction:
    die = _faces(view)
    middle, whose = mean(die), "Dash's rolls" if die == DASHS_DIE else "The rolls at your table"
    near = min(die, key=lambda face: abs(face - middle))
    return Prediction(
        "typical_distance",
        f"{whose} average {_figure(middle)}. A {die[-1]} is {_figure(die[-1] - middle)} away from "
        f"that, and a {near} is only {_figure(abs(near - middle))} away. "
        "How far away is a **typical** roll?",
        title="Predict: a typical roll",
        between=(0, max(1, die[-1] - die[0])),
        truth=Truth(
            standard_deviation(die),
            f"This is the standard deviation. The mean distance, {_figure(_mean_distance(die))}, "
            "is a fair answer too.",
        ),
    )


def spread_of_a_die(view: Any) -> Number:
    die = _faces(view)
    whose = "Dash's die" if die == DASHS_DIE else f"your table's die, {list(die)}"
    squares = listed(_figure(distance**2) for distance in distances(die))
    return Number(
        "spread_of_a_die",
        f"What is the **standard deviation** of {whose}? Give two decimal places.",
        title="Exercise 2: Dash's die, exactly",
        explanation=f"Did you predict {_figure(_mean_distance(die))}? That was a good guess: it is "
        "the mean distance, with the minus signs dropped. The standard deviation is never smaller, "
        "because squaring lets the far rolls count for more.",
        answer=standard_deviation(die),
        mistakes=[
            ENDS_ONLY(
                standard_deviation((die[0], die[-1])),
                f"That is a die with only a {die[0]} and a {die[-1]}. Put every face in the list, "
                "with commas between them.",
            ),
            OTHER_DIE(
                standard_deviation((1, 2, 3)),
                "That is the usual die. Put the faces of the die that you played with in the list.",
            ),
            VARIANCE_FOR_SD(
                variance(die),
                "That is the variance. Undo the squaring: `** 0.5` in a cell takes a square root.",
            ),
            NOT_SQUARED(
                _mean_distance(die),
                "That is the mean distance. Square the distances, take their mean, and then "
                "take its square root.",
            ),
            TOTAL_FOR_MEAN(
                math.sqrt(len(die) * variance(die)),
                "Divide the sum of the squares by the number of faces, before the square root.",
            ),
            SPREAD_IS_RANGE(
                max(die) - min(die),
                "That is the range, from lowest to highest. No roll is that far from the mean.",
            ),
            ONE_FEWER(
                math.sqrt(variance(die) * len(die) / max(1, len(die) - 1)),
                "The faces are the whole die, and not a sample of it. Divide by all of them.",
            ),
        ],
        more_mistakes=[
            MEAN_FOR_SPREAD(mean(die), "That is the mean roll. How far from it do the rolls lie?"),
            TOTAL_FOR_MEAN(
                len(die) * variance(die),
                "That is the sum of the squares. Take their mean, and then its square root.",
            ),
            DISTANCES_CANCEL(0, "The minuses cancelled the pluses. Square each distance first."),
            MEAN_NOT_REMOVED(
                math.sqrt(mean(face**2 for face in die)),
                "You squared the faces themselves. Take the mean away from each first.",
            ),
            ROOT_TOO_SOON(
                standard_deviation(die) / math.sqrt(len(die)),
                "You took the square root and then divided. Take the mean of the squares first.",
            ),
            HALVED_FOR_ROOT(
                variance(die) / 2,
                "You halved the variance. Take its square root: `** 0.5`, with two stars.",
            ),
        ],
        hints=[
            "Each face is equally likely, so a list with each face once stands for the die.",
            f"In the cell above, make the list `{list(die)}`, and press Run.",
        ],
        solution=f"The squares are {squares}. Their mean is {variance(die)}. Take its square root.",
        praise="Nell's die always shows 1, so its standard deviation is 0: no surprises at all.",
    )


QUESTIONS = [
    Prediction(
        "rosette_dog",
        "A game of **10 turns or fewer** wins a rosette. Who wins one more often?",
        title="Predict: the rosette",
        options=["Nell", "Dash", "Both equally often"],
        truth=Truth(
            "Dash", "Dash wins one in 18% of simulated games, and Nell in 8%.", "Simulated"
        ),
    ),
    typical_distance,
    Number(
        "variance_of_four_games",
        "Dash's last four games took **9, 15, 17 and 23** turns. Their mean is 16. "
        "What is their variance?",
        title="Exercise 1: Four games",
        explanation="So their standard deviation is 5 turns, since 5 squared is 25. Two games "
        "were 1 turn from the mean and two were 7 away: squaring lets the far ones count for more.",
        unit="square turns",
        answer=variance(FOUR_GAMES),
        mistakes=[
            DISTANCES_CANCEL(
                0,
                "The minuses cancelled the pluses. Square each distance first, with brackets: "
                "`(-7)^2` is positive.",
            ),
            NOT_SQUARED(
                _mean_distance(FOUR_GAMES),
                "That is the mean distance, with the signs dropped. For the variance, square "
                "each distance before you take the mean.",
            ),
            TOTAL_FOR_MEAN(
                len(FOUR_GAMES) * variance(FOUR_GAMES),
                "That is the sum of the squares. Now share it among the games.",
            ),
            VARIANCE_FOR_SD(
                standard_deviation(FOUR_GAMES),
                "You are a step ahead: that is the standard deviation. The variance is the "
                "number before the square root.",
            ),
            MEAN_THEN_SQUARE(
                _mean_distance(FOUR_GAMES) ** 2,
                "Square each game's own distance from the mean. Take the mean of those last.",
            ),
            ONE_FEWER(
                variance(FOUR_GAMES) * len(FOUR_GAMES) / (len(FOUR_GAMES) - 1),
                "Some calculators divide by one fewer, to estimate from a sample. Here we want "
                "the plain mean of all four squares.",
            ),
        ],
        more_mistakes=[
            SPREAD_IS_RANGE(
                max(FOUR_GAMES) - min(FOUR_GAMES),
                "That is the range. Use every game's distance from the mean, and square it.",
            ),
            MEAN_NOT_REMOVED(
                mean(turns**2 for turns in FOUR_GAMES),
                "You squared the turns themselves. Take the mean away from each first.",
            ),
            ENDS_ONLY(
                variance((min(FOUR_GAMES), max(FOUR_GAMES))),
                "That is for the shortest and the longest game. The two in the middle count too.",
            ),
            WRONG_TOTAL(
                2 * variance(FOUR_GAMES),
                "Each game has a square of its own. Add them all, and divide by the number of "
                "games.",
            ),
            DOUBLED_FOR_SQUARED(
                2 * _mean_distance(FOUR_GAMES),
                "You doubled the distances. To square one, multiply it by itself.",
            ),
            WRONG_TOTAL(
                len(FOUR_GAMES) * variance(FOUR_GAMES) / mean(FOUR_GAMES),
                "You divided by the mean. Divide by the number of games.",
            ),
        ],
        hints=[
            "The first game is 7 below the mean, and 7 squared is 49. Do the other three.",
            "Add your four squares, and divide by 4.",
        ],
        solution="The distances are -7, -1, 1 and 7, so it is `(49 + 1 + 1 + 49) / 4`.",
        praise="Distance, square, mean: that is the whole recipe.",
    ),
    spread_of_a_die,
    Choice(
        "home_for_supper",
        "A new contest: any dog who takes **more than 25 turns** misses supper. Whom do you send?",
        title="Exercise 3: Home for supper",
        options={"a": "Nell.", "b": "Dash.", "c": "Either: their means are the same."},
        explanation="Nell misses supper in about 2% of her games, and Dash in about 8%. Yet Dash "
        "wins the rosette in about 18%, and Nell in only 8%. A wide spread brings more triumphs "
        "**and** more disasters. If an average game is good enough, send the steady dog. If "
        "only a wonderful one will do, send the wild one.",
        answer="a",
        mistakes=[
            SPREAD_IS_BETTER(
                "b", "His heap reaches farther on both sides. Look at its right-hand end."
            ),
            MEAN_TELLS_ALL(
                "c", "An average game gets supper for both. Who has more games far above average?"
            ),
        ],
        hints=[
            "Find 25 turns on the chart of the two heaps.",
            "Whose heap has less of it to the right of there?",
        ],
        solution="Nell's games stay closer to the mean, so fewer of them are very long.",
        praise="The same mean, and a different risk.",
    ),
    Written(
        "same_mean_same_dog",
        '"Same average, same dog," says the judge. Use the words **standard deviation** to tell '
        "her what she has missed.",
        title="Exit question",
        solution="The mean says where the games are centered, and not how far they stray. Nell's "
        "standard deviation is about 4 turns and Dash's about 6, so he has more very short "
        "games and more very long ones.",
    ),
    Choice(
        "two_turns_late",
        "Dash sniffs the judge before he starts, which adds **2 turns to every game**. What "
        "happens to his standard deviation?",
        title="Further: A late start",
        stretch=True,
        options={"a": "It grows by 2.", "b": "It grows by 4.", "c": "It stays the same."},
        answer="c",
        mistakes=SHIFT_SPREADS.each(
            ["a", "b"],
            "His mean grows too. Is any game farther from the new mean than it was from "
            "the old one?",
        ),
        hints=[
            "Picture the whole heap sliding to the right.",
            "Take games of 9, 15, 17 and 23 turns, and add 2 to each. Do their distances change?",
        ],
        solution="Every game and the mean move together, so no distance changes.",
        praise="Spread is about distances, wherever the heap stands.",
    ),
    Number(
        "wildest_die",
        "Paint a new die for Dash. Each of its six faces may show any number from 1 to 6, and "
        "its mean must still be 3.5. What is the **largest** standard deviation that it can have?",
        title="Further: The wildest die",
        stretch=True,
        answer=standard_deviation((1, 1, 1, 6, 6, 6)),
        mistakes=[
            VARIANCE_FOR_SD(
                variance((1, 1, 1, 6, 6, 6)),
                "That is the right die, but it is the variance. Take the square root.",
            ),
            SPREAD_IS_VARIETY(
                standard_deviation(DASHS_DIE),
                "That is his ordinary die. Its 3 and its 4 hardly stray at all. Repaint them.",
            ),
            SPREAD_IS_RANGE(
                max(DASHS_DIE) - min(DASHS_DIE),
                "That is from the lowest to the highest. Measure from the mean.",
            ),
        ],
        more_mistakes=[
            MEAN_FOR_SPREAD(mean(DASHS_DIE), "That is the mean. How far from it can a face be?"),
            *SPREAD_IS_VARIETY.each(
                [standard_deviation((1, 1, 2, 5, 6, 6)), standard_deviation((1, 1, 3, 4, 6, 6))],
                "That is wilder, but two of your faces could still move farther from the mean.",
            ),
            ONE_FEWER(
                standard_deviation((1, 6)) * math.sqrt(len(DASHS_DIE) / (len(DASHS_DIE) - 1)),
                "That is the right die. Its faces are not a sample, so divide by all six.",
            ),
        ],
        hints=["Faces may repeat.", "Which numbers are as far from the mean as can be?"],
        solution="Paint three 1s and three 6s. Every roll is then 2.5 from the mean.",
        praise="When every value is equally far from the mean, that is the standard deviation.",
    ),
]

POOLS = [
    ClassResult(
        "dashs_rolls",
        title="Every roll",
        x_label="Roll",
        possible=lambda view: view.die,
        groups=(),
        pretend=lambda view: random.choices(view.die, k=_ROLLS_IN_A_GAME),
    )
]
