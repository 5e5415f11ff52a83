"""A gamble against a sure thing."""

from fractions import Fraction

from pawlab.exercises.practice import figures
from pawlab.exercises.practice.parts import added, mean
from pawlab.exercises.practice.problem import Draws, Problem
from pawlab.games.dig.cards import COLORS
from pawlab.questions import Chance, Mistake, Number
from pawlab.support.words import counted, listed


def expected_payoff(draws: Draws) -> Problem:
    colors = draws.shuffled(COLORS)[: draws.between(2, 3)]
    pays = dict(zip(colors, draws.shuffled(range(10)), strict=False))
    unseen = [color for color in colors for _ in range(draws.between(1, 4))]
    offers = (f"{counted(points, 'point')} if it is {color}" for color, points in pays.items())
    terms = (f"{unseen.count(color)}/{len(unseen)} × {points}" for color, points in pays.items())
    question = Number(
        "expected_payoff",
        "The last bone is equally likely to be any of the unseen ones. Suppose that digging it up "
        f"pays {listed(offers)}. "
        "What is the **expected payoff** of digging?",
        unit="points",
        answer=mean(pays[color] for color in unseen),
        mistakes=[
            Mistake(
                "All outcomes count the same",
                mean(pays.values()),
                "Some colors have more bones than others.",
            ),
            Mistake(
                "The likeliest outcome is the expected value",
                pays[max(colors, key=unseen.count)],
                "That is for a likeliest color. The others count too.",
            ),
        ],
        hints=[
            "What is the chance of each color? Count the bones.",
            "Multiply each payoff by its chance, and add the results.",
        ],
        solution=f"Weigh each payoff by its chance: `{added(terms)}`.",
    )
    return Problem(
        question,
        figures.lawn(figures.bones("The unseen bones", unseen)),
        {"unseen": unseen, "pays": pays},
    )


def _gamble(draws: Draws) -> tuple[str, str, int, int, int]:
    """A good and a bad color, and the points for the bad one, delivering and the good one."""
    good, bad = draws.shuffled(COLORS)[:2]
    low, sure, high = sorted(draws.shuffled(range(1, 13))[:3])
    return good, bad, low, sure, high


def _choices(good: str, bad: str, low: int, high: int) -> figures.Row:
    tiles = [
        figures.bowl(color, f"{color}\npays {points}")
        for color, points in ((good, high), (bad, low))
    ]
    return figures.Row(
        "What digging pays, by the bone's color", tiles, f"{high} for {good}, and {low} for {bad}"
    )


def gain_from_digging(draws: Draws) -> Problem:
    good, bad, low, sure, high = _gamble(draws)
    goods, bads = draws.several(2, 1, 4)
    unseen = [good] * goods + [bad] * bads
    digging = Fraction(goods * high + bads * low, len(unseen))
    question = Number(
        "gain_from_digging",
        f"Delivering pays a sure **{sure} points**. Or you can dig up the last bone instead, which "
        "is "
        "one of the unseen ones. On average, **how many more points** does digging pay? If it pays "
        "less, give a negative number.",
        answer=digging - sure,
        mistakes=[
            Mistake(
                "The sure thing is forgotten",
                digging,
                "That is what digging pays. Compare it with delivering.",
            ),
            Mistake(
                "All outcomes count the same",
                Fraction(high + low, 2) - sure,
                "One color has more bones than the other.",
            ),
            Mistake(
                "The difference is reversed",
                sure - digging,
                "Check the sign: take delivering away from digging.",
            ),
        ],
        hints=[
            "For digging, multiply each payoff by its chance, and add.",
            "Take away what delivering pays.",
        ],
        solution=f"Take the sure points from digging's expected payoff: `{goods}/{len(unseen)} × "
        f"{high} + {bads}/{len(unseen)} × {low} - {sure}`.",
    )
    figure = figures.lawn(figures.bones("The unseen bones", unseen), _choices(good, bad, low, high))
    return Problem(
        question, figure, {"unseen": unseen, "pays": {good: high, bad: low}, "sure": sure}
    )


def break_even(draws: Draws) -> Problem:
    good, bad, low, sure, high = _gamble(draws)
    chance = Fraction(sure - low, high - low)
    question = Chance(
        "break_even",
        f"Delivering pays a sure **{sure} points**. Or you can dig up the last bone instead, which "
        "is "
        f"{good} or {bad}. At what **chance of {good}** is digging exactly as good as delivering, "
        "on average?",
        answer=chance,
        mistakes=[
            Mistake(
                "Usually better is better on average",
                Fraction(1, 2),
                "It matters how much you gain or lose, and not only how often.",
            ),
            Mistake(
                "A case is left out", Fraction(sure, high), f"A {bad} bone pays something too."
            ),
            Mistake("The opposite event is counted", 1 - chance, f"That is the chance of {bad}."),
        ],
        hints=[
            f"Digging pays at least {low}. How much more does {good} add?",
            f"How much more than {low} must digging pay on average? What share of that extra is "
            "it?",
        ],
        solution=f"Digging pays {low}, and {high - low} more if the bone is {good}. To match "
        f"{sure}, it must add {sure - low} on average: `({sure} - {low})/({high} - {low})`.",
    )
    return Problem(
        question,
        figures.lawn(_choices(good, bad, low, high)),
        {"low": low, "sure": sure, "high": high},
    )


KINDS = (expected_payoff, break_even, gain_from_digging)
