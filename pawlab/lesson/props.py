"""What `start` returns."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.games.engine.game import Game, game_from
from pawlab.games.engine.save_format import from_fields
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.reveals import Reveal, awaited
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.pool import Pool
from pawlab.support.errors import PawlabError
from pawlab.support.words import Named, no_such_field
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.page import tries_of

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.cards.widget import WelcomeCard


class Lesson(Named):
    """A lesson that has begun. Each of pawlab's own adds the props that its cells use."""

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

    def _after(self, *questions: str, show: Callable[[], Any]) -> Reveal:
        """An output that waits until these cards are answered, and then comes by itself.

        `show` gives a chart, a working or a text. A marked card must be right, or have shown
        its solution.
        """
        return Reveal(awaited(questions), show)

    def _first_seed(self, lesson: int) -> int | None:
        """Of a lesson's first try, which starting again does not change."""
        return next((fields["seed"] for _, fields in self._documents(lesson)), None)

    def _earlier_games(self, lesson: int) -> list[Game]:
        """The finished games of a lesson in this learner's workbook, the first one first."""
        tables = (fields for key, fields in self._documents(lesson) if kind_of(key) == "table")
        saves = [game["save"] for table in tables for game in table["games"] if game["is_over"]]
        try:
            return [game_from(from_fields(save)) for save in saves]
        except PawlabError:  # That lesson's own board tells of the damage.
            return []

    def _earlier_codes_pool(
        self,
        lesson: int,
        like: Experiment | Game,
        pretend: Callable[[], Pool],
        draw: Callable[[Pool], Chart],
        groups: Sequence[str] = (),
    ) -> "PoolCard":
        """A pooling card with what was added and pasted in another lesson."""
        from pawlab.widgets.cards.pooling import PoolCard, PoolPresenter

        results = ClassResults(self._opened, like, pretend, groups, earlier_lesson=lesson)
        return PoolCard(PoolPresenter(self._opened, results, draw))

    def _documents(self, lesson: int) -> list[tuple[str, Fields]]:
        page = self._opened.page
        return [item for one in tries_of(page.shelf, page.learner, lesson) for item in one.items()]

    def _ipython_display_(self) -> None:
        self._card._ipython_display_()

    def __repr__(self) -> str:
        return repr(self._card)

    if not TYPE_CHECKING:  # Or a type checker would take any name for a field.

        def __getattr__(self, name: str) -> Any:
            raise no_such_field(self, name, "This lesson has", "it has")
