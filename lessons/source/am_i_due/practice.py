"""Independent flips, and how long a hunt takes."""

from fractions import Fraction

from pawlab.practicing import Draws, Problem, card_row
from pawlab.questions import Chance, Number

from . import questions


def _hunt(question: Number, draws: Draws, total: int, misses: int) -> Problem:
    # A deck of the game holds no more than four of a number.
    seen = draws.shuffled([rank for rank in range(2, 10) for _ in range(2)])[:misses]
    unseen = card_row([None] * (total - misses), "The cards not yet flipped")
    return Problem(question, card_row(seen, "The misses so far"), unseen)


def after_some_misses(draws: Draws) -> Problem:
    total, ones, misses = draws.between(12, 24), draws.between(2, 4), draws.between(3, 7)
    forgets = draws.pick([True, False])
    blind, careful = Fraction(ones, total), Fraction(ones, total - misses)
    if forgets:
        story = "Goldie turns each miss back and forgets it, so she may flip **any** card next."
        slip = questions.GAMBLERS_FALLACY(
            careful,
            "Her misses are face down again, and she may flip them again. She is not due a find.",
        )
    else:
        story = "Sage remembers each miss, and **never** flips it again."
        slip = questions.MEMORY_NO_HELP(blind, "She no longer chooses among all of the cards.")
    choices = total if forgets else total - misses
    question = Chance(
        "after_some_misses",
        f"There are {total} cards, and {ones} of them are 1s. {story} She has missed on {misses} "
        "different cards. What is the chance that her **next flip** finds a 1?",
        answer=Fraction(ones, choices),
        mistakes=[slip, questions.ONE_CARD(Fraction(1, choices), "Any of the 1s will do.")],
        more_mistakes=[
            questions.FINDS_TO_MISSES(
                Fraction(ones, choices - ones),
                "Divide by all the cards that she might pick, the 1s included.",
            ),
            questions.WRONG_TOTAL(
                Fraction(ones, misses),
                "You divided by her misses so far. Which cards does she pick among?",
            ),
        ],
        hints=["How many cards might she choose for her next flip?", "How many of those are 1s?"],
        solution=f"She chooses among {choices} cards, and all {ones} of the 1s are among them: "
        f"`{ones}/{choices}`.",
    )
    return _hunt(question, draws, total, misses)


def forgetful_wait(draws: Draws) -> Problem:
    cards = draws.deck(6)
    target = draws.pick(cards)
    total, hits = len(cards), cards.count(target)
    question = Number(
        "forgetful_wait",
        f"These cards lie face down. Goldie hunts for a **{target}**. She turns each miss back and "
        "forgets it. How many flips does her hunt take **on average**, counting the one that finds "
        "it?",
        answer=Fraction(total, hits),
        mistakes=[
            questions.LAST_FLIP(
                Fraction(total - hits, hits), "Those are her misses. The find takes a flip too."
            ),
            questions.CHANCE_FOR_WAIT(
                Fraction(hits, total),
                "That is the chance for one flip. A rare card means a long wait.",
            ),
            questions.ONE_CARD(total, "That would be the wait for one special card."),
        ],
        more_mistakes=[
            questions.STEP_TOO_MANY(
                Fraction(total, hits) + 1,
                "You added a flip for the find, which was counted already.",
            ),
            questions.OTHER_QUESTION(
                Fraction(total + 1, hits + 1),
                "That is for a hunter who never repeats a card. Goldie forgets.",
            ),
            questions.EXPECTED_HALFWAY(
                Fraction(total, 2),
                "She does not work through the cards and stop halfway. How often is a flip a find?",
            ),
        ],
        hints=[
            "Every flip has the same chance. What is it?",
            "If one flip in every so many is a find, how many flips go with each find?",
        ],
        solution=f"In the long run, {hits} flips in every {total} are finds. So each find takes "
        f"`{total}/{hits}` flips.",
    )
    return Problem(question, card_row(cards))


def careful_wait_from_here(draws: Draws) -> Problem:
    total, misses = draws.between(14, 28), draws.between(2, 8)
    left = total - misses
    question = Number(
        "careful_wait_from_here",
        f"There are {total} cards, and four of them are 1s. You never flip a card twice, and you "
        f"have missed {misses} times. How many **more** flips do you need to find a 1, on average?",
        answer=Fraction(left + 1, 5),
        mistakes=[
            questions.FOUR_GAPS(
                Fraction(left, 4), "Draw a row and cut it in four places. Count the pieces."
            ),
            questions.LAST_FLIP(
                Fraction(left - 4, 5), "Those are the misses. The find takes a flip too."
            ),
            questions.PAST_COUNTED(
                misses + Fraction(left + 1, 5), "Count only the flips that are still to come."
            ),
        ],
        more_mistakes=[
            questions.MEMORY_NO_HELP(
                Fraction(total + 1, 5), "That is for a fresh board. Your misses are out of the row."
            ),
            *questions.ONES_AS_MISSES.each(
                [Fraction(left, 5) + 1, Fraction(left, 5)],
                "You shared out all the unseen cards. Only the misses lie in the gaps.",
            ),
            questions.CHANCE_FOR_WAIT(
                Fraction(4, left),
                "That is the chance for the next flip. Use the gaps to find the wait.",
            ),
        ],
        hints=[
            "Lay the cards that are left in a row. The 1s cut the other cards into gaps.",
            "The gaps are equally long on average. You flip the first gap, and then a 1.",
        ],
        solution=f"Of the {left} cards that are left, {left - 4} are misses. The four 1s cut those "
        f"into five gaps. You flip one gap and then a 1: `{left - 4}/5 + 1`.",
    )
    return _hunt(question, draws, total, misses)


KINDS = (after_some_misses, forgetful_wait, careful_wait_from_here)
