"""The last turn against Rex, and the charts of lesson 9."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pawlab.charts.basic import bars, lines
from pawlab.charts.chart import Chart
from pawlab.diagrams import tree
from pawlab.dig import fetch
from pawlab.games.dig.view import DigView
from pawlab.games.engine.game import SAMPLE_SEED, Game
from pawlab.games.engine.game_arguments import game_of
from pawlab.lesson.held_back import diagram_after
from pawlab.lesson.props import Lesson
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.simulated_class import simulated_class
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.widgets.cards.public import class_pool
from pawlab.widgets.public import play_dig

from . import questions as lesson09

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.table.widget import Table

_DUG = [*lesson09.OPENING.split(", "), "dig"]


class Props(Lesson):
    def last_turn(self) -> Game:
        """The last turn against Rex, with the three unseen bones shuffled afresh."""
        return _shuffled(str(random.randrange(10**9)))

    def board(self, shuffle: int) -> "Table":
        """A board for the last turn. The same number hides the same bone."""
        seed = f"{self.seed} last turn {whole_number('shuffle', shuffle, 0, 10**9)}"
        return play_dig(game=_shuffled(seed), bots=[rex], aids=False, show_code=False)

    def my_dig(self, table: "Table") -> Game:
        """Your finished game in which you dug the last bone, or else a sample."""
        games = [game_of(table, "my_dig needs the table"), *getattr(table, "finished_games", ())]
        if mine := next(filter(_is_a_dig, games), None):
            return mine.copy()
        advice = (
            "On the board above, dig first and finish your turn. If you delivered, press Undo "
            "until you can dig. Then run this cell again."
        )
        MessageBox("near", "This is a sample game, played by a bot.", (advice,))._show()
        return lesson09.after_digging(lesson09.last_turn("red", SAMPLE_SEED))

    def pool(self, game: Game) -> "PoolCard":
        """Put the score from your dig together with your class's."""
        mine = _score(game)
        # The default seed's class matches the exact chance, which the next card asks for.
        pretend = simulated_class(lambda: _score(lesson09.after_digging(self.last_turn())), seed=1)
        return class_pool(
            mine, pretend=pretend, chart=_class_scores, after="points_for_digging", groups=()
        )

    def dig_tree(self) -> object:
        """What digging can pay, with the chances and the value left for you."""
        chances = lesson09.chances()
        ends = {
            f"{color.capitalize()} bone": (chances[color], lesson09.digging_scores(color))
            for color in ("red", "blue")
        }
        return diagram_after(
            "points_for_digging", make=lambda: tree(ends, unit="points", title="If you dig again")
        )

    def compare(self, game: Game, everyone: "PoolCard", scores: list[int]) -> Reveal:
        """A chart of what digging pays, from your prediction to the exact answer."""
        mine = _score(game)
        return self._after(
            "dig_again_pays",
            show=lambda: compare(
                "What does digging again pay?",
                prediction="points_for_digging",
                mine=mine,
                pooled=everyone,
                simulated=scores,
                exact=lesson09.dig_again_pays(),
                unit="points",
            ),
        )

    def tipping_point(self) -> Reveal:
        """A chart of both choices' expected payoffs, for every chance of red."""
        return self._after("deliver_pays", "digging_breaks_even", show=_payoff_lines)


def rex(view: DigView) -> str | Sequence[str]:
    """Runs for the last bone."""
    last = lesson09.LAST_BONE
    if view.bones == (last,) and view.space >= last and len(view.hand) < 3:
        return "dig" if view.space == last else f"move {max(last, view.space - view.reach)}"
    return fetch(view)


def _shuffled(seed: str) -> Game:
    return lesson09.last_turn(random.Random(seed).choice(["red", "red", "blue"]), seed)


def _is_a_dig(game: Game) -> bool:
    return game.is_over and [step.move for step in game.history[: len(_DUG)]] == _DUG


def _score(source: object) -> Experiment:
    game = game_of(source, "This needs your game")
    if not _is_a_dig(game):
        raise OptionError("This needs a game in which you dug: use lesson.my_dig(table).")
    return Experiment("last_dig", [game.scores[0]], sample=game.is_sample)


def _class_scores(pool: Pool) -> Chart:
    counts = {points: pool.values.count(points) for points in range(6)}
    return bars(counts, f"{pool.label}: what digging paid", "Points", "Games")


def _payoff_lines() -> Chart:
    red, blue = lesson09.digging_scores("red"), lesson09.digging_scores("blue")
    percents = range(0, 101, 10)
    data = {
        "Dig again": {p: (p * red + (100 - p) * blue) / 100 for p in percents},
        "Deliver": dict.fromkeys(percents, lesson09.deliver_pays()),
    }
    return lines(data, "Where the choices break even", "Chance of red (%)", "Expected points")
