"""The explorer widget: sliders over a simulation."""

import json
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from pawlab.simulation.results import Results
from pawlab.widgets.board.widget import problem_text
from pawlab.widgets.explorer.presenter import ExplorerPresenter
from pawlab.widgets.lifecycle import LOCK, ManagedBox
from pawlab.widgets.static.sources import page_source
from pawlab.widgets.stills import Still


class _Sliders(AnyWidget):
    _esm = page_source("controls.js", "bars.js", "explorer.js")
    _css = page_source("board.css", "explorer.css")
    screen = Unicode().tag(sync=True)
    still = Unicode().tag(sync=True)


class Explorer(ManagedBox):
    """Sliders that redraw a simulation. Make one with `explore`."""

    def __init__(self, exploring: ExplorerPresenter) -> None:
        super().__init__()
        self._exploring = exploring
        self._serial = 0
        self.add_class("pawlab-board")
        self._build()

    @property
    def results(self) -> Results:
        """The simulation that is on show."""
        return self._exploring.results

    def _build(self) -> None:
        self._sliders = _Sliders(still=self._still_name)
        self._sliders.on_msg(lambda _, event, __: self._handle(event))
        self.children = (self._sliders,)
        self._refresh()

    def _handle(self, event: dict[str, Any]) -> None:
        with LOCK:
            if event["action"] == "shown":
                self._views.add(event["view"])
                self._refresh()
            elif event["action"] == "gone":
                self._views.discard(event["view"])
            else:
                self._refresh(self._change(event["value"]))

    def _change(self, positions: dict[str, int]) -> str:
        """Move the sliders, and return what went wrong, which would be shown nowhere else."""
        try:
            self._exploring.change(positions)
        except Exception as error:
            return problem_text(error)
        return ""

    def _refresh(self, problem: str = "") -> None:
        self._serial += 1
        screen = {
            "serial": self._serial,
            "headline": problem or self._exploring.headline(),
            "controls": [control._asdict() for control in self._exploring.controls()],
            "chart": self._exploring.bars,
            "numbers": self._exploring.chart._numbers_html(),
        }
        self._sliders.screen = json.dumps(screen)

    def __repr__(self) -> str:
        return f"Explorer of {self.results.names[0]}. {self._exploring.headline()}"

    def _still(self) -> Still:
        chart = self._exploring.chart
        return Still(repr(self), chart.png(), 640, f"Chart: {chart.title}. {self!r}")
