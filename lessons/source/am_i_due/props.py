"""Am I due?"""

import random
from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from pawlab.charts import Chart, lines
from pawlab.diagrams.icons import back_icon, card_icon
from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Text, line
from pawlab.games.capers.options import COPIES
from pawlab.games.engine.game import Game, new_game
from pawlab.games.engine.game_arguments import game_of
from pawlab.lesson.props import Lesson
from pawlab.lesson.still_life import StillLife
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, listed
from pawlab.widgets.cards.public import class_pool

from .questions import BAD_DAY, CARDS, FIND, careful_hunt, careful_wait

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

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
            for spot in range(BAD_DAY):
                game.play("roll")
                game.play(f"flip {spot}")
            if game.scores[0] == 0:
                return game

    def new_cards(self, day: Game) -> list[int]:
        """The new cards that you turned over after the twelve misses, up to your first 1."""
        game = game_of(day, "new_cards needs your bad day")
        if game.name != "capers":
            raise OptionError("new_cards needs a game from lesson.bad_day.")
        steps: list[Any] = list(game.history)
        cards = list({s.spot: s.rank for s in steps if s.rank and s.spot >= BAD_DAY}.values())
        self._own_wait = cards.index(1) + 1 if 1 in cards else None
        if self._own_wait:
            return cards[: self._own_wait]
        advice = "Find a 1 on the board above, then run this cell again to see your own."
        MessageBox("near", "This is a sample hunt.", (advice,))._show()
        return [7, 3, 9, 3, 5, 8, 1]

    def pool(self, wait: int) -> "PoolCard":
        """Put your wait together with the class's."""
        return class_pool(
            self._experiment(wait),
            pretend=_one_learner,
            chart=_class_chart,
            after="i_need",
            groups=(),
        )

    def careful_hunts(self, hunt: Callable[[], int]) -> list[int]:
        """The flips of 20,000 hunts by your function. Until it is right, pawlab's stands in."""
        if not callable(hunt):
            raise OptionError(f"Give careful_hunt with no brackets after it, not {brief(hunt)}.")
        if exercise_for("careful_hunt").question.mark(hunt).result != "right":
            advice = "Finish Exercise 3, then run this cell again to use your own."
            MessageBox("near", "These hunts are by pawlab's careful player.", (advice,))._show()
            hunt = careful_hunt
        return [hunt() for _ in range(_HUNTS)]

    def gaps(self) -> StillLife:
        """Three shuffled decks, each in a row, with the size of every gap between the 1s."""
        pieces: list[Piece] = []
        told = []
        for row in range(3):
            top, ones = 12 + 66 * row, sorted(random.sample(range(CARDS), COPIES))
            for place in range(CARDS):
                icon = card_icon(1) if place in ones else back_icon()
                pieces.append(Piece(icon.art, _left(place), top - 6 * (place in ones), 0.18))
            gaps = [(before + 1, after) for before, after in pairwise([-1, *ones, CARDS])]
            pieces += [_gap_label(start, end, top + 30) for start, end in gaps]
            told.append(listed(str(end - start) for start, end in gaps))
        words = f"Three rows of {CARDS} cards. The 1s leave gaps of {'; then '.join(told)}."
        return StillLife(Picture(_left(CARDS) + 10, 204, WHITE, tuple(pieces), (), words))

    def who_is_due(self) -> Reveal:
        """Each player's exact wait after more and more misses, once you have worked out both."""

        def chart() -> Chart:
            misses = range(2, 21, 2)
            guess = exercise_for("goldie_needs").latest_number
            return lines(
                {
                    "Goldie": {seen: float(1 / FIND) for seen in misses},
                    "You": {seen: float(careful_wait(seen)) for seen in misses},
                },
                "Who is due?",
                "Misses so far",
                "Average flips still to go",
                marks=None if guess is None else {"Your prediction for Goldie": float(guess)},
                from_zero=True,
            )

        return self._after("goldies_wait", "bad_day_wait", show=chart)

    def compare(self, wait: int, everyone: "PoolCard", waits: list[int]) -> Reveal:
        """Your prediction, your wait, the class, the simulation and the exact answer."""
        mine = self._experiment(wait)

        def chart() -> Chart:
            return compare(
                "You, after twelve misses",
                prediction="i_need",
                mine=mine,
                pooled=everyone,
                simulated=waits,
                exact="bad_day_wait",
                unit="flips still to go",
            )

        chart()  # A wrong argument is refused now, and not on some later click.
        return self._after("bad_day_wait", show=chart)

    def _experiment(self, wait: object) -> Experiment:
        flips = whole_number("Your wait", wait, 0, CARDS)
        return Experiment(_EXPERIMENT, [flips], sample=flips != self._own_wait)


def _one_learner() -> Experiment:
    return Experiment(_EXPERIMENT, [min(random.sample(range(CARDS - BAD_DAY), COPIES)) + 1])


def _class_chart(pool: Pool) -> Chart:
    return pool.plot(title=f"{pool.label}: flips after twelve misses")


def _left(place: int) -> int:
    return 12 + _CARD_STEP * place


def _gap_label(start: int, end: int, y: int) -> Piece:
    left, right = _left(start), _left(end) - 2
    rule = [line([(left, y), (right, y)], INK, 2)] if end > start else []
    return Piece(Art([*rule, Text((left + right) / 2, y + 12, str(end - start), 15, INK)]))
