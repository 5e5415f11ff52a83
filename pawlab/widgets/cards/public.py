"""The functions that make cards. Importing this module loads no widget library."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.course.listing import folder_for
from pawlab.exercises.class_result import ClassResult
from pawlab.exercises.practice.draws import Kind
from pawlab.exercises.question import Question
from pawlab.games.engine.game import Game, game_of
from pawlab.notebook.cells.arguments import first_argument
from pawlab.notebook.cells.left_overs import is_left_over
from pawlab.notebook.checking import borrowed, unchecked
from pawlab.notebook.exercises import UNCHECKED, exercise_for
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.question_list import own_code
from pawlab.notebook.reveals import Reveal, awaited
from pawlab.sharing.codes.added import About
from pawlab.sharing.codes.code_format import group_label
from pawlab.sharing.codes.entries import Experiment
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.lesson_pools import blank_result, class_chart, described, pretend_class
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.same_rules import under
from pawlab.sharing.share import own_entry
from pawlab.support.arguments import items_of, whole_number
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.hosts import to_catch_up
from pawlab.support.live_code import not_in_live_code
from pawlab.support.signatures import args_from
from pawlab.support.words import brief
from pawlab.workbook.page import lesson_name

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import Offer, PoolCard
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


@args_from(ClassResult)
def class_pool(
    mine: Any = None,
    *,
    group: str = "",
    lesson: int | str | None = None,
    pretend: Any = None,
    chart: Callable[[Pool], Chart] | None = None,
    after: Any = (),
    groups: Iterable[str] | None = None,
    title: str | None = None,
    x_label: str | None = None,
    x_names: Iterable[str] | None = None,
    estimates: str | None = None,
    draw_truth: bool | None = None,
) -> "PoolCard":
    """One card for pooling: your result to add, a box for the class's codes, and their chart.

    It shows itself, and follows your result as that changes. The result joins the class when you
    press its button, and is then `.added`. Its `.values`, `.groups`, `.label` and `.pool` follow
    what is pasted, and so does a `compare` that is given it as `pooled`. Whatever is left out
    here comes from the lesson's `POOLS`.

    Args:
        mine: Your own `Experiment`, game or table.
        group: Which side of an experiment you were on, such as "notes".
        lesson: The name of an earlier lesson, to show what was pooled there. Leave out `mine`.
        pretend: What stands in until there are codes: a `simulated_class`, or a function that
            returns one learner's `Experiment`. For a game, bots stand in by default.
        groups: Every group that the experiment has, or `[]`. No other counts. By default they
            are those of `pretend`, or else yours and any that two learners are in.

    Example:
        >>> tries = pawlab.Experiment("three_tries", [True, False, False])
        >>> everyone = pawlab.class_pool(tries, pretend=lambda: tries)
        >>> everyone.label, len(everyone.values)
        ('Simulated class', 90)
    """
    from pawlab.widgets.cards.pooling import PoolCard, PoolPresenter

    labels = {"title": title, "x_label": x_label, "x_names": x_names, "chart": chart}
    groups = None if groups is None else items_of("groups", groups, 100, "['notes', 'no notes']")
    others = {"pretend": pretend, "after": None if after == () else after, "groups": groups}
    truth = {"estimates": estimates, "draw_truth": draw_truth}
    given = {name: it for name, it in (labels | others | truth).items() if it is not None}
    opened = NOTEBOOK.lesson
    if lesson is not None:
        earlier = partial(_earlier_offer, lesson, given=given)
        return PoolCard(PoolPresenter(opened, earlier(mine)), lambda: mine, earlier)
    offer_of = partial(_offer, group=group_label(group), given=given)
    presenter = PoolPresenter(opened, offer_of(mine))
    return PoolCard(presenter, first_argument("class_pool", mine, ("Experiment",)), offer_of)


def _offer(mine: Any, group: str, given: dict[str, Any]) -> "Offer":
    from pawlab.widgets.cards.pooling import Offer

    lesson, own = NOTEBOOK.lesson, _own_result(mine)
    about = replace(described(lesson.questions.folder, own.name), **given)
    rules = lesson.table_rules()
    own = under(rules, own) if isinstance(own, Experiment) else own
    known = None if about.groups is None else _groups_with(group, about.groups)
    folder = lesson.questions.folder  # With no table yet, it still says which game is played.
    pretend = partial(pretend_class, about, mine, rules or (folder.rules if folder else None))
    results = ClassResults(lesson, own, pretend, known, group)
    names = tuple(about.x_names)
    results.about = About(about.title, about.x_label, names, about.estimates, about.draw_truth)
    offer = Offer(results, partial(class_chart, about), after=awaited(about.after))
    if isinstance(own, Experiment) and own and about.tries not in (None, len(own)):
        offer.lack = f"Everyone needs {about.tries} tries, and you have {len(own)}."
    elif is_left_over(mine):
        offer.lack = f"Your result is from before the table's rules changed. {to_catch_up()}"
    else:
        offer.mine = own_entry(own, lesson.learner.name or "No name", group)
    return offer


def _earlier_offer(name: int | str, like: Any, given: dict[str, Any]) -> "Offer":
    from pawlab.widgets.cards.pooling import Offer

    if (folder := folder_for(key := lesson_name(name))) is None and like is None:
        raise OptionError(f"There is no lesson called {brief(name)} with a pool.")
    own = blank_result(folder) if folder and like is None else _own_result(like)
    about, rules = replace(described(folder, own.name), **given), folder.rules if folder else None
    here = NOTEBOOK.lesson.table_rules()
    if rules and here and here.game == rules.game:  # They will stand beside this table's figures.
        rules = here.beside(rules.usual)
    own = under(rules, own) if isinstance(own, Experiment) else own
    known = None if about.groups is None else _groups_with("", about.groups)
    pretend, key = partial(pretend_class, about, own, rules), folder.key if folder else key
    results = ClassResults(NOTEBOOK.lesson, own, pretend, known, earlier_lesson=key)
    # The earlier lesson's cards are not in this notebook.
    return Offer(results, partial(class_chart, about), after=awaited(given.get("after", ())))


def _own_result(mine: Any) -> Experiment | Game:
    """A table that has gone on to a new game still has the last one that was finished."""
    if isinstance(mine, Experiment):
        return mine
    game = game_of(mine, "class_pool needs an Experiment, a game or a table")
    finished = [] if game.is_over else getattr(mine, "finished_games", [])
    return [game, *finished][-1].copy()


def _groups_with(own: str, groups: object) -> list[str]:
    labels = list(map(group_label, items_of("groups", groups, 100, "['notes', 'no notes']")))
    if own and own not in labels:
        raise OptionError(f"Your group must be one of {brief(labels)}, not {brief(own)}.")
    return list(filter(None, labels))
