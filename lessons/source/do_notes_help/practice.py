"""A randomized experiment, and the gap between its groups."""

from fractions import Fraction
from math import perm

from pawlab.exercises.practice import figures
from pawlab.exercises.practice.parts import NAMES, added, mean, shrinking
from pawlab.exercises.practice.problem import Draws, Problem
from pawlab.questions import Chance, Mistake, Number
from pawlab.support.words import listed


def gap_of_means(draws: Draws) -> Problem:
    notes = draws.several(draws.between(3, 5), 7, 15)
    without = draws.several(draws.between(3, 5), 9, 19)
    gap = mean(without) - mean(notes)
    question = Number(
        "gap_of_means",
        "A club drew names from a hat to decide who takes notes. What is the **gap**: the turns "
        "that "
        "notes seem to save, on average? If they seem to cost turns, give a negative number.",
        unit="turns",
        answer=gap,
        mistakes=[
            Mistake(
                "Totals are compared, not means",
                sum(without) - sum(notes),
                "Compare the turns for one player: divide each total by its group's size.",
            ),
            Mistake(
                "The difference is reversed",
                -gap,
                "Fewer turns are better. Take the mean with notes away from the mean without.",
            ),
            Mistake(
                "The extremes stand for the groups",
                max(without) - min(notes),
                "That compares just two players. Use them all.",
            ),
        ],
        hints=[
            "Find the mean of each group.",
            "Take the mean with notes away from the mean without.",
        ],
        solution="The mean without notes, less the mean with them: "
        f"`({added(without)})/{len(without)} - ({added(notes)})/{len(notes)}`.",
    )
    figure = figures.table(
        figures.scores("Turns with notes", notes), figures.scores("Turns without notes", without, 1)
    )
    return Problem(question, figure, {"notes": notes, "without": without})


def luck_of_the_hat(draws: Draws) -> Problem:
    club = draws.shuffled(NAMES)[: draws.between(5, 9)]
    total, drawn = len(club), draws.between(2, len(club) - 2)
    best = draws.shuffled(club)[: draws.between(2, min(3, drawn))]
    question = Chance(
        "luck_of_the_hat",
        f"A hat can make uneven groups by luck. This club draws **{drawn} names** to take notes. "
        "Its "
        f"best players are {listed(best)}. What is the chance that "
        f"**{'both' if len(best) == 2 else 'all three'}** get notes?",
        answer=Fraction(perm(drawn, len(best)), perm(total, len(best))),
        mistakes=[
            Mistake(
                "One step stands for both",
                Fraction(drawn, total),
                "That is the chance for one of them.",
            ),
            Mistake(
                "Drawing with replacement",
                Fraction(drawn, total) ** len(best),
                "Once one of them has notes, there is a place fewer, and a player fewer.",
            ),
        ],
        hints=[
            f"What is the chance that {best[0]} gets one of the places?",
            f"If so, how many places and players are left for {best[1]}? Multiply.",
        ],
        solution=f"{best[0]} gets one of {drawn} places among {total} players. That leaves a place "
        f"fewer and a player fewer each time: `{shrinking(drawn, total, len(best))}`.",
    )
    return Problem(
        question,
        figures.lawn(figures.players("The club", club)),
        {"club": club, "drawn": drawn, "best": best},
    )


KINDS = (gap_of_means, luck_of_the_hat)
