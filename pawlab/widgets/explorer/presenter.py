"""What the explorer's sliders mean, and the simulation that answers them."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pawlab.charts.chart import Chart
from pawlab.charts.plot import Levels
from pawlab.charts.styles import LEVEL_STYLES
from pawlab.core.memories import Fading, Memory, Nothing, Perfect, Recent, Soonest
from pawlab.core.randomness import Seed
from pawlab.engine.bots import Bot, BotLike
from pawlab.simulation.results import Results
from pawlab.simulation.simulate import simulate
from pawlab.support.words import counted
from pawlab.widgets.board.screen import Control

MOST_SIZE = 20
_MEAN_STYLE = len(LEVEL_STYLES) - 1  # A learner's own marks take the styles from the first on.
# Soonest comes last, since a learner is meant to invent it after using this slider.
_KINDS: dict[str, Callable[[int], Memory]] = {
    "nothing": lambda size: Nothing(),
    "fading": lambda size: Fading(size / MOST_SIZE),
    "the most recent cards": Recent,
    "everything": lambda size: Perfect(),
    "the cards needed soonest": Soonest,
}
_OPPONENTS = {"easy": "easy", "medium": "medium", "hard": "hard", "perfect memory": "greedy"}
_CHARTS = ("turns", "wins")
_MOST = {
    "kind": len(_KINDS) - 1,
    "size": MOST_SIZE,
    "die": 5,
    "players": 3,
    "opponents": len(_OPPONENTS) - 1,
    "chart": len(_CHARTS) - 1,
}


@lru_cache(maxsize=32)
def _longest_turns(players: int, die: tuple[int, ...], opponent: str) -> float:
    """Where the turns axis ends. It ignores memory, so the bars move and the axis stays."""
    lineup: list[BotLike] = [Bot("greedy", Nothing()), *[opponent] * (players - 1)]
    turns = sorted(simulate("capers", lineup, games=200, seed=0, die=die).turns)
    return float(turns[-2])


class ExplorerPresenter:
    def __init__(self, mine: Any, games: int, seed: Seed) -> None:
        self._mine, self._games, self._seed = mine, games, seed
        self._at = {"kind": 2, "size": 4, "die": 2, "players": 0, "opponents": 1, "chart": 0}
        self._simulate()

    def change(self, positions: dict[str, int]) -> None:
        self._at |= {name: max(0, min(_MOST[name], int(n))) for name, n in positions.items()}
        self._simulate()

    def _simulate(self) -> None:
        at = self._at
        self._memory = list(_KINDS.values())[at["kind"]](at["size"])
        self._die, self._players = tuple(range(1, at["die"] + 2)), at["players"] + 1
        self._opponent = list(_OPPONENTS.values())[at["opponents"]]
        me = Bot("greedy", self._memory, repr(self._memory))
        lineup: list[BotLike] = [me, *[self._opponent] * (self._players - 1)]
        self.results: Results = simulate("capers", lineup, self._games, self._seed, die=self._die)
        self._draw()

    def headline(self) -> str:
        results = self.results
        if self._players == 1:
            return f"With this memory, a game takes {results.mean_turns:.1f} turns on average."
        return f"This memory wins {results.win_rates[0]:.1%} of its games."

    def _draw(self) -> None:
        results = self.results
        kind = _CHARTS[self._at["chart"]] if self._players > 1 else "turns"
        mine = getattr(self._mine, "finished_games", None) or self._mine
        self.chart: Chart = results.plot(kind, mine=mine)
        plot = self.chart._plot
        # The axis stays where it is, so that the bars are seen to move.
        if kind == "wins":
            self.chart._plot = replace(plot, y=plot.y._replace(include=(1,)))
        else:
            longest = _longest_turns(self._players, self._die, self._opponent)
            mean = Levels("Mean", (results.mean_turns,), _MEAN_STYLE, upright=True)
            x = plot.x._replace(include=(0, longest))
            self.chart._plot = replace(plot, x=x, layers=(*plot.layers, mean))

    def controls(self) -> list[Control]:
        at, memory, company = self._at, self._memory, self._players > 1
        sized = not isinstance(memory, Nothing | Perfect)
        if isinstance(memory, Fading):
            size = f"a card lasts a turn {at['size'] / MOST_SIZE:.0%} of the time"
        else:
            size = counted(at["size"], "card") if sized else "does not apply"
        labels = {
            "kind": f"Remembers: {list(_KINDS)[at['kind']]}",
            "size": f"Size: {size}",
            "die": f"Die: 1 to {len(self._die)}" if at["die"] else "Die: always 1",
            "players": f"Players: {self._players}",
        }
        controls = [
            Control("slider", name, label, at[name], most=_MOST[name])
            for name, label in labels.items()
        ]
        if company:
            controls += [
                Control("select", "opponents", "Opponents", at["opponents"], tuple(_OPPONENTS)),
                Control("select", "chart", "Chart of", at["chart"], _CHARTS),
            ]
        return controls
