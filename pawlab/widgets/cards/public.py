"""The functions that make cards. Importing this module loads no widget library."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.exercises.practice.draws import Kind
from pawlab.exercises.question import LONGEST_NAME, Question, name_key, require_text
from pawlab.games.engine.game import game_of
from pawlab.notebook.checking import borrowed
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.question_list import own_code
from pawlab.notebook.reveals import awaited
from pawlab.sharing.codes.added import About
from pawlab.sharing.codes.code_format import group_label
from pawlab.sharing.codes.entries import Experiment
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.simulated_class import simulated_class
from pawlab.sharing.share import own_entry
from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.words import brief

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.cards.practice import PracticeCard
    from pawlab.widgets.cards.widget import HandInCard, QuestionCard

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

    lesson, cell = NOTEBOOK.lesson, current_cell_run().cell
    if isinstance(question, Question):
        is_elsewhere = lesson.on_cards.get(question.name, cell) != cell
        if is_elsewhere and question.prompt != lesson.questions.met[question.name].prompt:
            raise OptionError(
                f"Another cell asks a different question called {question.name!r}: give each its "
                "own name. If that cell is gone, run the lesson's first cell again."
            )
    exercise = exercise_for(question)
    lesson.on_cards[exercise.question.name] = cell
    exercise.mark_again()
    if exercise.answer_from_code(answer) is None:
        borrowed(exercise, "check")
    return QuestionCard(exercise)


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
    from pawlab.widgets.cards.practice import PracticeCard

    practiced = to_practice(lesson)
    wanted = 0 if count is None else whole_number("count", count, 1, _MOST_SET)
    session = PracticeSession(NOTEBOOK.lesson, practiced, wanted)
    session.enter()
    session.lesson.changed()
    return PracticeCard(session)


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
        raise PawlabError("No lesson is open: run the cell with pawlab.start, and then this one.")
    lesson.take_code(own_code(lesson.page.lesson, lesson.questions.first_cell))
    lesson.list_questions()
    return HandInCard(lesson)


def class_pool(
    mine: Any,
    *,
    group: str = "",
    pretend: Callable[[], Experiment] | Pool | None = None,
    chart: Callable[[Pool], Chart] | None = None,
    after: Any = (),
    groups: Iterable[str] | None = None,
    title: str = "",
    x_label: str = "",
    x_names: Iterable[str] = (),
    estimates: str = "",
    draw_truth: bool = False,
) -> "PoolCard":
    """One card for pooling: your result to add, a box for the class's codes, and their chart.

    It shows itself. Your result joins the class when you press its button, and is then `.added`.
    Its `.values`, `.groups`, `.label` and `.pool` follow what is pasted, and so does a `compare`
    that is given it as `pooled`.

    Args:
        mine: Your own `Experiment`, game or table.
        group: Which side of an experiment you were on, such as "notes".
        pretend: What stands in until there are codes: a `simulated_class`, or a function that
            returns one learner's `Experiment`. For a game, bots stand in by default.
        chart: A function that is given the `Pool`, and returns the chart to show.
        after: The names of cards to answer before the chart appears, such as a prediction.
        groups: Every group that the experiment has, or `[]`. No other counts. By default they
            are those of `pretend`, or else yours and any that two learners are in.
        title: The heading of these results in your report.
        x_label: What the report's chart counts along its foot, such as "Flips".
        x_names: Names for the values there, such as `["Red", "Blue"]` for no and yes.
        estimates: The name of the prediction that the class's share or mean estimates. The
            report gives its truth. With two `groups`, it is the second's mean less the first's.
        draw_truth: True puts that truth on the report's chart too, which takes the tries to be
            independent.

    Example:
        >>> tries = pawlab.Experiment("three_tries", [True, False, False])
        >>> everyone = pawlab.class_pool(tries, pretend=lambda: tries)
        >>> everyone.label, len(everyone.values)
        ('Simulated class', 90)
    """
    from pawlab.widgets.cards.pooling import PoolCard, PoolPresenter

    if not (pretend is None or isinstance(pretend, Pool) or callable(pretend)):
        raise OptionError(f"pretend must be a simulated_class(...), not {brief(pretend)}.")
    own, model = mine, pretend
    if not isinstance(mine, Experiment):
        own = game_of(mine, "class_pool needs an Experiment, a game or a table").copy()
        model = mine if pretend is None else pretend

    def stand_in() -> Pool:
        return model if isinstance(model, Pool) else simulated_class(model)

    lesson, label = NOTEBOOK.lesson, group_label(group)
    known = None if groups is None else _groups_with(label, groups)
    results = ClassResults(lesson, own, None if model is None else stand_in, known, label)
    results.about = _about(title, x_label, x_names, estimates, draw_truth)
    entry = own_entry(own, lesson.learner.name or "No name", label)
    return PoolCard(PoolPresenter(lesson, results, chart or Pool.plot, entry, awaited(after)))


def _about(title: str, x_label: str, x_names: object, estimates: str, draw_truth: bool) -> About:
    names = tuple(items_of("x_names", x_names, 100, "['Red', 'Blue']"))
    for text in (title, x_label, *names):
        if text != "":
            require_text("A pool's title, x_label or x_names", text, LONGEST_NAME)
    prediction = name_key(estimates, "A prediction") if estimates else ""
    return About(title, x_label, names, prediction, true_or_false("draw_truth", draw_truth))


def _groups_with(own: str, groups: object) -> list[str]:
    labels = list(map(group_label, items_of("groups", groups, 100, "['notes', 'no notes']")))
    if own and own not in labels:
        raise OptionError(f"Your group must be one of {brief(labels)}, not {brief(own)}.")
    return list(filter(None, labels))
