"""Do notes help us? Lesson 17 goes on with this experiment."""

import random
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from pawlab.charts.chart import Chart
from pawlab.games.core.memories import Fading
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game, new_game
from pawlab.games.engine.game_arguments import game_of
from pawlab.games.simulation.simulate import simulate
from pawlab.lesson.props import Lesson
from pawlab.notebook.live_outputs import Output
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.notebook.sample_games import finished_game
from pawlab.sharing.codes.entries import setting_of
from pawlab.sharing.compare import compare
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.simulated_class import simulated_class
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.widgets.cards.public import class_pool
from pawlab.widgets.public import play_capers

from ..does_going_first_matter.props import finished_at, numbers_in

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard
    from pawlab.widgets.table.widget import Table

NOTES, NO_NOTES = "notes", "no notes"
_BOTS = {NOTES: Bot("greedy"), NO_NOTES: Bot("greedy", Fading(0.85))}
_JOBS = {
    NOTES: "Take paper. For each card that you turn over, write down its spot and its number.",
    NO_NOTES: "Use only your head: no paper, and no marking cards with your fingers.",
}


class Turn(NamedTuple):
    number: int
    needed: int
    collected: int
    turned_back: list[int]


class _GroupNotice(NamedTuple):
    """Asks for the group each time it is drawn, since another learner may take the seat."""

    group: Callable[[], str]

    def _output(self) -> Output:
        group = self.group()
        job = f"{_JOBS[group]} There is no swapping."
        box = MessageBox("good", f"The coin says: {group.upper()}.", (job,))
        return {"text/plain": repr(box), "text/html": box._html()}, None


class Props(Lesson):
    def my_group(self) -> Reveal:
        """Tell me my group, after Exercise 1. It never changes."""
        return self._after("who_gets_notes", show=lambda: _GroupNotice(self._group))

    def board(self) -> "Table":
        """Your one game for the experiment, played alone and with no help from the board."""
        game = new_game("capers", ["You"], self.seed)
        table = play_capers(game=game, bots=[], aids=False, show_code=False)
        # Undo after the last card would withdraw a result that is already known.
        table._session.is_final = True
        table._refresh()
        return table

    def first_game(self, table: Any) -> Game:
        """The first game that you finished in this lesson, or else a sample game."""
        return first_solo([*self._earlier_games(11), *finished_at(table)]) or finished_game(solo())

    def turns(self, game: Game) -> list[Turn]:
        """A game's turns, each with its .number, .needed, .collected and .turned_back."""
        game, turns, score = game_of(game, "turns needs a game"), [], 0
        if game.name != "capers" or len(game.names) != 1:
            raise OptionError("turns needs a game of K-9 Capers that was played alone.")
        for step in game.history:
            if step.ends_turn:
                ranks = [rank for _, rank in step.turned_back]
                turns.append(Turn(step.turn, score + 1, step.scores[0] - score, ranks))
                score = step.scores[0]
        return turns

    def pool(self, game: Game) -> "PoolCard":
        """Add your game and your group, and collect your class's."""
        group, pretend = self._group(), pretend_class()
        return class_pool(
            game, group=group, pretend=pretend, chart=groups_chart, after="turns_saved"
        )

    def forgetful_turns(self, players: int) -> list[int]:
        """The turns that a forgetful bot takes in this many games."""
        return bot_turns(NO_NOTES, players)

    def compare_socks(self, gaps: list[float]) -> Reveal:
        """Chart how often these gaps were a whole turn or more, after your prediction."""
        whole_turn = [round(gap, 9) >= 1 for gap in numbers_in("gaps", gaps)]

        def chart() -> Chart:
            title = "How often do useless socks seem to save a whole turn?"
            return compare(title, prediction="socks_seem_to_work", simulated=whole_turn)

        return self._after("socks_seem_to_work", show=chart)

    def _group(self) -> str:
        seed = self._first_seed(11)
        return random.Random(f"group {self.seed if seed is None else seed}").choice(list(_BOTS))


def solo() -> Game:
    return new_game("capers", 1, 0)


def first_solo(games: Iterable[Game]) -> Game | None:
    """The first with the experiment's own rules."""
    wanted = setting_of(solo())
    return next((game for game in games if setting_of(game) == wanted), None)


def pretend_class() -> Pool:
    return simulated_class(solo(), bot=_BOTS)


def groups_chart(pool: Pool) -> Chart:
    chart = pool.plot("groups")
    if pool.simulated:
        chart.caveats.append("Bots show how the method works, but tell us nothing about people.")
    return chart


def bot_turns(group: str, players: object) -> list[int]:
    return random.choices(_many_turns(group), k=whole_number("players", players, 1, 1000))


@cache
def _many_turns(group: str) -> list[int]:
    turns: list[int] = simulate("capers", [_BOTS[group]], 20_000, group).turns.tolist()
    return turns
