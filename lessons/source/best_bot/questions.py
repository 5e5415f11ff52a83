"""Whose bot is best?"""

import random
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from pawlab import Bot
from pawlab.feedback import Fault, first_fault, listed
from pawlab.memory import Card
from pawlab.questions import (
    Chance,
    Choice,
    Coding,
    Misconception,
    Number,
    Prediction,
    Truth,
    Written,
)

MEMORY_TOO_BIG = Misconception("memory_too_big", "The memory is too big")
ONLY_THE_NEXT = Misconception("only_the_next", "Only the next number is worth keeping")
SPOT_FOR_NUMBER = Misconception("spot_for_number", "A spot is mixed up with a number")
KEEPS_COLLECTED = Misconception("keeps_collected", "A collected number is still worth keeping")
LATER_AS_GOOD = Misconception("later_as_good", "A later number is as good as a sooner one")
ONE_REMAINDER = Misconception("one_remainder", "Only one remainder is taken")
DIVISION_FOR_REMAINDER = Misconception("division_for_remainder", "Dividing gives the remainder")
EXAMPLE_NUMBERS = Misconception("example_numbers", "The example's numbers are kept")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
ANY_GAP_IS_REAL = Misconception("any_gap_is_real", "Any difference is a real one")
NO_PROOF = Misconception("no_proof", "No proof means no effect")
NO_SKILL = Misconception("no_skill", "Chance leaves no room for skill")
LUCK_IS_SKILL = Misconception("luck_is_skill", "Luck is skill")
LUCK_TAKES_TURNS = Misconception("luck_takes_turns", "Luck takes turns")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
PAST_COUNTED = Misconception("past_counted", "The past is counted again")
ODDS_FOR_CHANCE = Misconception("odds_for_chance", "Odds are given for a chance")
FAIR_MEANS_LEVEL = Misconception("fair_means_level", "Fair means level")
NO_SQUARE_ROOT = Misconception("no_square_root", "The square root is left out")
DOUBLED_FOR_SQUARED = Misconception("doubled_for_squared", "Squaring is doubling")
TWICE_THE_GAMES = Misconception("twice_the_games", "Twice the games halves the margin")
MARGIN_FOR_INTERVAL = Misconception("margin_for_interval", "The margin is the whole interval")

RANKS, COPIES, SLOTS = 6, 4, 3
TOMS_DOGS = 6
MARGIN = Fraction(4, 100)


def my_memory(cards: list[Card], needed: int) -> list[Card]:
    kept = []
    for wanted in range(needed, 7):
        for card in cards:
            if card.rank == wanted:
                kept.append(card)
    return kept[:3]


def in_patch(spot: int, turn: int) -> bool:
    return spot % 5 == turn % 5


@cache
def _hands() -> list[tuple[list[Card], int]]:
    """Cards to choose from, and the number needed, the simplest first."""
    rng, deck = random.Random(18), list(range(1, RANKS + 1)) * COPIES
    hands = []
    for _ in range(200):
        spots = rng.sample(range(len(deck)), rng.randint(1, SLOTS + 3))
        hands.append(([Card(spot, deck[spot]) for spot in spots], rng.randint(1, RANKS)))
    return sorted(hands, key=lambda hand: (len(hand[0]), sum(card.rank for card in hand[0])))


def _choice(cards: list[Card], needed: int) -> str:
    return f"You need the {needed} and have seen {listed(card.rank for card in cards)};"


def _bad_memory(case: tuple[Any, ...], kept: list[Card]) -> str | None:
    """Only plain waste is wrong, so that a learner's own ideas pass."""
    (cards, needed), ranks = case, sorted(card.rank for card in kept)
    keeps = f"your memory keeps {listed(ranks) or 'nothing'}"
    if len(ranks) > SLOTS:
        return f"{keeps}, but it has only {SLOTS} slots."
    lost = sorted({card.rank for card in cards if card.rank >= needed} - set(ranks))
    has_room = sum(rank >= needed for rank in ranks) < SLOTS
    return f"{keeps}, and forgets the {lost[0]}." if lost and (has_room or needed in lost) else None


def judge_memory(function: Callable[..., Any]) -> Fault | None:
    keep = Bot("greedy", function).memory.kept
    return first_fault(keep, _hands(), _MEMORY_MISTAKES, _choice, _bad_memory, _same_cards)


def _same_cards(kept: list[Card], model: list[Card]) -> bool:
    return set(kept) == set(model)


def _keeping(test: Callable[[Card, int, int], bool], slots: int = SLOTS) -> Callable[..., Any]:
    """The lesson's memory with a test of a card, the loop's number and the number needed."""

    def memory(cards: list[Card], needed: int) -> list[Card]:
        numbers = range(needed, RANKS + 1)
        return [card for n in numbers for card in cards if test(card, n, needed)][:slots]

    return memory


_MEMORY_MISTAKES = [
    ONLY_THE_NEXT(
        _keeping(lambda card, wanted, needed: card.rank == needed),
        "It keeps only the number that you need now. Compare with the loop's `wanted`.",
    ),
    SPOT_FOR_NUMBER(
        _keeping(lambda card, wanted, needed: card.spot == wanted),
        "`card.spot` is where a card lies. Its number is `card.rank`.",
    ),
    *KEEPS_COLLECTED.each(
        [
            _keeping(lambda card, wanted, needed: True),
            _keeping(lambda card, wanted, needed: card.rank <= wanted),
        ],
        "It lets in numbers that you have collected. Keep a card only if it shows this number.",
    ),
    *LATER_AS_GOOD.each(
        [
            _keeping(lambda card, wanted, needed: card.rank >= wanted),
            _keeping(lambda card, wanted, needed: card.rank >= needed),
        ],
        "It lets later numbers in ahead of sooner ones. The loop tries the soonest first, so take "
        "only the cards that match it.",
    ),
    *MEMORY_TOO_BIG.each(
        [_keeping(lambda card, wanted, needed: card.rank == wanted, size) for size in (4, 99)],
        "At the show it would forfeit. End with `[:3]`, which takes the first three of a list.",
    ),
]

QUESTIONS = [
    Prediction(
        "share_against_rex",
        "Rex, last year's champion, has three slots too, but uses them carelessly. What share of "
        "its games against him will your finished dog win?",
        title="Predict: Your dog against Rex",
        chance=True,
        truth=Truth(
            0.58,
            "With both exercises right and no idea of its own, in 20,000 games.",
            "Simulated",
        ),
    ),
    Coding(
        "show_memory",
        "The loops look for the soonest numbers first. In place of the `...`, write two lines: "
        "**if** this card's `rank` is `wanted`, **append** the card to `kept`.",
        title="Exercise 1: Three slots",
        answer=my_memory,
        starter="""
            def my_memory(cards, needed):
                kept = []
                for wanted in range(needed, 7):
                    for card in cards:
                        ...
                return kept[:3]
        """,
        judge=judge_memory,
        mistakes=_MEMORY_MISTAKES,
        hints=[
            "The card's number is `card.rank`. Test whether two things are equal with `==`.",
            "Start with `if card.rank == wanted:`. On the next line, four spaces further in, use "
            "`kept.append`.",
        ],
        solution="Each card joins the list when the loop reaches its number, so the soonest come "
        "first.",
        praise="That memory may enter the show. It can still be improved!",
    ),
    Coding(
        "in_patch",
        "On turn 7 your dog searches patch 2, and on turn 8 patch 3. In place of the `...`, test "
        "whether `spot` and `turn` leave the **same remainder** when divided by 5.",
        title="Exercise 2: This turn's patch",
        answer=in_patch,
        starter="""
            def in_patch(spot, turn):
                return ...
        """,
        cases=[(spot, turn) for spot in range(RANKS * COPIES) for turn in range(1, 13)],
        describe=lambda spot, turn: f"For spot {spot} on turn {turn}",
        mistakes=[
            ONE_REMAINDER(
                lambda spot, turn: spot % 5 == turn,
                "After turn 4 it finds no patch at all. Take the remainder of `turn` too.",
            ),
            ONE_REMAINDER(
                lambda spot, turn: spot == turn % 5,
                "It only ever searches the top row. Take the remainder of `spot` too.",
            ),
            DIVISION_FOR_REMAINDER(
                lambda spot, turn: spot / 5 == turn / 5,
                "It finds just the spot whose number is the turn's. The remainder's sign is `%`.",
            ),
            EXAMPLE_NUMBERS(
                lambda spot, turn: spot % 5 == 2,
                "It searches patch 2 on every turn. Work the patch out from `turn`.",
            ),
            OPPOSITE_EVENT(
                lambda spot, turn: spot % 5 != turn % 5,
                "It searches everywhere but the patch. Test for equal remainders, with `==`.",
            ),
        ],
        hints=[
            "The patch of a spot is `spot % 5`. What is the patch of a turn?",
            "Put `==` between the two remainders.",
        ],
        solution="Take both remainders, and ask whether they are equal.",
        praise="Your dog now moves on each turn, and that costs no slot.",
    ),
    Written(
        "training_log",
        "What did you change, and why? Give your dog's share before and after. Could luck explain "
        "the gap?",
        title="Your training log",
        solution="I kept only one copy of each number, to free a slot. The share rose from 58% to "
        "62%. Each has a margin of about 4%, so luck could explain the gap. I would need more "
        "games to be sure.",
    ),
    Choice(
        "read_the_standings",
        "In another show, Pip won **56%** of its games, Moss **54%** and Rags **31%**. Each share "
        "has a margin of **6%**. What can the judge say?",
        title="Exercise 3: Read the standings",
        options={
            "a": "Pip is the best of the three.",
            "b": "Pip and Moss are equally good.",
            "c": "Rags is the worst, but we cannot tell Pip from Moss.",
            "d": "Nothing, since it is all luck.",
        },
        answer="c",
        mistakes=[
            ANY_GAP_IS_REAL(
                "a", "Pip came first. But is the lead over Moss big or small, beside the margin?"
            ),
            NO_PROOF(
                "b", "They might be. Could one of them be a little better, and these games miss it?"
            ),
            NO_SKILL("d", "Work out the interval of Rags. Does it come near the other two?"),
        ],
        hints=[
            "Go one margin down and one margin up from each share.",
            "Which intervals cover almost the same ground? Which is far from the others?",
        ],
        solution="Rags's interval ends at 37%, far below the others. Pip leads Moss by much less "
        "than the margin.",
        praise="A show can settle some places, and leave others open.",
    ),
    Prediction(
        "top_copy_share",
        "Each copy plays 100 games against the others. What share of its games will the "
        "**winner** of Tom's show win?",
        title="Predict: The winning copy",
        chance=True,
        truth=Truth(0.56, "The mean of the winners of 100 shows.", "Simulated"),
    ),
    Chance(
        "winner_wins_again",
        "Tom is proud of his winner. The six copies play a new show, on fresh deals, and any tie "
        "is settled by lot. What is the chance that the **same** dog comes first?",
        title="Exercise 4: Twice a winner?",
        answer=Fraction(1, TOMS_DOGS),
        mistakes=[
            LUCK_IS_SKILL(1, "It has the same code as the other five. What would give it an edge?"),
            LUCK_TAKES_TURNS(0, "The fresh deals do not know who won. Why should it do worse?"),
            FIFTY_FIFTY(
                Fraction(1, 2), "That is its chance in one game. How many dogs could come first?"
            ),
            PAST_COUNTED(
                Fraction(1, TOMS_DOGS**2),
                "That is for a dog that you name before both shows. The first is already won.",
            ),
        ],
        more_mistakes=[
            ODDS_FOR_CHANCE(
                Fraction(1, TOMS_DOGS - 1), "You counted its rivals. Count the winner itself too."
            ),
            OPPOSITE_EVENT(
                1 - Fraction(1, TOMS_DOGS), "That is the chance that another dog comes first."
            ),
        ],
        hints=[
            "Is any copy more likely than another to win the new show?",
            "Just one of them comes first, and all are equally likely to.",
        ],
        solution="The copies are alike and the deals are fresh, so each of the six has the same "
        "chance.",
        praise="Its rosette tells you nothing about the next show.",
    ),
    Choice(
        "why_the_winner_fell",
        "The winner's share is usually lower in the rematch. Why?",
        title="Exercise 5: The winner falls back",
        options={
            "a": "Good luck must be paid back with bad luck.",
            "b": "We picked it for its luck, and the luck does not come along.",
            "c": "It was the best, but had a bad day.",
            "d": "The first show was unfair, or all six would have tied.",
        },
        explanation="This is **regression to the mean**. In a real show the winner is usually "
        "good **and** lucky, so its share flatters it. The more dogs enter, the luckier the winner "
        "is likely to be.",
        answer="b",
        mistakes=[
            LUCK_TAKES_TURNS(
                "a", "Then it would usually end below a half. Run more rematches: does it?"
            ),
            LUCK_IS_SKILL("c", "All six have the same code. Can one of them be the best?"),
            FAIR_MEANS_LEVEL("d", "Toss six fair coins 100 times each. Would they all tie?"),
        ],
        hints=[
            "What share should any copy expect, in any show?",
            "Why was this dog, of the six, the one that we watched?",
        ],
        solution="Every copy expects a half. We watched the one that luck had lifted the most.",
        praise="That is why a winner must be tested on games that did not pick it.",
    ),
    Number(
        "games_for_the_final",
        "Good dogs are close, so the judge wants a margin of **4%**. How many games must the "
        "final have?",
        title="Exercise 6: How long a final?",
        answer=1 / MARGIN**2,
        mistakes=[
            NO_SQUARE_ROOT(1 / MARGIN, "That is the square root of the games. One more step."),
            DOUBLED_FOR_SQUARED(
                2 / MARGIN,
                "Try that in the rule. To undo a square root, multiply a number by itself.",
            ),
            TWICE_THE_GAMES(
                100 * Fraction(1, 10) / MARGIN,
                "The margin shrinks more slowly than the games grow. Mind the square root.",
            ),
        ],
        more_mistakes=[
            MARGIN_FOR_INTERVAL(
                4 / MARGIN**2, "That makes the whole interval so narrow. The margin is half of it."
            ),
        ],
        hints=[
            "Write 4% as one over something. That something is the square root of the games.",
            "4% is 1/25. Which number has a square root of 25?",
        ],
        solution="4% is 1/25, so the square root of the games is 25. Multiply 25 by itself.",
        praise="Half that margin would take four times the games.",
    ),
    Written(
        "judges_verdict",
        "You are the judge. Is your dog better than Fifi, worse, or can you not tell? Give the "
        "final's interval, and tell Tom why coming first in one show is not enough.",
        title="Your verdict",
        solution="In 625 fresh games my dog won 51%, with an interval from 47% to 55%. A half is "
        "inside, so I cannot tell which is better, though neither is far ahead. One show is not "
        "enough, since even six copies of one bot have a winner.",
    ),
    Written(
        "a_fairer_show",
        "Thirty dogs enter, and there is time for only 20,000 games. How would you share them "
        "out, to find the best dog?",
        title="Further: A better show",
        stretch=True,
        solution="Spend some on a short show that drops the clearly weak dogs. Give the rest to a "
        "final on fresh deals, with its length fixed beforehand.",
    ),
]
