"""Shares, and chances found by counting."""

from fractions import Fraction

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
