"""Bolt's memory, and races that wait for a bot that works."""

from collections.abc import Callable
from typing import Any

from pawlab import Bot, Game, OptionError, simulate
from pawlab.charts import Chart, bars
from pawlab.feedback import shown
from pawlab.memory import Nothing, Recent
from pawlab.props import Lesson, game_of

from .questions import SLOTS

RACE_GAMES = 500
Strategy = Callable[..., Any]


class Props(Lesson):
    def bolts_view(self, game: Game) -> Any:
        """What Bolt knew, with his four slots, when your last turn ended."""
        game = game_of(game, "capers")
        ends = [moves for moves, step in enumerate(game.history, start=1) if step.ends_turn]
        if game.is_over:  # Then no card is needed any more.
            ends = ends[:-1]
        return game.after(ends[-1] if ends else 0).view(memory=Recent(SLOTS))

    def time_trial(self, bolt: Strategy) -> object:
        """Let Bolt play 500 games with four slots, and set him beside your prediction."""
        no_memory = simulate("capers", [Bot("greedy", Nothing())], 10_000, self.seed).mean_turns
        turns = {"No memory": no_memory, "Bolt": self._mean_turns(bolt)}
        return self.after(
            "bolts_turns",
            show=lambda: _chart(turns, {"Your prediction": self.guess("bolts_turns")}),
        )

    def race(self, bolt: Strategy, my_bot: Strategy) -> object:
        """Race your bot against Bolt: 500 games each, with four slots."""
        if self.result_of("my_bot", my_bot) != "right":
            advice = "Get Exercise 3 right, then run this cell again."
            return self.notice("Your bot is not ready to race.", advice, "plain")
        chart = _chart({"Bolt": self._mean_turns(bolt), "Your bot": self._mean_turns(my_bot)})
        return self.after("bolts_turns", show=lambda: chart)

    def checked(self, my_bot: Strategy) -> Strategy | str:
        """Your bot if it works, and until then a built-in one that plays the same way."""
        if self.result_of("my_bot", my_bot) == "right":
            return my_bot
        advice = "Get Exercise 3 right, then run this cell again to use your own."
        self.notice("A built-in bot stands in for yours.", advice)
        return "greedy"

    def _mean_turns(self, strategy: Strategy) -> float:
        if not callable(strategy):
            raise OptionError(
                f"A bot is a function, not {shown(strategy)}: "
                "give its name, with no quotes and no brackets after it."
            )
        return simulate("capers", [Bot(strategy, Recent(SLOTS))], RACE_GAMES, self.seed).mean_turns


def _chart(turns: dict[str, float], marks: dict[str, Any] | None = None) -> Chart:
    return bars(turns, "Shorter is better (simulated)", "Dog", "Turns, on average", marks=marks)
