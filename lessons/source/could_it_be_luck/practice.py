"""The shuffle test, and what a p-value promises."""

from fractions import Fraction
from itertools import combinations

from pawlab.charts import bars
from pawlab.feedback import listed
from pawlab.practicing import NAMES, Draws, Problem, number_row, player_row
from pawlab.questions import Chance, Misconception

from . import questions

TOTALS_EQUAL = Misconception("totals_equal", "All totals are equally likely")


def p_value_from_shuffles(draws: Draws) -> Problem:
    total, seen = draws.pick([50, 100]), draws.between(1, 3)
    shape = {4: 1, 3: 3, 2: 5, 1: 8}
    counts = {
        gap: shape[abs(gap)] * total // 50 + draws.between(0, 2) - (abs(gap) < 3)
        for gap in range(-4, 5)
        if gap
    }
    counts = dict(sorted((counts | {0: total - sum(counts.values())}).items()))
    tail = [n for gap, n in counts.items() if gap >= seen]
    both = sum(n for gap, n in counts.items() if abs(gap) >= seen)
    question = Chance(
        "p_value_from_shuffles",
        f"In a class's experiment, notes seemed to save **{seen} turn{'s' * (seen != 1)}**. The "
        f"class shuffled its labels {total} times. What is the **p-value**: the share of shuffles "
        "in which notes seem to save at least that much?",
        answer=Fraction(sum(tail), total),
        mistakes=[
            questions.TIES_LEFT_OUT(
                Fraction(sum(tail[1:]), total), "A gap that equals the real one counts too."
            ),
            questions.BOTH_DIRECTIONS(
                Fraction(both, total),
                "A negative gap means that notes cost turns. Leave those out.",
            ),
            questions.EXACT_MATCHES(Fraction(tail[0], total), "Larger gaps count too."),
            questions.OPPOSITE_EVENT(
                1 - Fraction(sum(tail), total), "Those are the shuffles with a smaller gap."
            ),
        ],
        more_mistakes=[
            questions.FINDS_TO_MISSES(
                Fraction(sum(tail), total - sum(tail)),
                "You divided by the other shuffles. Divide by all of them.",
            ),
            TOTALS_EQUAL(
                Fraction(len(tail), len(counts)),
                "The bars have different heights. Count the shuffles, and not the bars.",
            ),
            questions.AT_LEAST_AS_AT_MOST(
                1 - Fraction(sum(tail[1:]), total), "You added the bars on the wrong side."
            ),
        ],
        hints=[
            f"Which bars show a gap of {seen} or more?",
            "Add their heights, and divide by the number of shuffles.",
        ],
        solution=f"Add the bars from a gap of {seen} upward: "
        f"`({' + '.join(map(str, tail))})/{total}`.",
    )
    data = {str(gap): n for gap, n in counts.items()}
    chart = bars(data, "Gaps made by luck alone", "Turns that notes seem to save", "Shuffles")
    return Problem(question, chart)


def exact_p_value(draws: Draws) -> Problem:
    turns = draws.shuffled(range(7, 19))[: draws.between(5, 6)]
    notes, without = sorted(turns[:2]), sorted(turns[2:])
    pairs = list(combinations(sorted(turns), 2))
    as_good = [pair for pair in pairs if sum(pair) <= sum(notes)]
    # A long list of pairs would be a chore, and a lone pair leaves nothing to count.
    if not 2 <= len(as_good) <= 6:
        return exact_p_value(draws)
    question = Chance(
        "exact_p_value",
        f"Suppose that notes do nothing. The hat could have given them to any of {len(pairs)} "
        "pairs of these players. What is the exact **p-value**: the chance of a pair whose total "
        "is as low as the real pair's, or lower?",
        answer=Fraction(len(as_good), len(pairs)),
        mistakes=[
            questions.TIES_LEFT_OUT(
                Fraction(sum(sum(pair) < sum(notes) for pair in pairs), len(pairs)),
                "The real pair counts too, and so does any with the same total.",
            ),
            questions.OPPOSITE_EVENT(
                1 - Fraction(len(as_good), len(pairs)), "Those are the pairs that did worse."
            ),
        ],
        more_mistakes=[
            questions.EXACT_MATCHES(
                Fraction(1, len(pairs)),
                "That is the real pair alone. Others with as low a total count too.",
            ),
            questions.FINDS_TO_MISSES(
                Fraction(len(as_good), len(pairs) - len(as_good)),
                "You divided by the other pairs. Divide by all of them.",
            ),
            questions.WRONG_TOTAL(
                Fraction(len(as_good), len(turns)),
                "You divided by the players. Divide by the pairs.",
            ),
        ],
        hints=[
            "Add up the real pair's turns. Then put all of the players in order, from both groups.",
            "Start with the lowest two, and list every pair with that total or less.",
        ],
        solution=f"The real pair took {sum(notes)} turns. The pairs with that total or less are "
        f"{listed(f'{a} + {b}' for a, b in as_good)}: `{len(as_good)}/{len(pairs)}`.",
    )
    treated = number_row(notes, "Turns with notes")
    return Problem(question, treated, number_row(without, "Turns without notes", 1))


def somebody_is_fooled(draws: Draws) -> Problem:
    testers, one_in = draws.shuffled(NAMES)[: draws.between(3, 9)], draws.pick([10, 20])
    alarm, tests = Fraction(1, one_in), len(testers)
    question = Chance(
        "somebody_is_fooled",
        "Each of these players runs a separate test of lucky socks, which do nothing. Each test "
        f"has a **1 in {one_in}** chance of a significant gap by luck. What is the chance that "
        "**at least one** of them finds one?",
        answer=1 - (1 - alarm) ** tests,
        mistakes=[
            questions.CHANCES_ADD(
                tests * alarm, "Adding counts it twice when two of them are fooled."
            ),
            questions.SECOND_TRY_SAME(
                alarm, "That is for one test. Every test is another chance to be fooled."
            ),
            questions.OPPOSITE_EVENT(
                (1 - alarm) ** tests, "That is the chance that nobody is fooled."
            ),
        ],
        more_mistakes=[
            questions.STEP_TOO_FEW(
                1 - (1 - alarm) ** (tests - 1), "That is one test too few. Count the players again."
            ),
            questions.ALL_FOR_ANY(
                alarm**tests,
                "That is the chance that all are fooled, but one is enough. Start from nobody.",
            ),
            questions.AT_LEAST_AS_ONE(
                tests * alarm * (1 - alarm) ** (tests - 1),
                "That is exactly one. Two or more count too, so start from nobody.",
            ),
            questions.STEP_TOO_FEW(
                1 - alarm, "That is the chance that one test finds nothing. What if all of them do?"
            ),
        ],
        hints=[
            "What is the chance that one test finds nothing?",
            "Find the chance that they all find nothing, and take it from 1.",
        ],
        solution=f"All {tests} tests find nothing with chance `({one_in - 1}/{one_in})^{tests}`. "
        f"You want the opposite: `1 - ({one_in - 1}/{one_in})^{tests}`.",
    )
    return Problem(question, player_row(testers, "The testers"))


KINDS = (p_value_from_shuffles, exact_p_value, somebody_is_fooled)
