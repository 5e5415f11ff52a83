"""Margins and confidence intervals, for a share near a half."""

from fractions import Fraction

from pawlab.charts import Chart, bars
from pawlab.practicing import Draws, Problem
from pawlab.questions import Chance, Misconception, Number

from .questions import (
    CHANGE_FOR_RESULT,
    END_FOR_MARGIN,
    NO_SQUARE_ROOT,
    STEP_TOO_FEW,
    TWICE_THE_GAMES,
    UPSIDE_DOWN,
    WRONG_TOTAL,
)

SHARE_FOR_MARGIN = Misconception("share_for_margin", "The share is given for the margin")
MARGIN_FOR_INTERVAL = Misconception("margin_for_interval", "The margin is the whole interval")
ENDS_SWAPPED = Misconception("ends_swapped", "The ends are swapped")
AROUND_A_HALF = Misconception("around_a_half", "The interval is put around a half")
HALVED_FOR_ROOT = Misconception("halved_for_root", "A square root is a half")
WRONG_ROW = Misconception("wrong_row", "The wrong row or bar is read")

_RULE = r"For a share near a half, the margin is about $1 / \sqrt{\text{games}}$."


def _trial(draws: Draws, largest_root: int) -> tuple[int, int, Chart]:
    """The square root of the games, the starter's wins, and their chart."""
    root = draws.between(5, largest_root)
    games = root**2
    wins = draws.between(games * 44 // 100 + 1, games * 60 // 100)
    data = {"The starter": wins, "The other player": games - wins}
    return root, wins, bars(data, "Who won", "Winner", "Games")


def margin_of_a_trial(draws: Draws) -> Problem:
    root, wins, figure = _trial(draws, 25)
    question = Chance(
        "margin_of_a_trial",
        f"{_RULE} What is the **margin** of the starter's share of these games?",
        answer=Fraction(1, root),
        mistakes=[
            NO_SQUARE_ROOT(Fraction(1, root**2), "Take the square root of the games first."),
            SHARE_FOR_MARGIN(
                Fraction(wins, root**2), "That is the share. The margin says how far off it may be."
            ),
            MARGIN_FOR_INTERVAL(
                Fraction(2, root),
                "The margin reaches one way from the share, and the interval both ways.",
            ),
        ],
        more_mistakes=[
            WRONG_TOTAL(
                wins**-0.5, "You used the starter's wins. Use all the games: both bars together."
            ),
            HALVED_FOR_ROOT(Fraction(2, root**2), "You halved the games. Take their square root."),
            STEP_TOO_FEW(root, "That is the square root of the games. Divide 1 by it."),
        ],
        hints=[
            "How many games were played in all?",
            "Which number, times itself, gives that? Divide 1 by it.",
        ],
        solution=f"There were {root**2} games, which is {root} × {root}. So the margin is "
        f"`1/{root}`.",
    )
    return Problem(question, figure)


def end_of_the_interval(draws: Draws) -> Problem:
    root, wins, figure = _trial(draws, 20)
    end, sign, way = draws.pick([("low", "-", -1), ("high", "+", 1)])
    share, margin = Fraction(wins, root**2), Fraction(way, root)
    question = Chance(
        "end_of_the_interval",
        f"{_RULE} What is the **{end} end** of the confidence interval for the starter's chance of "
        "winning?",
        answer=share + margin,
        mistakes=[
            NO_SQUARE_ROOT(
                share + margin / root,
                "That is at or very near the share itself. Find the margin, with its square root.",
            ),
            ENDS_SWAPPED(share - margin, "That is the other end."),
            AROUND_A_HALF(
                Fraction(1, 2) + margin, "The interval lies around the share that was seen."
            ),
        ],
        more_mistakes=[
            END_FOR_MARGIN(
                abs(margin), "That is the margin. Go that far from the starter's share."
            ),
            *MARGIN_FOR_INTERVAL.each(
                [share + margin / 2, share + 2 * margin],
                "Each end is one whole margin from the share.",
            ),
            WRONG_ROW(
                1 - share + margin, "That is for the other player. Start from the starter's share."
            ),
        ],
        hints=[
            "Find the starter's share of all the games, and then the margin.",
            "The interval runs from the share less the margin to the share plus the margin.",
        ],
        solution=f"The share is {wins}/{root**2}. As {root} × {root} is {root**2}, the margin is "
        f"1/{root}: `{wins}/{root**2} {sign} 1/{root}`.",
    )
    return Problem(question, figure)


def games_for_a_margin(draws: Draws) -> Problem:
    (root, _, figure), times = _trial(draws, 20), draws.between(2, 5)
    games = root**2
    question = Number(
        "games_for_a_margin",
        f"{_RULE} You want a margin that is **1/{times} as wide** as that of the trial in the "
        "chart. How many games do you need in all?",
        whole=True,
        answer=games * times**2,
        mistakes=[
            TWICE_THE_GAMES(
                games * times,
                "The margin shrinks with the square root of the games, which is slower.",
            ),
            NO_SQUARE_ROOT(root * times, "That is what the square root of the games must be."),
        ],
        more_mistakes=[
            CHANGE_FOR_RESULT(
                games * (times**2 - 1), "That is how many more games. Give the number in all."
            ),
            *UPSIDE_DOWN.each(
                [Fraction(games, times), Fraction(games, times**2)],
                "Fewer games make the margin wider.",
            ),
            STEP_TOO_FEW(
                times**2, "That is how many times the games must grow. How many were there?"
            ),
        ],
        hints=[
            "How many games does the chart hold, and what is their square root?",
            f"The square root must become {times} times as large.",
        ],
        solution=f"The {games} games have a square root of {root}. It must grow to {root * times}, "
        f"so you need `{root * times}^2` games.",
    )
    return Problem(question, figure)


KINDS = (margin_of_a_trial, end_of_the_interval, games_for_a_margin)
