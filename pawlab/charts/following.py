"""A chart whose figures can change after it is made."""

from collections.abc import Callable

from pawlab.charts.chart import Chart


class Following(Chart):
    """It keeps any title and caveats that it has been given since it was first drawn."""

    _redraw: Callable[[], Chart]
    _drawn: Chart
    _follows: tuple[object, ...]
    """What it keeps up with by itself, so that a change there does not outdate it."""

    def _output(self) -> tuple[dict[str, str], None]:
        now, then = self._redraw(), self._drawn
        if (now.rows, now._note, now.caveats) != (then.rows, then._note, then.caveats):
            added = [caveat for caveat in self.caveats if caveat not in then.caveats]
            vars(self).pop("figure", None)
            kept = {"title": self.title, "caveats": now.caveats + added, "_redraw": self._redraw}
            vars(self).update(vars(now) | kept, _drawn=now)
        return {"text/plain": repr(self), "text/html": self.html()}, None

    def _repr_html_(self) -> str:
        return self._output()[0]["text/html"]


def following(draw: Callable[[], Chart], *follows: object) -> Chart:
    """The chart of `draw()`, which is called again whenever a notebook asks for its output."""
    chart, first = Following.__new__(Following), draw()
    vars(chart).update({"_follows": follows} | vars(first), _redraw=draw, _drawn=first)
    chart.caveats = list(first.caveats)
    return chart
