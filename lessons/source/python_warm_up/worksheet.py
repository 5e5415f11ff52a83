"""A page for a day without computers, and its key."""

from pawlab.worksheets import Sheet, beside, blank, listing, table

_CARDS = [7, 1, 4, 1, 9]
PROGRAM = f"""cards = {_CARDS}
ones = 0
for card in cards:
    if card == 1:
        ones = ones + 1
print(ones / len(cards))"""


def sheet() -> Sheet:
    counts = [_CARDS[: index + 1].count(1) for index in range(len(_CARDS))]
    high = sum(card > 4 for card in _CARDS)
    return Sheet(
        story="Zoe has taught her computer to look through a row of cards. Today it is switched "
        "off, so you are the computer. You do exactly what each line says, from the top down.",
        question="What will Zoe's program print?",
        predict=f"Glance at the program in part 3. I think that it prints {blank()}.",
        play=[
            "Deal five cards face up in a row. That is a list, and its name is “cards”. Python "
            "counts places from 0, so cards[0] is the first card. len(cards) is how many there "
            "are, and == asks whether two things are equal: the answer is True or False.",
            table(["Place", *range(5)], ["My card"]),
            table(
                ["Python", "cards[2]", "len(cards)", "cards[0] + 1", "cards[4] == 1"], ["Its value"]
            ),
        ],
        work=[
            beside(
                listing(PROGRAM, 62),
                "= stores a value under a name.",
                "“for” runs the lines that are set in below it, once for each card.",
                "“if” runs the line below it only when its test is True.",
                "/ divides, and “print” shows the result.",
            ),
            "Trace the program. Fill in one column each time round the loop.",
            table(
                ["Time round", *range(1, len(_CARDS) + 1)],
                ["card", *map(blank, _CARDS)],
                ["card == 1", *(blank(card == 1) for card in _CARDS)],
                ["ones, afterward", *map(blank, counts)],
            ),
            f"len(cards) is {blank(len(_CARDS))}, so the program prints "
            f"{blank(counts[-1] / len(_CARDS))}.",
            f"With card > 4 as its test, “ones” would end as {blank(high)}.",
        ],
        exit_question="What does the printed number tell you about the cards?",
        exit_answer=f"It is the share of the cards that are ones: {counts[-1]} of {len(_CARDS)}, "
        f"or {counts[-1] / len(_CARDS):.0%}.",
        note="Each pair needs a few K-9 Capers cards. Watch for places counted from one, and for "
        "= read as a question.",
    )
