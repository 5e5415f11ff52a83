"""A gamble against a sure thing."""

from fractions import Fraction
from typing import Any

from pawlab.dig import COLORS
from pawlab.feedback import listed
from pawlab.practicing import Draws, Problem, bone_row, mean, yard_row
from pawlab.questions import Chance, Misconception, Number

from .questions import (
    COUNT_FOR_SHARE,
    LIKELIEST_OUTCOME,
    OPPOSITE_EVENT,
    OUTCOMES_EQUAL,
    UPSIDE_DOWN,
    USUALLY_BETTER,
    WRONG_TOTAL,
)

SURE_THING = Misconception("sure_thing", "The sure thing is forgotten")
GAP_REVERSED = Misconception("gap_reversed", "The difference is reversed")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
UNWEIGHTED_SUM = Misconception("unweighted_sum", "Values are added without their chances")
DIVIDED_AGAIN = Misconception("divided_again", "A weighted sum is divided again")


def expected_payoff(draws: Draws) -> Problem:
    colors = draws.shuffled(COLORS)[: draws.between(2, 3)]
    pays = dict(zip(colors, draws.shuffled(range(10)), strict=False))
    unseen = [color for color in colors for _ in range(draws.between(1, 4))]
    offers = (f"{n} point{'s' * (n != 1)} if it is {color}" for color, n in pays.items())
    terms = (f"{unseen.count(color)}/{len(unseen)} × {points}" for color, points in pays.items())
    question = Number(
        "expected_payoff",
        "The last bone is equally likely to be any of the unseen ones. Suppose that digging it up "
        f"pays {listed(offers)}. What is the **expected payoff** of digging?",
        unit="points",
        answer=mean(pays[color] for color in unseen),
        mistakes=[
            OUTCOMES_EQUAL(mean(pays.values()), "Some colors have more bones than others."),
            LIKELIEST_OUTCOME(
                pays[max(colors, key=unseen.count)],
                "That is for a likeliest color. The others count too.",
            ),
        ],
        more_mistakes=[
            COUNT_FOR_SHARE(
                sum(pays[color] for color in unseen),
                "That is all the bones together. You dig up only one.",
            ),
            UNWEIGHTED_SUM(
                sum(pays.values()),
                "Only one color comes up. Multiply each payoff by its chance first.",
            ),
            DIVIDED_AGAIN(
                mean(pays[color] for color in unseen) / len(colors),
                "The chances have done the dividing already.",
            ),
        ],
        hints=[
            "What is the chance of each color? Count the bones.",
            "Multiply each payoff by its chance, and add the results.",
        ],
        solution=f"Weigh each payoff by its chance: `{' + '.join(terms)}`.",
    )
    return Problem(question, bone_row(unseen))


def _gamble(draws: Draws) -> tuple[str, str, int, int, int]:
    """A good and a bad color, and the points for the bad one, delivering and the good one."""
    good, bad = draws.shuffled(COLORS)[:2]
    low, sure, high = sorted(draws.shuffled(range(1, 13))[:3])
    return good, bad, low, sure, high


def _choices(good: str, bad: str, low: int, high: int) -> Any:
    bowls = [f"{good} bowl", f"{bad} bowl"]
    captions = [f"{good}\npays {high}", f"{bad}\npays {low}"]
    words = f"{high} for {good}, and {low} for {bad}"
    return yard_row(bowls, "What digging pays, by the bone's color", captions, words)


def gain_from_digging(draws: Draws) -> Problem:
    good, bad, low, sure, high = _gamble(draws)
    goods, bads = draws.several(2, 1, 4)
    unseen = [good] * goods + [bad] * bads
    digging = Fraction(goods * high + bads * low, len(unseen))
    question = Number(
        "gain_from_digging",
        f"Delivering pays a sure **{sure} points**. Or you can dig up the last bone instead, which "
        "is one of the unseen ones. On average, **how many more points** does digging pay? If it "
        "pays less, give a negative number.",
        answer=digging - sure,
        mistakes=[
            SURE_THING(digging, "That is what digging pays. Compare it with delivering."),
            OUTCOMES_EQUAL(
                Fraction(high + low, 2) - sure, "One color has more bones than the other."
            ),
            GAP_REVERSED(sure - digging, "Check the sign: take delivering away from digging."),
        ],
        more_mistakes=[
            *LIKELIEST_OUTCOME.each(
                [high - sure, low - sure],
                "That is for one color. Weigh both by their chances first.",
            ),
            CASE_LEFT_OUT(
                Fraction(goods * high, len(unseen)) - sure, f"A {bad} bone pays something too."
            ),
            OPPOSITE_EVENT(
                Fraction(bads * high + goods * low, len(unseen)) - sure,
                "Your chances are swapped. Count the bones of each color again.",
            ),
        ],
        hints=[
            "For digging, multiply each payoff by its chance, and add.",
            "Take away what delivering pays.",
        ],
        solution=f"Take the sure points from digging's expected payoff: `{goods}/{len(unseen)} × "
        f"{high} + {bads}/{len(unseen)} × {low} - {sure}`.",
    )
    return Problem(question, bone_row(unseen), _choices(good, bad, low, high))


def break_even(draws: Draws) -> Problem:
    good, bad, low, sure, high = _gamble(draws)
    chance = Fraction(sure - low, high - low)
    question = Chance(
        "break_even",
        f"Delivering pays a sure **{sure} points**. Or you can dig up the last bone instead, which "
        f"is {good} or {bad}. At what **chance of {good}** is digging exactly as good as "
        "delivering, on average?",
        answer=chance,
        mistakes=[
            USUALLY_BETTER("1/2", "It matters how much you gain or lose, and not only how often."),
            CASE_LEFT_OUT(Fraction(sure, high), f"A {bad} bone pays something too."),
            OPPOSITE_EVENT(1 - chance, f"That is the chance of {bad}."),
        ],
        more_mistakes=[
            *WRONG_TOTAL.each(
                [
                    Fraction(sure - low, high),
                    Fraction(sure, high - low),
                    Fraction(sure, high + low),
                ],
                f"Measure both delivering and {good} from what {bad} pays.",
            ),
            UPSIDE_DOWN(1 / chance, "Your division is upside down. A chance is never more than 1."),
        ],
        hints=[
            f"Digging pays at least {low}. How much more does {good} add?",
            f"How much more than {low} must digging pay on average? What share of that extra is "
            "it?",
        ],
        solution=f"Digging pays {low}, and {high - low} more if the bone is {good}. To match "
        f"{sure}, it must add {sure - low} on average: `({sure} - {low})/({high} - {low})`.",
    )
    return Problem(question, _choices(good, bad, low, high))


KINDS = (expected_payoff, break_even, gain_from_digging)
