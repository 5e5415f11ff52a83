"""The functions that make cards. Importing this module loads no widget library."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pawlab.course.outline import USUAL_QUIZ
from pawlab.exercises.practice.draws import Kind
from pawlab.exercises.question import Question
from pawlab.notebook.checking import borrowed, unchecked
from pawlab.notebook.checklist import quiz_line_name
from pawlab.notebook.exercises import UNCHECKED, exercise_for
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.question_list import own_code
from pawlab.notebook.reveals import Reveal, awaited
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.hosts import to_catch_up
from pawlab.support.live_code import not_in_live_code
from pawlab.support.step_view import runs_by_itself

if TYPE_CHECKING:
    from pawlab.widgets.cards.entry import EntryCard
    from pawlab.widgets.cards.practice import PracticeCard
    from pawlab.widgets.cards.quiz import QuizCard
    from pawlab.widgets.cards.widget import HandInCard, QuestionCard

Lessons = int | str | Kind | Sequence[int | str | Kind]

_MOST_SET = 100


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
    from pawlab.widgets.shell import current_cell_run

    not_in_live_code("make a board or a card")
    lesson, cell = NOTEBOOK.lesson, current_cell_run().cell
    if isinstance(question, Question):
        is_elsewhere = lesson.on_cards.get(question.name, cell) != cell
        if is_elsewhere and question.prompt != lesson.questions.met[question.name].prompt:
            if_gone = to_catch_up(" If that cell is gone, run the lesson's first cell again.", "")
            raise OptionError(
                f"Another cell asks a different question called {question.name!r}: give each its "
                f"own name.{if_gone}"
            )
    exercise = exercise_for(question)
    lesson.on_cards[exercise.question.name] = cell
    exercise.mark_again()
    if (verdict := exercise.answer_from_code(answer)) is None:
        borrowed(exercise, "check")
    elif verdict is UNCHECKED:
        exercise.enter()
        unchecked(exercise)
    return QuestionCard(exercise)


def practice(lesson: Lessons, count: int | None = None) -> "PracticeCard":
    """A card of fresh questions on a lesson's ideas, which shows as the last line of a cell.

    After `start`, the numbers are the learner's own, and the work is saved and handed in with
    the open lesson. Later cells can read the card's `.tried` and `.done`.

    Args:
        lesson: The name of the lesson to practice, which need not be the open one. Or your own
            kind of question: a function such as `pawlab.practicing` describes. Or a list of
            those, which take turns.
        count: How many to get right, as homework. Without it, the practice is optional.

    Example:
        >>> card = pawlab.practice("why_not_add", count=5)
        >>> card.done
        0
    """
    from pawlab.course.practice import to_practice
    from pawlab.notebook.practice import PracticeSession
    from pawlab.widgets.cards.practice import PracticeCard

    practiced = to_practice(lesson)
    wanted = 0 if count is None else whole_number("count", count, 1, _MOST_SET)
    session = PracticeSession(NOTEBOOK.lesson, practiced, wanted)
    session.enter()
    session.lesson.changed()
    return PracticeCard(session)


def quiz(lessons: Lessons, count: int = USUAL_QUIZ) -> "QuizCard":
    """A card with a quiz, which shows as the last line of a cell. It is not an exam.

    Each learner has their own numbers, and one try at each question. They can change an answer
    until they hand the quiz in, and only then see any mark or working. Later cells can read the
    card's `.handed_in` and `.right`.

    Args:
        lessons: The name of a lesson whose practice it draws on, or your own kind of question.
            Or a list of those, which take turns.
        count: How many questions, up to 50.

    Example:
        >>> card = pawlab.quiz(["why_not_add", "lucky_dog"], count=6)
        >>> card.handed_in, card.right
        (False, None)
    """
    from pawlab.course.practice import to_practice
    from pawlab.course.quiz import Quiz, length_of
    from pawlab.notebook.quiz import QuizSession
    from pawlab.widgets.cards.quiz import QuizCard
    from pawlab.widgets.shell import current_cell_run

    not_in_live_code("make a board or a card")
    session = QuizSession(NOTEBOOK.lesson, Quiz(to_practice(lessons), length_of(count)))
    session.enter()
    session.lesson.on_cards[quiz_line_name(session.quiz.name)] = current_cell_run().cell
    session.lesson.changed()
    return QuizCard(session)


def enter(bot: Any, memory: Any = None, name: str | None = None) -> "EntryCard":
    """A card with your bot as one file for a tournament, which shows as the last line of a cell.

    The file brings the functions, values and imports that your code uses. In a lesson, the card's
    button enters it, and it is then handed in with your work. The card has the file's `.source`,
    any `.problems` with it, and `.save(path)`.

    Args:
        bot: Your function of a view, a built-in bot's name, or a `Bot`.
        memory: Your function of `(cards, needed)`, or one of `pawlab.memory`.
        name: What to call the bot. With this, a complete file is entered with no click.

    Example:
        >>> card = pawlab.enter("greedy", pawlab.memory.Recent(4), name="Biscuit")
        >>> card.save().name
        'Biscuit.py'
    """
    from pawlab.notebook.entry.own_entry import OwnEntry
    from pawlab.widgets.cards.entry import EntryCard

    not_in_live_code("make a board or a card")
    entry = OwnEntry(NOTEBOOK.lesson, bot, memory, name)
    if name is not None and not runs_by_itself() and not entry.file().problems:
        entry.enter(name)
    return EntryCard(entry)


def hand_in() -> "HandInCard":
    """End a lesson: show what is done and what is not, and offer one file for the teacher.

    Its output in the notebook holds the same record. Its `.save()` writes the file from code.

    Example:
        >>> lesson = pawlab.start(1, "Mia")
        >>> pawlab.hand_in().save().name
        'Mia-lesson-1.pawlab.json'
    """
    from pawlab.widgets.cards.widget import HandInCard

    if not (lesson := NOTEBOOK.lesson).is_started:
        raise PawlabError("No lesson is open: a cell with pawlab.start must come first.")
    lesson.take_code(own_code(lesson.page.lesson, lesson.questions.first_cell))
    lesson.list_questions()
    return HandInCard(lesson)


def reveal(thing: Any, *, after: Any) -> Reveal:
    """Hold something back until some cards are settled. As a cell's last line, it then appears.

    A card is settled once it is kept, is right or has shown its solution, or if it has been cut
    from the notebook.

    Args:
        thing: A chart, a text, a view or a diagram. Or a function that returns one, if it should
            not be made until then.
        after: A card's name, or a list of names.

    Example:
        >>> card = pawlab.ask("first_card_is_one", answer="4/36")
        >>> pawlab.reveal("It is 1 in 9.", after="first_card_is_one")
        It is 1 in 9.
    """
    from pawlab.widgets.following import show_with_followers

    if thing is None:
        raise OptionError(
            "reveal needs a chart, a text or a diagram, not None: give it the text, with no print."
        )
    show_with_followers()
    return Reveal(awaited(after), thing if callable(thing) else lambda: thing, thing)
