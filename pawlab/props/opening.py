"""start."""

import importlib
import importlib.util

from pawlab.course.cell_hooks import watch_cells
from pawlab.course.journal import JOURNAL
from pawlab.course.workbook.learners import learner_of
from pawlab.course.workbook.page import LessonName
from pawlab.props.lesson import Lesson
from pawlab.support.arguments import MAX_NAME_LENGTH, person_name, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.notebooks import is_under_nbval
from pawlab.support.signatures import hide_annotations
from pawlab.support.words import brief


def start(
    lesson: int | str, name: str | None = None, class_code: str | int = "", *, save: bool = True
) -> Lesson:
    """Begin a lesson: ask for the learner's name, once for the course, and open their workbook.

    From here on, answers and games are saved as they happen, and Run All brings them back.
    What it returns has `.seed`, `.name` and `.class_code`, and in pawlab's own lessons
    the props that their cells use.

    Args:
        lesson: The lesson's number, or a name for a lesson of your own, such as "Two dice".
        name: The learner's name, so that nothing is asked.
        class_code: A word from the teacher, such as "9B", to go with `name`.
        save: False begins afresh every time and saves nothing, as a worked copy should.

    Example:
        >>> lesson = pawlab.start(1, "Mia", "9B")
        >>> lesson.seed
        817999600
    """
    from pawlab.widgets.cards.widget import WelcomeCard

    learner, save = learner_of(name, class_code), true_or_false("save", save)
    if learner.class_code and not learner.name:
        raise OptionError("class_code goes with a name: leave both out, and the card asks.")
    # nbval must see the lesson as a new learner would, whatever its teacher has done in it.
    opened = JOURNAL.start(_lesson_name(lesson), learner, save and not is_under_nbval())
    watch_cells(luck_of=opened)
    return _props_for(opened.page.lesson)(opened, WelcomeCard(opened, save))


def _props_for(lesson: LessonName) -> type[Lesson]:
    module = f"{__package__}.lesson{lesson:02}" if isinstance(lesson, int) else ""
    if not module or importlib.util.find_spec(module) is None:
        return Lesson
    props: type[Lesson] = importlib.import_module(module).Props
    hide_annotations([props])
    return props


def _lesson_name(lesson: object) -> LessonName:
    try:
        if not isinstance(lesson, str):
            return whole_number("lesson", lesson, 0, 999)
        words = person_name(lesson)
        return int(words) if words.isdecimal() and len(words) < 4 else words
    except OptionError:
        raise OptionError(
            f"lesson must be a number from 0 to 999, or a name of up to {MAX_NAME_LENGTH} "
            f"characters such as 'Two dice', not {brief(lesson)}."
        ) from None
