"""The explorer widget: sliders over a simulation."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from pawlab.charts.drawing import WIDTH
from pawlab.games.engine.game import Game, state_of
from pawlab.games.simulation.results import Results
from pawlab.support.words import Named
from pawlab.widgets.board.widget import problem_text
from pawlab.widgets.explorer.presenter import ExplorerPresenter
from pawlab.widgets.lifecycle import LOCK, ManagedBox
from pawlab.widgets.static import page_source
from pawlab.widgets.stills import Still
from pawlab.widgets.table.widget import Table

_NARROWEST = 280


class _Sliders(AnyWidget):
    _esm = page_source("controls.js", "explorer.js")
    _css = page_source("frame.css", "board.css", "explorer.css")
    screen = Unicode().tag(sync=True)


class Explorer(Named, ManagedBox):
    """Sliders that redraw a simulation. Make one with `explore`."""

    _noun, _way_to_game = "the explorer", "explorer.results.game(0)"
    _followed: Sequence[list[Callable[[], None]]] = ()

    def __init__(self, presenter: ExplorerPresenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._serial, self._width = 0, WIDTH
        self.add_class("pawlab-frame").add_class("pawlab-board")
        self._build()

    @property
    def results(self) -> Results:
        """The simulation that is on show."""
        return self._presenter.results

    def _build(self) -> None:
        self._sliders = _Sliders()
        self._sliders.on_msg(lambda _, event, __: self._handle(event))
        self.children = (self._sliders,)
        self._followed = [
            state_of(source).followers if isinstance(source, Game) else source._followers
            for source in self._presenter.sources()
            if isinstance(source, Game | Table)
        ]
        for followers in self._followed:
            followers.append(self._follow)
        self._presenter.catch_up()
        self._refresh()

    def _follow(self) -> None:
        with LOCK:
            if self._presenter.catch_up():
                self._refresh()

    def close(self) -> None:
        for followers in self._followed:
            followers.remove(self._follow)
        self._followed = ()
        super().close()

    def _handle(self, event: dict[str, Any]) -> None:
        with LOCK:
            if event["action"] == "shown":
                self._views.add(event["view"])
                self._refresh()
            elif event["action"] == "gone":
                self._views.discard(event["view"])
            elif event["action"] == "fit":
                # Drawn at the page's width, the chart's text keeps its size on a phone.
                self._width = max(_NARROWEST, int(event["width"]))
                self._refresh()
            else:
                self._refresh(self._change(event["value"]))

    def _change(self, positions: dict[str, int]) -> str:
        """Move the sliders, and return what went wrong, which would be shown nowhere else."""
        try:
            self._presenter.change(positions)
        except Exception as error:
            return problem_text(error)
        return ""

    def _refresh(self, problem: str = "") -> None:
        self._serial += 1
        screen = {
            "serial": self._serial,
            "headline": problem or self._presenter.headline(),
            "controls": [control._asdict() for control in self._presenter.controls()],
            "image": self._presenter.chart._image(self._width),
            "numbers": self._presenter.chart._numbers_html(),
        }
        self._sliders.screen = json.dumps(screen)

    def __repr__(self) -> str:
        return f"Explorer of {self.results.names[0]}. {self._presenter.headline()}"

    def _still(self) -> Still:
        return Still(repr(self), self._presenter.chart.html())
