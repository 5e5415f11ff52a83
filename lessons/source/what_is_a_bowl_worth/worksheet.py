"""A page for a day without computers, and its key."""

from pawlab import new_game
from pawlab.dig import COLORS, expected_worth
from pawlab.props import played
from pawlab.worksheets import Sheet, beside, blank, sample_space, table

_BOWLS = [f"{color} bowl" for color in COLORS]


def sheet() -> Sheet:
    bones = [color for color in COLORS for _ in range(4)]
    view = new_game("dig", 2, 0, deal=[*_BOWLS, *(f"{color} bone" for color in bones)]).view()
    worth, fresh = view.worth, expected_worth(view, len(_BOWLS) + 1)
    left = bones[3:]
    points = sum(worth[color] for color in left)
    small = new_game("dig", 2, 0, deal=["blue bone", "red bone", *_BOWLS])
    moved = played(small, ["move 1", "dig", "end"]).view().worth
    return Sheet(
        story="In DIG, dogs dig up face-down bones and carry them to the bowl of their color. "
        "There are four bones in each of five colors. The bowl nearest the doghouse pays 5 a bone, "
        "the next 4, then 3, 2 and 1. Rex is about to dig, and he cannot see the color.",
        question="What is a bone worth before you have seen it?",
        predict=f"I think that a face-down bone is worth {blank()} points on average.",
        play=[
            "Lay out the bowls from the doghouse: red, yellow, green, blue, purple. Shuffle the 20 "
            "bones, dig one, note its worth and put it back.",
            table(["Dig", *range(1, 13), "Mean"], ["Worth"]),
        ],
        work=[
            table(
                ["Color", *COLORS],
                ["Worth", *(blank(worth[color]) for color in COLORS)],
                ["Chance", *(blank(f"{bones.count(c)}/{len(bones)}") for c in COLORS)],
            ),
            f"Multiply each worth by its chance, and add. The expected worth is {blank(fresh)}.",
            beside(
                sample_space(COLORS * 4, 5, (13, 10)),
                "Now Rex holds three red bones. Cross them out of the sample space.",
                f"{blank(len(left))} bones are left.",
                f"Together they are worth {blank(points)}.",
                f"The next one's expected worth is {blank(points / len(left))}.",
            ),
            "Bowls move! The card farthest from the doghouse fills each gap. Say that is the "
            "purple bowl, and the gap is next to the doghouse. Now purple pays "
            f"{blank(moved['purple'], 12)} and red pays {blank(moved['red'], 12)}.",
        ],
        exit_question="In a new game, does the order of the bowls change a face-down bone's "
        "expected worth? Why?",
        exit_answer=f"No, it is always {fresh}. Every color is equally likely, and the bowls share "
        "out the same five worths. Order matters once some bones are known.",
        note="Each pair needs DIG's bones and bowls, without scents. An expected worth supposes "
        "that the bone is delivered, and that no bowl moves.",
    )
