"""Chances given a clue."""

from fractions import Fraction
from math import perm

from pawlab.charts import bars
from pawlab.feedback import listed
from pawlab.practicing import NAMES, Draws, Problem, card_row
from pawlab.questions import Chance, Misconception

from . import questions

EQUAL_AS_BIGGER = Misconception("equal_as_bigger", "Equal counts as bigger")

_BOTH = "That is out of everything. The clue leaves fewer to choose from."


def given_in_a_table(draws: Draws) -> Problem:
    name, roll, is_roll_known = draws.pick(NAMES), draws.between(1, 3), draws.pick([True, False])
    lucky = [draws.between(5, 12), draws.between(3, 7), draws.between(2, 4)]
    unlucky = draws.several(3, 8, 24)
    both, rolls, total = lucky[roll - 1], lucky[roll - 1] + unlucky[roll - 1], sum(lucky + unlucky)
    sides = [(f"it was a {roll}", rolls), ("it earned Lucky Dog", sum(lucky))]
    (clue, fitting), (wanted, others) = sides if is_roll_known else sides[::-1]
    question = Chance(
        "given_in_a_table",
        f"The chart counts all of {name}'s rolls. You pick one of them at random, and learn that "
        f"**{clue}**. What is the chance that {wanted}?",
        answer=Fraction(both, fitting),
        mistakes=[
            questions.CONDITION_REVERSED(
                Fraction(both, others), "Which of the two do you know? That one goes on the bottom."
            ),
            questions.BOTH_FOR_GIVEN(Fraction(both, total), _BOTH),
            questions.CLUE_IGNORED(
                Fraction(others, total), "That is the chance before you learn anything."
            ),
        ],
        more_mistakes=[
            questions.FINDS_TO_MISSES(
                Fraction(both, fitting - both),
                "Divide by all the rolls that fit the clue, and not only the others.",
            ),
            questions.OTHER_QUESTION(
                Fraction(fitting, total),
                "That is the chance of the clue, which you know is true. Look only at those rolls.",
            ),
        ],
        hints=[
            f"Keep only the bars for which {clue}. How many rolls do they hold?",
            f"Among those rolls, count the ones for which {wanted}.",
        ],
        solution=f"{fitting} rolls fit the clue that {clue}. For {both} of them, {wanted}: "
        f"`{both}/{fitting}`.",
    )
    rolled = ["Rolled 1", "Rolled 2", "Rolled 3"]
    counts = {"Lucky Dog": lucky, "No luck": unlucky}
    data = {label: dict(zip(rolled, some, strict=True)) for label, some in counts.items()}
    return Problem(question, bars(data, f"{name}'s rolls", "The die", "Rolls"))


def given_a_clue(draws: Draws) -> Problem:
    cards = [rank for rank, copies in enumerate(draws.several(6, 1, 3), 1) for _ in range(copies)]
    name, limit, parity = draws.pick(NAMES), draws.between(1, 4), draws.pick(["even", "odd"])
    fitting = [rank for rank in cards if rank > limit]
    matching = [rank for rank in cards if rank % 2 == (parity == "odd")]
    both = sum(rank > limit for rank in matching)
    question = Chance(
        "given_a_clue",
        f"{name} shuffles this deck, peeks at the top card, and tells you that it is "
        f"**higher than {limit}**. What is the chance that it is {parity}?",
        answer=Fraction(both, len(fitting)),
        mistakes=[
            questions.CONDITION_REVERSED(
                Fraction(both, len(matching)),
                f"You know that it is higher than {limit}, and not that it is {parity}.",
            ),
            questions.BOTH_FOR_GIVEN(Fraction(both, len(cards)), _BOTH),
            questions.CLUE_IGNORED(
                Fraction(len(matching), len(cards)), "That is the chance before the clue."
            ),
        ],
        more_mistakes=[
            questions.OTHER_QUESTION(
                Fraction(len(fitting), len(cards)),
                "That is the chance of the clue, which you know is true. Look only at those cards.",
            ),
            EQUAL_AS_BIGGER(
                Fraction(
                    sum(rank >= limit for rank in matching), sum(rank >= limit for rank in cards)
                ),
                f"Is a {limit} higher than {limit}?",
            ),
            questions.FIFTY_FIFTY(
                "1/2", "Odd and even need not be equally likely. Count the cards that fit the clue."
            ),
        ],
        hints=[
            "Cover the cards that the clue rules out. How many are left?",
            f"How many of those are {parity}?",
        ],
        solution=f"The clue leaves {len(fitting)} cards: {listed(fitting)}. Count the {parity} "
        f"ones among them: `{both}/{len(fitting)}`.",
    )
    return Problem(question, card_row(cards))


def lucky_dog_on_a_two(draws: Draws) -> Problem:
    cards = draws.deck(4)
    ones, twos, total = cards.count(1), cards.count(2), len(cards)
    question = Chance(
        "lucky_dog_on_a_two",
        "A new game has these cards, face down. **Given that you roll a two**, what is the chance "
        "of Lucky Dog? Your two flips must be a 1 and a 2, in either order.",
        answer=Fraction(2 * ones * twos, perm(total, 2)),
        mistakes=[
            questions.ONE_ORDER(
                Fraction(ones * twos, perm(total, 2)), "The 2 may come first, too."
            ),
            questions.WITH_REPLACEMENT(
                Fraction(2 * ones * twos, total**2),
                "The first card stays face up, so the second flip is among fewer cards.",
            ),
            questions.ANY_TWO_CARDS(
                Fraction(perm(ones + twos, 2), perm(total, 2)),
                "Two cards with the same number do not earn Lucky Dog.",
            ),
        ],
        more_mistakes=[
            *questions.CHANCES_ADD.each(
                [Fraction(ones, total) + Fraction(twos, total - 1), Fraction(ones + twos, total)],
                "Both flips must be right, which is harder than one. Take a fraction of a "
                "fraction.",
            ),
            questions.ORDER_AND_REPLACE(
                Fraction(ones * twos, total**2),
                "Two things to mend: the 2 may come first, and the first card is not put back.",
            ),
            questions.BOTH_FOR_GIVEN(
                Fraction(2 * ones * twos, 3 * perm(total, 2)),
                "You multiplied by the chance of the roll. It is given.",
            ),
        ],
        hints=[
            "What is the chance of a 1 first, and then a 2 from the cards that are left?",
            "Do the same for the other order, and add the two.",
        ],
        solution=f"Add the two orders, a 1 first and a 2 first: `{ones}/{total} × "
        f"{twos}/{total - 1} + {twos}/{total} × {ones}/{total - 1}`.",
    )
    return Problem(question, card_row(cards))


KINDS = (given_in_a_table, given_a_clue, lucky_dog_on_a_two)
