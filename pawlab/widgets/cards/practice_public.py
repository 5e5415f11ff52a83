"""`practice`. Importing this module loads no widget library, and none of the questions."""

from typing import TYPE_CHECKING

from pawlab.exercises.practice.draws import Kind
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.arguments import whole_number

if TYPE_CHECKING:
    from pawlab.widgets.cards.practice_card import PracticeCard

_MOST_SET = 100


def practice(lesson: int | str | Kind, count: int | None = None) -> "PracticeCard":
    """A card of fresh questions on a lesson's ideas, which shows as the last line of a cell.

    After `start`, the numbers are the learner's own, and the work is saved and handed in with
    the open lesson. Later cells can read the card's `.tried` and `.done`.

    Args:
        lesson: The name of the lesson to practice, which need not be the open one. Or your own
            kind of question: a function such as `pawlab.practicing` describes.
        count: How many to get right, as homework. Without it, the practice is optional.

    Example:
        >>> card = pawlab.practice("why_not_add", count=5)
        >>> card.done
        0
    """
    from pawlab.course.practice import to_practice
    from pawlab.notebook.practice import PracticeSession
    from pawlab.widgets.cards.practice_card import PracticeCard

    practiced = to_practice(lesson)
    wanted = 0 if count is None else whole_number("count", count, 1, _MOST_SET)
    session = PracticeSession(NOTEBOOK.lesson, practiced, wanted)
    session.enter()
    session.lesson.changed()
    return PracticeCard(session)
