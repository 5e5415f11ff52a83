"""A page for a day without computers. Without it, delete this file."""

from pawlab.worksheets import Sheet, blank, table


def sheet() -> Sheet:
    # blank() is a line to write on. What is in its brackets is printed only on the key.
    return Sheet(
        story="Four of the 36 cards are 1s. Mia turns over two cards, hoping for a 1.",
        question="How likely is she to find one?",
        predict=f"I think that her chance is {blank()}%.",
        play=["Mix the cards and flip two.", table(["Try", 1, 2, 3, 4, 5], ["Found a 1?"])],
        work=[f"P(two misses) = {blank('248/315')}, so P(a 1) = {blank('67/315')}."],
        exit_question="Why are two flips not twice as good as one?",
        exit_answer="The second flip helps only when the first has missed.",
    )
