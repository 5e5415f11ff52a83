"""Should I always take the card I know?"""

from fractions import Fraction
from itertools import product
from typing import Any

from pawlab import capers
from pawlab.capers.options import COPIES, DIE, RANKS
from pawlab.core.moves import Move
from pawlab.course.questions import Chance, Choice, Coding, Mistake, Number
from pawlab.engine.game import Game, new_game
from pawlab.support.words import counted

KNOWN_TWO, NEW_CARD = Move("flip", 0), Move("flip", 3)


def puzzle(flips_left: int = 1) -> Game:
    """The 1 is collected, spot 0 is a known 2, and a 2 was rolled."""
    game = new_game("capers", 1, deal=[2, 1, 1, 3, 2, 3], rolls=[1, 1, 2])
    for move in ["roll", "flip 0", "roll", "flip 1", "roll", "flip 2"][: 7 - flips_left]:
        game.play(move)
    return game


def turns_after(move: Move, flips_left: int = 1) -> Fraction:
    # The solver works in floats, and so small a deck has only small denominators.
    return Fraction(capers.move_values(puzzle(flips_left).view())[move]).limit_denominator(1000)


def next_turn_fails() -> Fraction:
    game = puzzle()
    game.play(KNOWN_TWO)
    return 1 - capers.chance_to_collect(game.view())


def earns_lucky_dog(view: Any) -> bool:
    last_flip: bool = view.flips_left == 1
    return last_flip and len(view.face_up) == 0


def lonely_four(roll: int, hits: tuple[bool, ...]) -> Game:
    """The needed 4 is known at spot 3, after some flips of this roll have hit or missed."""
    earlier = 3 - sum(hits)
    deal = [*range(1, RANKS + 1)] * COPIES
    game = new_game("capers", 1, deal=deal, rolls=[1] * (1 + earlier) + [roll])
    for spot in (3, *range(earlier)):
        game.play("roll")
        game.play(f"flip {spot}")
    game.play("roll")
    needed, useless = iter(range(earlier, 3)), iter((7, 8))
    for hit in hits:
        game.play(f"flip {next(needed if hit else useless)}")
    return game


def lonely_fours() -> list[Game]:
    """Every way that a roll can have gone so far."""
    return [
        lonely_four(roll, hits)
        for roll in DIE
        for flipped in range(roll)
        for hits in product((False, True), repeat=flipped)
    ]


def _roll_so_far(view: Any) -> str:
    return (
        f"Zoe rolled {view.roll} and has collected {counted(view.collected_this_roll, 'card')} "
        f"with it. With {counted(view.flips_left, 'flip')} left and "
        f"{counted(len(view.face_up), 'miss', 'misses')} face up"
    )


QUESTIONS = [
    Chance(
        "next_turn_fails",
        answer=next_turn_fails,
        mistakes=[
            Mistake(
                "One step stands for both",
                Fraction(1, 3),
                "That is the chance of one bad thing. Two must happen: the bad roll, "
                "and then the bad card.",
            ),
            Mistake(
                "Chances add",
                Fraction(2, 3),
                "Needing two bad things makes failure rarer than needing one. Do not add them.",
            ),
            Mistake(
                "The opposite event is counted",
                lambda: 1 - next_turn_fails(),
                "That is the chance that he wins on that turn. How often does he fail?",
            ),
        ],
        hints=[
            "Only one of the three cards is not a 3. Could he miss with two flips?",
            "Multiply the chance of rolling 1 by the chance of then flipping the spare 2.",
        ],
        solution="He must roll 1, one time in three, and then flip the spare 2, one time in three.",
        praise="It is rare, but it costs him a whole turn.",
    ),
    Number(
        "turns_after_taking",
        answer=lambda: turns_after(KNOWN_TWO),
        digits=3,
        mistakes=[
            Mistake(
                "Two outcomes means fifty-fifty",
                Fraction(3, 2),
                "That would be right if one turn and two turns were equally likely. "
                "Weigh each by its chance.",
            ),
            Mistake(
                "The opposite event is counted",
                lambda: 2 - next_turn_fails(),
                "Your chances are swapped. Which is the rare one: one more turn, or two?",
            ),
            Mistake(
                "Only the miss is counted",
                2,
                "That is what he needs if the next turn fails. Usually it does not.",
            ),
            Mistake(
                "Only the extra is counted",
                next_turn_fails,
                "That is the extra from bad luck. He always needs the next turn as well.",
            ),
        ],
        hints=[
            "He needs two more turns if the next one fails, and otherwise one.",
            "Work out 1 × (chance that the next turn wins) + 2 × (chance that it fails).",
        ],
        solution="He needs one turn with chance 8/9 and two with chance 1/9: 8/9 + 2/9.",
        praise="That number is the value of taking the 2.",
    ),
    Number(
        "turns_after_leaving",
        answer=lambda: turns_after(NEW_CARD),
        mistakes=[
            Mistake(
                "Lucky Dog is forgotten",
                wrong,
                "Say she knows a 2 and a 3, and rolls 1. She flips the 2, and so has collected "
                "every card that she flipped. Is her turn over?",
            )
            for wrong in (Fraction(11, 9), Fraction(4, 3))
        ]
        + [
            Mistake(
                "Each card takes a turn",
                wrong,
                "One turn can collect several cards. Try each roll in turn.",
            )
            for wrong in (2, Fraction(5, 3))
        ],
        hints=[
            "Take the two cases one at a time. In each, try rolling 1, then 2, then 3.",
            "Look for any way in which her next turn could fail. Remember Lucky Dog.",
        ],
        solution="If she sees a 3, she knows both cards: a roll of 2 or 3 takes them, and a roll "
        "of 1 takes the 2 and earns another roll. If she finds the spare 2, she collects it, and "
        "both unknown cards are 3s. Her next turn always wins.",
        praise="Leaving the card that she needed made her next turn a sure thing.",
    ),
    Number(
        "turns_after_looking_first",
        answer=lambda: turns_after(NEW_CARD, flips_left=2),
        mistakes=[
            Mistake(
                "Greedy is best",
                lambda: turns_after(KNOWN_TWO, flips_left=2),
                "That is the value of taking the known 2 first. Start with a new card.",
            ),
            Mistake(
                "Later choices are not the best ones",
                lambda: (Fraction(1, 3) + turns_after(KNOWN_TWO)) / 4,
                "After the spare 1 you took the known 2. You have just found a better move there.",
            ),
            Mistake(
                "A case is left out",
                Fraction(1, 4),
                "That counts only the spare 1. After the spare 2, is the last flip sure to win?",
            ),
            Mistake(
                "Unequal cases are averaged",
                Fraction(4, 9),
                "The three cases are not equally likely. How many of the four cards are 3s?",
            ),
        ],
        hints=[
            "After a 3, what can the last flip do? After the spare 1, you are in Zoe's puzzle.",
            "After the spare 2, the last flip picks from 1, 3 and 3, and a miss costs one turn. "
            "Multiply each case's turns by its chance, and add.",
        ],
        solution="A 3 wins at once, with the known 2. The spare 2 leaves 1/3 of a turn, and the "
        "spare 1 leaves one turn: 1/2 × 0 + 1/4 × 1/3 + 1/4 × 1.",
        praise="You used a later position to solve an earlier one. The solver does nothing else.",
    ),
    Choice(
        "who_played_better",
        options={
            "a": "Mia, because she finished first.",
            "b": "Leo, because his choices cost less.",
            "c": "Neither: it is all luck.",
        },
        answer=lambda: "b",
        mistakes=[
            Mistake(
                "Luck is skill",
                "a",
                "She did finish first. Which column did that, and can she count on it tomorrow?",
            ),
            Mistake(
                "Chance leaves no room for skill",
                "c",
                "Luck was the larger part of these two games. What does it average to over many?",
            ),
        ],
        hints=[
            "Which column was in the players' own hands?",
            "Over a hundred games, one column averages out to about nothing. The other does not.",
        ],
        solution="Luck averages to nothing in the long run, and the cost of choices stays. "
        "Playing as they did here, Leo would be the quicker on average.",
        praise="Judge a choice by what was known when it was made.",
    ),
    Coding(
        "earns_lucky_dog",
        answer=earns_lucky_dog,
        starter="""
            def earns_lucky_dog(view):
                return ...
        """,
        cases=lambda: [game.view() for game in lonely_fours()],
        describe=_roll_so_far,
        mistakes=[
            Mistake(
                "Lucky Dog needs only the last flip",
                lambda view: view.flips_left == 1,
                "It says True while a card that was not collected lies face up. "
                "Lucky Dog needs every flipped card.",
            ),
            Mistake(
                "Lucky Dog comes before the roll is over",
                lambda view: not view.face_up,
                "It says True while more flips must follow, and those could miss.",
            ),
            Mistake(
                "Only a roll of 1 is lucky",
                lambda view: view.roll == 1,
                "A bigger roll earns Lucky Dog too, if every one of its flips is collected.",
            ),
            Mistake(
                "Or is used for and",
                lambda view: view.flips_left == 1 or not view.face_up,
                "It says True when just one of the two tests is true. Both must be.",
            ),
        ],
        hints=[
            "Two things must both be true. One is about `view.flips_left`, one about "
            "`view.face_up`.",
            "Start with `view.flips_left == 1 and`, then say that no card is face up.",
        ],
        solution="It must be the last flip, with no uncollected card face up.",
        praise="Zoe's bot is ready.",
    ),
]
