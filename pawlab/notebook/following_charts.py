"""A chart that is drawn again when a card above it is answered."""

from collections.abc import Callable

from pawlab.charts.chart import Chart
from pawlab.notebook.live_outputs import Output, show_live


class _Following(Chart):
    _redraw: Callable[[], Chart]

    def _ipython_display_(self) -> None:
        show_live(("chart", self.title), self._output)

    def _output(self) -> Output:
        now = self._redraw()
        if now.rows != self.rows:
            vars(self).pop("figure", None)
            vars(self).update(vars(now), title=self.title, _redraw=self._redraw)
        return {"text/plain": repr(self), "text/html": self.html()}, None


def following(draw: Callable[[], Chart]) -> Chart:
    chart = _Following.__new__(_Following)
    vars(chart).update(vars(draw()), _redraw=draw)
    return chart
