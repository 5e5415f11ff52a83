"""Lucky Dog! What did she roll?"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from pawlab import capers, new_game
from pawlab.feedback import Fault, first_fault, mismatch
from pawlab.questions import Chance, Choice, Coding, Misconception, Prediction, Truth, Written

CONDITION_REVERSED = Misconception("condition_reversed", "The condition is reversed")
BOTH_FOR_GIVEN = Misconception("both_for_given", "Both is confused with given")
CLUE_IGNORED = Misconception("clue_ignored", "The clue is ignored")
EXAMPLE_KEPT = Misconception("example_numbers", "The example's numbers are kept")
FLIP_FOR_FIND = Misconception("flip_for_find", "Every flip collects")
FIRST_CARD_ONLY = Misconception("first_card_only", "Only the first card counts")
AT_LEAST_AS_ONE = Misconception("at_least_as_one", "At least one means exactly one")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
ONE_ORDER = Misconception("one_order", "Only one order counts")
WITH_REPLACEMENT = Misconception("with_replacement", "Drawing with replacement")
ORDER_AND_REPLACE = Misconception("order_and_replace", "One order, with replacement")
ANY_TWO_CARDS = Misconception("any_two_cards", "Any two useful cards will do")
CHANCES_ADD = Misconception("chances_add", "Chances add")
USELESS_CLUE = Misconception("useless_clue", "A useless card is a useless clue")
NOTHING_LEARNED = Misconception("nothing_learned", "Nothing happened, so nothing is learned")
BASE_RATE = Misconception("base_rate", "The base rate is ignored")
DIE_IGNORED = Misconception("die_ignored", "The die makes no difference")
FINDS_TO_MISSES = Misconception("finds_to_misses", "Finds are compared with misses")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
WRONG_ROW = Misconception("wrong_row", "The wrong row or bar is read")
WRONG_CONDITION = Misconception("wrong_condition", "The wrong condition is used")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
WRONG_CARD_GONE = Misconception("wrong_card_gone", "The wrong card is taken out")
ONE_CARD = Misconception("one_card", "Only one card counts")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
LIKELY_IS_CERTAIN = Misconception("likely_is_certain", "Very likely means certain")
IMPOSSIBLE_COUNTED = Misconception("impossible_counted", "Impossible outcomes are counted")
FACES_MISCOUNTED = Misconception("faces_miscounted", "The faces are miscounted")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")

CARDS, COPIES = 36, 4
DIE, LOADED_DIE = (1, 2, 3), (1, 3, 3, 3, 3, 3)
BENS_LUCKY_DOGS = {1: 6, 2: 4, 3: 1}
BENS_ROLLS = {1: 20, 2: 25, 3: 15}


def lucky(roll: int) -> Fraction:
    """The chance that a game's first roll earns a Lucky Dog, given the roll."""
    return capers.chance_of_lucky_dog(new_game("capers", die=(roll,)).view())


def one_given_lucky(die: Sequence[int]) -> Fraction:
    return die.count(1) * lucky(1) / sum(map(lucky, die))


def collected_something(cards: list[int]) -> bool:
    return 1 in cards


WRONG_CLUES = [
    EXAMPLE_KEPT(
        lambda cards: 7 in cards,
        "That is the example, which looks for a 7. Which number does a first roll collect?",
    ),
    FLIP_FOR_FIND(
        lambda cards: True,
        "It says yes whatever she flips, but most cards are turned back, not collected.",
    ),
    FIRST_CARD_ONLY(
        lambda cards: cards[0] == 1,
        "It looks only at the first card. A 1 on any flip is collected.",
    ),
    AT_LEAST_AS_ONE(
        lambda cards: cards.count(1) == 1,
        "It says no to `[1, 1]`. With two 1s she still collects something.",
    ),
    OPPOSITE_EVENT(
        lambda cards: 1 not in cards,
        "It says yes exactly when she collects nothing. Turn it around.",
    ),
]


def _agrees(said: Any, right: bool) -> bool:
    """`cards.count(1)` serves the lesson as well as True and False do."""
    return mismatch(bool(said) if isinstance(said, int) else said, right) is None


def judge_clue(function: Callable[..., Any]) -> Fault | None:
    hands = [(list(hand),) for roll in DIE for hand in product(range(1, 10), repeat=roll)]

    def complain(case: tuple[Any, ...], said: Any) -> str | None:
        right = collected_something(*case)
        return None if _agrees(said, right) else mismatch(said, right)

    return first_fault(
        function, hands, WRONG_CLUES, "When she flips `{}`".format, complain, _agrees
    )


QUESTIONS = [
    Prediction(
        "prime_suspect",
        "Name your prime suspect: what did Priya roll, to get her Lucky Dog?",
        title="Predict: Your prime suspect",
        options=["1", "2", "3"],
        truth=Truth("1", "This roll is the likeliest, but it is not certain."),
    ),
    Prediction(
        "rolled_a_one",
        'Before Priya shouted "Lucky Dog!", the chance that she rolled a 1 was one '
        "in three. What is it now?",
        title="Predict: Was it a 1?",
        chance=True,
        truth=Truth(lambda: one_given_lucky(DIE), "From Bayes' rule."),
    ),
    Chance(
        "bens_lucky_roll",
        "Here is Ben's table, after an afternoon of games.\n\n"
        "| | Lucky Dog | No luck | Total |\n"
        "|---|---:|---:|---:|\n"
        "| **Rolled 1** | 6 | 14 | 20 |\n"
        "| **Rolled 2** | 4 | 21 | 25 |\n"
        "| **Rolled 3** | 1 | 14 | 15 |\n"
        "| **Total** | 11 | 49 | 60 |\n\n"
        "Ben picks one of these rolls at random, and tells you that it was a Lucky Dog. What "
        "is the chance that it was a roll of **2**?",
        title="Exercise 1: Ben's table",
        answer=lambda: Fraction(BENS_LUCKY_DOGS[2], sum(BENS_LUCKY_DOGS.values())),
        mistakes=[
            CONDITION_REVERSED(
                Fraction(BENS_LUCKY_DOGS[2], BENS_ROLLS[2]),
                "That is how often his 2s were lucky. You do not know that he rolled a 2. "
                "What do you know?",
            ),
            BOTH_FOR_GIVEN(
                Fraction(BENS_LUCKY_DOGS[2], sum(BENS_ROLLS.values())),
                "You divided by all his rolls, but the clue has crossed most of them out.",
            ),
            CLUE_IGNORED(
                Fraction(BENS_ROLLS[2], sum(BENS_ROLLS.values())),
                "That was the chance before he told you anything. Use the clue.",
            ),
        ],
        more_mistakes=[
            *FINDS_TO_MISSES.each(
                [
                    Fraction(BENS_LUCKY_DOGS[2], BENS_LUCKY_DOGS[1] + BENS_LUCKY_DOGS[3]),
                    Fraction(BENS_LUCKY_DOGS[2], BENS_ROLLS[2] - BENS_LUCKY_DOGS[2]),
                ],
                "You divided one part of the table by another. Underneath goes the total of all "
                "the rolls that fit the clue.",
            ),
            OTHER_QUESTION(
                Fraction(sum(BENS_LUCKY_DOGS.values()), sum(BENS_ROLLS.values())),
                "That is the chance of a Lucky Dog, which you already know happened. Look only at "
                "that column.",
            ),
            CLUE_IGNORED(
                Fraction(1, len(DIE)),
                "That is for a new roll of the die. Ben picked one of the Lucky Dogs in his table.",
            ),
            *WRONG_ROW.each(
                [
                    Fraction(BENS_LUCKY_DOGS[1], sum(BENS_LUCKY_DOGS.values())),
                    Fraction(BENS_LUCKY_DOGS[3], sum(BENS_LUCKY_DOGS.values())),
                ],
                "You have the right column, but the wrong row. Which roll is asked about?",
            ),
            WRONG_CONDITION(
                Fraction(
                    BENS_ROLLS[2] - BENS_LUCKY_DOGS[2],
                    sum(BENS_ROLLS.values()) - sum(BENS_LUCKY_DOGS.values()),
                ),
                "That is the column with no luck. What did Ben tell you?",
            ),
        ],
        hints=[
            "Cover the rolls that were not Lucky Dogs. How many rolls are left?",
            "Stay in the Lucky Dog column. Divide its Rolled 2 entry by its total.",
        ],
        solution="The clue leaves his 11 Lucky Dogs, and 4 of those were rolls of 2.",
        praise="The clue chose the column, and the column's total went underneath.",
        explanation="That is a **conditional probability**: a chance, *given* something that "
        'you know. It is written with a bar, which is read as "given":\n\n'
        "$$P(\\text{rolled 2} \\mid \\text{Lucky Dog}) = \\frac{\\text{Lucky Dogs "
        "that were a roll of 2}}{\\text{all the Lucky Dogs}}$$",
    ),
    Chance(
        "lucky_given_two",
        "Priya has all 36 cards face down, and has rolled a 2. What is the chance "
        "that her two cards are a 1 and a 2, in either order?",
        title="Exercise 2: Lucky with a 2",
        answer=lambda: lucky(2),
        mistakes=[
            ONE_ORDER(
                lambda: lucky(2) / 2,
                "That is a 1 and then a 2. If the 2 comes first, she still collects both.",
            ),
            WITH_REPLACEMENT(
                lambda: 2 * lucky(1) ** 2,
                "Close. Her first card is not put back, so how many are left for the second flip?",
            ),
            ORDER_AND_REPLACE(
                lambda: lucky(1) ** 2,
                "Two things to mend: the 2 may come first, and the first card is not put back.",
            ),
            ANY_TWO_CARDS(
                Fraction(2 * COPIES * (2 * COPIES - 1), CARDS * (CARDS - 1)),
                "You allowed two 1s or two 2s. Her second card must be the other number.",
            ),
            CHANCES_ADD(
                lambda: 2 * lucky(1),
                "Both flips must be right, which is harder than one. Take a fraction of a "
                "fraction.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                Fraction(COPIES, CARDS - 1),
                "That is the second flip alone. The first must be right too.",
            ),
            *ONE_CARD.each(
                [Fraction(2, CARDS * (CARDS - 1)), Fraction(1, CARDS * (CARDS - 1))],
                "That is for two particular cards. Any of the 1s will do, and any of the 2s.",
            ),
            STEP_TOO_MANY(
                lambda: 2 * lucky(2),
                "You counted both orders twice. If the first card may be either number, there is "
                "no need to double.",
            ),
            *CHANCES_ADD.each(
                [
                    Fraction(2 * COPIES, CARDS) + Fraction(COPIES, CARDS - 1),
                    Fraction(COPIES, CARDS) + Fraction(COPIES, CARDS - 1),
                ],
                "You added the chances of the two flips. Both must be right, which is harder than "
                "one: take a fraction of a fraction.",
            ),
            STEP_TOO_FEW(
                Fraction(COPIES, CARDS),
                "That is one flip finding one number. She needs two cards, in either order.",
            ),
            BOTH_FOR_GIVEN(
                lambda: lucky(2) / len(DIE),
                "You multiplied by the chance of rolling a 2. She has rolled it already.",
            ),
            *WRONG_CARD_GONE.each(
                [
                    Fraction(2 * COPIES * (COPIES - 1), CARDS * (CARDS - 1)),
                    Fraction(COPIES * (COPIES - 1), CARDS * (CARDS - 1)),
                ],
                "Her second card must be the other number. Has the first flip taken any of those?",
            ),
        ],
        hints=[
            "Her first card can be any 1 or any 2. How many cards is that?",
            "Then she needs the other number: 4 cards, among those that are left. Multiply.",
        ],
        solution="The first card is a 1 or a 2 with chance 8/36. The second is then the other "
        "number with chance 4/35. Multiply them.",
        praise="One more flip has made a Lucky Dog more than four times rarer.",
    ),
    Chance(
        "one_given_lucky",
        'Priya\'s game is somewhere in that crowd, and she shouted "Lucky Dog!" '
        "What is the exact chance that she rolled a 1?",
        title="Exercise 3: The verdict",
        answer=lambda: one_given_lucky(DIE),
        mistakes=[
            CONDITION_REVERSED(
                lambda: lucky(1),
                "That is the chance of a Lucky Dog, given a 1. You heard the shout and did not "
                "see the die. Which total belongs underneath?",
            ),
            BOTH_FOR_GIVEN(
                lambda: lucky(1) / len(DIE),
                "You divided by the whole crowd. In most of those games nobody shouted.",
            ),
            CLUE_IGNORED(
                Fraction(1, len(DIE)),
                "That was right before she shouted. Do the three rolls cause equally many shouts?",
            ),
        ],
        more_mistakes=[
            *CASE_LEFT_OUT.each(
                [lambda: one_given_lucky((1, 2)), lambda: one_given_lucky((1, 3))],
                "One roll is missing from your total. Every roll can earn a Lucky Dog.",
            ),
            *WRONG_ROW.each(
                [lambda: lucky(2) / sum(map(lucky, DIE)), lambda: lucky(3) / sum(map(lucky, DIE))],
                "Your total is right, but those shouts came from another roll.",
            ),
            FINDS_TO_MISSES(
                lambda: lucky(1) / (lucky(2) + lucky(3)),
                "You divided by the other shouts. Divide by all the shouts.",
            ),
            LIKELY_IS_CERTAIN(
                1,
                "A 1 is the prime suspect, but the other rolls can earn a Lucky Dog too. Count "
                "their shouts.",
            ),
            OTHER_QUESTION(
                lambda: sum(map(lucky, DIE)) / len(DIE),
                "That is the chance of a shout. You heard one, so ask what share of the shouts "
                "came from a 1.",
            ),
        ],
        hints=[
            "Cross out every game in which she would not have shouted.",
            "Of the games in the Lucky Dog column, what share are in the Roll 1 row?",
        ],
        solution="The crowd has 595 + 136 + 48 = 779 Lucky Dogs, and 595 came from a roll of 1.",
        praise="You reasoned backward, from what you heard to what caused it.",
        explanation="The smallest roll is the prime suspect. Now read these two lines slowly:\n\n"
        "- If she rolled a 1, the chance of a Lucky Dog is **11.1%**. That is 595 out of its "
        "*row*.\n"
        "- If she got a Lucky Dog, the chance that she rolled a 1 is **76.4%**. That is 595 "
        "out of its *column*.\n\n"
        "The same words in the other order ask a different question. A 1 seldom brings a "
        "Lucky Dog, but the other rolls almost never do. As a formula, you divide the chance "
        "of both by the chance of the clue:\n\n"
        r"$$P(\text{roll} \mid \text{clue}) = \frac{P(\text{roll and clue})}{P(\text{clue})}$$",
    ),
    Choice(
        "useless_clue",
        "Which of these shouts tells you nothing about Priya's roll?",
        title="Exercise 4: A useless clue",
        options={"a": "I saw a 7!", "b": "My first card was a 7!", "c": "I saw no 7!"},
        answer="b",
        mistakes=[
            USELESS_CLUE(
                "a",
                "A 7 is no use to her, but it is to you. Who is more likely to see a 7: someone "
                "with one flip, or someone with three?",
            ),
            NOTHING_LEARNED(
                "c",
                "Seeing nothing is a clue too. Is it as easy to dodge the 7s with three flips as "
                "with one?",
            ),
        ],
        hints=[
            "For each shout, ask whether a bigger roll would make it more likely, or less.",
            "Which shout is about a flip that she makes whatever the die shows?",
        ],
        solution="Every roll has a first card, and that card is a 7 equally often whatever the "
        "die shows. So this clue keeps the same share of every row.",
        praise="That shout is equally likely after every roll, so it cannot tell them apart.",
        explanation="When a clue leaves every suspect's chance just where it was, the clue and "
        "the roll are **independent**:\n\n"
        "$$P(\\text{roll} \\mid \\text{clue}) = P(\\text{roll})$$\n\n"
        "Any other clue points toward whichever suspect makes that clue most likely.",
    ),
    Written(
        "tall_cousin",
        '"Nearly every professional basketball player is tall. My cousin is tall, so he will '
        'very likely play professional basketball." Which two chances have been mixed up? '
        "Write each with the word *given*.",
        title="Exit question",
        solution="The chance of being tall, given that you play professionally, is high. The "
        "chance of playing professionally, given that you are tall, is tiny. Both count the "
        "same tall players, but the first divides by the few professionals, and the second by "
        "the millions of tall people.",
    ),
    Coding(
        "collected_something",
        'In a new game Priya calls, "I collected something!" A clue can be a '
        "function that says whether some cards fit it. Finish the one below, so "
        "that it is `True` when a first roll of these cards collects something.",
        title="Further: Another shout",
        stretch=True,
        answer=collected_something,
        starter="""
            def collected_something(cards):
                return ...
        """,
        judge=judge_clue,
        mistakes=WRONG_CLUES,
        hints=[
            "Which number must she find before she can collect anything?",
            "Copy the example after `return`, and change its number.",
        ],
        solution="A first roll collects something exactly when one of its cards is a 1.",
        praise="Your function is a clue. Next, see which suspect it points to.",
        explanation="When **any** card may be the right one, more flips help. When **every** "
        "card must be right, more flips hurt. A 3 collects something on 30.5% of "
        "first rolls, but earns a Lucky Dog on only 0.9%.",
    ),
    Chance(
        "loaded_die_verdict",
        "Priya swaps in a loaded die, with the faces **1, 3, 3, 3, 3, 3**. On the "
        'first roll of a new game she shouts "Lucky Dog!" What is the chance now '
        "that she rolled the 1?\n\n"
        "Use the crowd picture, with one of its rows for each *face*.",
        title="Further: A loaded die",
        stretch=True,
        answer=lambda: one_given_lucky(LOADED_DIE),
        mistakes=[
            BASE_RATE(
                lambda: one_given_lucky((1, 3)),
                "You counted the 3 once, but it is on five faces. It gets five times the games.",
            ),
            DIE_IGNORED(
                lambda: one_given_lucky(DIE),
                "That was for the fair die. This one rolls far more 3s, and never a 2.",
            ),
            CLUE_IGNORED(
                Fraction(1, len(LOADED_DIE)),
                "That is the chance before she shouts. Count the Lucky Dogs from each face.",
            ),
            CONDITION_REVERSED(
                lambda: lucky(1),
                "That is the chance of a Lucky Dog, given a 1. You need it the other way around.",
            ),
        ],
        more_mistakes=[
            BOTH_FOR_GIVEN(
                lambda: lucky(1) / len(LOADED_DIE),
                "You divided by the whole crowd. Divide by only the games with a shout.",
            ),
            IMPOSSIBLE_COUNTED(
                lambda: one_given_lucky((*LOADED_DIE, 2)),
                "You kept the shouts from a roll of 2. Has this die a 2?",
            ),
            FINDS_TO_MISSES(
                lambda: lucky(1) / (LOADED_DIE.count(3) * lucky(3)),
                "You divided by the other shouts. Divide by all the shouts.",
            ),
            FIFTY_FIFTY("1/2", "There are two suspects, but do they cause equally many shouts?"),
            *FACES_MISCOUNTED.each(
                [
                    lambda: one_given_lucky((*LOADED_DIE, 3)),
                    lambda: one_given_lucky(LOADED_DIE[:-1]),
                ],
                "Count the faces with a 3 again. Each gets one row of the crowd.",
            ),
        ],
        hints=[
            "Make a new crowd, with one Roll 1 row and five copies of the Roll 3 row.",
            "Add up the Lucky Dogs in all six rows. What share are in the first?",
        ],
        solution="The face with a 1 gives 595 Lucky Dogs, and the five 3s give 48 each. "
        "Divide 595 by the 835 in all.",
        praise="Even against five 3s, the lone 1 is still the prime suspect.",
    ),
]
