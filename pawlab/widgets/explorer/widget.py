"""The explorer widget: sliders over a simulation."""

from pawlab.charts.drawing import WIDTH
from pawlab.games.engine.game import Game, state_of
from pawlab.games.simulation.results import Results
from pawlab.widgets.explorer.presenter import ExplorerPresenter
from pawlab.widgets.shell import LOCK, Controls, Event, Shell
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still
from pawlab.widgets.table.widget import Table

_NARROWEST = 280


class _Sliders(Controls):
    _esm = script("explorer.js")
    _css = page_source("frame.css", "board.css", "explorer.css")


class Explorer(Shell):
    """Sliders that redraw a simulation. Make one with `explore`."""

    _noun, _way_to_game = "the explorer", "explorer.results.game(0)"
    _css_class, _width = "pawlab-board", WIDTH

    def __init__(self, presenter: ExplorerPresenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._build()

    @property
    def results(self) -> Results:
        """The simulation that is on show."""
        return self._presenter.results

    def _build(self) -> None:
        followed = [
            state_of(source).followers if isinstance(source, Game) else source._followers
            for source in self._presenter.sources()
            if isinstance(source, Game | Table)
        ]
        self._connect(_Sliders(), followed)
        self._presenter.catch_up()
        self._refresh()

    def _follow(self) -> None:
        with LOCK:
            if self._presenter.catch_up():
                self._refresh()

    def _dispatch(self, event: Event) -> None:
        if event["action"] == "change":
            self._presenter.change(event["value"])
        self._refresh()

    def _show_problem(self, problem: str) -> None:
        self._refresh(problem)

    def _refresh(self, problem: str = "") -> None:
        screen = {
            "headline": problem or self._presenter.headline(),
            "controls": self._presenter.controls(),
            # Drawn at the page's width, the chart's text keeps its size on a phone.
            "image": self._presenter.chart._image(max(_NARROWEST, self._width)),
            "numbers": self._presenter.chart._numbers_html(),
        }
        self._publish(screen)

    def __repr__(self) -> str:
        return f"Explorer of {self.results.names[0]}. {self._presenter.headline()}"

    def _still(self) -> Still:
        return Still(repr(self), self._presenter.chart.html())
