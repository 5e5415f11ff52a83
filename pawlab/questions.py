"""The kinds of question that a teacher can write. `pawlab.ask` shows one as a card."""

from pawlab.exercises.class_result import ClassResult
from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.coding import Coding
from pawlab.exercises.kinds.number import Chance, Number
from pawlab.exercises.kinds.unmarked import Prediction, Truth, Written
from pawlab.exercises.question import Misconception, Mistake
from pawlab.support.signatures import hide_annotations as _hide_annotations

__all__ = [
    "Chance",
    "Choice",
    "ClassResult",
    "Coding",
    "Misconception",
    "Mistake",
    "Number",
    "Prediction",
    "Truth",
    "Written",
]

_hide_annotations(globals()[name] for name in __all__)
