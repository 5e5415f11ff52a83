"""A page for a day without computers, and its key."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

from pawlab import Bot, simulate
from pawlab.memory import Recent
from pawlab.worksheets import Sheet, blank, sample_space, table

GAMES = 4000


def sheet() -> Sheet:
    deals = list(combinations(range(6), 2))
    waits = [min(ones) + 1 for ones in deals]
    ways = Counter(waits)
    rows = ["".join("●" if spot in ones else "○" for spot in range(6)) for ones in deals]
    expected = Fraction(sum(waits), len(waits))
    blind = Fraction(ways[1], len(deals))
    slots = [0, 4, 8, 12]
    bots = [Bot("greedy", Recent(size)) for size in slots]
    turns = [round(simulate("capers", [bot], GAMES, seed=1).mean_turns) for bot in bots]
    return Sheet(
        story="The memory shop sells slots, and a slot holds one card. Pip the puppy has bought "
        "four, and wins much sooner. “Buy four more!” says the shopkeeper. “Twice the memory, "
        "twice as good!”",
        question="Should Pip believe her?",
        predict="Six cards lie face down, and two are 1s. If I forget nothing, I find a 1 in "
        f"{blank(width=12)} flips on average.",
        play=[
            "Shuffle two 1s with four other cards. Count the flips to the first 1. With no memory, "
            "mix each miss back in.",
            table(["Hunt", *range(1, 9), "Mean"], ["With memory"], ["With none"]),
        ],
        work=[
            "Here is every way that the two 1s (●) can lie. Flip from the left. Write how many "
            "flips each takes.",
            sample_space(
                [f"{row} {blank(wait, 9)}" for row, wait in zip(rows, waits, strict=True)],
                5,
                (34, 7),
            ),
            table(
                ["Flips", *ways],
                ["Chance", *(blank(f"{count}/{len(deals)}") for count in ways.values())],
                ["Flips × chance", *(blank(f"{w * n}/{len(deals)}") for w, n in ways.items())],
            ),
            f"Add the last row: the expected value is {blank(float(expected))} flips.",
            f"With no memory, every flip has chance {blank(blind, 12)}, so the expected value is "
            f"{blank(1 / blind, 12)} flips.",
            f"A computer played {GAMES:,} whole games alone with each size of memory.",
            table(
                ["Slots", *slots],
                ["Mean turns", *turns],
                [
                    "Turns that the last four saved",
                    "–",
                    *(blank(a - b) for a, b in pairwise(turns)),
                ],
                height=6.5,
            ),
        ],
        exit_question="Should Pip believe the shopkeeper? Use the last table.",
        exit_answer=f"No. His first four slots saved about {turns[0] - turns[1]} turns, and the "
        f"next four would save about {turns[1] - turns[2]}. More memory helps, but by less and "
        "less.",
        note="Each pair needs six K-9 Capers cards. An expected value is a long-run mean, so it "
        "need not be a number of flips that can happen.",
    )
