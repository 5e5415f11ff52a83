"""The habit that would mend each kind of moment in a review."""

from typing import NamedTuple

from pawlab.games.core.review_findings import Moment


class Advice(NamedTuple):
    title: str
    fault: str
    """It follows "You"."""
    how: str


ADVICE = {
    "missed": Advice(
        "Remember the numbers that you will need next",
        "passed over a card that you needed and had been shown",
        "Nobody can keep every card in mind. Keep the places of your next two or three numbers, "
        "and say them to yourself before each roll.",
    ),
    "wasted": Advice(
        "Turn over new cards",
        "turned over a card that you had seen before and could not use",
        "Go through the cards in order, row by row. Then you always know which ones are new.",
    ),
    "hasty": Advice(
        "Think before you take a card that you know",
        "took a known card when another flip was better",
        "It may still be there later. Ask whether this flip could do more for you elsewhere.",
    ),
    "costly": Advice(
        "Plan the whole roll",
        "made a flip when a better one was there",
        "Before the first flip, ask which cards this roll could collect, and in what order.",
    ),
    "doubtful move": Advice(
        "Plan your route",
        "missed a clearly better place to move to",
        "Before you act, look at where the bowls for your bones lie, and what each is worth.",
    ),
    "doubtful dig": Advice(
        "Dig when it pays",
        "passed up a dig that was clearly better",
        "When you stand on a bone, ask whether there is time to carry one more.",
    ),
    "doubtful drop": Advice(
        "Deliver your bones",
        "kept bones that it was clearly better to drop",
        "A bone in your hand scores nothing, and it slows you down.",
    ),
    "doubtful swap": Advice(
        "Bury the right bone",
        "buried a bone when it was clearly better to bury another",
        "Keep the bones whose bowls are worth the most, and are on your way.",
    ),
    "doubtful end": Advice(
        "Know when to stop",
        "took an action when it was clearly better to end the turn",
        "Before you act, ask what it would leave for the other dog.",
    ),
}


def habit_of(moment: Moment) -> str:
    """A key of ADVICE, or nothing for a moment that is praise."""
    names = moment.kind, *(f"{moment.kind} {move.kind}" for move in moment.better)
    return next((name for name in names if name in ADVICE), "")
