"""What a card in a slot is worth, in flips."""

from fractions import Fraction

from pawlab.feedback import a_number
from pawlab.practicing import Draws, Problem, card_row
from pawlab.questions import Misconception, Number

from .questions import (
    FREE_FLIP,
    KEEPS_COLLECTED,
    ONE_CARD,
    ONE_HUNT,
    SIZE_ONLY,
    USELESS_CARD,
    WASTED_FLIP,
    WITH_REPLACEMENT,
)

MEMORY_TOO_SOON = Misconception("memory_too_soon", "Memory helps before it holds anything")
MISS_ONLY = Misconception("miss_only", "Only the miss is counted")
FIRST_FLIP = Misconception("first_flip", "The first flip is forgotten")
MEMORY_NO_HELP = Misconception("memory_no_help", "Memory changes nothing")
SLOT_KEEPS_ALL = Misconception("slot_keeps_all", "One slot remembers every miss")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")

_WAIT = (
    "A hunt takes, on average, the cards that you choose among divided by the cards that would do."
)
_TABLE = "The cards on the table, with the one that you remember"
_STEER = "While you hunt, you can steer around the card in your slot."


def _position(draws: Draws, is_useful: bool) -> tuple[str, list[int | None], int, int]:
    """The prompt, the cards as you know them, how many there are, and the copies of each."""
    total, copies, needed = draws.between(12, 29), draws.between(2, 4), draws.between(3, 8)
    kept = needed + 1 if is_useful else draws.between(1, needed - 1)
    prompt = (
        f"You need {a_number(needed)} and then {a_number(needed + 1)}. There are {copies} of each "
        f"among {total} face-down cards. Your one slot holds where **{a_number(kept)}** lies, and "
        "you forget every other card. You flip one card at a time. How many flips do you expect "
        "to need, to collect both?"
    )
    return prompt, [kept, *[None] * (total - 1)], total, copies


def useful_card_in_the_slot(draws: Draws) -> Problem:
    prompt, cards, total, copies = _position(draws, True)
    hunt = Fraction(total - 1, copies)
    question = Number(
        "useful_card_in_the_slot",
        prompt,
        answer=hunt + 1,
        mistakes=[
            FREE_FLIP(hunt, "You know where the second card is, but you must still turn it over."),
            WASTED_FLIP(Fraction(total, copies) + 1, _STEER),
            SIZE_ONLY(
                hunt + Fraction(total - 2, copies), "Do you still have to hunt for the second card?"
            ),
        ],
        more_mistakes=[
            FREE_FLIP(
                Fraction(total, copies),
                "Two things to mend: steer around the card in your slot, and then turn it over.",
            ),
            ONE_CARD(total, "That is the wait if only one card would do. Count the copies."),
        ],
        hints=[
            _WAIT,
            "Once you have the first card, how many flips does the second take? Add the two parts.",
        ],
        solution=f"You hunt among the {total - 1} cards that you do not know, and then flip the "
        f"one that you do: `{total - 1}/{copies} + 1`.",
    )
    return Problem(question, card_row(cards, _TABLE))


def useless_card_in_the_slot(draws: Draws) -> Problem:
    prompt, cards, total, copies = _position(draws, False)
    question = Number(
        "useless_card_in_the_slot",
        prompt,
        answer=Fraction(2 * total - 3, copies),
        mistakes=[
            USELESS_CARD(Fraction(2 * total - 1, copies), _STEER),
            ONE_HUNT(
                Fraction(total - 1, copies), "That finds the first card. You need the second too."
            ),
        ],
        more_mistakes=[
            WITH_REPLACEMENT(
                Fraction(2 * total - 2, copies),
                "Your slot rules out one card in both hunts, and the card that you collect leaves "
                "the table.",
            ),
            KEEPS_COLLECTED(
                Fraction(total - 1, copies) + 1,
                "Is the card in your slot one that you need? You must hunt for both.",
            ),
        ],
        hints=[
            _WAIT,
            "The card that you collect leaves the table, so the second hunt is among one card "
            "fewer.",
        ],
        solution=f"The first hunt is among {total - 1} cards. One is collected, so the second is "
        f"among {total - 2}: `{total - 1}/{copies} + {total - 2}/{copies}`.",
    )
    return Problem(question, card_row(cards, _TABLE))


def slot_that_starts_empty(draws: Draws) -> Problem:
    total, ones = draws.between(4, 10), draws.between(1, 2)
    cards = [1] * ones + [2 + n // 2 for n in range(total - ones)]
    miss, later = Fraction(total - ones, total), Fraction(total - 1, ones)
    question = Number(
        "slot_that_starts_empty",
        "You hunt for a 1 among these cards, face down, with **one empty slot**. Your first flip "
        "is blind. After a miss, you avoid only the card that you have just seen. How many flips "
        "do you expect?",
        answer=1 + miss * later,
        mistakes=[
            MEMORY_TOO_SOON(
                later,
                "Your slot is empty for the first flip, so that one is among all of the cards.",
            ),
            MISS_ONLY(
                1 + later,
                "That is what you expect if the first flip misses. Sometimes it does not.",
            ),
            FIRST_FLIP(
                1 - miss + miss * later,
                "After a miss you have already used one flip. Add it to the wait.",
            ),
        ],
        more_mistakes=[
            MEMORY_NO_HELP(
                Fraction(total, ones),
                "That is the wait with no slot. After a miss you have one card fewer to try.",
            ),
            SLOT_KEEPS_ALL(
                Fraction(total + 1, ones + 1),
                "That needs more slots. Each new miss pushes the last one out.",
            ),
            CASE_LEFT_OUT(
                miss * later,
                "That counts only the flips after the first. Every hunt has a first flip too.",
            ),
        ],
        hints=[
            f"{_WAIT} What is that after a miss?",
            "The first flip always happens. The rest happen only if it misses.",
        ],
        solution=f"You make one flip. With chance {total - ones}/{total} it misses, and you hunt "
        f"on among {total - 1} cards: `1 + {total - ones}/{total} × {total - 1}/{ones}`.",
    )
    return Problem(question, card_row(cards))


KINDS = (useful_card_in_the_slot, useless_card_in_the_slot, slot_that_starts_empty)
