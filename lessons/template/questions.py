"""The questions. The notebook shows one by its name, as in pawlab.ask("two_flips").

Change any words between quotes, but keep the quotes, commas and brackets. They are Markdown.
"""

from pawlab.questions import Chance, Misconception, Prediction, Truth, Written

# A wrong idea: an id that the marks count by, and the words that you and learners read.
CHANCES_ADD = Misconception("chances_add", "Chances add")
ONE_FLIP = Misconception("step_too_few", "A step is left out")
GOES_BACK = Misconception("the_card_goes_back", "The card goes back")

# A question that the notebook does not ask does no harm. Keep a name once learners have answered.
QUESTIONS = [
    # A guess is never marked. Your report sets the class's guesses beside the truth.
    Prediction(
        "my_guess",
        "You turn over two of the 36 cards. How likely are you to find a 1?",
        chance=True,
        truth=Truth("1 - 32/36 * 31/35", "All but the paths with two misses."),
    ),
    # Chance is for a probability, Number for any other number, and Choice for a list of options.
    Chance(
        "two_misses",
        "What is the chance that both flips miss?",
        answer="32/36 * 31/35",
        # These are tried last, on an answer that is wrong anyway, so they change no mark.
        more_mistakes=[
            ONE_FLIP("32/36", "That is one miss. The second flip must miss too."),
            GOES_BACK("(32/36)^2", "After a miss, how many cards are left?"),
            CHANCES_ADD("32/36 + 31/35", "Two misses are harder than one. Multiply."),
        ],
    ),
    Chance(
        "two_flips",
        "What is the exact chance that two flips find a 1?",
        answer="1 - 32/36 * 31/35",  # Exact, never rounded. Learners may round theirs.
        hints=["Either you find a 1, or both flips miss."],
        # The wrong idea, the answer that it gives, and what a learner is told then.
        mistakes=[CHANCES_ADD("8/36", "By that rule, ten flips would pass 100%.")],
        more_mistakes=[
            ONE_FLIP("4/36", "That is one flip. If it misses, you have another."),
            GOES_BACK("1 - (32/36)^2", "After a miss, how many cards are left?"),
            CHANCES_ADD("4/36 + 4/35", "Start from the chance that both flips miss."),
        ],
        solution="Take the chance of two misses away from 1.",  # It opens after two tries.
    ),
    Written("in_your_words", "Tell a friend why two flips are not twice as good as one."),
]
