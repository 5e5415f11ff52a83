"""The last turn against Rex, and its charts."""

import random
from collections.abc import Sequence
from typing import Any

import pawlab
from pawlab import Experiment, Game, OptionError, Pool
from pawlab.charts import Chart, bars, lines
from pawlab.diagrams import tree
from pawlab.dig import fetch
from pawlab.props import SAMPLE_SEED, Lesson, game_of, whole_number

from . import questions

_PREDICTIONS = "dig_or_deliver", "points_for_digging"
_DUG = [*questions.OPENING.split(", "), "dig"]


class Props(Lesson):
    def last_turn(self) -> Game:
        """The last turn against Rex, with the three unseen bones shuffled afresh."""
        return _shuffled(str(random.randrange(10**9)))

    def board(self, shuffle: int) -> Any:
        """A board for the last turn. The same number hides the same bone."""
        seed = f"{self.seed} last turn {whole_number('shuffle', shuffle, 0, 10**9)}"
        game, cards = _shuffled(seed), [*_PREDICTIONS, "deliver_pays", "dig_again_pays"]
        return pawlab.play_dig(game=game, bots=[rex], aids=False, show_code=False, after=cards)

    def my_dig(self, table: Any) -> Game:
        """Your finished game in which you dug the last bone, or else a sample."""
        games = [game_of(table), *getattr(table, "finished_games", ())]
        if mine := next(filter(_is_a_dig, games), None):
            return mine.copy()
        advice = (
            "On the board above, dig first and finish your turn. If you delivered, press Undo "
            "until you can dig. Then run this cell again."
        )
        self.notice("This is a sample game, played by a bot.", advice)
        return questions.after_digging(questions.last_turn("red", SAMPLE_SEED))

    def pool(self, game: Game) -> Any:
        """Put the score from your dig together with your class's."""
        mine = _score(game)
        # The default seed's class matches the exact chance, which the next card asks for.
        pretend = pawlab.simulated_class(
            lambda: _score(questions.after_digging(self.last_turn())), seed=1
        )
        return pawlab.class_pool(
            mine,
            pretend=pretend,
            chart=_class_scores,
            after="points_for_digging",
            groups=(),
            title="What digging paid",
            x_label="Points",
            estimates="points_for_digging",
            draw_truth=True,
        )

    def dig_tree(self) -> object:
        """What digging can pay, with the chances and the value left for you."""
        chances = questions.chances()
        ends = {
            f"{color.capitalize()} bone": (chances[color], questions.digging_scores(color))
            for color in ("red", "blue")
        }
        title, cards = "If you dig again", ["last_bone_is_red", "dig_again_pays"]
        return tree(ends, unit="points", title=title, after=cards, hide_until="points_for_digging")

    def compare(self, game: Game, everyone: Any, scores: list[int]) -> object:
        """A chart of what digging pays, from your prediction to the exact answer."""
        chart = pawlab.compare(
            "What does digging again pay?",
            prediction="points_for_digging",
            mine=_score(game),
            pooled=everyone,
            simulated=scores,
            exact=questions.dig_again_pays(),
            unit="points",
        )
        return self.after("dig_again_pays", show=lambda: chart)

    def tipping_point(self) -> object:
        """A chart of both choices' expected payoffs, for every chance of red."""
        return self.after("deliver_pays", "digging_breaks_even", show=_payoff_lines)


def rex(view: Any) -> str | Sequence[str]:
    """Runs for the last bone."""
    last = questions.LAST_BONE
    if view.bones == (last,) and view.space >= last and len(view.hand) < 3:
        return "dig" if view.space == last else f"move {max(last, view.space - view.reach)}"
    return fetch(view)


def _shuffled(seed: str) -> Game:
    return questions.last_turn(random.Random(seed).choice(["red", "red", "blue"]), seed)


def _is_a_dig(game: Game) -> bool:
    return game.is_over and [step.move for step in game.history[: len(_DUG)]] == _DUG


def _score(source: object) -> Experiment:
    game = game_of(source)
    if not _is_a_dig(game):
        raise OptionError("This needs a game in which you dug: use lesson.my_dig(table).")
    return Experiment("last_dig", [game.scores[0]], sample=game.is_sample)


def _class_scores(pool: Pool) -> Chart:
    counts = {points: pool.values.count(points) for points in range(6)}
    return bars(counts, f"{pool.label}: what digging paid", "Points", "Games")


def _payoff_lines() -> Chart:
    red, blue = questions.digging_scores("red"), questions.digging_scores("blue")
    percents = range(0, 101, 10)
    data = {
        "Dig again": {p: (p * red + (100 - p) * blue) / 100 for p in percents},
        "Deliver": dict.fromkeys(percents, questions.deliver_pays()),
    }
    return lines(data, "Where the choices break even", "Chance of red (%)", "Expected points")
