"""Start here."""

from pawlab.charts.basic import bars
from pawlab.charts.chart import Chart
from pawlab.games.core.memories import Recent
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.reveals import Reveal
from pawlab.support.arguments import whole_number

from ..will_i_find_a_one.props import capers_game
from .questions import cards_on_the_table

RACE_GAMES = 1000
PREDICTED_RACE = 8, 4


class Props(Lesson):
    def perfect_memory(self, game: Game) -> Reveal:
        """The board as you would see it if you never forgot a card."""
        view = capers_game(game).view(0)
        return self._after("cards_i_know", show=lambda: view)

    def memory_chart(self, game: Game) -> Reveal:
        """The cards that you said you could name, beside those that a perfect memory could."""
        game = capers_game(game)
        known = len(game.view(0).remembered)
        whose = "a sample game" if game.is_sample else "your game"

        def chart() -> Chart:
            guess = exercise_for("cards_i_know").latest_number
            cards = {} if guess is None else {"You said": float(guess)}
            cards["A perfect memory"] = known
            return bars(cards, f"Face-down cards known in {whose}", "Whose memory", "Cards")

        return self._after("cards_i_know", show=chart)

    def race(self, my_memory: int, rival_memory: int) -> Reveal:
        """Two bots play 1,000 games. Each remembers this many of the last cards that it saw."""
        most = cards_on_the_table()
        mine = whole_number("my_memory", my_memory, 0, most)
        rivals = whole_number("rival_memory", rival_memory, 0, most)
        bots = [Bot("greedy", Recent(cards)) for cards in (mine, rivals)]
        wins = simulate("capers", bots, RACE_GAMES).wins.mean(axis=0)

        def chart() -> Chart:
            shares = {f"You (memory {mine})": wins[0], f"Rival (memory {rivals})": wins[1]}
            guess = exercise_for("better_memory_wins").latest_number
            marks = {"Your prediction": guess} if (mine, rivals) == PREDICTED_RACE else {}
            title = f"Who won {RACE_GAMES:,} simulated games?"
            return bars(shares, title, "Bot", "Games won", percent=True, marks=marks)

        return self._after("better_memory_wins", show=chart)
