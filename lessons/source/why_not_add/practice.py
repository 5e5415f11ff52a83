""" "At least one", and flips that are not put back."""

from fractions import Fraction
from math import perm

from pawlab.exercises.practice import figures
from pawlab.exercises.practice.parts import added, mean, shrinking, situation, small_deck
from pawlab.exercises.practice.problem import Draws, Problem
from pawlab.games.capers.odds.chances import chance_of_more
from pawlab.questions import Chance, Mistake

_NOT_PUT_BACK = "A flipped card stays face up, so the next flip is among fewer cards."
_HALF_SHRINKS = "When a card leaves, the top and the bottom of the fraction both change."


def every_flip_misses(draws: Draws) -> Problem:
    cards, flips = small_deck(draws), draws.between(2, 3)
    target = draws.pick(cards)
    total, misses = len(cards), len(cards) - cards.count(target)
    finds = chance_of_more(situation(cards, target, [flips]))
    question = Chance(
        "every_flip_misses",
        f"These cards are shuffled and laid face down. You turn **{flips} of them** face up. "
        f"What is the chance that **none** of them is a {target}?",
        answer=1 - finds,
        mistakes=[
            Mistake("Drawing with replacement", Fraction(misses, total) ** flips, _NOT_PUT_BACK),
            Mistake(
                "Only half of the fraction shrinks",
                Fraction(perm(misses, flips), total**flips),
                _HALF_SHRINKS,
            ),
            Mistake(
                "The opposite event is counted",
                finds,
                "That is the chance of finding at least one.",
            ),
        ],
        hints=[
            "What is the chance that the first flip misses?",
            "After a miss, how many cards are left, and how many of those miss? Multiply.",
        ],
        solution=f"{misses} of the {total} cards miss. Each miss leaves one card fewer, and one "
        f"miss fewer: `{shrinking(misses, total, flips)}`.",
    )
    facts = {"cards": cards, "target": target, "flips": flips}
    return Problem(question, figures.table(figures.deck(cards)), facts)


def at_least_one(draws: Draws) -> Problem:
    cards, flips = small_deck(draws), draws.between(2, 3)
    target = draws.pick(cards)
    total, misses = len(cards), len(cards) - cards.count(target)
    finds = chance_of_more(situation(cards, target, [flips]))
    question = Chance(
        "at_least_one",
        f"These cards are shuffled and laid face down. You turn **{flips} of them** face up. "
        f"What is the chance of finding **at least one** card with a {target}?",
        answer=finds,
        mistakes=[
            Mistake(
                "Chances add",
                Fraction(flips * (total - misses), total),
                "Adding counts a hand with more than one find more than once.",
            ),
            Mistake(
                "Drawing with replacement", 1 - Fraction(misses, total) ** flips, _NOT_PUT_BACK
            ),
            Mistake(
                "The complement is left unturned",
                1 - finds,
                "That is the chance that every flip misses. One step is left.",
            ),
            Mistake(
                "Only half of the fraction shrinks",
                1 - Fraction(perm(misses, flips), total**flips),
                _HALF_SHRINKS,
            ),
        ],
        hints=[
            "The opposite is easier: what is the chance that every flip misses?",
            "Multiply the chances of a miss, with one card fewer each time. Take that from 1.",
        ],
        solution=f"{misses} of the {total} cards miss, so every flip misses with chance "
        f"`{shrinking(misses, total, flips)}`. You want the opposite: `1 - "
        f"{shrinking(misses, total, flips)}`.",
    )
    facts = {"cards": cards, "target": target, "flips": flips}
    return Problem(question, figures.table(figures.deck(cards)), facts)


def roll_then_flip(draws: Draws) -> Problem:
    cards = small_deck(draws, 4)
    target = draws.pick(cards)
    die = draws.pick(
        [(1, 2), (1, 3), (2, 3), (1, 2, 3), (1, 1, 2), (1, 2, 2), (1, 1, 3), (1, 3, 3)]
    )
    total, misses = len(cards), len(cards) - cards.count(target)
    finds = chance_of_more(situation(cards, target, die))
    miss = Fraction(misses, total)
    cases = (
        f"{die.count(roll)}/{len(die)} × (1 - {shrinking(misses, total, roll)})"
        for roll in sorted(set(die))
    )
    question = Chance(
        "roll_then_flip",
        "These cards are shuffled and laid face down. You roll this die, whose faces are equally "
        "likely, and turn that many cards face up. What is the chance of "
        f"finding **at least one** card with a {target}?",
        answer=finds,
        mistakes=[
            Mistake(
                "Chances add",
                mean(die) * (1 - miss),
                "Adding the flips' chances counts a hand with more than one find more than once.",
            ),
            Mistake(
                "Drawing with replacement", 1 - mean(miss**roll for roll in die), _NOT_PUT_BACK
            ),
            Mistake(
                "The complement is left unturned",
                1 - finds,
                "That is the chance that every flip misses. One step is left.",
            ),
            Mistake(
                "The die's chances are forgotten",
                sum(chance_of_more(situation(cards, target, [roll])) for roll in set(die)),
                "Only one of the rolls happens. Multiply each case by the chance of its roll.",
            ),
        ],
        hints=[
            "Take each roll by itself. What is the chance of at least one find with that many "
            "flips?",
            "Multiply each of those by the chance of its roll, and add them.",
        ],
        solution="For each roll, multiply its chance by the chance that not all of its flips miss. "
        f"Then add: `{added(cases)}`.",
    )
    figure = figures.table(figures.deck(cards), figures.die(die))
    return Problem(question, figure, {"cards": cards, "target": target, "die": die})


KINDS = (at_least_one, every_flip_misses, roll_then_flip)
