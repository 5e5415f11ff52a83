"""What `start` returns, and what its props share."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.course.listing import installed_course
from pawlab.games.engine import game_arguments
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game, game_from
from pawlab.games.engine.save_format import from_fields
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.following_charts import following
from pawlab.notebook.message_box import TONES, MessageBox
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.reveals import Reveal, awaited, is_settled, still_to_do
from pawlab.sharing.codes.entries import setting_of
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import items_of, one_of
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.hosts import run_all
from pawlab.support.words import Named, brief, no_such_field
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.page import LessonName, tries_of

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.cards.widget import WelcomeCard


class Lesson(Named):
    """A lesson that has begun. Its props.py adds methods, in `class Props(Lesson):`.

    Nothing here waits for a card that the notebook does not ask.

    Example:
        >>> class Props(pawlab.props.Lesson):
        ...     def verdict(self):
        ...         return self.after("find_a_one", show=lambda: "It is 1 in 9.")
    """

    _noun = "the lesson itself"

    def __init__(self, opened: OpenLesson, card: "WelcomeCard") -> None:
        self._opened, self._card = opened, card

    @property
    def seed(self) -> int:
        """This learner's own seed for this lesson."""
        return self._opened.page.seed

    @property
    def name(self) -> str:
        """The learner's name; empty until it is typed."""
        return self._opened.learner.name

    @property
    def class_code(self) -> str:
        return self._opened.learner.class_code

    @property
    def first_seed(self) -> int:
        """The seed of the learner's first try at this lesson, which starting again leaves alone."""
        seeds = (fields["seed"] for _, fields in self._documents(self._opened.page.lesson))
        return int(next(seeds, self.seed))

    @property
    def run_all(self) -> str:
        """What the learner's menu calls running every cell, for a sentence of advice."""
        return run_all()

    def after(self, *questions: str, show: Callable[[], Any]) -> Reveal:
        """An output that waits until some cards are settled, and then comes by itself.

        Args:
            questions: The cards' names.
            show: A function that returns a chart, a text, a notice, or a diagram to look at.

        Example:
            >>> pawlab.start(1, "Mia").after("find_a_one", show=lambda: "It is 1 in 9.")
            This appears after “Predict: One try”.
            If it is still not here once that is done, run this cell again.
        """
        return Reveal(awaited(questions), show)

    def diagram_after(self, *questions: str, make: Callable[[], object]) -> object:
        """A diagram to touch, once some cards are settled. Its cell must then be run again.

        Args:
            questions: The cards' names.
            make: A function that returns the diagram.

        Example:
            >>> lesson, diagrams = pawlab.start(1, "Mia"), pawlab.diagrams
            >>> held = lesson.diagram_after("find_a_one", make=lambda: diagrams.tree([1, 2, 2]))
        """
        if still_to_do(exercises := awaited(questions)):
            return Reveal(
                exercises, lambda: "The picture is ready. Run this cell again to open it."
            )
        return make()

    def following(self, draw: Callable[[], Chart]) -> Chart:
        """A chart that is drawn again whenever a card is answered.

        Args:
            draw: A function that returns the chart.

        Example:
            >>> chart = pawlab.start(1, "Mia").following(lambda: pawlab.charts.bars({"Mia": 3}))
        """
        return following(draw)

    def notice(self, title: str, advice: str, tone: str = "near", now: bool = True) -> MessageBox:
        """A box with a message for the learner.

        Args:
            title: Its first line.
            advice: What to do next.
            tone: "near" is amber, "plain" blue, "good" green and "bad" red.
            now: False keeps it from showing at once, for `after` to show.

        Example:
            >>> pawlab.start(1, "Mia").notice("This is a sample.", "Play to see your own.")
            This is a sample.
            Play to see your own.
        """
        box = MessageBox(one_of("tone", tone, TONES), title, (advice,))
        return box._show() if now else box

    def guess(self, question: str, first: bool = False) -> Fraction | None:
        """The number that the learner last gave on a card, or None.

        Args:
            question: The card's name.
            first: True gives a prediction's first number.

        Example:
            >>> lesson, card = pawlab.start(1, "Mia"), pawlab.ask("find_a_one", "25%")
            >>> lesson.guess("find_a_one")
            Fraction(1, 4)
        """
        exercise = exercise_for(question)
        if first and exercise.values:
            return exercise.number_in(exercise.values[0])
        return exercise.latest_number

    def is_settled(self, question: str) -> bool:
        """Whether a card is kept, is right, has shown its solution, or is not in the notebook.

        Args:
            question: The card's name.

        Example:
            >>> pawlab.start(1, "Mia").is_settled("find_a_one")
            False
        """
        return is_settled(exercise_for(question))

    def result_of(self, question: str, answer: object) -> str:
        """What an answer would get now, such as "right", "wrong" or "blank". Nothing is recorded.

        Args:
            question: The card's name.
            answer: Such as a function, which may have been edited since it was checked.

        Example:
            >>> pawlab.start(1, "Mia").result_of("first_card_is_one", "4/36")
            'right'
        """
        verdict = exercise_for(question).question.mark(answer)
        if verdict.result == "unreadable":
            raise OptionError(verdict.message)
        return verdict.result

    def place_of(self, lesson: str) -> str:
        """A lesson's place in the course, for a sentence. One that has none keeps its name.

        Args:
            lesson: The lesson's name.

        Example:
            >>> pawlab.start(1, "Mia").place_of("start_here")
            'A1'
        """
        return installed_course().place_of(lesson)

    def finished_games(self, lesson: str = "", table: Any = None, like: Any = None) -> list[Game]:
        """The games that the learner has finished, the first one first.

        Args:
            lesson: The name of a lesson whose games to take from the workbook.
            table: A table whose games to add.
            like: A game. Only those with its rules and its number of players count.

        Example:
            >>> pawlab.start(1, "Mia").finished_games("start_here")
            []
        """
        games = self._stored_games(installed_course().key_of(lesson)) if lesson else []
        if table is not None:
            game = game_of(table)
            games += getattr(table, "finished_games", [game] * game.is_over)
        return [game for game in games if like is None or setting_of(game) == setting_of(like)]

    def earlier_pool(
        self,
        lesson: str,
        like: Experiment | Game,
        pretend: Callable[[], Pool],
        chart: Callable[[Pool], Chart],
        groups: Sequence[str] = (),
    ) -> "PoolCard":
        """A card like `class_pool`'s, with what was added and pasted in another lesson.

        Args:
            lesson: That lesson's name.
            like: An `Experiment` or a game of the kind that it pooled.
            pretend: A function that returns a `simulated_class`, for when there are no codes.
            chart: A function that is given the `Pool`, and returns the chart to show.
            groups: The experiment's groups.

        Example:
            >>> like, lesson = pawlab.Experiment("ten_tries", [True]), pawlab.start(2, "Mia")
            >>> pretend = lambda: pawlab.simulated_class(lambda: like)
            >>> lesson.earlier_pool("will_i_find_a_one", like, pretend, pawlab.Pool.plot).label
            'Simulated class'
        """
        from pawlab.widgets.cards.pooling import PoolCard, PoolPresenter

        earlier = installed_course().key_of(lesson)
        results = ClassResults(self._opened, like, pretend, groups, earlier_lesson=earlier)
        return PoolCard(PoolPresenter(self._opened, results, chart))

    def _stored_games(self, lesson: LessonName) -> list[Game]:
        tables = (fields for key, fields in self._documents(lesson) if kind_of(key) == "table")
        saves = [game["save"] for table in tables for game in table["games"] if game["is_over"]]
        try:
            return [game_from(from_fields(save)) for save in saves]
        except PawlabError:  # That lesson's own board tells of the damage.
            return []

    def _documents(self, lesson: LessonName) -> list[tuple[str, Fields]]:
        page = self._opened.page
        return [item for one in tries_of(page.shelf, page.learner, lesson) for item in one.items()]

    def _ipython_display_(self) -> None:
        self._card._ipython_display_()

    def __repr__(self) -> str:
        return repr(self._card)

    if not TYPE_CHECKING:  # Or a type checker would take any name for a field.

        def __getattr__(self, name: str) -> Any:
            raise no_such_field(self, name, "This lesson has", "it has")


def game_of(source: object, name: str = "") -> Game:
    """The game itself, or a table's game. Anything else is an OptionError.

    Args:
        source: What the learner gave.
        name: "capers" or "dig", if only that game will do.

    Example:
        >>> pawlab.props.game_of(pawlab.play_dig(), "dig").is_over
        False
    """
    needs = "This needs a table or a game" + (f" of {GAMES[name].title}" if name else "")
    game = game_arguments.game_of(source, needs)
    if name and game.name != name:
        raise OptionError(f"{needs}, not of {GAMES[game.name].title}.")
    return game


def numbers_in(what: str, value: object) -> list[float]:
    """A list of one or more numbers, or an OptionError.

    Args:
        what: What the error calls it.
        value: What the learner gave.

    Example:
        >>> pawlab.props.numbers_in("gaps", (4, 6))
        [4.0, 6.0]
    """
    items = items_of(what, value, 200_000, "[4, 6, 5]")
    if not items or not all(isinstance(item, Real) and math.isfinite(item) for item in items):
        raise OptionError(f"{what} must be a list of some numbers, not {brief(value)}.")
    return [float(item) for item in items]


def without_undo(table: Any) -> Any:
    """The table, on which the last move of a game can no longer be taken back.

    Args:
        table: One whose result counts in an experiment.

    Example:
        >>> table = pawlab.props.without_undo(pawlab.play_capers(bots=[]))
    """
    table._session.is_final = True
    table._refresh()
    return table
