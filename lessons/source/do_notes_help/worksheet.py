"""A page for a day without computers, and its key."""

from itertools import combinations
from statistics import mean

from pawlab.worksheets import Sheet, blank, table


def sheet() -> Sheet:
    turns = {"Mia": 8, "Zoe": 10, "Tom": 14, "Max": 16}
    groups = list(combinations(turns, 2))
    with_notes = [mean(turns[name] for name in group) for group in groups]
    without = [mean(turns[name] for name in turns if name not in group) for group in groups]
    gaps = [b - a for a, b in zip(with_notes, without, strict=True)]
    return Sheet(
        story="Mia writes down every card that she sees, and finishes in 8 turns. Tom trusts his "
        "memory and needs 14. “Notes save six turns!” says Mia. “I could say the same about my "
        "lucky socks,” says Tom. Today the experiment is on you.",
        question="Do notes help, and how could we convince Tom?",
        predict=f"With the cards 1 to 5, I think that notes save {blank()} turns on average.",
        play=[
            "Roll an ordinary die. Odd means that you take notes, and even that you do not. No "
            "swapping! Play one game alone with four each of 1 to 5, while your partner counts "
            "your turns.",
            f"My group: {blank(width=35)} My turns: {blank()}",
            table(["Our class", "Players", "All their turns", "Mean"], ["Notes"], ["No notes"]),
            f"The gap: the mean with no notes − the mean with notes = {blank()} turns.",
        ],
        work=[
            "Why let a die choose? Suppose that notes do nothing, and that with or without them "
            + ", ".join(f"{name} takes {count}" for name, count in turns.items())
            + ". Here is every way to give notes to two of them.",
            table(
                ["Notes go to", *(", ".join(group) for group in groups)],
                ["Mean with no notes", *map(blank, without)],
                ["Mean with notes", *map(blank, with_notes)],
                ["Gap", *map(blank, gaps)],
            ),
            f"If the two keenest players, Mia and Zoe, choose notes, notes seem to save "
            f"{blank(gaps[0], 12)} turns.",
            f"If chance chooses, all six ways are equally likely, and the mean gap is "
            f"{blank(mean(gaps), 12)}.",
        ],
        exit_question="Why did a die choose the groups, and not you? Could our gap still be luck?",
        exit_answer="People who choose notes may be better players anyway. A die favors neither "
        "group on average. One draw can still be uneven, so a gap may be luck.",
        note="Each pair needs twenty K-9 Capers cards and a die. Keep the class's results: they "
        "can be shuffled in the same way as those in “Could it be luck?”",
    )
