"""The chart of the chance of winning, as the slider of a review's replay."""

from functools import cache

from pawlab.charts.drawing import bare_picture
from pawlab.drawing.svg import image_address, svg
from pawlab.games.engine.review import Review
from pawlab.games.engine.swing_chart import causes
from pawlab.support.shown_working import percent
from pawlab.widgets.controls import Control, lines

_WIDE, _NARROW = 930, 360


class ChancePanel:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._drawn = cache(self._draw)

    def controls(self, at: int, narrow: bool) -> list[Control]:
        words = self._words(at)
        chart = self._drawn(narrow) | {"at": at, "words": f"Move {at}. {words}"}
        slider = Control("chart", "go", "Move", chart, most=len(self._review.swings))
        return [slider, *lines(words), Control("heading", "", "The whole game")]

    def _draw(self, narrow: bool) -> dict[str, object]:
        picture, area = bare_picture(self._review.plot()._plot, "", _NARROW if narrow else _WIDE)
        left, right = area.x(0), area.x(len(self._review.swings))
        width, height = picture.width, picture.height
        box = left / width, area.box.y / height, (right - left) / width, area.box.h / height
        return {"image": image_address(svg(picture)), "shape": f"{width} / {height}", "box": box}

    def _words(self, at: int) -> str:
        review = self._review
        now = percent(review.win_chances[at], 1)
        if not at:
            return f"Before the first roll, the chance is {now}. Click the chart to go to a move."
        parts = [
            f"{label}: {100 * part:+.1f} points.".replace(": -", ": −")
            for label, part in zip(
                causes(review.game.names, review.seat), review.swings[at - 1], strict=True
            )
            if abs(part) >= 0.0005
        ]
        if (before := percent(review.win_chances[at - 1], 1)) == now and not parts:
            return f"Move {at} left the chance at {now}."
        return " ".join([f"Move {at} took the chance from {before} to {now}.", *parts])
