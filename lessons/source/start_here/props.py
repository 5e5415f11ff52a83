"""Start here."""

from pawlab import Bot, Game, simulate
from pawlab.charts import Chart, bars
from pawlab.memory import Recent
from pawlab.props import Lesson, game_of, whole_number

from .questions import cards_on_the_table

RACE_GAMES = 1000
PREDICTED_RACE = 8, 4


class Props(Lesson):
    def perfect_memory(self, game: Game) -> object:
        """The board as you would see it if you never forgot a card."""
        view = game_of(game, "capers").view(0)
        return self.after("cards_i_know", show=lambda: view)

    def memory_chart(self, game: Game) -> object:
        """The cards that you said you could name, beside those that a perfect memory could."""
        game = game_of(game, "capers")
        known = len(game.view(0).remembered)
        whose = "a sample game" if game.is_sample else "your game"

        def chart() -> Chart:
            guess = self.guess("cards_i_know")
            cards = {} if guess is None else {"You said": float(guess)}
            cards["A perfect memory"] = known
            return bars(cards, f"Face-down cards known in {whose}", "Whose memory", "Cards")

        return self.after("cards_i_know", show=chart)

    def race(self, my_memory: int, rival_memory: int) -> object:
        """Two bots play 1,000 games. Each remembers this many of the last cards that it saw."""
        most = cards_on_the_table()
        mine = whole_number("my_memory", my_memory, 0, most)
        rivals = whole_number("rival_memory", rival_memory, 0, most)
        bots = [Bot("greedy", Recent(cards)) for cards in (mine, rivals)]
        wins = simulate("capers", bots, RACE_GAMES).wins.mean(axis=0)

        def chart() -> Chart:
            shares = {f"You (memory {mine})": wins[0], f"Rival (memory {rivals})": wins[1]}
            guess = self.guess("better_memory_wins")
            marks = {"Your prediction": guess} if (mine, rivals) == PREDICTED_RACE else {}
            title = f"Who won {RACE_GAMES:,} simulated games?"
            return bars(shares, title, "Bot", "Games won", percent=True, marks=marks)

        return self.after("better_memory_wins", show=chart)
