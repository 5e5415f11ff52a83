"""A randomized experiment, and the gap between its groups."""

from fractions import Fraction
from math import perm

from pawlab.feedback import listed
from pawlab.practicing import NAMES, Draws, Problem, mean, number_row, player_row
from pawlab.questions import Chance, Misconception, Number

from .questions import EXTREMES, GAP_REVERSED, RESULT_FOR_CHANGE, TOTALS_FOR_MEANS, WRONG_TOTAL

ONE_STEP_FOR_BOTH = Misconception("one_step_for_both", "One step stands for both")
WITH_REPLACEMENT = Misconception("with_replacement", "Drawing with replacement")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
CHANCES_ADD = Misconception("chances_add", "Chances add")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
HALF_SHRINKS = Misconception("half_shrinks", "Only half of the fraction shrinks")


def gap_of_means(draws: Draws) -> Problem:
    notes = draws.several(draws.between(3, 5), 7, 15)
    without = draws.several(draws.between(3, 5), 9, 19)
    gap = mean(without) - mean(notes)
    question = Number(
        "gap_of_means",
        "A club drew names from a hat to decide who takes notes. What is the **gap**: the turns "
        "that notes seem to save, on average? If they seem to cost turns, give a negative number.",
        unit="turns",
        answer=gap,
        mistakes=[
            TOTALS_FOR_MEANS(
                sum(without) - sum(notes),
                "Compare the turns for one player: divide each total by its group's size.",
            ),
            GAP_REVERSED(
                -gap, "Fewer turns are better. Take the mean with notes away from the mean without."
            ),
            EXTREMES(max(without) - min(notes), "That compares just two players. Use them all."),
        ],
        more_mistakes=[
            *RESULT_FOR_CHANGE.each(
                [mean(without), mean(notes)],
                "That is one group's mean. The gap is how far apart the two means are.",
            ),
            WRONG_TOTAL(
                Fraction(sum(without) - sum(notes), len(without + notes)),
                "You divided by the whole club. Divide each group's total by its own size.",
            ),
        ],
        hints=[
            "Find the mean of each group.",
            "Take the mean with notes away from the mean without.",
        ],
        solution="The mean without notes, less the mean with them: "
        f"`({' + '.join(map(str, without))})/{len(without)} - "
        f"({' + '.join(map(str, notes))})/{len(notes)}`.",
    )
    treated = number_row(notes, "Turns with notes")
    return Problem(question, treated, number_row(without, "Turns without notes", 1))


def luck_of_the_hat(draws: Draws) -> Problem:
    club = draws.shuffled(NAMES)[: draws.between(5, 9)]
    total, drawn = len(club), draws.between(2, len(club) - 2)
    best = draws.shuffled(club)[: draws.between(2, min(3, drawn))]
    steps = (f"{drawn - taken}/{total - taken}" for taken in range(len(best)))
    question = Chance(
        "luck_of_the_hat",
        f"A hat can make uneven groups by luck. This club draws **{drawn} names** to take notes. "
        f"Its best players are {listed(best)}. What is the chance that "
        f"**{'both' if len(best) == 2 else 'all three'}** get notes?",
        answer=Fraction(perm(drawn, len(best)), perm(total, len(best))),
        mistakes=[
            ONE_STEP_FOR_BOTH(Fraction(drawn, total), "That is the chance for one of them."),
            WITH_REPLACEMENT(
                Fraction(drawn, total) ** len(best),
                "Once one of them has notes, there is a place fewer, and a player fewer.",
            ),
        ],
        more_mistakes=[
            FIFTY_FIFTY(
                Fraction(1, 2) ** len(best),
                "A hat is not a coin for each player. Count the places with notes, and the "
                "players.",
            ),
            CHANCES_ADD(
                len(best) * Fraction(drawn, total),
                "They must all get notes, which is harder than one. Multiply.",
            ),
            STEP_TOO_FEW(
                Fraction(perm(drawn, len(best) - 1), perm(total, len(best) - 1)),
                "One of the best players is missing. Each needs a fraction.",
            ),
            *HALF_SHRINKS.each(
                [
                    Fraction(perm(drawn, len(best)), total ** len(best)),
                    Fraction(drawn ** len(best), perm(total, len(best))),
                ],
                "Each time there is a place fewer, and also a player fewer.",
            ),
        ],
        hints=[
            f"What is the chance that {best[0]} gets one of the places?",
            f"If so, how many places and players are left for {best[1]}? Multiply.",
        ],
        solution=f"{best[0]} gets one of {drawn} places among {total} players. That leaves a place "
        f"fewer and a player fewer each time: `{' × '.join(steps)}`.",
    )
    return Problem(question, player_row(club, "The club"))


KINDS = (gap_of_means, luck_of_the_hat)
