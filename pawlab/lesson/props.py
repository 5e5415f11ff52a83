"""What `start` returns, and what its props share."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.charts.following import following
from pawlab.course.listing import installed_course
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game
from pawlab.games.engine.game import game_of as given_game
from pawlab.lesson.my_games import my_games
from pawlab.lesson.old_copies import refuse_an_old_copy
from pawlab.notebook.cells.inputs import fingerprint
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.message_box import TONES, MessageBox
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.reveals import Reveal, awaited, is_settled
from pawlab.sharing.codes.entries import Experiment, setting_of
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import items_of, one_of
from pawlab.support.errors import OptionError
from pawlab.support.hosts import run_all
from pawlab.support.words import Named, brief, no_such_field
from pawlab.workbook.page import tries_of

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.cards.widget import WelcomeCard


class Lesson(Named):
    """A lesson that has begun. Its props.py adds methods, in `class Props(Lesson):`.

    A `question` is a card's name. Nothing here waits for one that the notebook does not ask.
    """

    _noun = "the lesson itself"
    _by_number = False
    """pawlab's notebooks used to start their lessons so, and now give their names."""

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
        page = self._opened.page
        tries = tries_of(page.shelf, page.learner, page.lesson)
        seeds = (fields["seed"] for one in tries for fields in one.values())
        return int(next(seeds, self.seed))

    @property
    def run_all(self) -> str:
        """What the learner's menu calls running every cell, for a sentence of advice."""
        return run_all()

    def after(self, *questions: str, show: Callable[[], Any]) -> Reveal:
        """Once the `questions` are settled, show `show()`: a chart, text, notice or diagram."""
        return Reveal(awaited(questions), show)

    def following(self, draw: Callable[[], Chart]) -> Chart:
        """The chart that `draw()` returns, drawn again whenever a card is answered."""
        return following(draw)

    def notice(self, title: str, advice: str, tone: str = "near", now: bool = True) -> MessageBox:
        """A box with a `title` and `advice`, which shows at once unless `now` is False.

        Its `tone` is "near" for amber, "plain" for blue, "good" for green or "bad" for red.
        """
        box = MessageBox(one_of("tone", tone, TONES), title, (advice,))
        return box._show() if now else box

    def guess(self, question: str, first: bool = False) -> Fraction | None:
        """The number last given for a `question`, or None. `first` gives a prediction's first."""
        exercise = exercise_for(question)
        if first and exercise.values:
            return exercise.number_in(exercise.values[0])
        return exercise.latest_number

    def is_settled(self, question: str) -> bool:
        """Whether a `question` is kept, is right, has shown its solution, or is not asked."""
        return is_settled(exercise_for(question))

    def result_of(self, question: str, answer: object) -> str:
        """What an `answer` to a `question` would get, such as "right". Nothing is recorded."""
        verdict = exercise_for(question).question.mark(answer)
        if verdict.result == "unreadable":
            raise OptionError(verdict.message)
        return verdict.result

    def place_of(self, lesson: str) -> str:
        """The place, such as "A1", of the `lesson` of this name. One with none keeps its name."""
        return installed_course().place_of(lesson)

    def finished_games(self, lesson: str = "", table: Any = None, like: Any = None) -> list[Game]:
        """The learner's finished games in the `lesson` of that name, and then at the `table`.

        Given a game as `like`, only those with its rules and its number of players count.
        """
        games = my_games(lesson) if lesson else []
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
        """A card like `class_pool`'s, with what was pooled in the `lesson` of that name.

        `like` is an Experiment or a game of that kind, and `groups` are its groups. `pretend()`
        gives a `simulated_class`, for when there are no codes, and `chart(pool)` what to show.
        """
        from pawlab.widgets.cards.pooling import Offer, PoolCard, PoolPresenter

        earlier = installed_course().key_of(lesson)
        results = ClassResults(self._opened, like, pretend, groups, earlier_lesson=earlier)
        return PoolCard(PoolPresenter(self._opened, Offer(results, chart)))

    def _ipython_display_(self) -> None:
        self._card._ipython_display_()

    def __repr__(self) -> str:
        return repr(self._card)

    if not TYPE_CHECKING:  # Or a type checker would take any name for a field.

        def __getattr__(self, name: str) -> Any:
            if self._by_number and (folder := self._opened.questions.folder):
                refuse_an_old_copy(folder, name, dir(self))
            raise no_such_field(self, name, "This lesson has", "it has")


@fingerprint.register
def _(lesson: Lesson) -> object:
    return lesson._opened.page.stamp


def game_of(source: object, name: str = "") -> Game:
    """The game of a `source` that is a game or a table. `name` insists on "capers" or "dig"."""
    needs = "This needs a table or a game" + (f" of {GAMES[name].title}" if name else "")
    game = given_game(source, needs)
    if name and game.name != name:
        raise OptionError(f"{needs}, not of {GAMES[game.name].title}.")
    return game


def numbers_in(what: str, value: object) -> list[float]:
    """The `value` as a list of one or more numbers, or an OptionError that calls it `what`."""
    items = items_of(what, value, 200_000, "[4, 6, 5]")
    if not items or not all(isinstance(item, Real) and math.isfinite(item) for item in items):
        raise OptionError(f"{what} must be a list of some numbers, not {brief(value)}.")
    return [float(item) for item in items]


def played(game: Game, moves: Iterable[str]) -> Game:
    """The `game` itself, after a list of `moves`."""
    for move in moves:
        game.play(move)
    return game


def flipped(game: Game, spots: Iterable[int]) -> Game:
    """The `game` of K-9 Capers itself, after a flip of each of the `spots`, and any rolls due."""
    for spot in spots:
        played(game, ["roll", f"flip {spot}"] if "roll" in game.legal_moves else [f"flip {spot}"])
    return game


def played_out(game: Game, bot: str) -> Game:
    """The `game` itself, once the `bot` of that name has played it to the end, for everyone."""
    player = Bot(bot)
    while not game.is_over:
        game.play(player.choose(game))
    return game
