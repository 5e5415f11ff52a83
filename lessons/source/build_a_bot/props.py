"""Bolt's memory, and races that wait for a bot that works."""

from collections.abc import Callable
from typing import Any

from pawlab.charts.basic import bars
from pawlab.charts.chart import Chart
from pawlab.games.capers.view import CapersView, capers_view
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game
from pawlab.games.engine.game_arguments import game_of
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.memory import Nothing, Recent
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

from .questions import SLOTS

RACE_GAMES = 500
Strategy = Callable[..., Any]


class Props(Lesson):
    def bolts_view(self, game: Game) -> CapersView:
        """What Bolt knew, with his four slots, when your last turn ended."""
        game = game_of(game, "bolts_view needs your game")
        ends = [moves for moves, step in enumerate(game.history, start=1) if step.ends_turn]
        if game.is_over:  # Then no card is needed any more.
            ends = ends[:-1]
        return capers_view(game.after(ends[-1] if ends else 0).view(memory=Recent(SLOTS)))

    def time_trial(self, bolt: Strategy) -> Reveal:
        """Let Bolt play 500 games with four slots, and set him beside your prediction."""
        turns = {"No memory": self._no_memory(), "Bolt": self._mean_turns(bolt)}
        guess = exercise_for("bolts_turns")

        def draw() -> Chart:
            return _chart(turns, {"Your prediction": guess.latest_number})

        return self._after("bolts_turns", show=draw)

    def race(self, bolt: Strategy, my_bot: Strategy) -> Reveal | MessageBox:
        """Race your bot against Bolt: 500 games each, with four slots."""
        if not _works(my_bot):
            advice = "Get Exercise 3 right, then run this cell again."
            return MessageBox("plain", "Your bot is not ready to race.", (advice,))._show()
        chart = _chart({"Bolt": self._mean_turns(bolt), "Your bot": self._mean_turns(my_bot)})
        return self._after("bolts_turns", show=lambda: chart)

    def checked(self, my_bot: Strategy) -> Strategy | str:
        """Your bot if it works, and until then a built-in one that plays the same way."""
        if _works(my_bot):
            return my_bot
        advice = "Get Exercise 3 right, then run this cell again to use your own."
        MessageBox("near", "A built-in bot stands in for yours.", (advice,))._show()
        return "greedy"

    def _no_memory(self) -> float:
        return simulate("capers", [Bot("greedy", Nothing())], 10_000, self.seed).mean_turns

    def _mean_turns(self, strategy: Strategy) -> float:
        bot = Bot(_a_function(strategy), Recent(SLOTS))
        return simulate("capers", [bot], RACE_GAMES, self.seed).mean_turns


def _a_function(bot: Strategy) -> Strategy:
    if not callable(bot):
        raise OptionError(
            f"A bot is a function, not {brief(bot)}: "
            "give its name, with no quotes and no brackets after it."
        )
    return bot


def _works(my_bot: Strategy) -> bool:
    """Judged afresh, since the function may have been edited since it was checked."""
    return exercise_for("my_bot").question.mark(_a_function(my_bot)).result == "right"


def _chart(turns: dict[str, float], marks: dict[str, Any] | None = None) -> Chart:
    return bars(turns, "Shorter is better (simulated)", "Dog", "Turns, on average", marks=marks)
