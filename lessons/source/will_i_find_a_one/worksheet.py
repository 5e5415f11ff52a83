"""A page for a day without computers, and its key."""

from fractions import Fraction
from typing import Any

from pawlab.worksheets import Sheet, beside, blank, sample_space, table


def sheet(view: Any) -> Sheet:
    deck = list(range(1, view.ranks + 1)) * view.copies
    ones = [index for index, card in enumerate(deck) if card == 1]
    chance = Fraction(len(ones), len(deck))
    big, long_run = max(2, view.ranks - 2), 100 * view.ranks
    high = sum(card >= big for card in deck)
    return Sheet(
        story="Tom has turned over the first card of ten different games, and has never seen a 1. "
        "“It almost never comes first,” he says. Zoe did the same and found three. “It comes "
        "three times in ten. I counted!” Both are telling the truth about what they saw.",
        question="So what is the chance, and how could you know?",
        predict=f"I think that the chance of a 1 is about {blank()}%.",
        play=[
            "Shuffle the whole deck, turn over one card, write its number and put it back. That is "
            "one try. Make 20, and then add up the class's results.",
            table(["Try", *range(1, 21)], ["Card"]),
            table(
                ["", "My first 10 tries", "All 20 of mine", "The whole class"],
                ["1s found"],
                ["Share: 1s ÷ tries"],
            ),
        ],
        work=[
            "Here is every card that you could turn over: the sample space. Each is equally "
            "likely.",
            beside(
                sample_space(deck, view.ranks, ringed=ones),
                "Ring each outcome that is a 1.",
                f"That is {blank(len(ones))} outcomes of {blank(len(deck))}.",
                f"P(a 1) = {blank(chance)}, or {blank(f'{float(chance):.1%}')} as a percentage.",
                f"Shade each card that is {big} or more.",
                f"P({big} or more) = {blank(f'{high}/{len(deck)}')}",
            ),
            f"In {long_run} tries, I would expect a 1 about {blank(long_run * chance)} times.",
            f"Which share in part 2 would you trust most? {blank('the whole class', 45)}",
        ],
        exit_question="Tom saw no 1 in ten tries. Does that show that something is wrong with his "
        "deck? Explain.",
        exit_answer=f"No. With a fair deck, {float(1 - chance) ** 10:.1%} of people see none in "
        "ten tries. A chance is the share in the long run, and a short run can be far from it.",
        note="Each pair needs a K-9 Capers deck. The class's share is usually the nearest to the "
        "exact chance, though one learner may be nearer by luck.",
    )
