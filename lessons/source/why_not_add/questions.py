"""Why not 3 × 4/36?"""

import random
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import comb, perm, prod
from typing import Any

from pawlab import OptionError, Pool
from pawlab.charts import Chart
from pawlab.feedback import counted
from pawlab.practicing import mean
from pawlab.questions import (
    Chance,
    Choice,
    ClassResult,
    Coding,
    Misconception,
    Mistake,
    Number,
    Prediction,
    Truth,
    Written,
)

WITH_REPLACEMENT = Misconception("with_replacement", "Drawing with replacement")
HALF_SHRINKS = Misconception("half_shrinks", "Only half of the fraction shrinks")
DECK_NEVER_SHRINKS = Misconception("deck_never_shrinks", "The deck never shrinks")
EXAMPLE_NUMBERS = Misconception("example_numbers", "The example's numbers are kept")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
CHANCES_ADD = Misconception("chances_add", "Chances add")
COMPLEMENT = Misconception("complement", "The complement is left unturned")
FRACTION_INVERTED = Misconception("fraction_inverted", "The fraction is upside down")
NO_BRACKETS = Misconception("no_brackets", "The brackets are missing")
AVERAGE_ALWAYS = Misconception("average_always", "The average always happens")
IMPOSSIBLE_COUNTED = Misconception("impossible_counted", "Impossible outcomes are counted")
AT_LEAST_AS_ONE = Misconception("at_least_as_one", "At least one means exactly one")
SHRINKING_ADD = Misconception("shrinking_add", "Shrinking chances add")
AVERAGE_ROLL = Misconception("average_roll", "The average roll stands for every roll")
DIE_UNWEIGHTED = Misconception("die_unweighted", "The die's chances are forgotten")
LIKELY_IS_CERTAIN = Misconception("likely_is_certain", "Very likely means certain")
ONE_CARD = Misconception("one_card", "Only one card counts")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
ALL_FOR_ANY = Misconception("all_for_any", "At least one means all")
ONE_ORDER = Misconception("one_order", "Only one order counts")
NOT_BOTH = Misconception("not_both", "The opposite of all is none")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
SECOND_TRY_SAME = Misconception("second_try_same", "A second try changes nothing")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
POSSIBLE_IS_CERTAIN = Misconception("possible_is_certain", "Possible means certain")

CARDS, COPIES, DIE = 36, 4, (1, 2, 3)
FIND = Fraction(COPIES, CARDS)


def finds_a_one(flips: int, cards: int = CARDS, ones: int = COPIES) -> Fraction:
    return 1 - Fraction(comb(cards - ones, flips), comb(cards, flips))


def with_replacement(flips: int, cards: int = CARDS, ones: int = COPIES) -> Fraction:
    return 1 - Fraction(cards - ones, cards) ** flips


def misses_never_run_out(flips: int) -> Fraction:
    return 1 - Fraction((CARDS - COPIES) ** flips, perm(CARDS, flips))


def deck_never_shrinks(flips: int) -> Fraction:
    return 1 - Fraction(perm(CARDS - COPIES, flips), CARDS**flips)


def chance_of_a_one(flips: int) -> float:
    all_miss = 1.0
    for gone in range(flips):
        next_miss = (32 - gone) / (36 - gone)
        all_miss = all_miss * next_miss
    return 1 - all_miss


def _with_next_miss(chance: Callable[[int], float]) -> Callable[[int], float]:
    return lambda flips: 1 - prod(map(chance, range(flips)))


def wrong_formulas(cards: int, ones: int) -> list[Mistake]:
    misses = cards - ones
    return [
        FRACTION_INVERTED(
            _with_next_miss(lambda gone: (cards - gone) / (misses - gone)),
            "Your fraction is bigger than 1, which no chance can be. Is it upside down?",
        ),
        WITH_REPLACEMENT(
            _with_next_miss(lambda gone: misses / cards),
            "Your fraction is the same on every flip. Each miss stays face up, so use `gone`.",
        ),
        HALF_SHRINKS(
            _with_next_miss(lambda gone: misses / (cards - gone)),
            "The bottom of your fraction shrinks, but the top must too: each card that has "
            "gone was a miss.",
        ),
        DECK_NEVER_SHRINKS(
            _with_next_miss(lambda gone: (misses - gone) / cards),
            "The top of your fraction shrinks, but the bottom must too: fewer cards are face down.",
        ),
        *NO_BRACKETS.each(
            [
                _with_next_miss(lambda gone: misses - gone / cards - gone),
                _with_next_miss(lambda gone: (misses - gone) / cards - gone),
                _with_next_miss(lambda gone: misses - gone / (cards - gone)),
            ],
            "Python divides before it subtracts. Put brackets around the top, and the bottom.",
        ),
        EXAMPLE_NUMBERS(
            _with_next_miss(lambda gone: (4 - gone) / (6 - gone)),
            "That is the six-card deck. How many misses, and how many cards, has the real one?",
        ),
        OPPOSITE_EVENT(
            _with_next_miss(lambda gone: ones / (cards - gone)),
            "Your fraction is the chance that the next flip finds a 1. You need a miss.",
        ),
        EXAMPLE_NUMBERS(
            _with_next_miss(lambda gone: (4 - gone) / (cards - gone)),
            "The example's 4 counts the misses, not the 1s. How many of the real cards are misses?",
        ),
    ]


def nine_flips(view: Any) -> Prediction:
    cards, ones, hand = len(view.deck), view.copies, max(view.die)
    if hand > cards:
        raise OptionError("A hand cannot have more cards than the deck.")
    size = "nine" if hand == 9 else str(hand)
    return Prediction(
        "nine_flips",
        f"You turn over {size} different cards of a freshly shuffled deck. What is the chance "
        f"that **at least one** is a 1? If you are with Max, that is {hand * ones / cards:.0%}.",
        title=f"Predict: {size.capitalize()} flips",
        chance=True,
        truth=Truth(finds_a_one(hand, cards, ones), f"It is 1 minus the chance of {size} misses."),
    )


def any_number_of_flips(view: Any) -> Coding:
    deck, cards, ones = view.deck, len(view.deck), view.copies
    is_real = (cards, ones) == (CARDS, COPIES)
    which = "the real deck" if is_real else f"the table's {cards} cards, with {counted(ones, '1')}"

    def for_this_deck(flips: int) -> float:
        all_miss = 1.0
        for gone in range(flips):
            next_miss = (len(deck) - deck.count(1) - gone) / (len(deck) - gone)
            all_miss = all_miss * next_miss
        return 1 - all_miss

    return Coding(
        "chance_of_a_one",
        f"The function below is for {which}. Its loop multiplies `all_miss` by one more "
        "fraction for each flip. `gone` counts the misses so far: 0, then 1, then 2. Replace the "
        "`...` with the chance that the **next** flip misses too, and press **Run**.",
        title="Exercise 4: Any number of flips",
        answer=chance_of_a_one if is_real else for_this_deck,
        starter="""
            def chance_of_a_one(flips):
                all_miss = 1
                for gone in range(flips):
                    # With 4 misses among 6 cards it would be: (4 - gone) / (6 - gone)
                    next_miss = ...
                    all_miss = all_miss * next_miss
                return 1 - all_miss
        """,
        cases=range(1, min(20, cards - ones) + 1),
        describe=lambda flips: f"For {counted(flips, 'flip')}",
        mistakes=wrong_formulas(cards, ones),
        hints=[
            "Write out the fractions for `gone` = 0, 1 and 2. What happens to the top? "
            "And to the bottom?",
            f"`{cards - ones} - gone` misses are still face down. How many cards are?",
        ],
        solution="Each miss that has gone leaves one miss fewer, among one card fewer.",
        praise="One function now answers for any roll. See the card above for Max's lunch.",
        explanation="Nine flips find a 1 with a chance of only 70.2%. Max needed all four hands "
        "to do it, and that happens on 11.1% of boards. In a class of thirty, he loses about "
        "27 lunches."
        if is_real
        else "",
    )


def first_roll_collects(view: Any) -> Chance:
    cards, ones = len(view.deck), view.copies
    finds = partial(finds_a_one, cards=cards, ones=ones)
    first, second, third = (f"{cards - ones - gone}/{cards - gone}" for gone in range(3))
    return Chance(
        "first_roll_collects",
        "The die is equally likely to give you one, two or three flips. Finish the sum:\n\n"
        r"$$\frac{1}{3} \times P(\text{one flip finds a 1}) + \ldots$$"
        "\n\n"
        "What is the chance that **the first roll of a game collects a card**?",
        title="Further: The first roll",
        stretch=True,
        answer=mean(map(finds, DIE)),
        mistakes=[
            CHANCES_ADD(
                mean(DIE) * Fraction(ones, cards),
                "Adding the chance of each flip counts a roll twice when it shows two 1s. "
                "With ten flips it would even give more than 1. Try the chance of no 1 at all.",
            ),
            WITH_REPLACEMENT(
                mean(with_replacement(flips, cards, ones) for flips in DIE),
                "That would be right if you could flip the same card twice in one roll. "
                "After a miss, how many cards are still face down?",
            ),
            AVERAGE_ROLL(
                finds(sum(DIE) // len(DIE)),
                "That is the chance for the middle roll alone. Work out each roll's own chance "
                "first, and take the average last.",
            ),
            COMPLEMENT(
                1 - mean(map(finds, DIE)),
                "That is the chance of collecting nothing. One step is left.",
            ),
            DIE_UNWEIGHTED(
                sum(map(finds, DIE)),
                "You added the three chances whole. Each roll comes up only a third of the time.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                Fraction(ones, cards),
                "That is for a roll of 1. The die may give you two flips, or three.",
            ),
            OTHER_QUESTION(
                finds(max(DIE)), "That is for a roll of 3. The die may give you fewer flips."
            ),
            CASE_LEFT_OUT(
                Fraction(ones, cards) / len(DIE),
                "That is the first part of the sum. Add a part for each of the other rolls.",
            ),
            WRONG_TOTAL(
                sum(map(finds, DIE)) / 6,
                "You gave each roll a chance of one in six. How many different rolls has this die?",
            ),
            CASE_LEFT_OUT(
                sum(map(finds, DIE[:-1])) / len(DIE),
                "One roll is missing from your sum. Give each face of the die a part.",
            ),
        ],
        hints=[
            "Take one roll at a time. For each, the chance of finding no 1 is the easier one.",
            f"Two flips both miss with chance {first} × {second}. What about one flip, and three?",
            "Take each of the three chances from 1. The rolls are equally likely, so average them.",
        ],
        solution=f"One flip finds a 1 with chance 1 − {first}, two flips with 1 − {first} × "
        f"{second}, and three with 1 − {first} × {second} × {third}. The rolls are equally "
        "likely, so add these and divide by 3.",
        praise="You allowed for the die, and for the cards that are already face up.",
    )


QUESTIONS = [
    nine_flips,
    Choice(
        "what_adding_counts",
        "Four hands always share the four 1s. Max's "
        r"$9 \times \frac{4}{36} = 1$ does measure *something*. What?",
        title="Exercise 1: What Max measured",
        options={
            "a": "The chance that a hand holds at least one 1.",
            "b": "The chance that a hand holds exactly one 1.",
            "c": "The average number of 1s in a hand.",
        },
        answer="c",
        mistakes=[
            CHANCES_ADD(
                "a", "A chance of 1 means every time. Did every hand in the class hold a 1?"
            ),
            AVERAGE_ALWAYS(
                "b", "Then no hand could hold two 1s, or none. Look at the hands on a few boards."
            ),
        ],
        hints=[
            "A chance of 1 means that something never fails. Which of these can fail?",
            "Add up the 1s in four hands that cover the board, and divide by four.",
        ],
        solution="Four 1s in four hands make one for each hand on average, however unevenly "
        "they fall. A hand with two leaves another with none.",
        praise="Every hand that gets a second 1 leaves some other hand with none.",
    ),
    Chance(
        "two_flips_of_six",
        "You flip two of the six cards 1, 1, 2, 2, 3, 3. What is the chance of **at least one** 1?",
        title="Exercise 2: The small deck",
        answer=finds_a_one(2, cards=6, ones=2),
        mistakes=[
            CHANCES_ADD(
                2 * Fraction(2, 6),
                "You counted the 1s, as Max does. Some hands have two. Count the hands.",
            ),
            WITH_REPLACEMENT(
                1 - Fraction(4, 6) ** 2,
                "You let a card be flipped twice. The gaps in the grid are not hands.",
            ),
            IMPOSSIBLE_COUNTED(
                "18/36", "Look at the bottom of your fraction. The gaps in the grid are not hands."
            ),
            AT_LEAST_AS_ONE(
                "16/30", "You left out the hands with two 1s. They hold at least one 1 as well."
            ),
            OPPOSITE_EVENT(
                1 - finds_a_one(2, cards=6, ones=2),
                "That is the chance of a hand with no 1. Count the other hands.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                finds_a_one(1, cards=6, ones=2),
                "That is the chance for one flip. If it misses, the second flip may still find a "
                "1.",
            ),
            *ALL_FOR_ANY.each(
                [Fraction(2, 6) * Fraction(1, 5), Fraction(2, 6) ** 2],
                "You asked both cards to be 1s. A hand with just one 1 counts too.",
            ),
            SHRINKING_ADD(
                Fraction(2, 6) + Fraction(2, 5),
                "The second fraction holds only if the first flip missed, so you cannot just add "
                "it. Count the hands in the grid.",
            ),
            ONE_ORDER(
                Fraction(4, 6) * Fraction(2, 5),
                "That is a 1 on one flip and a miss on the other, in one order only. Count every "
                "hand that holds a 1.",
            ),
            NOT_BOTH(
                1 - Fraction(2, 6) * Fraction(1, 5),
                "You took away the hands with two 1s. Take away the hands with no 1.",
            ),
            WITH_REPLACEMENT(
                Fraction(4, 6) ** 2,
                "Two things to mend: a card cannot be flipped twice, and you counted the hands "
                "with no 1.",
            ),
            HALF_SHRINKS(
                1 - Fraction(4, 6) * Fraction(4, 5),
                "After a miss there is one card fewer, and also one miss fewer.",
            ),
            OTHER_QUESTION(
                finds_a_one(2), "That is for the real deck. This one has only six cards."
            ),
        ],
        hints=[
            "How many hands are in the grid? Each row has a gap.",
            "Count the hands that have any 1, once each, and divide by all the hands.",
        ],
        solution="There are 6 rows of 5 hands. The two rows that start with a 1 give 10, and "
        "the other four rows give 2 each.",
        praise="Max's rule gives 20/30. Can you see his two extra hands?",
        explanation="Max counts 1s, but the chance counts hands. A hand with two "
        "1s is only one success, but adding counts it twice. To mend the sum, take the "
        'overlap away once. That is the **addition rule**. With $P$ for "the chance of":\n\n'
        r"$$P(A \text{ or } B) = P(A) + P(B) - P(A \text{ and } B)$$"
        "\n\n"
        'Here $A$ is "the first card is a 1" and $B$ is "the second card is a 1", which gives\n\n'
        r"$$\frac{10}{30} + \frac{10}{30} - \frac{2}{30}$$",
    ),
    Chance(
        "three_flips_find",
        "The real deck has four 1s among 36 cards. What is the chance that **three flips find "
        "at least one 1**? Type the whole calculation: `*` multiplies.",
        title="Exercise 3: Three flips",
        answer=finds_a_one(3),
        mistakes=[
            CHANCES_ADD(
                3 * FIND,
                "That is Max's answer, which counts some hands twice. Start from three misses.",
            ),
            WITH_REPLACEMENT(
                with_replacement(3),
                "You used the same fraction three times. A miss stays face up: what is left "
                "for the second flip?",
            ),
            COMPLEMENT(
                1 - finds_a_one(3), "That is the chance that all three miss. One step is left."
            ),
            HALF_SHRINKS(
                misses_never_run_out(3),
                "After a miss there is one card fewer, and also one miss fewer.",
            ),
            DECK_NEVER_SHRINKS(
                deck_never_shrinks(3),
                "After a miss there is one miss fewer, and also one card fewer.",
            ),
            SHRINKING_ADD(
                sum(Fraction(COPIES, CARDS - gone) for gone in range(3)),
                "You let the deck shrink, which is good, but you still added. The second "
                "fraction holds only if the first flip missed. Start from three misses.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                finds_a_one(2), "That is for two flips. The third flip needs a fraction of its own."
            ),
            SECOND_TRY_SAME(
                FIND,
                "That is for one flip, and three flips do better. Start from the chance that all "
                "three miss.",
            ),
            *ALL_FOR_ANY.each(
                [Fraction(perm(COPIES, 3), perm(CARDS, 3)), FIND**3],
                "You asked all three cards to be 1s, but one is enough. Start from the chance "
                "that all three miss.",
            ),
            NOT_BOTH(
                1 - Fraction(perm(COPIES, 3), perm(CARDS, 3)),
                "You took away the hands with three 1s. Take away the hands with no 1.",
            ),
            STEP_TOO_MANY(
                finds_a_one(4), "That is for four flips. Use one fraction for each flip."
            ),
            STEP_TOO_FEW(
                1 - finds_a_one(2),
                "That is the chance that two flips miss. Bring in the third, and then think what "
                "is left over.",
            ),
            WITH_REPLACEMENT(
                1 - with_replacement(3),
                "Two things to mend: each miss stays face up, and you want the chance that they "
                "do not all miss.",
            ),
            AT_LEAST_AS_ONE(
                Fraction(3 * COPIES * perm(CARDS - COPIES, 2), perm(CARDS, 3)),
                "That is exactly one 1. Hands with two or three count too, so start from three "
                "misses.",
            ),
            ONE_ORDER(
                finds_a_one(3) - finds_a_one(2),
                "That is two misses and then a 1. The 1 may come sooner, so start from three "
                "misses.",
            ),
            ONE_CARD(
                finds_a_one(3, ones=1), "That finds one particular card. Any of the 1s will do."
            ),
            CHANCES_ADD(
                sum(Fraction(COPIES - gone, CARDS - gone) for gone in range(3)),
                "You added the chances of a first, a second and a third 1. Start from three "
                "misses, and multiply.",
            ),
        ],
        hints=[
            "First find the chance that all three miss. How many of the cards are not 1s?",
            "The first flip misses with chance 32/36. Then there is one miss fewer, among one "
            "card fewer. Multiply three fractions, and take the result from 1.",
        ],
        solution="All three miss with chance 32/36 × 31/35 × 30/34. Take that from 1.",
        praise="A little less than Max said, because no hand is counted twice.",
        explanation="With three flips Max said 33.3%, and the truth is 30.5%. Adding is "
        "*nearly* right when overlaps are rare, which is why the mistake is so easy to keep.",
    ),
    any_number_of_flips,
    Written(
        "rainy_weekend",
        'The forecast gives a 50% chance of rain on Saturday, and a 50% chance on Sunday. "So '
        'it is certain to rain this weekend," says Max. What has he counted twice, and what '
        "has he forgotten?",
        title="Exit question",
        solution="He has counted the weekends when it rains on both days twice. He has forgotten "
        "the weekends when it rains on neither, and there are just as many of those. Adding gives "
        "the average number of wet days, which is one, and not the chance of at least one.",
    ),
    first_roll_collects,
    Number(
        "flips_to_be_sure",
        "Max wants his lunch back. The deck has four 1s among 36 cards. What is the "
        "**smallest** number of flips that is *certain* to find a 1?",
        title="Further: A safe bet",
        stretch=True,
        answer=next(flips for flips in range(CARDS + 1) if finds_a_one(flips) == 1),
        mistakes=[
            CHANCES_ADD(
                1 / FIND,
                "That is the bet that Max has just lost. Think of the unluckiest hand there is.",
            ),
            LIKELY_IS_CERTAIN(
                CARDS - COPIES,
                "Very nearly. With the worst luck in the world, what could those cards all be?",
            ),
            ONE_CARD(
                CARDS, "That is certain, but fewer will do. There is more than one 1 to find."
            ),
        ],
        more_mistakes=[
            *STEP_TOO_MANY.each(
                [CARDS - 1, CARDS - 2],
                "That is certain, but fewer will do. You need only the first of the 1s.",
            ),
            *POSSIBLE_IS_CERTAIN.each(
                [COPIES, 1],
                "That many flips may find a 1, but they may all miss. How many misses are there?",
            ),
            *LIKELY_IS_CERTAIN.each(
                [1 / FIND + 1, CARDS // 2],
                "That would usually do, but not always. How many misses could come first?",
            ),
        ],
        hints=[
            "Certain means that even the unluckiest player succeeds.",
            "How many flips in a row could miss? What must the next card be?",
        ],
        solution="The unluckiest player turns over all 32 other cards first. Only then is the "
        "top of the next fraction 0, so that the chance of missing every time is 0.",
        praise="It is a long way from likely to certain.",
    ),
]


def _one_board(view: Any) -> list[bool]:
    cards, size = random.sample(view.deck, len(view.deck)), max(view.die)
    return [1 in cards[start : start + size] for start in range(0, len(cards) - size + 1, size)]


def _lunches(pool: Pool) -> Chart:
    chart = pool.plot(title=f"{pool.label}: how many hands on a board held a 1?")
    lost = sum(not all(entry.values) for entry in pool)
    chart.caveats.append(f"Max lost his lunch on {lost} of {counted(len(pool), 'board')}.")
    return chart


POOLS = [
    ClassResult(
        "nine_flips",
        title="Four hands each",
        x_label="Hands that held a 1",
        pretend=_one_board,
        chart=_lunches,
        after="nine_flips",
        estimates="nine_flips",
    )
]
