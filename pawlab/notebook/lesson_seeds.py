"""A learner's own luck, for a lesson that keeps no workbook."""

import secrets

from pawlab.notebook.cell_hooks import watch_cells
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.arguments import whole_number
from pawlab.workbook.learners import learner_of


def lesson_seed(lesson: int, name: str = "", class_code: str | int = "") -> int:
    """A learner's seed for a lesson, the same on any machine. It also signs the notebook.

    It saves nothing. For a new lesson, use `start`.

    Args:
        lesson: The lesson's number.
        name: The learner's name. Case and spaces do not matter. Without one, the seed is
            drawn at random, once for each kernel.
        class_code: A word from the teacher, such as "9B", so that each class gets other
            cards.

    Example:
        >>> pawlab.lesson_seed(1, "Mia", "9B")
        817999600
    """
    lesson = whole_number("lesson", lesson, 0, 999)
    learner = learner_of(name, class_code)
    if not NOTEBOOK.lesson.is_started:
        NOTEBOOK.lesson.learner, NOTEBOOK.lesson.lesson = learner, lesson
    watch_cells()
    if learner.name:
        tone, title = "good", f"Hello, {learner.name}!"
        message = "Your cards are shuffled just for you."
    else:
        if NOTEBOOK.unnamed_seed is None:
            NOTEBOOK.unnamed_seed = secrets.randbits(64)
        learner = learner._replace(name=str(NOTEBOOK.unnamed_seed))
        tone, title = "plain", "Hello! What is your name?"
        message = "Type it between the quotes and run the cell, so that this work is yours."
    MessageBox(tone, title, (message,), "", NOTEBOOK.lesson.record("learner"))._show()
    return learner.seed(lesson)
