""" "At least one", and flips that are not put back."""

from fractions import Fraction
from math import perm

from pawlab.practicing import Draws, Problem, card_row, die_row, mean
from pawlab.questions import Chance, Misconception

from . import questions

OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")

_DICE = [(1, 2), (1, 3), (2, 3), (1, 2, 3), (1, 1, 2), (1, 2, 2), (1, 1, 3), (1, 3, 3)]
_NOT_PUT_BACK = "A flipped card stays face up, so the next flip is among fewer cards."
_ONE_STEP_LEFT = "That is the chance that every flip misses. One step is left."
_HALF_SHRINKS = "When a card leaves, the top and the bottom of the fraction both change."


def _all_miss(misses: int, total: int, flips: int) -> Fraction:
    return Fraction(perm(misses, flips), perm(total, flips))


def _shrinking(misses: int, total: int, flips: int) -> str:
    """Such as "5/8 × 4/7"."""
    return " × ".join(f"{misses - flip}/{total - flip}" for flip in range(flips))


def every_flip_misses(draws: Draws) -> Problem:
    cards, flips = draws.deck(), draws.between(2, 3)
    target = draws.pick(cards)
    total, misses = len(cards), len(cards) - cards.count(target)
    finds = 1 - _all_miss(misses, total, flips)
    question = Chance(
        "every_flip_misses",
        f"These cards are shuffled and laid face down. You turn **{flips} of them** face up. "
        f"What is the chance that **none** of them is a {target}?",
        answer=1 - finds,
        mistakes=[
            questions.WITH_REPLACEMENT(Fraction(misses, total) ** flips, _NOT_PUT_BACK),
            questions.HALF_SHRINKS(Fraction(perm(misses, flips), total**flips), _HALF_SHRINKS),
            questions.OPPOSITE_EVENT(finds, "That is the chance of finding at least one."),
        ],
        more_mistakes=[
            questions.STEP_TOO_FEW(
                _all_miss(misses, total, flips - 1),
                "That is one flip too few. Every flip needs a fraction of its own.",
            ),
            questions.STEP_TOO_MANY(
                _all_miss(misses, total, flips + 1),
                "That is one flip too many. Use one fraction for each.",
            ),
            questions.CHANCES_ADD(
                1 - Fraction(flips * (total - misses), total),
                "You added the finds, which counts some hands twice. Multiply the misses.",
            ),
            questions.CHANCES_ADD(
                sum(Fraction(misses - gone, total - gone) for gone in range(flips)),
                "Every flip must miss, which is harder than one. Multiply.",
            ),
            questions.HALF_SHRINKS(Fraction(misses**flips, perm(total, flips)), _HALF_SHRINKS),
        ],
        hints=[
            "What is the chance that the first flip misses?",
            "After a miss, how many cards are left, and how many of those miss? Multiply.",
        ],
        solution=f"{misses} of the {total} cards miss. Each miss leaves one card fewer, and one "
        f"miss fewer: `{_shrinking(misses, total, flips)}`.",
    )
    return Problem(question, card_row(cards))


def at_least_one(draws: Draws) -> Problem:
    cards, flips = draws.deck(), draws.between(2, 3)
    target = draws.pick(cards)
    total, misses = len(cards), len(cards) - cards.count(target)
    finds = 1 - _all_miss(misses, total, flips)
    question = Chance(
        "at_least_one",
        f"These cards are shuffled and laid face down. You turn **{flips} of them** face up. "
        f"What is the chance of finding **at least one** card with a {target}?",
        answer=finds,
        mistakes=[
            questions.CHANCES_ADD(
                Fraction(flips * (total - misses), total),
                "Adding counts a hand with more than one find more than once.",
            ),
            questions.WITH_REPLACEMENT(1 - Fraction(misses, total) ** flips, _NOT_PUT_BACK),
            questions.COMPLEMENT(1 - finds, _ONE_STEP_LEFT),
            questions.HALF_SHRINKS(1 - Fraction(perm(misses, flips), total**flips), _HALF_SHRINKS),
        ],
        more_mistakes=[
            questions.STEP_TOO_FEW(
                1 - _all_miss(misses, total, flips - 1),
                "That is one flip too few. Every flip needs a fraction of its own.",
            ),
            questions.STEP_TOO_MANY(
                1 - _all_miss(misses, total, flips + 1),
                "That is one flip too many. Use one fraction for each.",
            ),
            questions.SECOND_TRY_SAME(
                Fraction(total - misses, total),
                "That is for one flip. Start from the chance that they all miss.",
            ),
            questions.ALL_FOR_ANY(
                Fraction(perm(total - misses, flips), perm(total, flips)),
                "One find is enough. Start from the chance that every flip misses.",
            ),
            questions.SHRINKING_ADD(
                sum(Fraction(total - misses, total - gone) for gone in range(flips)),
                "You let the deck shrink, but you still added. Multiply the misses.",
            ),
            questions.HALF_SHRINKS(1 - Fraction(misses**flips, perm(total, flips)), _HALF_SHRINKS),
        ],
        hints=[
            "The opposite is easier: what is the chance that every flip misses?",
            "Multiply the chances of a miss, with one card fewer each time. Take that from 1.",
        ],
        solution=f"{misses} of the {total} cards miss, so every flip misses with chance "
        f"`{_shrinking(misses, total, flips)}`. You want the opposite: `1 - "
        f"{_shrinking(misses, total, flips)}`.",
    )
    return Problem(question, card_row(cards))


def roll_then_flip(draws: Draws) -> Problem:
    cards = draws.deck(4)
    target = draws.pick(cards)
    die = draws.pick(_DICE)
    total, misses = len(cards), len(cards) - cards.count(target)
    finds = 1 - mean(_all_miss(misses, total, roll) for roll in die)
    miss = Fraction(misses, total)
    cases = (
        f"{die.count(roll)}/{len(die)} × (1 - {_shrinking(misses, total, roll)})"
        for roll in sorted(set(die))
    )
    question = Chance(
        "roll_then_flip",
        "These cards are shuffled and laid face down. You roll this die, whose faces are equally "
        "likely, and turn that many cards face up. What is the chance of "
        f"finding **at least one** card with a {target}?",
        answer=finds,
        mistakes=[
            questions.CHANCES_ADD(
                mean(die) * (1 - miss),
                "Adding the flips' chances counts a hand with more than one find more than once.",
            ),
            questions.WITH_REPLACEMENT(1 - mean(miss**roll for roll in die), _NOT_PUT_BACK),
            questions.COMPLEMENT(1 - finds, _ONE_STEP_LEFT),
            questions.DIE_UNWEIGHTED(
                sum(1 - _all_miss(misses, total, roll) for roll in set(die)),
                "Only one of the rolls happens. Multiply each case by the chance of its roll.",
            ),
        ],
        more_mistakes=[
            *questions.CASE_LEFT_OUT.each(
                [1 - _all_miss(misses, total, roll) for roll in sorted(set(die))],
                "That is for one roll alone. Weigh every roll by its chance, and add.",
            ),
            OUTCOMES_EQUAL(
                1 - mean(_all_miss(misses, total, roll) for roll in set(die)),
                "One roll is on more faces than the other. Count the faces.",
            ),
        ],
        hints=[
            "Take each roll by itself. What is the chance of at least one find with that many "
            "flips?",
            "Multiply each of those by the chance of its roll, and add them.",
        ],
        solution="For each roll, multiply its chance by the chance that not all of its flips miss. "
        f"Then add: `{' + '.join(cases)}`.",
    )
    return Problem(question, card_row(cards), die_row(die))


KINDS = (at_least_one, every_flip_misses, roll_then_flip)
