"""A learner's own luck, for a lesson that keeps no workbook."""

import secrets

from pawlab.course.cell_hooks import watch_cells
from pawlab.course.journal import JOURNAL
from pawlab.course.message_box import MessageBox
from pawlab.course.workbook.learners import learner_of
from pawlab.support.arguments import whole_number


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
    if not JOURNAL.open.is_started:
        JOURNAL.open.learner, JOURNAL.open.lesson = learner, lesson
    watch_cells()
    if learner.name:
        tone, title = "good", f"Hello, {learner.name}!"
        message = "Your cards are shuffled just for you."
    else:
        if JOURNAL.unnamed_seed is None:
            JOURNAL.unnamed_seed = secrets.randbits(64)
        learner = learner._replace(name=str(JOURNAL.unnamed_seed))
        tone, title = "plain", "Hello! What is your name?"
        message = "Type it between the quotes and run the cell again, so that this work is yours."
    MessageBox(tone, title, (message,), "", JOURNAL.open.record("learner"))._show()
    return learner.seed(lesson)
