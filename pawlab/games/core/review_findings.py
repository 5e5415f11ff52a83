"""What a game's reviewer is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pawlab.charts.chart import Chart
from pawlab.games.core.moves import Move
from pawlab.games.core.preparation import Preparation
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, listed

_HELP = {
    "hint": "hints",
    "undo": "Undo",
    "odds": "the odds on show",
    "seen": "the seen cards on show",
    "paint": "a painted board",
}


class SeatHistory(NamedTuple):
    """A game as one seat saw it, with a perfect memory."""

    seat: int
    views: tuple[Any, ...]
    """Before each step, and after the last."""
    steps: tuple[Any, ...]
    helped: frozenset[str] = frozenset()
    """The kinds of help that the seat had."""
    prepared: int = 0
    """How many steps were made before the players took over. Nobody is judged for those."""
    is_sample: bool = False

    @property
    def name(self) -> str:
        name: str = self.views[0].names[self.seat]
        return name

    def help_clause(self) -> str:
        """'This game was played with hints and Undo'."""
        kinds = [words for kind, words in _HELP.items() if kind in self.helped]
        return f"This game was played with {listed(kinds) or 'help'}"

    def own_moves(self) -> list[tuple[int, Any, Any]]:
        """(index, view before, step) for each step that the seat's player chose."""
        numbered = enumerate(self.steps[self.prepared :], self.prepared)
        return [(i, self.views[i], step) for i, step in numbered if step.seat == self.seat]


@dataclass(frozen=True, repr=False)
class Moment:
    """A move worth a second look."""

    index: int
    """The moves made before it: `game.after(index)` is the position."""
    turn: int
    kind: str
    """'missed', 'wasted', 'hasty', 'costly', 'saved' or 'passed' in Capers; 'doubtful' in DIG."""
    text: str
    played: Move
    better: tuple[Move, ...]
    cost: float | None
    """In K-9 Capers turns alone, or chance of winning for two; points in DIG; otherwise None."""

    def __repr__(self) -> str:
        return f"Turn {self.turn}: {self.text}"


@dataclass(frozen=True, repr=False)
class MemoryEstimate:
    """The size of the `Recent` memory that plays most like a player, with a 95% interval."""

    cards: int | None
    """None if the flips fit a perfect memory as well as any other."""
    low: int
    high: int | None
    """None if the flips set no upper limit."""
    flips: int
    """How many flips put the memory to a test."""
    games: int
    name: str
    helped_games: int = 0
    """How many more were left out, because help did some of the remembering."""
    sample_games: int = 0
    """How many of the `games` were samples, played by a bot."""

    def __repr__(self) -> str:
        if not self.sample_games:
            return self._with_help()
        samples = counted(self.sample_games, "sample game")
        verb = "comes from" if self.sample_games == self.games else "includes"
        return f"{self._with_help()} This {verb} {samples}, played by a bot."

    def _with_help(self) -> str:
        if not self.helped_games:
            return self._finding()
        helps = "hints, Undo, the odds or the seen cards on show"
        if not self.games:
            which = "This game was" if self.helped_games == 1 else "These games were"
            return f"{which} played with {helps}, so memory was not tested: play one without help."
        games = counted(self.helped_games, "game")
        return f"{self._finding()} This leaves out {games} played with {helps}."

    def _finding(self) -> str:
        if self.high is None and not self.low:
            return "Too few flips tested memory to tell its size: play more games."
        played = f"{self.name} played like someone who keeps"
        if self.cards is None:
            return f"{played} at least {counted(self.low, 'card')} in mind, and perhaps every card."
        size = f"about {counted(self.cards, 'card')}" if self.cards else "no cards"
        if self.high is None:
            span = f"{self.low} or more"
        else:
            span = f"{self.low} to {self.high}" if self.low < self.high else f"just {self.low}"
        return f"{played} {size} in mind (95% interval: {span})."


class Swing(NamedTuple):
    """How one move changed the reviewed player's chance of winning. The parts add up to that."""

    luck: float
    my_choice: float
    """Never above 0."""
    rivals_choice: float
    """Never below 0."""


Sketch = Callable[[], Chart]
"""Makes a chart, once somebody asks for it."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Findings:
    """A figure that a game does not have is None or empty.

    In solo K-9 Capers, `optimum + choices + luck == length`, all in turns, and lower is better.
    """

    summary: tuple[str, ...]
    """A few sentences, the headline first."""
    moments: tuple[Moment, ...] = ()
    optimum: float | None = None
    """The mean turns of best play."""
    choices: float | None = None
    """The turns that the flips chosen were expected to add."""
    die_luck: float | None = None
    card_luck: float | None = None
    length: float | None = None
    """The turns taken, plus those that best play still expects if the game is unfinished."""
    costs: FrozenDict[int, float] = field(default_factory=FrozenDict)
    """Each flip's cost in expected turns, by its index in the history."""
    memory: MemoryEstimate | None = None
    points: FrozenDict[str, int] = field(default_factory=FrozenDict)
    """In DIG, the seat's points by color."""
    win_chances: tuple[float, ...] = ()
    """In K-9 Capers for two, the seat's chance before each move, and after the last."""
    swings: tuple[Swing, ...] = ()
    """What each move did to that chance."""
    _facts: tuple[str, ...] = ()
    """What happened besides the headline, in sentences that judge nothing."""
    _sketch: Sketch
    _preparation: Preparation | None = None
    """A long solve that would add the chance of winning."""

    @property
    def luck(self) -> float | None:
        """The turns that the die and the cards added. Good luck is negative."""
        if self.die_luck is None or self.card_luck is None:
            return None
        return self.die_luck + self.card_luck
