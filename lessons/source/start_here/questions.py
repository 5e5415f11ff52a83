"""Start here."""

from typing import Any

from pawlab import Bot, new_game, simulate
from pawlab.memory import Recent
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

RACE_GAMES = 10_000


def what_happens() -> str:
    game = flipped(new_game("capers", deal=[2, 1, 3, 1, 2, 3], rolls=[2]), [0, 1])
    if game.scores[0] < 2:
        return "a"
    return "c" if game.player == 0 else "b"


def cards_on_the_table(view: Any) -> Number:
    cards = len(view.deck)
    rows, left_over = divmod(cards, view.columns)
    how_to_count = (
        f"Multiply the rows by the columns{', and mind the short row' * bool(left_over)}."
    )
    return Number(
        "cards_on_the_table",
        "How many cards lie on the table at the start of a game of K-9 Capers? Type your "
        "answer in the box, and press **Check**.",
        title="Exercise 1: Count the cards",
        answer=cards,
        mistakes=[
            LAST_SPOT(
                cards - 1,
                "That is the number of the last spot. Python starts counting at 0, "
                "so the first card has been left out.",
            ),
            ONE_OF_EACH(
                view.ranks,
                "That is how many different numbers there are. Each comes several times.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(view.columns, "That is one row. How many rows are there?"),
            ADDS_FOR_TIMES(
                rows + view.columns,
                "You added the rows to the columns. Every row is full of cards, so multiply.",
            ),
            ADDS_FOR_TIMES(
                view.ranks + view.copies,
                "You added the copies to the numbers. Every number has that many copies, so "
                "multiply.",
            ),
            STEP_TOO_FEW(
                view.copies,
                "That is the cards of one number. How many numbers are there?",
            ),
        ],
        hints=["Look at the board. How many rows has it?", how_to_count],
        solution=f"There are {view.ranks} numbers, and {view.copies} cards of each.",
        praise="That is how every exercise works: answer, check, read.",
    )


def better_memory_wins(view: Any) -> Prediction:
    def share_won() -> float:
        bots = [Bot("greedy", Recent(cards)) for cards in (8, 4)]
        rules = {"ranks": view.ranks, "copies": view.copies, "die": view.die}
        return round(float(simulate("capers", bots, RACE_GAMES, 1, **rules).win_rates[0]), 2)

    return Prediction(
        "better_memory_wins",
        "You can remember the last 8 cards that you saw. Your rival can remember only 4. "
        "**What is the chance that you win?** Give a percentage, from 0% (never) to 100% (always).",
        title="Predict: Twice the memory",
        chance=True,
        truth=Truth(share_won, f"From {RACE_GAMES:,} games between two such bots.", "Simulated"),
    )


QUESTIONS = [
    cards_on_the_table,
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
        "Think of your game, without looking back at it. **How many of the "
        "face-down cards could you name right now?**\n\n"
        "This is a prediction, and predictions are never marked.",
        title="Predict: Your memory",
        unit="cards",
        between=(0, 20),
        truth=Truth(None, "There is no one truth: it depends on each learner's game."),
    ),
    better_memory_wins,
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
