"""Should I always take the card I know?"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from pawlab import Game, capers, new_game
from pawlab.charts import Chart, bars
from pawlab.feedback import counted
from pawlab.practicing import mean
from pawlab.props import flipped, played
from pawlab.questions import (
    Chance,
    Choice,
    ClassResult,
    Coding,
    Misconception,
    Number,
    Prediction,
    Truth,
    Written,
)

FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
LATER_NOT_BEST = Misconception("later_not_best", "Later choices are not the best ones")
NO_SKILL = Misconception("no_skill", "Chance leaves no room for skill")
ONE_STEP_FOR_BOTH = Misconception("one_step_for_both", "One step stands for both")
MISS_ONLY = Misconception("miss_only", "Only the miss is counted")
EXTRA_ONLY = Misconception("extra_only", "Only the extra is counted")
LUCKY_DOG_FORGOTTEN = Misconception("lucky_dog_forgotten", "Lucky Dog is forgotten")
TURN_PER_CARD = Misconception("turn_per_card", "Each card takes a turn")
LATER_CHOICE = Misconception("later_choice", "A later choice is ignored")
LUCK_AS_CHOICE = Misconception("luck_as_choice", "Luck is treated as a choice")
OTHER_OPTION = Misconception("other_option", "The other option is valued")
GREEDY_IS_BEST = Misconception("greedy_is_best", "Greedy is best")
UNEQUAL_CASES = Misconception("unequal_cases", "Unequal cases are averaged")
LUCK_IS_SKILL = Misconception("luck_is_skill", "Luck is skill")
LUCKY_LAST_FLIP = Misconception("lucky_last_flip", "Lucky Dog needs only the last flip")
LUCKY_TOO_SOON = Misconception("lucky_too_soon", "Lucky Dog comes before the roll is over")
ONLY_ONE_IS_LUCKY = Misconception("only_one_is_lucky", "Only a roll of 1 is lucky")
FLIP_NOT_COUNTED = Misconception("flip_not_counted", "The flip to come is not counted")
OR_FOR_AND = Misconception("or_for_and", "Or is used for and")
ONE_CASE_FOR_ALL = Misconception("one_case_for_all", "One case stands for all")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")
CHANCES_ADD = Misconception("chances_add", "Chances add")
UNWEIGHTED_SUM = Misconception("unweighted_sum", "Values are added without their chances")
TURN_COUNTED = Misconception("turn_counted", "This turn is counted as one more")

KNOWN_TWO, NEW_CARD = "flip 0", "flip 3"
KNOWN_THREE = "flip 0"
RANKS, COPIES, DIE = 9, 4, (1, 2, 3)
RIVAL_RANKS, BEST_REPLY_WINS = 5, 0.54428
"""From the solver: the chance of a starter who plays best against a greedy rival."""
TICKETS, SURE_BISCUITS = (2, 4, 12), 7
ONE_DRAW = mean(TICKETS)


def puzzle(flips_left: int = 1, hidden: Sequence[int] = (3, 2, 3), seed: str = "puzzle") -> Game:
    """The 1 is collected, spot 0 is a known 2, and a 2 was rolled."""
    game = new_game("capers", ["You"], seed, deal=[2, 1, 1, *hidden], rolls=[1, 1, 2])
    return played(game, ["roll", "flip 0", "roll", "flip 1", "roll", "flip 2"][: 7 - flips_left])


def turns_after(move: Any, flips_left: int = 1) -> Fraction:
    # The solver works in floats, and so small a deck has only small denominators.
    return Fraction(capers.move_values(puzzle(flips_left).view())[move]).limit_denominator(1000)


def rival_puzzle() -> Game:
    """Tom has his 1, both 3s have been seen, and Zoe has the last flip of a roll of 2."""
    deal = [3, 1, 3, 2, 1, 2]
    game = new_game("capers", ["Zoe", "Tom"], "puzzle", first="Tom", deal=deal, rolls=[2, 2])
    return flipped(game, [1, 0, 2])


def zoes_chance(move: Any) -> Fraction:
    return Fraction(capers.move_chances(rival_puzzle().view())[move]).limit_denominator(1000)


def next_turn_fails() -> Fraction:
    return 1 - capers.chance_to_collect(played(puzzle(), [KNOWN_TWO]).view())


def bag_value(keeps_from: Fraction | int = ONE_DRAW) -> Fraction:
    """For a player who puts back any first ticket that is lower than this."""
    return mean(ticket if ticket >= keeps_from else ONE_DRAW for ticket in TICKETS)


def earns_lucky_dog(view: Any) -> bool:
    last_flip: bool = view.flips_left == 1
    return last_flip and len(view.face_up) == 0


def lonely_four(roll: int, hits: tuple[bool, ...]) -> Game:
    """The needed 4 is known at spot 3, after some flips of this roll have hit or missed."""
    earlier = 3 - sum(hits)
    deal = [*range(1, RANKS + 1)] * COPIES
    game = new_game("capers", 1, deal=deal, rolls=[1] * (1 + earlier) + [roll])
    flipped(game, [3, *range(earlier)]).play("roll")
    needed, useless = iter(range(earlier, 3)), iter((7, 8))
    return flipped(game, [next(needed if hit else useless) for hit in hits])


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


def best_average(view: Any) -> Prediction:
    rules: dict[str, Any] = {"ranks": view.ranks, "copies": view.copies, "die": tuple(view.die)}
    if rules == {"ranks": 7, "copies": COPIES, "die": DIE}:
        greedy, best = 6.90, 6.707  # Written down, so that listing the questions solves nothing.
    else:
        greedy, best = (capers.expected_turns(bot, **rules) for bot in ("greedy", "optimal"))
    return Prediction(
        "best_average",
        f"With the numbers 1 to {view.ranks}, greedy Tom never forgets a card and averages "
        f"{greedy:.2f} turns. How many turns would the **best possible** player average?",
        title="Predict: the best possible player",
        stretch=True,
        unit="turns",
        truth=Truth(round(best, 3), "From the solver."),
    )


def _class_turns(pool: Any) -> Chart:
    every = range(min(pool.values, default=1), max(pool.values, default=1) + 1)
    counts = {turns: pool.values.count(turns) for turns in every}
    return bars(counts, f"{pool.label}: turns to finish", "Turns", "Games")


POOLS = [ClassResult("capers", title="Turns to finish a short game", chart=_class_turns)]

QUESTIONS = [
    Prediction(
        "take_or_leave",
        "You need the 2, you know where one lies, and one flip is left. Which move finishes "
        "the puzzle sooner, on average?",
        title="Predict: take it or leave it?",
        options={"take": "Take the 2.", "leave": "Leave it, and flip a new card."},
        truth=Truth("leave", "It is 1.11 turns after taking, and 1.00 after leaving."),
    ),
    Number(
        "turns_after_taking",
        "Tom has taken the 2. His next turn wins unless he rolls 1 and flips the spare 2, and "
        "then the turn after wins. How many more turns does he need, **on average**?",
        title="Exercise 1: The value of taking",
        answer=lambda: turns_after(KNOWN_TWO),
        digits=3,
        mistakes=[
            FIFTY_FIFTY(
                "3/2",
                "That would be right if one turn and two turns were equally likely. "
                "Weigh each by its chance.",
            ),
            OPPOSITE_EVENT(
                lambda: 2 - next_turn_fails(),
                "Your chances are swapped. Which is the rare one: one more turn, or two?",
            ),
            MISS_ONLY(2, "That is what he needs if the next turn fails. Usually it does not."),
            CASE_LEFT_OUT(
                "4/3",
                "That is the value after a roll of 1. Step back once more, to before the roll.",
            ),
            EXTRA_ONLY(
                next_turn_fails,
                "That is the extra from bad luck. He always needs the next turn as well.",
            ),
        ],
        more_mistakes=[
            CASE_LEFT_OUT(
                lambda: 1 - next_turn_fails(),
                "That is the part for the games that he wins at once. Add the part for the others.",
            ),
            CASE_LEFT_OUT(
                lambda: 2 * next_turn_fails(),
                "That is the part for the unlucky games. Add the part for the others.",
            ),
            STEP_TOO_MANY(
                lambda: 1 + 2 * next_turn_fails(),
                "You counted his next turn twice. Bad luck adds only one turn to it.",
            ),
            CHANCES_ADD(
                1 + Fraction(1, len(DIE)) + Fraction(1, 3),
                "He must roll 1 and also flip the spare 2. Multiply those chances.",
            ),
            UNWEIGHTED_SUM(
                lambda: len(DIE) * turns_after(KNOWN_TWO),
                "You added the three rolls whole. Each comes up only a third of the time.",
            ),
            TURN_COUNTED(
                lambda: 1 + turns_after(KNOWN_TWO),
                "You counted the turn that is just over. Count only those still to come.",
            ),
            OUTCOMES_EQUAL(
                1 + Fraction(1, len(DIE)) / 2,
                "Check the chance of the spare 2. How many cards could he flip, and how many of "
                "them are 3s?",
            ),
        ],
        hints=[
            "Start after a roll of 1. Multiply each end's turns by its chance, and add.",
            "Now each roll has a value. The three rolls are equally likely, so average them.",
        ],
        solution="A roll of 1 is worth 2/3 × 1 + 1/3 × 2 = 4/3 turns. The other two rolls are "
        "worth one turn each. Average the three.",
        praise="That number is the value of taking the 2.",
    ),
    Number(
        "turns_after_leaving",
        "Zoe leaves the 2 and flips a new card, which ends her turn. Try it on the board: **flip "
        "a card in the bottom row**, play on, and count the turns that you need after this one.\n\n"
        "| She flips | Chance | Next turn, she needs... |\n"
        "|:--|:--|:--|\n"
        "| a 3 | 2/3 | the 2 and the 3, and knows where both lie |\n"
        "| the spare 2 | 1/3 | only a 3, since she collects that 2 |\n\n"
        "In each case, try a roll of 1, 2 and 3, with all the usual rules. How many more turns "
        "does she need, on average?",
        title="Exercise 2: The value of leaving",
        explanation="Leaving is worth 1 turn, and Tom sometimes needs two. So you have "
        "**proved** that greedy is not always best.\n\n"
        "When you play alone, a known card cannot run away, and flipping it teaches you nothing. "
        "Tom spent a flip on it. Zoe spent hers on learning something, and she will get the 2 "
        "anyway. If she rolls 1 it even comes **free**, because Lucky Dog gives her another roll.",
        answer=lambda: turns_after(NEW_CARD),
        mistakes=[
            *LUCKY_DOG_FORGOTTEN.each(
                ["11/9", "4/3"],
                "Say she knows a 2 and a 3, and rolls 1. She flips the 2, and so has collected "
                "every card that she flipped. Is her turn over?",
            ),
            *TURN_PER_CARD.each(
                [2, "5/3"], "One turn can collect several cards. Try each roll in turn."
            ),
        ],
        more_mistakes=[
            OTHER_OPTION(
                lambda: turns_after(KNOWN_TWO),
                "That is Tom's value, after taking the 2. In each of Zoe's rows, can her next "
                "turn fail?",
            ),
            *CASE_LEFT_OUT.each(
                ["2/3", "1/3"],
                "That is one row of the table. Multiply each row's turns by its chance, and add "
                "both.",
            ),
            FIFTY_FIFTY(
                "3/2",
                "Do not split the difference. In each row, try every roll: does she ever need a "
                "second turn?",
            ),
            EXTRA_ONLY(
                0,
                "This turn is over, and she has not won yet. The turn in which she wins counts "
                "too.",
            ),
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
        "bag_of_biscuits",
        "You draw a ticket for 2, 4 or 12 biscuits, and may put it back and draw once more. "
        "If you play your best, how many biscuits is **the bag** worth, on average?",
        title="Exercise 3: Max's bag",
        explanation="So **choose the bag**. One draw averages only 6 biscuits, which loses to "
        "the sure 7. But you keep a 12 and put back anything less than 6, and that lifts the "
        "bag to 8.\n\n"
        "You could not make the first choice until you had solved the last one. That is why "
        "we work backward.",
        answer=bag_value,
        mistakes=[
            LATER_CHOICE(
                ONE_DRAW, "That is one draw with no second chance. Would you really keep a 2?"
            ),
            LATER_NOT_BEST(
                bag_value(keeps_from=4), "You kept the 4. What is drawing again worth, on average?"
            ),
            LUCK_AS_CHOICE(
                max(TICKETS), "You cannot pick your ticket. Where luck decides, average."
            ),
            OTHER_OPTION(SURE_BISCUITS, "That is Max's sure offer. What is the bag worth?"),
        ],
        more_mistakes=[
            UNEQUAL_CASES(
                (ONE_DRAW + max(TICKETS)) / 2,
                "You gave keeping and drawing again the same weight. How many of the tickets "
                "would you put back?",
            ),
            *UNWEIGHTED_SUM.each(
                [len(TICKETS) * bag_value(), sum(TICKETS)],
                "You get only one ticket in the end. Multiply what each first ticket is worth by "
                "its chance.",
            ),
            OTHER_OPTION(
                mean(max(ticket, SURE_BISCUITS) for ticket in TICKETS),
                "Once you choose the bag, Max's offer is gone. What is a second draw worth?",
            ),
            CASE_LEFT_OUT(
                Fraction(max(TICKETS), len(TICKETS)),
                "A low first ticket is worth something too, since you may draw again. Give every "
                "first ticket a part in your sum.",
            ),
            LUCK_AS_CHOICE(
                mean(map(max, product(TICKETS, repeat=2))),
                "You kept the better of two draws. Once you put a ticket back, you must keep the "
                "next.",
            ),
        ],
        hints=[
            "Start at the end. What is the second draw worth, on average?",
            "For each first ticket, pick the better of keeping it and drawing again. "
            "Then average those three values.",
        ],
        solution="The second draw averages 6. So a first 2 or 4 is worth 6, because you draw "
        "again, and a first 12 is worth 12. Average 6, 6 and 12.",
        praise="You solved a game that you had never played.",
    ),
    Written(
        "how_to_work_backward",
        "Tom missed the lesson. Tell him how to solve a decision tree: where do you start, and "
        "what do you do at each kind of fork?",
        title="Exit question",
        solution="Start at the ends, where you know the result, and step back. Where luck decides, "
        "multiply each value by its chance and add. Where you decide, take the best value.",
    ),
    Number(
        "turns_after_looking_first",
        "Step back one more flip in the puzzle. You have just rolled 2, you know the 2 at spot 0, "
        "and the four unknown cards are 1, 2, 3 and 3. Taking the 2 first is worth 5/9 of a turn: "
        "half the time the other flip wins at once, which counts as 0 more turns.\n\n"
        "What is the value of flipping a **new card first**, and then playing your best? "
        "There are three cases, and you have already solved one of them.",
        title="Further: One flip earlier",
        stretch=True,
        unit="turns",
        answer=lambda: turns_after(NEW_CARD, flips_left=2),
        mistakes=[
            GREEDY_IS_BEST(
                lambda: turns_after(KNOWN_TWO, flips_left=2),
                "That is the value of taking the known 2 first. Start with a new card.",
            ),
            LATER_NOT_BEST(
                lambda: (Fraction(1, 3) + turns_after(KNOWN_TWO)) / 4,
                "After the spare 1 you took the known 2. You have just found a better move there.",
            ),
            CASE_LEFT_OUT(
                "1/4",
                "That counts only the spare 1. After the spare 2, is the last flip sure to win?",
            ),
            UNEQUAL_CASES(
                "4/9", "The three cases are not equally likely. How many of the four cards are 3s?"
            ),
        ],
        more_mistakes=[
            CASE_LEFT_OUT(
                "1/12", "That counts only the spare 2. What is left to do after the spare 1?"
            ),
            UNWEIGHTED_SUM(
                "4/3", "Multiply each case by its chance, and count a win in this turn as 0."
            ),
            ONE_CASE_FOR_ALL(
                lambda: turns_after(NEW_CARD),
                "That is the case of the spare 1. What if the new card is a 3, or the spare 2?",
            ),
            FIFTY_FIFTY(
                "1/2",
                "Half the time you win at once. But in the other half, is a whole turn always "
                "needed?",
            ),
            TURN_COUNTED(
                lambda: Fraction(1, 2) + turns_after(NEW_CARD, flips_left=2),
                "You counted a turn for a 3. That wins in this turn, so no more are needed.",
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
    best_average,
    Choice(
        "who_played_better",
        "Here are two games. Negative luck is good luck: it takes turns away. Who "
        "**played** better?\n\n"
        "| | Choices | Luck | Result |\n"
        "|:--|--:|--:|:--|\n"
        "| Mia | +1.20 | −2.91 | finished first |\n"
        "| Leo | +0.10 | +2.19 | four turns later |",
        title="Further: Mia and Leo",
        stretch=True,
        options={
            "a": "Mia, because she finished first.",
            "b": "Leo, because his choices cost less.",
            "c": "Neither: it is all luck.",
        },
        answer="b",
        mistakes=[
            LUCK_IS_SKILL(
                "a",
                "She did finish first. Which column did that, and can she count on it tomorrow?",
            ),
            NO_SKILL(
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
        "Taking the card earns Lucky Dog if this is the **last flip** of the roll, and **no "
        "miss** lies face up. In place of the `...`, write those two tests, with `and` "
        "between them. `view.flips_left` counts the flips left, including this one, and "
        '`len(view.face_up)` counts the misses. Python asks "is it equal?" with `==`.',
        title="Further: Does it earn Lucky Dog?",
        stretch=True,
        answer=earns_lucky_dog,
        starter="""
            def earns_lucky_dog(view):
                return ...
        """,
        cases=lambda: [game.view() for game in lonely_fours()],
        describe=_roll_so_far,
        mistakes=[
            LUCKY_LAST_FLIP(
                lambda view: view.flips_left == 1,
                "It says True while a card that was not collected lies face up. "
                "Lucky Dog needs every flipped card.",
            ),
            LUCKY_TOO_SOON(
                lambda view: not view.face_up,
                "It says True while more flips must follow, and those could miss.",
            ),
            ONLY_ONE_IS_LUCKY(
                lambda view: view.roll == 1,
                "A bigger roll earns Lucky Dog too, if every one of its flips is collected.",
            ),
            FLIP_NOT_COUNTED(
                lambda view: False,
                "It never says True. Does your test count this flip among those that are left?",
            ),
            OR_FOR_AND(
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
    Chance(
        "chance_after_looking",
        "Zoe flips a **new card**, from the hidden 1, 2 and 2. Whatever it is, her turn ends, and "
        "Tom rolls. He needs a 2 and then a 3, and he forgets nothing. What is Zoe's chance of "
        "**winning the game**?",
        title="Further: Zoe looks",
        stretch=True,
        answer=lambda: zoes_chance(NEW_CARD),
        mistakes=[
            ONE_STEP_FOR_BOTH(
                "1/3",
                "That is her chance of finding the 1. If she does, what does Tom know about the "
                "two cards that are still hidden?",
            ),
            FIFTY_FIFTY(
                "1/2",
                "Two players need not have the same chance. Follow Tom's turn after each card.",
            ),
        ],
        more_mistakes=[
            OPPOSITE_EVENT(
                1,
                "Whose chance is that? Tom rolls next: follow his turn after each card that she "
                "might show.",
            ),
            ONE_STEP_FOR_BOTH(
                "2/3", "That is her chance of showing a 2. What does Tom do with it?"
            ),
            LUCKY_DOG_FORGOTTEN(
                "1/9",
                "Does a roll of 1 really stop Tom? Think what he knows, and what he earns by "
                "collecting every card that he flips.",
            ),
            OTHER_OPTION(
                lambda: zoes_chance(KNOWN_THREE),
                "That needs Tom to hunt, or to be stopped by a roll of 1. What does her new card "
                "tell him, and what does Lucky Dog give him?",
            ),
        ],
        hints=[
            "Take the two cases in turn: she shows a 2, or she shows the 1. Can Tom find a 2?",
            "Tom knows a 2 and a 3. Try each roll for him, and remember Lucky Dog.",
        ],
        solution="If she shows a 2, Tom takes it. If she shows the 1, both hidden cards are 2s. "
        "Either way he knows a 2 and a 3, and Lucky Dog carries him home even on a roll of 1.",
        praise="Even the card that she needs gives the game away.",
    ),
    Chance(
        "chance_after_passing",
        "Now Zoe flips the **3 that she knows**, which shows Tom nothing. He must hunt for a 2 "
        "among the hidden 1, 2 and 2, and the die shows 1, 2 or 3. If he does not win in this "
        "turn, Zoe knows every card and is sure to win in hers. What is her chance of winning?",
        title="Further: Zoe shows nothing",
        stretch=True,
        answer=lambda: zoes_chance(KNOWN_THREE),
        mistakes=[
            ONE_STEP_FOR_BOTH(
                "1/3",
                "That is the chance that he starts with the 1. Does that stop him on every roll?",
            ),
            CASE_LEFT_OUT(
                "1/9",
                "That counts only a roll of 1. If he rolls 2 and starts with the 1, has he enough "
                "flips left to win?",
            ),
            OPPOSITE_EVENT(
                lambda: 1 - zoes_chance(KNOWN_THREE),
                "That is Tom's chance. Zoe wins when he fails.",
            ),
        ],
        more_mistakes=[
            ONE_STEP_FOR_BOTH(
                "2/3",
                "That is one step: a low roll, or a first card. What must the die and the card "
                "both do, for Tom to fail?",
            ),
            OPPOSITE_EVENT(
                "4/9",
                "Check the card that stops him. How many of the three hidden cards are no use to "
                "him?",
            ),
            CHANCES_ADD(
                1, "He needs a low roll and also a bad card to fail. Multiply those chances."
            ),
            OTHER_OPTION(
                lambda: zoes_chance(NEW_CARD),
                "That was after she showed him a new card. Now he has to guess, and may guess "
                "wrong.",
            ),
            FIFTY_FIFTY(
                "1/2", "Two players need not have the same chance. Follow Tom's turn for each roll."
            ),
        ],
        hints=[
            "If Tom's first card is a 2, he wins on any roll. What if it is the 1?",
            "After the 1 he needs two more flips. Multiply the chance of a roll that is too small "
            "by the chance of starting with the 1.",
        ],
        solution="Tom fails only if he rolls 1 or 2, and his first card is the 1: 2/3 × 1/3 = 2/9.",
        praise="Show nothing when a new card would help your rival more than it helps you.",
    ),
    Prediction(
        "best_reply_wins",
        "Zoe and Tom play with the numbers 1 to 5, and neither forgets a card. She starts. While "
        "both are greedy, she wins 53.4% of their games. Now she learns the **best possible** "
        "reply to greedy Tom, with every trick of hiding cards. How often does she win?",
        title="Predict: what are the tricks worth?",
        stretch=True,
        chance=True,
        truth=Truth(BEST_REPLY_WINS, "From the solver."),
    ),
    Choice(
        "tricks_or_memory",
        "Read the chart. You have a week to get ready for a match in the full game. What should "
        "you practice?",
        title="Further: Tricks or memory?",
        stretch=True,
        options={
            "a": "The solver's tricks, such as showing my rival nothing.",
            "b": "Remembering the cards.",
            "c": "Nothing: the die and the shuffle decide.",
        },
        answer="b",
        mistakes=[
            ONE_CASE_FOR_ALL(
                "a",
                "The trick decided Zoe's puzzle, but that position was picked for it. How far do "
                "all the tricks together lift her bar?",
            ),
            NO_SKILL("c", "Then every bar would be near a half. Is the last one?"),
        ],
        hints=[
            "Compare each bar with the first, where the two players are alike.",
            "One change moves the bar a little, and the other a lot.",
        ],
        solution="The bars for a better memory stand far above the bar for better moves.",
        explanation="The best reply to greedy lifts the starter from 53.4% to 54.4%: about **one "
        "point**, or one more win in a hundred games. But in the full game, a perfect memory "
        "beats a memory of four cards **nine games in ten**, with no tricks at all.",
    ),
]
