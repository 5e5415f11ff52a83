"""A game of your own."""

from fractions import Fraction
from typing import Any

from pawlab.feedback import counted, listed
from pawlab.questions import Chance, Choice, Misconception, Prediction, Truth, Written

CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")
ODDS_FOR_CHANCE = Misconception("odds_for_chance", "Odds are given for a chance")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
WITH_REPLACEMENT = Misconception("with_replacement", "Drawing with replacement")
CHANCES_ADD = Misconception("chances_add", "Chances add")
BRANCH_FOR_PATH = Misconception("branch_for_path", "A branch is taken for a whole path")
WRONG_CARD_GONE = Misconception("wrong_card_gone", "The wrong card is taken out")
SIMULATION_EXACT = Misconception("simulation_exact", "A simulation gives the exact answer")
NO_PROOF = Misconception("no_proof", "No proof means no effect")

HOUSE_RULES = True  # The figures follow jokers, uneven decks and Lucky Dog off.
SMALLER_DIE = "Use a die of only 1 or 2"


def cards_of(view: Any) -> str:
    """Such as "4 of the 1s, 3 of the 2s and 2 jokers"."""
    counts = [f"{view.deck.count(rank)} of the {rank}s" for rank in range(1, view.ranks + 1)]
    return listed([*counts, *[counted(view.jokers, "joker")] * bool(view.jokers)])


def my_second_wins(view: Any) -> Prediction:
    return Prediction(
        "my_second_wins",
        f"Your game has {cards_of(view)}. Its die is {list(view.die)}, and Lucky Dog is "
        f"{'on' if view.has_lucky_dog else 'off'}. In the long run, how often will the **second** "
        "of two equal bots win it?",
        title="Predict: Your game",
        chance=True,
        truth=Truth(None, "Each learner has a design of their own."),
    )


def my_first_card(view: Any) -> Chance:
    cards, ones = len(view.deck), view.deck.count(1)
    good = ones + view.jokers
    return Chance(
        "my_first_card",
        f"The box needs a figure that you worked out yourself. Your game has {cards_of(view)}. "
        "What is the chance that its very first flip is collected at once?",
        title="Exercise 4: Your first card",
        answer=Fraction(good, cards),
        mistakes=[
            *OUTCOMES_EQUAL.each(
                [Fraction(1, view.ranks)] * (good * view.ranks != cards),
                "Each card is equally likely, but each number may not be.",
            ),
            OPPOSITE_EVENT(Fraction(cards - good, cards), "That is the chance of a miss."),
            *CASE_LEFT_OUT.each(
                [Fraction(ones, cards)] * bool(view.jokers), "A joker is collected at once too."
            ),
        ],
        hints=[
            "Which cards can the starter collect at the very beginning?",
            "Count those, and divide by all your cards, with any jokers.",
        ],
        solution=f"Of the {cards} cards, {good} can be collected at once.",
        praise="No computer was needed for that one.",
    )


QUESTIONS = [
    Prediction(
        "fairer_change",
        "Goldie's first try favors the starter. Which **one** change would make it fairest to the "
        "second player?",
        title="Predict: A fairer game",
        options=["Turn Lucky Dog off", "Add two jokers", SMALLER_DIE],
        truth=Truth(SMALLER_DIE, "From the exact chances, for two greedy players."),
    ),
    Chance(
        "first_card_with_jokers",
        "A new game starts with four 1s, three 2s, two 3s and two jokers. What is the chance that "
        "the very first flip is collected at once?",
        title="Exercise 1: The first card",
        answer=Fraction(4 + 2, 4 + 3 + 2 + 2),
        mistakes=[
            CASE_LEFT_OUT("4/11", "That is the chance of a 1. Is any other card collected?"),
            WRONG_TOTAL("6/9", "The jokers lie on the table too. Count all the cards."),
            OUTCOMES_EQUAL("2/4", "There are four kinds of card, but not as many of each."),
        ],
        more_mistakes=[
            CASE_LEFT_OUT("4/9", "You left the jokers out. Count them above and below the line."),
            CASE_LEFT_OUT("2/11", "That is the chance of a joker. A 1 is collected too."),
            OUTCOMES_EQUAL("1/3", "The numbers are not equally common here. Count the cards."),
            ODDS_FOR_CHANCE("6/5", "You compared finds with misses. Divide by all the cards."),
            OPPOSITE_EVENT("5/11", "That is the chance of a miss."),
            COUNT_FOR_SHARE(6, "That is how many cards would do. Divide by all the cards."),
        ],
        hints=[
            "You need a 1. What else would you collect?",
            "Count the 1s and the jokers, and divide by all the cards.",
        ],
        solution="Four 1s and two jokers make 6 of the 11 cards.",
        praise="Jokers help whoever flips them, and the starter flips first.",
    ),
    Chance(
        "over_before_second",
        "A tiny game has two 1s and two 2s, and Lucky Dog. Its die always rolls 1. What is the "
        "chance that the starter wins **before the second player has had a turn**?",
        title="Exercise 2: Over already",
        explanation="The starter never has fewer turns than the second player, and sometimes has "
        "one more. The more that one turn can do, the more that is worth.",
        answer=Fraction(2, 4) * Fraction(2, 3),
        mistakes=[
            WITH_REPLACEMENT("2/4 * 2/4", "The 1 is collected. How many cards are left?"),
            BRANCH_FOR_PATH("2/4", "That finds the 1. The Lucky Dog roll must find a 2 as well."),
            CHANCES_ADD("2/4 + 2/3", "Both flips must go right, and that is harder than one."),
        ],
        more_mistakes=[
            BRANCH_FOR_PATH("2/3", "That is the second flip. The first must find a 1."),
            WRONG_CARD_GONE("2/4 * 1/3", "The card that has gone is a 1. Both 2s are still there."),
        ],
        hints=[
            "The first flip must be a 1, which earns another roll. What must the next flip be?",
            "Multiply the chance of a 1 by the chance of a 2 among the cards that are left.",
        ],
        solution="A 1 has chance 2/4. Then two of the three cards left are 2s, so multiply by 2/3.",
        praise="Tom would never even touch the die.",
    ),
    Written(
        "design_diary",
        "Name two changes that you tried. What did each do to **fair**, and to **quick**?",
        title="Your design diary",
        hints=[
            "Try a smaller die, and try more numbers. What happens to the length?",
            "Try many copies of the first numbers, and only two of the last.",
        ],
        solution="For example: a die of 1 or 2 made it fairer but longer. Having only two copies "
        "of the last number made it fairer, since either player may find those first.",
    ),
    Choice(
        "toms_draft",
        "Tom tried twenty designs, for 400 games each. In the best one, the second player won 50% "
        'of the games, with an interval from 45% to 55%. "Done!" he says. Is it fair enough for '
        "Goldie?",
        title="Exercise 3: Tom's design",
        explanation="The best of many short trials is usually a lucky one. To test the design that "
        "you chose, play many **fresh** games, or work out the exact chance.",
        options={
            "a": "Yes, since 50% is more than 48%.",
            "b": "No, since 45% is less than 48%.",
            "c": "We cannot tell yet.",
        },
        answer="c",
        mistakes=[
            SIMULATION_EXACT("a", "Would another 400 games give the same share?"),
            NO_PROOF("b", "The truth could be at that end. Could it be anywhere else?"),
        ],
        hints=[
            "The interval holds the long-run shares that could well have given Tom's result.",
            "Do all of those meet the brief? Do all of them miss it?",
        ],
        solution="The interval has shares on both sides of Goldie's line.",
        praise="Look at your own interval, too.",
    ),
    my_second_wins,
    my_first_card,
    Written(
        "letter_to_goldie",
        "Write to Goldie, and defend your game.",
        title="Your letter to Goldie",
        hints=[
            "Begin: My game has these cards and this die, because…",
            "Your figures are for bots that forget nothing. Who will really play it?",
        ],
        solution="A good letter gives the rules and a reason for them. It quotes the prediction, "
        "the simulation and the exact chance, and holds each point of the brief against a figure. "
        "It says that fairness was worked out but the length was only simulated, and that people "
        "forget cards, so their games will differ.",
    ),
    Written(
        "another_brief",
        "Give your brief, your rules and your evidence. How sure are you?",
        title="Further: Another brief",
        stretch=True,
        solution="More actions make DIG shorter. No solver gives its exact chances, so fairness "
        "rests on an interval, and a narrow one takes thousands of games.",
    ),
]
