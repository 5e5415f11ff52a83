"""A page for a day without computers, and its key."""

from itertools import permutations
from math import prod

from pawlab import new_game
from pawlab.capers import chance_to_collect
from pawlab.worksheets import Sheet, beside, blank, sample_space, table


def _finds_a_one(flips: int) -> float:
    return float(chance_to_collect(new_game("capers", 1, 0, die=[flips]).view()))


def sheet() -> Sheet:
    small = ["1a", "1b", "2a", "2b", "3a", "3b"]
    pairs = list(permutations(small, 2))
    first, second = ({i for i, pair in enumerate(pairs) if pair[k][0] == "1"} for k in (0, 1))
    misses = [(32 - flips, 36 - flips) for flips in range(3)]
    chain = " × ".join(blank(f"{good}/{cards}") for good, cards in misses)
    none = prod(good / cards for good, cards in misses)
    return Sheet(
        story="One flip finds a 1 with chance 4/36. Max has rolled a 3. “Three flips, three "
        "chances: that makes 3 × 4/36.” Give him a giant die that rolls a 9, and his rule says "
        "36/36. “So nine flips always find a 1,” says Max. “I'll bet my lunch on it.”",
        question="Does Max keep his lunch?",
        predict=f"I think that nine flips find a 1 about {blank()}% of the time.",
        play=[
            "Shuffle, and deal the deck into four hands of nine. Count the 1s in each. Do it three "
            "times.",
            table(["Hand", *range(1, 13)], ["1s in it"]),
            f"{blank()} of my 12 hands held at least one 1.",
        ],
        work=[
            "Try a tiny deck: two each of 1, 2 and 3, called a and b. Here is every way to flip "
            "two cards.",
            beside(
                sample_space([" ".join(pair) for pair in pairs], 5, (14, 5.5), first | second),
                f"The first card is a 1 in {blank(len(first))} of them.",
                f"The second is a 1 in {blank(len(second))}.",
                f"Both are 1s in {blank(len(first & second))}.",
                "Ring those with at least one 1.",
                f"P(at least one 1) = {blank(f'{len(first | second)}/{len(pairs)}')}",
            ),
            "Now the real deck and three flips. Find the chance of missing: each miss leaves one "
            "card fewer.",
            f"P(no 1) = {chain} = {blank(f'{none:.1%}')}",
            f"P(at least one 1) = {blank(f'{_finds_a_one(3):.1%}')}, and Max's rule gives "
            f"{blank(f'{3 * _finds_a_one(1):.1%}')}.",
        ],
        exit_question="Explain to Max what goes wrong when he adds the chances.",
        exit_answer="Adding counts a hand again for each extra 1 in it, so the overlap must be "
        f"taken off: {len(first)} + {len(second)} − {len(first & second)} = {len(first | second)} "
        "in the tiny deck.",
        note=f"Each pair needs a K-9 Capers deck and a calculator. Nine flips find a 1 "
        f"{_finds_a_one(9):.1%} of the time, so Max loses his lunch.",
    )
