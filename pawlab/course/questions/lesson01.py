"""Will I find a 1?"""

import random
from collections.abc import Callable
from fractions import Fraction
from numbers import Real
from typing import Any

from pawlab import capers
from pawlab.capers.options import COPIES, RANKS
from pawlab.course.questions import Chance, Choice, Coding, Mistake
from pawlab.engine.game import new_game
from pawlab.support.words import brief

deck = list(range(1, RANKS + 1)) * COPIES


def find() -> Fraction:
    """The chance that one flip of a fresh deal shows a 1."""
    return capers.chance_to_collect(new_game("capers", die=(1,)).view())


def miss() -> Fraction:
    return 1 - find()


def share_of_ones(tries: int) -> float:
    finds = 0
    for _ in range(tries):
        if random.choice(deck) == 1:
            finds = finds + 1
    return finds / tries


def count_of_ones(tries: int) -> int:
    return sum(random.choice(deck) == 1 for _ in range(tries))


def one_card_for_all(tries: int) -> float:
    return float(random.choice(deck) == 1)


def judge_share(function: Callable[..., Any]) -> str | None:
    long_runs = [function(10_000) for _ in range(3)]
    if not all(isinstance(share, Real) for share in long_runs):
        return f"It gives back {brief(long_runs[0])}. Its last line must `return` a number."
    if min(long_runs) > 1:
        return "A count is not a share"
    if set(long_runs) <= {0, 1}:
        return "One try stands for all"
    # More than nine standard errors: a right function does not miss by luck.
    if any(abs(share - find()) > 0.03 for share in long_runs):
        return "Its share is too far off to be luck. Count only the 1s, and divide by `tries`."
    if len({function(10) for _ in range(100)}) == 1:
        return "A simulation is a formula"
    return None


QUESTIONS = [
    Chance(
        "mias_share",
        answer=lambda: Fraction(3, 20),
        mistakes=[
            Mistake(
                "Finds are compared with misses",
                Fraction(3, 17),
                "You divided by her misses. A share is out of all her tries, finds included.",
            ),
            Mistake(
                "Data must match the theory",
                find,
                "You reasoned about the deck. This question asks what happened to Mia.",
            ),
        ],
        hints=["How many tries did she have in all?", "Write finds / tries."],
        solution="Divide her 3 finds by her 20 tries.",
        praise="A share turns runs of any length into numbers that can be compared.",
    ),
    Choice(
        "whose_ten_tries",
        options={
            "a": "Tom is right: a 1 almost never comes first.",
            "b": "Zoe is right: the chance is three in ten.",
            "c": "Zoe is better at picking cards than Tom.",
            "d": "Ten tries are too few to tell the chance.",
        },
        answer=lambda: "d",
        mistakes=[
            Mistake(
                "My ten tries are the truth",
                key,
                "In the simulated class, everyone had the very same chance. "
                "Did everyone get the same result?",
            )
            for key in "ab"
        ]
        + [
            Mistake(
                "Luck is skill",
                "c",
                "The simulated learners all picked blindly, and some still did far better than "
                "others. Can anyone see through the back of a card?",
            )
        ],
        hints=[
            "Look at the chart of the simulated class. Can you find a Tom and a Zoe in it?",
            "If the same deck can give both results, what does either one prove?",
        ],
        solution="One deck and one way of picking gave the simulated class both results. "
        "So neither result can be trusted to be the chance, and the gap needs no skill.",
        praise="They both counted correctly. They just stopped too soon.",
    ),
    Coding(
        "share_of_ones",
        answer=share_of_ones,
        judge=judge_share,
        mistakes=[
            Mistake(
                "A count is not a share",
                count_of_ones,
                "It gives back more than 1. Divide the finds by the number of tries.",
            ),
            Mistake(
                "One try stands for all",
                one_card_for_all,
                "It finds a 1 every time or never. Draw a new card inside the loop, "
                "and add 1 to `finds` only when that card is a 1.",
            ),
            Mistake(
                "A simulation is a formula",
                lambda tries: find(),
                "It gives the same answer every time, and real tries never do. Draw the cards.",
            ),
        ],
        hints=[
            "Each time round the loop, draw one card and see whether it is a 1.",
            "Start with `if random.choice(deck) == 1:`. On the next line, indented four more "
            "spaces, make `finds` one bigger.",
        ],
        solution="Draw a card for every try, count the 1s, and divide at the end.",
        praise="You have written a simulation.",
    ),
    Chance(
        "first_card_is_one",
        answer=find,
        mistakes=[
            Mistake(
                "Only one card counts",
                Fraction(1, len(deck)),
                "That is the chance of one particular card. Is there only one 1?",
            ),
            Mistake(
                "Two outcomes means fifty-fifty",
                Fraction(1, 2),
                "You find a 1 or you do not, but those are not equally likely. The cards are.",
            ),
            Mistake(
                "Finds are compared with misses",
                lambda: find() / miss(),
                "You divided by the cards that are not 1s. Divide by all the cards.",
            ),
        ],
        hints=["How many cards could you turn over?", "How many of those cards are 1s?"],
        solution="Each of the 36 cards is equally likely, and 4 of them are 1s.",
        praise="Counting gave you the level that the long runs were closing in on.",
    ),
    Chance(
        "two_tries_miss",
        answer=lambda: miss() ** 2,
        mistakes=[
            Mistake(
                "Chances add",
                lambda: 1 - 2 * find(),
                "You took away a whole row and a whole column. They share a corner, "
                "which you took away twice.",
            ),
            Mistake(
                "A second try changes nothing",
                miss,
                "That is the chance of one miss. Missing twice is harder.",
            ),
            Mistake(
                "The opposite event is counted",
                lambda: 1 - miss() ** 2,
                "You counted the pairs that hold a 1. Count the others.",
            ),
        ],
        hints=[
            "The pairs without a star make a square. How long is its side?",
            "Divide the pairs in that square by the pairs in the whole table.",
        ],
        solution="The pairs with no 1 fill 8 rows of 8, in a table with 9 rows of 9.",
        praise="Each miss on the first try goes with each miss on the second, so counts multiply.",
    ),
    Chance(
        "ten_tries_miss",
        answer=lambda: miss() ** 10,
        mistakes=[
            Mistake(
                "The opposite event is counted",
                lambda: 1 - miss() ** 10,
                "That is the chance of finding at least one 1. Tom found none.",
            ),
            Mistake(
                "Enough tries make it certain",
                0,
                "But it happened to Tom, and to some of the simulated class. Count the lists.",
            ),
            Mistake(
                "Only the bottom is raised to the power",
                Fraction(8, 9**10),
                "Python does `**` before `/`. Put brackets around the whole fraction.",
            ),
        ],
        hints=[
            "Two tries have 9 × 9 outcomes and three have 9 × 9 × 9. How many hold no 1?",
            "Ten tries have `9 ** 10` outcomes. Count those with no 1 in the same way, and divide.",
        ],
        solution="Of the `9 ** 10` equally likely lists of ten numbers, `8 ** 10` hold no 1.",
        praise="You counted billions of outcomes without listing one.",
    ),
]
