"""Do notes help us? A later lesson goes on with this experiment."""

import random
from functools import cache
from typing import Any, NamedTuple

import pawlab
from pawlab import Bot, Game, OptionError, Pool
from pawlab.charts import Chart
from pawlab.memory import Fading
from pawlab.props import Lesson, game_of, numbers_in, whole_number

NOTES, NO_NOTES = "notes", "no notes"
_BOTS = {NOTES: Bot("greedy"), NO_NOTES: Bot("greedy", Fading(0.85))}
_SOLO = pawlab.new_game("capers", 1, 0)
_JOBS = {
    NOTES: "Take paper. For each card that you turn over, write down its spot and its number.",
    NO_NOTES: "Use only your head: no paper, and no marking cards with your fingers.",
}


class Turn(NamedTuple):
    number: int
    needed: int
    collected: int
    turned_back: list[int]


class Props(Lesson):
    def my_group(self) -> object:
        """Tell me my group, after Exercise 1. It never changes."""

        def notice() -> object:
            group = self._group()
            job = f"{_JOBS[group]} There is no swapping."
            return self.notice(f"The coin says: {group.upper()}.", job, "good", now=False)

        return self.after("who_gets_notes", show=notice)

    def board(self) -> Any:
        """Your one game for the experiment, played alone and with no help from the board."""
        game = pawlab.new_game("capers", ["You"], self.seed)
        # Undo after the last card would withdraw a result that is already known.
        return pawlab.play_capers(game=game, bots=[], aids=False, show_code=False, final=True)

    def first_game(self, table: Any) -> Game:
        """The first game that you finished in this lesson, or else a sample game."""
        games = self.finished_games("do_notes_help", table, like=_SOLO)
        return games[0] if games else pawlab.finished_game(_SOLO)

    def turns(self, game: Game) -> list[Turn]:
        """A game's turns, each with its .number, .needed, .collected and .turned_back."""
        game, turns, score = game_of(game), [], 0
        if game.name != "capers" or len(game.names) != 1:
            raise OptionError("turns needs a game of K-9 Capers that was played alone.")
        for step in game.history:
            if step.ends_turn:
                ranks = [rank for _, rank in step.turned_back]
                turns.append(Turn(step.turn, score + 1, step.scores[0] - score, ranks))
                score = step.scores[0]
        return turns

    def pool(self, game: Game) -> Any:
        """Add your game and your group, and collect your class's."""
        return pawlab.class_pool(
            game,
            group=self._group(),
            pretend=pawlab.simulated_class(_SOLO, bot=_BOTS),
            chart=_groups_chart,
            after="turns_saved",
            groups=(NOTES, NO_NOTES),
            title="Do notes help?",
            estimates="turns_saved",
        )

    def forgetful_turns(self, players: int) -> list[int]:
        """The turns that a forgetful bot takes in this many games."""
        return random.choices(_forgetful_turns(), k=whole_number("players", players, 1, 1000))

    def compare_socks(self, gaps: list[float]) -> object:
        """Chart how often these gaps were a whole turn or more, after your prediction."""
        whole_turn = [round(gap, 9) >= 1 for gap in numbers_in("gaps", gaps)]
        title = "How often do useless socks seem to save a whole turn?"
        chart = pawlab.compare(title, prediction="socks_seem_to_work", simulated=whole_turn)
        return self.after("socks_seem_to_work", show=lambda: chart)

    def _group(self) -> str:
        return random.Random(f"group {self.first_seed}").choice(list(_BOTS))


def _groups_chart(pool: Pool) -> Chart:
    chart = pool.plot("groups")
    if pool.simulated:
        chart.caveats.append("Bots show how the method works, but tell us nothing about people.")
    return chart


@cache
def _forgetful_turns() -> list[int]:
    return list(pawlab.simulate("capers", [_BOTS[NO_NOTES]], 20_000, NO_NOTES).turns.tolist())
