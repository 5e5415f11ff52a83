"""Practice, in which each learner has their own numbers. Without it, delete this file."""

from pawlab.practicing import Draws
from pawlab.questions import Chance, Misconception

GOES_BACK = Misconception("the_card_goes_back", "The card goes back")
ONE_FLIP = Misconception("step_too_few", "A step is left out")


def both_miss(draws: Draws) -> Chance:
    cards, misses = draws.between(10, 20), draws.between(5, 8)  # New for every question.
    # After an f, whatever is in {braces} is filled in.
    return Chance(
        "both_miss",
        f"Of {cards} cards, {misses} are misses. You flip two. How likely are two misses?",
        answer=f"{misses}/{cards} * {misses - 1}/{cards - 1}",
        mistakes=[GOES_BACK(f"({misses}/{cards})^2", "One card has gone.")],
        more_mistakes=[ONE_FLIP(f"{misses}/{cards}", "The second flip must miss too.")],
    )


KINDS = [both_miss]  # They take turns.
