"""A page for a day without computers, and its key."""

from fractions import Fraction
from itertools import product
from statistics import mean, pstdev, pvariance

from pawlab.worksheets import Sheet, beside, blank, number_line, table

DIE = (1, 2, 3)


def _spread(heading: str, ways: list[str], rolls: list[int]) -> list[list[str]]:
    """The rows of one dog's table."""
    distances = [abs(roll - mean(rolls)) for roll in rolls]
    return [
        [heading, *ways, "Mean"],
        ["Roll", *map(blank, [*rolls, mean(rolls)])],
        ["Distance", *map(blank, distances), "–"],
        ["Distance squared", *(blank(gap**2) for gap in distances), blank(pvariance(rolls))],
    ]


def sheet() -> Sheet:
    added = [a + b for a, b in product(DIE, DIE)]
    doubled = [2 * roll for roll in DIE]
    return Sheet(
        story="Two dogs have house rules for the 1-to-3 die. Patch rolls twice and adds. Duke "
        "rolls once and doubles it. “It comes to the same thing,” says Tom.",
        question="Does it? What can an average hide?",
        predict=f"The dog whose rolls stray farther from the average is {blank(width=28)}.",
        play=[
            "Make twelve rolls for each dog. Draw a dot for each one above its number.",
            number_line("Patch", range(2, 7)),
            number_line("Duke", range(2, 7)),
        ],
        work=[
            "Here are each dog's equally likely rolls. Find the mean, then each roll's distance "
            "from it.",
            table(*_spread("Patch's dice", [f"{a} + {b}" for a, b in product(DIE, DIE)], added)),
            beside(
                table(*_spread("Duke's die", [f"2 × {roll}" for roll in DIE], doubled), width=92),
                "The standard deviation is the square root of the mean squared distance.",
                f"Patch's is {blank(pstdev(added))}.",
                f"Duke's is {blank(pstdev(doubled))}.",
            ),
        ],
        exit_question="Only a roll of 6 can win you the game. Whose rule do you choose, and why?",
        exit_answer=f"Duke's, with chance {Fraction(doubled.count(6), len(doubled))} against "
        f"{Fraction(added.count(6), len(added))}. The means are equal, but more spread puts more "
        "rolls far from the mean.",
        note="Each pair needs a die and a calculator. These are all the outcomes and not a "
        "sample, so divide by how many there are.",
    )
