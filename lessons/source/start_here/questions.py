"""Start here."""

from math import isqrt

from pawlab import new_game
from pawlab.props import flipped
from pawlab.questions import Choice, Misconception, Number, Prediction, Truth, Written

LAST_SPOT = Misconception("last_spot", "The last spot's number is the count")
ONE_OF_EACH = Misconception("one_of_each", "Each number appears once")
FLIPS_IN_ORDER = Misconception("flips_in_order", "Cards must be flipped in order")
LUCKY_DOG_FORGOTTEN = Misconception("lucky_dog_forgotten", "Lucky Dog is forgotten")
LUCK_IS_SKILL = Misconception("luck_is_skill", "Luck is skill")
LUCK_TAKES_TURNS = Misconception("luck_takes_turns", "Luck takes turns")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
ADDS_FOR_TIMES = Misconception("adds_for_times", "Adding is used for multiplying")


def ranks() -> int:
    return int(new_game("capers").view().ranks)


def cards_on_the_table() -> int:
    return len(new_game("capers").peek())


def what_happens() -> str:
    game = flipped(new_game("capers", deal=[2, 1, 3, 1, 2, 3], rolls=[2]), [0, 1])
    if game.scores[0] < 2:
        return "a"
    return "c" if game.player == 0 else "b"


QUESTIONS = [
    Number(
        "cards_on_the_table",
        "How many cards lie on the table at the start of a game of K-9 Capers? Type your "
        "answer in the box, and press **Check**.",
        title="Exercise 1: Count the cards",
        answer=cards_on_the_table,
        mistakes=[
            LAST_SPOT(
                lambda: cards_on_the_table() - 1,
                "That is the number of the last spot. Python starts counting at 0, "
                "so the first card has been left out.",
            ),
            ONE_OF_EACH(
                ranks,
                "That is how many different numbers there are. Each comes several times.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                lambda: isqrt(cards_on_the_table()), "That is one row. How many rows are there?"
            ),
            ADDS_FOR_TIMES(
                lambda: 2 * isqrt(cards_on_the_table()),
                "You added the rows to the columns. Every row is full of cards, so multiply.",
            ),
            ADDS_FOR_TIMES(
                lambda: ranks() + cards_on_the_table() // ranks(),
                "You added the copies to the numbers. Every number has that many copies, so "
                "multiply.",
            ),
            STEP_TOO_FEW(
                lambda: cards_on_the_table() // ranks(),
                "That is the cards of one number. How many numbers are there?",
            ),
        ],
        hints=["Look at the board. How many rows has it?", "Multiply the rows by the columns."],
        solution="There are nine numbers and four cards of each, laid out six by six.",
        praise="That is how every exercise works: answer, check, read.",
    ),
    Choice(
        "two_then_one",
        "You need the 1, and you roll a two. You turn over a 2, and then a 1. What happens?\n\n"
        "Stuck? Press **Hint**. Every exercise has hints.",
        title="Exercise 2: A 2, then a 1",
        options={
            "a": "You collect only the 1.",
            "b": "You collect both, and your turn ends.",
            "c": "You collect both, and you roll again.",
        },
        answer=what_happens,
        mistakes=[
            FLIPS_IN_ORDER(
                "a", "The 2 is still face up when you take the 1. Which number do you need then?"
            ),
            LUCKY_DOG_FORGOTTEN(
                "b", "Was any card left over to turn back? Read the rules' last line again."
            ),
        ],
        hints=[
            "Cards stay face up until all of a roll's flips are made.",
            "Count the cards that you flipped, and the cards that you can collect.",
        ],
        solution="Taking the 1 makes the face-up 2 the next card that you need, so you take it "
        "too. You collected every card that you flipped: Lucky Dog.",
        praise="Even a card that looks useless can pay off a moment later.",
    ),
    Prediction(
        "cards_i_know",
        "Think of your game, without scrolling up to it. **How many of the "
        "face-down cards could you name right now?**\n\n"
        "This is a prediction, and predictions are never marked.",
        title="Predict: Your memory",
        unit="cards",
        between=(0, 20),
        truth=Truth(None, "There is no one truth: it depends on each learner's game."),
    ),
    Prediction(
        "better_memory_wins",
        "You can remember the last 8 cards that you saw. Your rival can remember only 4. "
        "**What is the chance that you win?** Give a percentage, from 0% (never) to 100% (always).",
        title="Predict: Twice the memory",
        chance=True,
        truth=Truth(0.71, "From 100,000 games between two such bots.", "Simulated"),
    ),
    Choice(
        "equal_memories",
        "Give both bots the same memory, and run the race a few times. Every game still has a "
        "winner. What makes the difference?",
        title="Exercise 3: A fair race",
        options={
            "a": "The winner is the better player.",
            "b": "Luck: the die, the shuffle and who starts.",
            "c": "The bots take turns at winning.",
        },
        answer="b",
        mistakes=[
            LUCK_IS_SKILL(
                "a", "The two bots have the same memory and the same plan. Can one be better?"
            ),
            LUCK_TAKES_TURNS(
                "c", "Then each would win exactly half, every time. Run the race again, and look."
            ),
        ],
        hints=[
            "Set both numbers to 4. Does the same bot come out ahead in every race?",
            "The bots are alike. What changes from one game to the next?",
        ],
        solution="The bots are alike, so only the rolls, the deal and who starts can differ.",
        praise="One win does not show who is better.",
        explanation="Luck can decide one game. Skill shows up over many games.",
    ),
    Written(
        "luck_and_skill",
        "Name one thing in K-9 Capers that is pure luck, and one thing that a "
        "better player would do better.",
        title="Exit question",
        solution="The roll of the die is pure luck, and so is the first card "
        "that I turn over. A better player remembers the cards that were turned back, and "
        "does not waste a flip on one that is no use yet.",
    ),
]
