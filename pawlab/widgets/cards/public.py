"""The functions that make cards. Importing this module loads no widget library."""

from typing import TYPE_CHECKING, Any

from pawlab.course.cell_hooks import watch_cells
from pawlab.course.exercises import exercise_for
from pawlab.course.journal import JOURNAL
from pawlab.course.question_types import Question
from pawlab.course.workbook.learners import learner_of
from pawlab.course.workbook.page import LessonName
from pawlab.support.arguments import MAX_NAME_LENGTH, person_name, true_or_false, whole_number
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.notebooks import is_under_nbval
from pawlab.support.words import brief

if TYPE_CHECKING:
    from pawlab.widgets.cards.widget import HandInCard, QuestionCard, WelcomeCard


def start(
    lesson: int | str, name: str | None = None, class_code: str | int = "", *, save: bool = True
) -> "WelcomeCard":
    """Begin a lesson: ask for the learner's name, once for the course, and open their workbook.

    From here on, answers and games are saved as they happen, and Run All brings them back.
    What it returns has `.seed`, `.name` and `.class_code`.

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
    return WelcomeCard(opened, save)


def ask(question: str | Question, answer: Any = None) -> "QuestionCard":
    """A card with a question to answer, which shows when it is the last line of a cell.

    Later cells can read its `.answer`, `.value`, `.result`, `.correct` and `.attempted`.

    Args:
        question: The question's name, in quotes, or a question from `pawlab.questions`.
        answer: An answer to fill in and check, for a worked copy of a lesson.

    Example:
        >>> card = pawlab.ask("first_card_is_one", answer="1 of 9")
        >>> card.correct, card.value
        (True, Fraction(1, 9))
    """
    from pawlab.widgets.cards.widget import QuestionCard

    exercise = exercise_for(question)
    exercise.lesson.on_cards.add(exercise.question.name)
    exercise.answer(answer)
    return QuestionCard(exercise)


def hand_in() -> "HandInCard":
    """End a lesson: show what is done and what is not, and offer one file for the teacher.

    Its output in the notebook holds the same record. Its `.save()` writes the file from code.

    Example:
        >>> lesson = pawlab.start(1, "Mia")
        >>> pawlab.hand_in().save().name
        'Mia-lesson-1.pawlab.json'
    """
    from pawlab.widgets.cards.widget import HandInCard

    if not JOURNAL.open.is_started:
        raise PawlabError("No lesson is open: run the cell with pawlab.start, and then this one.")
    return HandInCard(JOURNAL.open)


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
