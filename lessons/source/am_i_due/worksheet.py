"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab.worksheets import Sheet, blank, table, tree

COPIES, CARDS = 4, 36


def sheet() -> Sheet:
    hit = Fraction(COPIES, CARDS)
    miss = 1 - hit
    misses = [0, 12, 24, 32]
    others = CARDS - COPIES - 12
    runs = COPIES + 1
    second = [
        (hit, "a 1", f"P(a wait of 2) = {blank(miss * hit)}"),
        (miss, "miss", f"P(a longer wait) = {blank(miss * miss)}"),
    ]
    return Sheet(
        story="Two players hunt for a 1, one flip at a time. You never flip a card that you have "
        "seen. Goldie is a goldfish: she forgets at once, and picks blindly from all 36 every "
        "time. You have both missed twelve times in a row, and you both say, “I'm due!”",
        question="Is either of you right?",
        predict=f"On average, Goldie needs {blank()} more flips, and I need {blank()}.",
        play=[
            "As Goldie, mix each card back in after you flip it. As yourself, first put aside "
            "twelve cards that are not 1s, and keep each miss out. Count the flips up to and "
            "including the first 1.",
            table(["Hunt", 1, 2, 3, 4, "Mean"], ["Goldie's flips"], ["My flips"]),
        ],
        work=[
            table(
                ["Misses so far", *misses],
                ["Goldie's P(a 1 next)", *(blank(f"{COPIES}/{CARDS}") for _ in misses)],
                ["My P(a 1 next)", *(blank(f"{COPIES}/{CARDS - seen}") for seen in misses)],
            ),
            "Fill in the tree for Goldie's next two flips. Multiply along each path.",
            tree([(hit, "a 1", f"P(a wait of 1) = {blank(hit)}"), (miss, "miss", second)], 40),
            f"Goldie finds a 1 once in {blank(1 / hit)} flips on average. That is her mean wait.",
            f"My four 1s cut my {blank(others, 12)} other cards into five runs, of "
            f"{blank(Fraction(others, runs), 12)} cards each on average. I flip one run and then a "
            f"1, so my mean wait is {blank(Fraction(others, runs) + 1, 12)}.",
        ],
        exit_question="Whose flips are independent? Who is right to say “I'm due”, and why?",
        exit_answer="Goldie's are independent: her misses change nothing, so she is never due. "
        "Each of my misses takes a wrong card away, so my chance really does rise.",
        note="Each pair needs a K-9 Capers deck. Goldie's wait has a geometric distribution. Waits "
        "vary widely, so pool the class's before you compare the means.",
    )
