"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab.dig import COLORS
from pawlab.worksheets import Sheet, blank, table, tree

from . import questions

_BOWLS = [f"{color} bowl" for color in COLORS]


def sheet() -> Sheet:
    chances, sure = questions.chances(), questions.deliver_pays()
    worth = questions.last_turn().view().worth
    red, blue = map(questions.digging_scores, ["red", "blue"])
    digging = questions.dig_again_pays()
    outcomes = [
        (chances["red"], "red", f"Points: {blank(red)}"),
        (chances["blue"], "blue", f"Points: {blank(blue)}"),
    ]
    return Sheet(
        story="It is your last turn in a game of DIG. You hold a purple bone, and the purple bowl "
        "is worth one miserable point. Under your paws lies the last bone. Of the three that you "
        "have not seen, two are red and one is blue, and Rex holds two of them.",
        question="Do you dig again, or deliver what you have?",
        predict=f"I would {blank(width=35)}, and expect {blank()} points.",
        play=[
            table(
                ["Space", *range(7)],
                ["Card", "doghouse", _BOWLS[0], "bone, and you", *_BOWLS[1:]],
                height=6.5,
            ),
            "Deliver: go to the purple bowl and drop your bone. Rex then digs the last bone. Or "
            "dig: you then have time to reach the red bowl, but not the blue or the purple.",
            "Either way, the farthest card fills the gap and the game ends. Only then are dropped "
            "bones scored: 5 for the bowl nearest the doghouse, then 4, 3, 2, 1. Lay it out, and "
            "play each way six times, shuffling the three bones each time.",
            table(["Try", *range(1, 7), "Mean"], ["Points if I dig"], ["Points if I deliver"]),
        ],
        work=[
            "Write each chance in its box, and your final points at the end of each path.",
            tree([(None, "Dig", outcomes), (None, "Deliver", f"Points: {blank(sure)}")], 40),
            f"Digging's expected payoff is {blank(chances['red'], 13)} × {blank(red, 13)} + "
            f"{blank(chances['blue'], 13)} × {blank(blue, 13)} = {blank(float(digging))} points.",
            "The better choice on average is to "
            f"{blank('dig' if digging > sure else 'deliver', 30)}.",
            f"The two would be equal if the chance of red were {blank(Fraction(sure, red))}.",
        ],
        exit_question="Max digs, finds red, and says that this proves that he chose well. Does it?",
        exit_answer=f"No. He was lucky: digging averages {float(digging):.2f} points against a "
        f"sure {sure}. Judge a choice by what could be known when it was made.",
        note="Each pair needs DIG's bowls, doghouse and four bones. The catch: the purple bowl "
        f"fills the last gap, so its worth rises from {worth['purple']} to {sure}.",
    )
