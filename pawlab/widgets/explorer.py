"""The explorer: sliders over a simulation."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pawlab.charts.chart import Chart
from pawlab.charts.drawing import WIDTH
from pawlab.charts.plot import Bins, Levels
from pawlab.charts.styles import LEVEL_STYLES
from pawlab.course.table_rules import TableRules, in_words
from pawlab.games.capers.options import (
    MAX_CARDS,
    MAX_COPIES,
    MAX_ROLL_ON_A_LARGE_DECK,
    SMALL_DECK,
    checked_options,
    house_rules,
)
from pawlab.games.core.memories import Fading, Memory, Nothing, Perfect, Recent, Soonest
from pawlab.games.core.randomness import Seed
from pawlab.games.engine.bots import Bot, BotLike
from pawlab.games.engine.game import Game, state_of
from pawlab.games.simulation.results import Results
from pawlab.games.simulation.simulate import simulate
from pawlab.support.words import counted
from pawlab.widgets.controls import Control
from pawlab.widgets.shell import LOCK, Controls, Event, Shell
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still
from pawlab.widgets.table.widget import Table

MOST_SIZE = 20
_NARROWEST = 280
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
_DICE = [tuple(range(1, top + 1)) for top in range(1, 7)]
_SLIDERS = ("kind", "size", "die", "players")
_MOST_PLAYERS, _MOST_JOKERS, _STEEPEST = 4, 6, 2


@lru_cache(maxsize=32)
def _last_turn_shown(players: int, opponent: str, counts: tuple[int, ...]) -> int:
    """Where the turns axis ends, whatever the memory, the die, the jokers and Lucky Dog.

    It holds nine in ten of the slowest games. Room for the rest would squeeze every other heap.
    """
    lineup: list[BotLike] = [Bot("greedy", Nothing()), *[opponent] * (players - 1)]
    turns = sorted(simulate("capers", lineup, games=200, seed=0, die=(1,), copies=counts).turns)
    return 20 * math.ceil(int(turns[len(turns) * 9 // 10]) / 20)


def _parts(mine: Any) -> Iterator[Any]:
    """The tables, games and numbers in whatever was given."""
    if isinstance(mine, Mapping | list | tuple):
        for part in mine.values() if isinstance(mine, Mapping) else mine:
            yield from _parts(part)
    else:
        yield mine


def _rules_of(mine: Any) -> TableRules:
    """Those of the first table or game of K-9 Capers in it, or else the usual ones."""
    usual, games = TableRules.given("capers"), (getattr(it, "game", it) for it in _parts(mine))
    rules = (TableRules.of(it) for it in games if isinstance(it, Game) and it.name == "capers")
    return next(rules, usual).beside(usual)


def _shapes(own: tuple[int, ...]) -> dict[tuple[int, ...], str]:
    """Decks of the same numbers, and no more cards, by their copies. The table's own is first."""
    mean, last = sum(own) // len(own), len(own) - 1
    slope = min(_STEEPEST, mean - 1, MAX_COPIES - mean)
    falling = tuple(mean + round(slope * (last - 2 * n) / (last or 1)) for n in range(len(own)))
    named = {falling[::-1]: "more high numbers", falling: "more low numbers"}
    named[(mean,) * len(own)] = "the same of each number"
    return {own: "as in your game"} | dict(reversed(named.items()))


class ExplorerPresenter:
    """What the sliders mean, and the simulation that answers them."""

    def __init__(self, mine: Any, games: int, seed: Seed) -> None:
        self._games, self._seed = games, seed
        self.begin(mine)

    def begin(self, mine: Any) -> None:
        self.mine, rules = mine, _rules_of(mine)
        options = dict(rules.options)
        own = checked_options(options)
        self._own_deck = tuple(it for it in rules.changed if it[0] != "die")
        self._shapes = _shapes(own.counts)
        self._dice = list(dict.fromkeys([*_DICE, options["die"]]))
        die = self._dice.index(options["die"])
        self._at = {"kind": 2, "size": 4, "die": die, "players": 0, "opponents": 1, "chart": 0}
        self._own_rules = {"shape": 0, "jokers": own.jokers, "lucky_dog": int(own.lucky_dog)}
        self._has_house_rules = bool(house_rules(options))
        self._at |= self._own_rules | {"house_rules": int(self._has_house_rules)}
        most_cards = SMALL_DECK if max(own.die) > MAX_ROLL_ON_A_LARGE_DECK else MAX_CARDS
        self._most = {
            "kind": len(_KINDS) - 1,
            "size": MOST_SIZE,
            "die": len(self._dice) - 1,
            "players": _MOST_PLAYERS - 1,
            "opponents": len(_OPPONENTS) - 1,
            "chart": len(_CHARTS) - 1,
            "house_rules": 1,
            "shape": len(self._shapes) - 1,
            "jokers": max(own.jokers, min(_MOST_JOKERS, most_cards - sum(own.counts))),
            "lucky_dog": 1,
        }
        self._simulate()

    def change(self, positions: dict[str, int]) -> None:
        self._at |= {it: max(0, min(self._most[it], int(n))) for it, n in positions.items()}
        if not self._at["house_rules"]:
            self._at |= self._own_rules
        self._simulate()

    def catch_up(self) -> bool:
        """Mark the games that have ended since the chart was drawn. Whether there were any."""
        if is_behind := self._ended() != self._marked:
            self._draw()
        return is_behind

    def _ended(self) -> list[Game]:
        games = (g for it in _parts(self.mine) for g in getattr(it, "finished_games", [it]))
        return [game for game in games if isinstance(game, Game) and game.is_over]

    def _simulate(self) -> None:
        at = self._at
        self._counts = list(self._shapes)[at["shape"]]
        self._most["players"] = min(_MOST_PLAYERS, *self._counts) - 1
        at["players"] = min(at["players"], self._most["players"])
        self._memory = list(_KINDS.values())[at["kind"]](at["size"])
        self._die, self._players = self._dice[at["die"]], at["players"] + 1
        self._opponent = list(_OPPONENTS.values())[at["opponents"]]
        me = Bot("greedy", self._memory, repr(self._memory))
        lineup: list[BotLike] = [me, *[self._opponent] * (self._players - 1)]
        options: dict[str, Any] = {"copies": self._counts, "die": self._die}
        options |= {"jokers": at["jokers"], "lucky_dog": bool(at["lucky_dog"])}
        self.results: Results = simulate("capers", lineup, self._games, self._seed, **options)
        self._draw()

    def headline(self) -> str:
        if self._players == 1:
            return f"With this memory, a game takes {self.results.mean_turns:.1f} turns on average."
        return f"This memory wins {self.results.win_rates[0]:.1%} of its games."

    def _draw(self) -> None:
        results = self.results
        kind = _CHARTS[self._at["chart"]] if self._players > 1 else "turns"
        mine = getattr(self.mine, "finished_games", None) or self.mine
        self.chart: Chart = results.plot(kind, mine=mine)
        self._marked = self._ended()
        if self._own_deck and self._own_rules.items() <= self._at.items():
            self.chart.caveats.append(f"As in your game, the deck has {in_words(self._own_deck)}.")
        plot = self.chart._plot
        # The axis stays where it is, so that the bars are seen to move.
        if kind == "wins":
            self.chart._plot = replace(plot, y=plot.y._replace(include=(1,)))
        else:
            end = _last_turn_shown(self._players, self._opponent, self._counts)
            bins, *marks = plot.layers
            assert isinstance(bins, Bins)
            if len(edges := tuple(edge for edge in bins.edges if edge <= end)) > 1:
                bins = bins._replace(edges=edges, heights=bins.heights[: len(edges) - 1])
            mean = Levels("Mean", (results.mean_turns,), _MEAN_STYLE, upright=True)
            x = plot.x._replace(include=(0, end))
            self.chart._plot = replace(plot, x=x, layers=(bins, *marks, mean))
            if beyond := int((results.turns > bins.edges[-1]).sum()):
                games, turns = counted(beyond, "game"), int(bins.edges[-1])
                self.chart.caveats.append(f"Off the chart: {games} of more than {turns} turns.")

    def controls(self) -> list[Control]:
        at, memory = self._at, self._memory
        sized = not isinstance(memory, Nothing | Perfect)
        if isinstance(memory, Fading):
            size = f"a card lasts a turn {at['size'] / MOST_SIZE:.0%} of the time"
        else:
            size = counted(at["size"], "card") if sized else "does not apply"
        faces = f"1 to {len(self._die)}" if self._die in _DICE else ", ".join(map(str, self._die))
        labels = {
            "kind": f"Remembers: {list(_KINDS)[at['kind']]}",
            "size": f"Size: {size}",
            "die": f"Die: {faces}" if at["die"] else "Die: always 1",
            "players": f"Players: {self._players}",
        }
        sliders = (it for it in _SLIDERS if self._most[it])
        controls = [
            Control("slider", it, labels[it], at[it], most=self._most[it]) for it in sliders
        ]
        if self._players > 1:
            controls += [
                Control("select", "opponents", "Opponents", at["opponents"], tuple(_OPPONENTS)),
                Control("select", "chart", "Chart of", at["chart"], _CHARTS),
            ]
        return [*controls, *self._house_controls()]

    def _house_controls(self) -> Iterator[Control]:
        at = self._at
        if not self._has_house_rules:
            yield Control("switch", "house_rules", "House rules", bool(at["house_rules"]))
        if not at["house_rules"]:
            return
        yield Control("switch", "lucky_dog", "Lucky Dog", bool(at["lucky_dog"]))
        copies = ", ".join(map(str, self._counts))
        labels = {
            "shape": f"Deck: {self._shapes[self._counts]}" + f" ({copies})" * (len(copies) < 40),
            "jokers": f"Jokers: {at['jokers']}",
        }
        for it, label in labels.items():
            if self._most[it]:
                yield Control("slider", it, label, at[it], most=self._most[it])


class _Sliders(Controls):
    _esm = script("explorer.js")
    _css = page_source("frame.css", "board.css", "explorer.css")


class Explorer(Shell):
    """Sliders that redraw a simulation. Make one with `explore`."""

    _noun, _way_to_game = "the explorer", "explorer.results.game(0)"
    _css_class, _width = "pawlab-board", WIDTH

    def __init__(self, presenter: ExplorerPresenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._build()

    @property
    def results(self) -> Results:
        """The simulation that is on show."""
        return self._presenter.results

    def _build(self) -> None:
        followed = [
            state_of(source).followers if isinstance(source, Game) else source._followers
            for source in _parts(self._presenter.mine)
            if isinstance(source, Game | Table)
        ]
        self._connect(_Sliders(), followed)
        self._presenter.catch_up()
        self._reply()

    def _follow(self) -> None:
        with LOCK:
            mine = self._presenter.mine
            if isinstance(mine, Table) and (table := mine._latest()) is not mine:
                # Its cell was run again, perhaps with other rules.
                self._followed = [*self._followed, table._followers]
                table._followers.append(self._follow)
                self._presenter.begin(table)
                self._reply()
            elif self._presenter.catch_up():
                self._reply()

    def _dispatch(self, event: Event) -> None:
        if event["action"] == "change":
            self._presenter.change(event["value"])
        self._reply()

    def _reply(self, problem: str = "") -> None:
        screen = {
            "headline": problem or self._presenter.headline(),
            "controls": self._presenter.controls(),
            # Drawn at the page's width, the chart's text keeps its size on a phone.
            "image": self._presenter.chart._image(max(_NARROWEST, self._width)),
            "numbers": self._presenter.chart._numbers_html(),
        }
        self._publish(screen)

    def __repr__(self) -> str:
        return f"Explorer of {self.results.names[0]}. {self._presenter.headline()}"

    def _still(self) -> Still:
        return Still(repr(self), self._presenter.chart.html())
