"""Shares, and chances found by counting."""

from fractions import Fraction
from math import perm

from pawlab.practicing import NAMES, Draws, Problem, card_row
from pawlab.questions import Chance, Misconception

from . import questions

OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")


def share_of_tries(draws: Draws) -> Problem:
    name, ranks, tries = draws.pick(NAMES), draws.between(3, 6), draws.between(10, 20)
    target, finds = draws.between(1, ranks), draws.between(2, tries // 2)
    others = [rank for rank in range(1, ranks + 1) if rank != target]
    seen = draws.shuffled([target] * finds + [draws.pick(others) for _ in range(tries - finds)])
    question = Chance(
        "share_of_tries",
        f"{name}'s deck has the numbers 1 to {ranks}, equally many of each. For each try, {name} "
        f"shuffles it and flips one card. What **share of these tries** found a {target}?",
        answer=Fraction(finds, tries),
        mistakes=[
            questions.FINDS_TO_MISSES(
                Fraction(finds, tries - finds),
                "A share is out of all the tries, and not only the misses.",
            ),
            questions.DATA_MUST_MATCH(
                Fraction(1, ranks), "That is the chance. The share is what really happened."
            ),
        ],
        more_mistakes=[
            questions.UPSIDE_DOWN(
                Fraction(tries, finds), "The finds go on top, and all the tries go underneath."
            ),
            questions.WRONG_TOTAL(
                Fraction(finds, ranks),
                "You divided by the numbers in the deck. A share is out of the tries.",
            ),
            questions.COUNT_FOR_SHARE(finds, "That is how many finds. Divide by all the tries."),
        ],
        hints=[
            f"Count the tries that show a {target}.",
            "Divide that by the number of all the tries.",
        ],
        solution=f"{finds} of the {tries} tries found a {target}: `{finds}/{tries}`.",
    )
    return Problem(question, card_row(seen, f"{name}'s tries"))


def one_flip(draws: Draws) -> Problem:
    cards = draws.deck(6)
    target = draws.pick(cards)
    hits, total = cards.count(target), len(cards)
    question = Chance(
        "one_flip",
        f"You shuffle this deck and flip one card. What is the chance that it is a **{target}**?",
        answer=Fraction(hits, total),
        mistakes=[
            questions.ONE_CARD(Fraction(1, total), f"Any card with a {target} on it will do."),
            questions.FIFTY_FIFTY(
                "1/2", "A find and a miss are not equally likely. Count the cards."
            ),
            questions.FINDS_TO_MISSES(
                Fraction(hits, total - hits),
                "A chance is out of all the cards, and not only the misses.",
            ),
            OUTCOMES_EQUAL(
                Fraction(1, max(cards)), "In this deck, some numbers have more cards than others."
            ),
        ],
        more_mistakes=[
            questions.UPSIDE_DOWN(
                Fraction(total, hits), "The finds go on top, and all the cards go underneath."
            ),
            questions.WRONG_TOTAL(
                Fraction(hits, max(cards)),
                "You counted cards on top, but numbers underneath. Count cards in both places.",
            ),
        ],
        hints=[
            "Every card is equally likely. How many are there?",
            f"How many of them show a {target}?",
        ],
        solution=f"{hits} of the {total} equally likely cards show a {target}: `{hits}/{total}`.",
    )
    return Problem(question, card_row(cards))


def every_try_misses(draws: Draws) -> Problem:
    cards, tries = draws.deck(), draws.between(2, 3)
    target = draws.pick(cards)
    total, misses = len(cards), len(cards) - cards.count(target)
    miss = Fraction(misses, total)
    adding = questions.CHANCES_ADD(
        1 - tries * (1 - miss), "Adding the finds counts some lists of cards more than once."
    )
    question = Chance(
        "every_try_misses",
        f"For each try you shuffle this whole deck and flip one card. You have **{tries} tries**. "
        f"What is the chance that **none** of them finds a {target}?",
        answer=miss**tries,
        mistakes=[
            questions.SECOND_TRY_SAME(miss, "That is for one try. Every try has to miss."),
            questions.OPPOSITE_EVENT(
                1 - miss**tries, "That is the chance that some try finds one."
            ),
            *[adding] * (adding.answer > 0),
        ],
        more_mistakes=[
            questions.STEP_TOO_FEW(
                miss ** (tries - 1),
                "That is one try too few. Every try needs a fraction of its own.",
            ),
            questions.STEP_TOO_MANY(
                miss ** (tries + 1), "That is one try too many. Use one fraction for each."
            ),
            questions.OPPOSITE_EVENT(
                (1 - miss) ** tries,
                "That is the chance that every try finds one. Start from a miss.",
            ),
            questions.CHANCES_ADD(
                tries * miss,
                "You added the misses. Missing every time is harder than missing once.",
            ),
            questions.CARD_KEPT_OUT(
                Fraction(perm(misses, tries), perm(total, tries)),
                "Each card is shuffled back in, so every try is like the first.",
            ),
        ],
        hints=[
            "How many cards are a miss, for one try?",
            "Each way to miss once can be followed by each way to miss again. Multiply.",
        ],
        solution=f"Each try misses with {misses} of the {total} cards. So {misses**tries:,} of the "
        f"{total**tries:,} equally likely lists of cards are all misses: "
        f"`({misses}/{total})^{tries}`.",
    )
    return Problem(question, card_row(cards))


KINDS = (one_flip, share_of_tries, every_try_misses)
