"""start."""

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import HANDED_OUT, folder_for
from pawlab.lesson.props import Lesson
from pawlab.notebook.cell_hooks import watch_cells
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.question_list import QuestionList, own_code
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import FileError, OptionError
from pawlab.support.live_code import not_in_live_code
from pawlab.support.notebooks import is_under_nbval, running_code
from pawlab.support.signatures import hide_annotations
from pawlab.workbook.learners import learner_of
from pawlab.workbook.page import lesson_name


def start(
    lesson: int | str,
    name: str | None = None,
    class_code: str | int = "",
    *,
    save: bool = True,
    edition: str = "",
) -> Lesson:
    """Begin a lesson: ask for the learner's name, once for the course, and open their workbook.

    From here on, answers and games are saved as they happen, and Run All brings them back.
    What it returns has `.seed`, `.name` and `.class_code`, and in pawlab's own lessons
    the props that their cells use.

    Args:
        lesson: The lesson's name, such as "am_i_due", or its number. A lesson of your own can
            have any other name.
        name: The learner's name, so that nothing is asked.
        class_code: A word from the teacher, such as "9B", to go with `name`.
        save: False begins afresh every time and saves nothing, as a worked copy should.
        edition: Which of a teacher's editions this notebook is. `--add` writes it.

    Example:
        >>> lesson = pawlab.start(1, "Mia", "9B")
        >>> lesson.seed
        817999600
    """
    from pawlab.steps.channel import answer_step_view
    from pawlab.widgets.cards.widget import WelcomeCard
    from pawlab.widgets.following import show_with_followers

    not_in_live_code("start a lesson")
    learner, save = learner_of(name, class_code), true_or_false("save", save)
    if learner.class_code and not learner.name:
        raise OptionError("class_code goes with a name: leave both out, and the card asks.")
    # nbval must see the lesson as a new learner would, whatever its teacher has done in it.
    is_saved = save and not is_under_nbval()
    folder = folder_for(lesson := lesson_name(lesson))
    if edition and (folder is None or folder.is_installed):
        raise FileError(
            f"This notebook needs your teacher's folder {HANDED_OUT}, with this lesson in it. Put "
            "that folder beside the notebook, or ask your teacher for the lesson again."
        )
    opened = NOTEBOOK.start(folder.key if folder else lesson, learner, is_saved)
    first_cell = running_code()
    opened.follow(QuestionList(folder, first_cell), own_code(opened.page.lesson, first_cell))
    # A learner knows it as A6, where its number in a file's name would only puzzle them.
    opened.called = folder.place if folder and isinstance(lesson, str) else ""
    watch_cells(luck_of=opened)
    show_with_followers()
    answer_step_view()
    props = props_of(folder)(opened, WelcomeCard(opened, save, edition))
    props._by_number = isinstance(lesson, int)
    return props


def props_of(folder: LessonFolder | None) -> type[Lesson]:
    props = getattr(folder and folder.module("props"), "Props", Lesson)
    if not isinstance(props, type) or not issubclass(props, Lesson):
        raise FileError("In a lesson's props.py, Props must begin `class Props(Lesson):`.")
    hide_annotations([props])
    return props
