"""Am I due?"""

import random
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pawlab import Experiment, Game, class_pool, compare, new_game
from pawlab.charts import Chart, lines
from pawlab.feedback import listed
from pawlab.props import Lesson, flipped, game_of, picture, whole_number

from .questions import BAD_DAY, CARDS, COPIES, FIND, careful_hunt, careful_wait

_EXPERIMENT = "bad_day_waits"
_HUNTS = 20_000
_CARD_STEP = 20


class Props(Lesson):
    _own_wait: int | None = None

    def bad_day(self, number: int) -> Game:
        """An honest deal whose first twelve flips all missed. Each number gives another."""
        luck = random.Random(f"{self.seed} {whole_number('The day', number, 1, 1000)}")
        while True:
            game = new_game("capers", ["You"], luck.randrange(10**9), die=[1])
            if flipped(game, range(BAD_DAY)).scores[0] == 0:
                return game

    def new_cards(self, day: Game) -> list[int]:
        """The new cards that you turned over after the twelve misses, up to your first 1."""
        steps: list[Any] = list(game_of(day, "capers").history)
        cards = list({s.spot: s.rank for s in steps if s.rank and s.spot >= BAD_DAY}.values())
        self._own_wait = cards.index(1) + 1 if 1 in cards else None
        if self._own_wait:
            return cards[: self._own_wait]
        advice = "Find a 1 on the board above, then run this cell again to see your own."
        self.notice("This is a sample hunt.", advice)
        return [7, 3, 9, 3, 5, 8, 1]

    def pool(self, wait: int) -> Any:
        """Put your wait together with the class's."""
        return class_pool(
            self._experiment(wait),
            pretend=_one_learner,
            chart=lambda pool: pool.plot(title=f"{pool.label}: flips after twelve misses"),
            after="i_need",
            groups=(),
            title="Flips after twelve misses",
            x_label="Flips",
            estimates="i_need",
            draw_truth=True,
        )

    def careful_hunts(self, hunt: Callable[[], int]) -> list[int]:
        """The flips of 20,000 hunts by your function. Until it is right, pawlab's stands in."""
        if self.result_of("careful_hunt", hunt) != "right":
            advice = "Finish Exercise 3, then run this cell again to use your own."
            self.notice("These hunts are by pawlab's careful player.", advice)
            hunt = careful_hunt
        return [hunt() for _ in range(_HUNTS)]

    def gaps(self) -> object:
        """Three shuffled decks, each in a row, with the size of every gap between the 1s."""
        cards, rules, sizes, told = [], [], [], []
        for row in range(3):
            top, ones = 12 + 66 * row, sorted(random.sample(range(CARDS), COPIES))
            for at in range(CARDS):
                cards.append((1, _left(at), top - 6) if at in ones else (None, _left(at), top))
            gaps = [(before + 1, after) for before, after in pairwise([-1, *ones, CARDS])]
            for start, end in gaps:
                left, right = _left(start), _left(end) - 2
                rules += [((left, top + 30), (right, top + 30))] * (end > start)
                sizes.append((str(end - start), (left + right) / 2, top + 42, 15))
            told.append(listed(end - start for start, end in gaps))
        words = f"Three rows of {CARDS} cards. The 1s leave gaps of {'; then '.join(told)}."
        return picture((_left(CARDS) + 10, 204), words, cards=cards, lines=rules, texts=sizes)

    def who_is_due(self) -> object:
        """Each player's exact wait after more and more misses, once you have worked out both."""

        def chart() -> Chart:
            misses = range(2, 21, 2)
            waits = {
                "Goldie": {seen: float(1 / FIND) for seen in misses},
                "You": {seen: float(careful_wait(seen)) for seen in misses},
            }
            labels = "Who is due?", "Misses so far", "Average flips still to go"
            marks = {"Your prediction for Goldie": self.guess("goldie_needs")}
            return lines(waits, *labels, marks=marks, from_zero=True)

        return self.after("goldies_wait", "bad_day_wait", show=chart)

    def compare(self, wait: int, everyone: Any, waits: list[int]) -> object:
        """Your prediction, your wait, the class, the simulation and the exact answer."""
        chart = compare(
            "You, after twelve misses",
            prediction="i_need",
            mine=self._experiment(wait),
            pooled=everyone,
            simulated=waits,
            exact="bad_day_wait",
            unit="flips still to go",
        )
        return self.after("bad_day_wait", show=lambda: chart)

    def _experiment(self, wait: object) -> Experiment:
        flips = whole_number("Your wait", wait, 0, CARDS)
        return Experiment(_EXPERIMENT, [flips], sample=flips != self._own_wait)


def _one_learner() -> Experiment:
    return Experiment(_EXPERIMENT, [min(random.sample(range(CARDS - BAD_DAY), COPIES)) + 1])


def _left(place: int) -> int:
    return 12 + _CARD_STEP * place
