"""Start here."""

from pawlab.course.questions import Choice, Mistake, Number, Prediction, Written
from pawlab.dig.cards import SPEED
from pawlab.engine.game import Game, new_game


def cards_on_the_table() -> int:
    return len(new_game("capers").peek())


def after_flipping_two_then_one() -> Game:
    game = new_game("capers", deal=[2, 1, 3, 1, 2, 3], rolls=[2])
    for move in ("roll", "flip 0", "flip 1"):
        game.play(move)
    return game


def what_happens() -> str:
    game = after_flipping_two_then_one()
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
            Mistake(
                "The last spot's number is the count",
                lambda: cards_on_the_table() - 1,
                "That is the number of the last spot. Python starts counting at 0, "
                "so the first card has been left out.",
            ),
            Mistake(
                "Each number appears once",
                lambda: new_game("capers").view().ranks,
                "That is how many different numbers there are. Each comes several times.",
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
            Mistake(
                "Cards must be flipped in order",
                "a",
                "The 2 is still face up when you take the 1. Which number do you need then?",
            ),
            Mistake(
                "Lucky Dog is forgotten",
                "b",
                "Was any card left over to turn back? Read the rules' last line again.",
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
        "Think of your game of K-9 Capers, without scrolling up to it. **How many of the "
        "face-down cards could you name right now?**\n\n"
        "This is a prediction, and predictions are never marked.",
        title="Predict: Your memory",
        unit="cards",
        between=(0, 36),
    ),
    Number(
        "loaded_dog",
        "In DIG, your dog carries two bones. How many spaces can it travel, at most, in one "
        "whole turn?",
        title="Exercise 3: A loaded dog",
        answer=lambda: 3 * (SPEED - 2),
        mistakes=[
            Mistake(
                "Bones weigh nothing",
                lambda: 3 * SPEED,
                "That is a dog with an empty mouth. Each bone slows every move.",
            ),
            Mistake(
                "A turn is one move",
                lambda: SPEED - 2,
                "That is one move. How many actions does a turn have?",
            ),
            Mistake(
                "Bones slow a dog once a turn",
                lambda: 3 * SPEED - 2,
                "The bones slow each move, not only the first.",
            ),
        ],
        hints=[
            "First find how far one move goes with two bones.",
            "An action may be repeated, and a turn has three.",
        ],
        solution="Each move goes 4 − 2 spaces, and all three actions can be moves.",
        praise="More bones mean more points and a slower dog. That is the puzzle of DIG.",
    ),
    Written(
        "luck_and_skill",
        "Pick one of the games. Name one thing in it that is pure luck, and one thing that a "
        "better player would do better.",
        title="Exit question",
        solution="In K-9 Capers the roll of the die is pure luck, and so is the first card "
        "that I turn over. A better player remembers the cards that were turned back, and "
        "does not waste a flip on one that is no use yet.",
    ),
]
