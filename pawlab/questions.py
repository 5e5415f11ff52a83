"""The kinds of question that a teacher can write. `pawlab.ask` shows one as a card."""

from pawlab.course.choice_questions import Choice
from pawlab.course.coding_questions import Coding
from pawlab.course.number_questions import Chance, Number
from pawlab.course.question_types import Mistake
from pawlab.course.unmarked_questions import Prediction, Written

__all__ = ["Chance", "Choice", "Coding", "Mistake", "Number", "Prediction", "Written"]
