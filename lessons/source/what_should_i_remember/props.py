"""Rex's slots, and the races between memories."""

from collections.abc import Callable
from typing import Any

from pawlab.charts.basic import bars, lines
from pawlab.charts.chart import Chart
from pawlab.games.core.memories import MemoryLike
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game
from pawlab.games.engine.game_arguments import game_of
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.memory import Card, Memory, Recent, Soonest
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

from .questions import SLOTS, lowest_first

_TURNS_WATCHED, _MOST_CARDS = 8, 10_000
_TITLE = "Four slots each: shorter is better (simulated)"


class Props(Lesson):
    def rexs_views(self, game: Game) -> list[Any]:
        """What Rex knew after each of your first eight turns."""
        game = game_of(game, "rexs_views needs your game")
        ends = [moves for moves, step in enumerate(game.history, start=1) if step.ends_turn]
        positions = map(game.after, ends[:_TURNS_WATCHED])
        return [one.view(memory=Recent(SLOTS)) for one in positions if not one.is_over]

    def lowest_first(self, cards: list[Card]) -> list[Card]:
        """The same cards in order, from the lowest number to the highest."""
        given = items_of("cards", cards, _MOST_CARDS, "the cards that a memory is handed")
        if not all(isinstance(card, Card) for card in given):
            raise OptionError(f"lowest_first needs a memory's cards, not {brief(cards)}.")
        return lowest_first(given)

    def race(self, tom: MemoryLike) -> Reveal:
        """Race a memory against Rex's, over 1,200 games."""
        turns = {"Rex": self._mean_turns(Recent(SLOTS), 10_000), "Tom": self._mean_turns(tom, 1200)}
        chart = bars(turns, _TITLE, "Memory", "Turns, on average")
        return self._after("tom_or_rex", show=lambda: chart)

    def race_fifi(self, my_memory: Callable[..., Any]) -> Reveal | MessageBox:
        """Race your memory against Rex's and Fifi's. It need not be right yet."""
        if _result_of(my_memory) not in ("right", "wrong"):
            advice = "Write a test in Exercise 2 and run its cell. Then run this one again."
            return MessageBox("plain", "Your memory is not ready to race.", (advice,))._show()
        turns = {
            "Rex": self._mean_turns(Recent(SLOTS), 10_000),
            "Yours": self._mean_turns(my_memory, 800),
            "Fifi": self._mean_turns(Soonest(SLOTS), 5000),
        }
        guess = exercise_for("fifis_turns")

        def draw() -> Chart:
            marks = {"Your prediction for Fifi": guess.latest_number}
            return bars(turns, _TITLE, "Memory", "Turns, on average", marks=marks)

        return self._after("fifis_turns", show=draw)

    def more_slots(self) -> Reveal:
        """Draw Rex's and Fifi's average turns with 1 to 9 slots."""
        curves = {
            name: {slots: self._mean_turns(kind(slots), 3000) for slots in range(1, 10)}
            for name, kind in (("Rex", Recent), ("Fifi", Soonest))
        }
        chart = lines(curves, "Two ways to forget (simulated)", "Slots", "Turns, on average")
        return self._after("fifis_turns", show=lambda: chart)

    def checked(self, my_memory: Callable[..., Any]) -> Callable[..., Any] | Memory:
        """Your memory if it is right, and until then Fifi's."""
        if _result_of(my_memory) == "right":
            return my_memory
        advice = "Get Exercise 2 right, then run this cell again to use your own."
        MessageBox("near", "Fifi's memory stands in for yours.", (advice,))._show()
        return Soonest(SLOTS)

    def _mean_turns(self, memory: MemoryLike, games: int) -> float:
        return simulate("capers", [Bot("greedy", memory)], games, self.seed).mean_turns


def _result_of(my_memory: object) -> str:
    """Judged afresh, since the function may have been edited since it was checked."""
    verdict = exercise_for("my_memory").question.mark(my_memory)
    if verdict.result == "unreadable":
        raise OptionError(verdict.message)
    return verdict.result
