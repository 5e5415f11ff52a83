"""What the explorer's sliders mean, and the simulation that answers them."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from pawlab.charts.chart import Chart
from pawlab.charts.plot import Bins, Levels
from pawlab.charts.styles import LEVEL_STYLES
from pawlab.games.core.memories import Fading, Memory, Nothing, Perfect, Recent, Soonest
from pawlab.games.core.randomness import Seed
from pawlab.games.engine.bots import Bot, BotLike
from pawlab.games.engine.game import Game
from pawlab.games.simulation.results import Results
from pawlab.games.simulation.simulate import simulate
from pawlab.support.words import counted
from pawlab.widgets.controls import Control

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
def _last_turn_shown(players: int, opponent: str) -> int:
    """Where the turns axis ends, whatever the memory and the die.

    It holds nine in ten of the slowest games. Room for the rest would squeeze every other heap.
    """
    lineup: list[BotLike] = [Bot("greedy", Nothing()), *[opponent] * (players - 1)]
    turns = sorted(simulate("capers", lineup, games=200, seed=0, die=(1,)).turns)
    return 20 * math.ceil(int(turns[len(turns) * 9 // 10]) / 20)


def _cut_off(bins: Bins, end: int) -> Bins:
    """Without the bars that reach beyond the end."""
    edges = tuple(edge for edge in bins.edges if edge <= end)
    return bins._replace(edges=edges, heights=bins.heights[: len(edges) - 1]) if edges[1:] else bins


def _parts(mine: Any) -> Iterator[Any]:
    """The tables, games and numbers in whatever was given."""
    if isinstance(mine, Mapping | list | tuple):
        for part in mine.values() if isinstance(mine, Mapping) else mine:
            yield from _parts(part)
    else:
        yield mine


class ExplorerPresenter:
    def __init__(self, mine: Any, games: int, seed: Seed) -> None:
        self._mine, self._games, self._seed = mine, games, seed
        self._at = {"kind": 2, "size": 4, "die": 2, "players": 0, "opponents": 1, "chart": 0}
        self._simulate()

    def change(self, positions: dict[str, int]) -> None:
        self._at |= {name: max(0, min(_MOST[name], int(n))) for name, n in positions.items()}
        self._simulate()

    def sources(self) -> list[Any]:
        """What may come to have a game to mark."""
        return list(_parts(self._mine))

    def catch_up(self) -> bool:
        """Mark the games that have ended since the chart was drawn. Whether there were any."""
        is_behind = self._ended() != self._marked
        if is_behind:
            self._draw()
        return is_behind

    def _ended(self) -> list[Game]:
        games = (g for it in self.sources() for g in getattr(it, "finished_games", [it]))
        return [game for game in games if isinstance(game, Game) and game.is_over]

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
        self._marked = self._ended()
        plot = self.chart._plot
        # The axis stays where it is, so that the bars are seen to move.
        if kind == "wins":
            self.chart._plot = replace(plot, y=plot.y._replace(include=(1,)))
        else:
            end = _last_turn_shown(self._players, self._opponent)
            bins, *marks = plot.layers
            bins = _cut_off(cast(Bins, bins), end)
            mean = Levels("Mean", (results.mean_turns,), _MEAN_STYLE, upright=True)
            x = plot.x._replace(include=(0, end))
            self.chart._plot = replace(plot, x=x, layers=(bins, *marks, mean))
            if beyond := int((results.turns > bins.edges[-1]).sum()):
                games, turns = counted(beyond, "game"), int(bins.edges[-1])
                self.chart.caveats.append(f"Off the chart: {games} of more than {turns} turns.")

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
