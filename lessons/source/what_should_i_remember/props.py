"""Rex's slots, and the races between memories."""

from collections.abc import Callable
from typing import Any

from pawlab import Bot, Game, OptionError, simulate
from pawlab.charts import Chart, bars, lines
from pawlab.feedback import shown
from pawlab.memory import Card, Memory, Recent, Soonest
from pawlab.props import Lesson, game_of, items_of

from .questions import SLOTS, lowest_first

_TURNS_WATCHED, _MOST_CARDS = 8, 10_000
_TITLE = "Four slots each: shorter is better (simulated)"


class Props(Lesson):
    def rexs_views(self, game: Game) -> list[Any]:
        """What Rex knew after each of your first eight turns."""
        game = game_of(game)
        ends = [moves for moves, step in enumerate(game.history, start=1) if step.ends_turn]
        positions = map(game.after, ends[:_TURNS_WATCHED])
        return [one.view(memory=Recent(SLOTS)) for one in positions if not one.is_over]

    def lowest_first(self, cards: list[Card]) -> list[Card]:
        """The same cards in order, from the lowest number to the highest."""
        given = items_of("cards", cards, _MOST_CARDS, "the cards that a memory is handed")
        if not all(isinstance(card, Card) for card in given):
            raise OptionError(f"lowest_first needs a memory's cards, not {shown(cards)}.")
        return lowest_first(given)

    def race(self, tom: Any) -> object:
        """Race a memory against Rex's, over 1,200 games."""
        turns = {"Rex": self._mean_turns(Recent(SLOTS), 10_000), "Tom": self._mean_turns(tom, 1200)}
        chart = bars(turns, _TITLE, "Memory", "Turns, on average")
        return self.after("tom_or_rex", show=lambda: chart)

    def race_fifi(self, my_memory: Callable[..., Any]) -> object:
        """Race your memory against Rex's and Fifi's. It need not be right yet."""
        if self.result_of("my_memory", my_memory) not in ("right", "wrong"):
            advice = "Write a test in Exercise 2 and run its cell. Then run this one again."
            return self.notice("Your memory is not ready to race.", advice, "plain")
        turns = {
            "Rex": self._mean_turns(Recent(SLOTS), 10_000),
            "Yours": self._mean_turns(my_memory, 800),
            "Fifi": self._mean_turns(Soonest(SLOTS), 5000),
        }

        def draw() -> Chart:
            marks = {"Your prediction for Fifi": self.guess("fifis_turns")}
            return bars(turns, _TITLE, "Memory", "Turns, on average", marks=marks)

        return self.after("fifis_turns", show=draw)

    def more_slots(self) -> object:
        """Draw Rex's and Fifi's average turns with 1 to 9 slots."""
        curves = {
            name: {slots: self._mean_turns(kind(slots), 3000) for slots in range(1, 10)}
            for name, kind in (("Rex", Recent), ("Fifi", Soonest))
        }
        chart = lines(curves, "Two ways to forget (simulated)", "Slots", "Turns, on average")
        return self.after("fifis_turns", show=lambda: chart)

    def checked(self, my_memory: Callable[..., Any]) -> Callable[..., Any] | Memory:
        """Your memory if it is right, and until then Fifi's."""
        if self.result_of("my_memory", my_memory) == "right":
            return my_memory
        advice = "Get Exercise 2 right, then run this cell again to use your own."
        self.notice("Fifi's memory stands in for yours.", advice)
        return Soonest(SLOTS)

    def _mean_turns(self, memory: Any, games: int) -> float:
        return simulate("capers", [Bot("greedy", memory)], games, self.seed).mean_turns
