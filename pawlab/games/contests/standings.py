"""From the games to each entry's figures, its place, and how two entries compare."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from pawlab.games.contests.evidence import interval, margins, steps, told_apart
from pawlab.games.contests.games import PlayedGames
from pawlab.games.simulation.intervals import Interval, mean
from pawlab.support.lazy import np
from pawlab.support.number_tables import escaped
from pawlab.support.words import counted

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Standing(NamedTuple):
    """One entry's line in the standings."""

    name: str
    win_rate: float
    """In a time trial, how often it took fewer turns than another entry on the same deal."""
    interval: Interval
    """95%, for the win rate, or in a time trial for the mean turns."""
    forfeits: int
    mean_turns: float
    place: int
    """From 1. Equal figures share a place."""
    level_with: tuple[str, ...]
    """The entries that it cannot be told from."""


@dataclass(frozen=True, repr=False)
class Comparison:
    """Whether one entry is really better than another."""

    names: tuple[str, str]
    difference: float
    """The first's win rate less the second's, or in a time trial the same for mean turns."""
    interval: Interval
    """95%, from their difference on each deal."""
    is_clear: bool
    """Whether it is more than luck, allowing for all the pairs that could have been picked."""
    _story: str = field(compare=False)

    def __repr__(self) -> str:
        return self._story

    def _repr_html_(self) -> str:
        return f"<p>{'<br>'.join(map(escaped, self._story.splitlines()))}</p>"


class Figures:
    """Only the deals that every pairing has finished count, so that all have had the same luck."""

    def __init__(self, games: PlayedGames) -> None:
        self.games, contest = games, games.contest
        self.names = [entrant.name for entrant in contest.entrants]
        self.is_trial = contest.seats == 1
        shape = len(games.pairings), len(contest.deals), contest.seats
        whole: Any = games.is_decided.reshape(shape).all(axis=(0, 2))
        self.deals, count = int(whole.sum()), len(self.names)
        self.beats = np.full((count, count), math.nan)
        """How often the row's entry beat the column's."""
        self.by_deal: NDArray[Any] = np.zeros((count, self.deals))
        self.step, self.gap_step = steps(count, self.is_trial)
        if self.is_trial:
            self.by_deal += games.counted_turns.reshape(shape[:2])[:, whole]
            finished = games.is_finished.reshape(shape[:2])[:, whole]
            for entry, turns in enumerate(self.by_deal):
                for other in range(entry + 1, count):
                    shares = (1 + np.sign(self.by_deal[other] - turns)) / 2
                    self._meet(
                        entry, other, shares * finished[entry], (1 - shares) * finished[other]
                    )
        else:
            wins = games.wins.reshape(*shape, 2)[:, whole]
            for (entry, other), its in zip(games.pairings, wins, strict=True):
                ours, theirs = (its[:, 0, 0] + its[:, 1, 1]) / 2, (its[:, 0, 1] + its[:, 1, 0]) / 2
                self._meet(entry, other, ours, theirs)
                self.by_deal[entry] += ours
                self.by_deal[other] += theirs
            self.by_deal /= count - 1
        self.means = [round(mean(row), 12) for row in self.by_deal]
        self.apart = told_apart(self.by_deal, self.gap_step)
        sign = 1 if self.is_trial else -1
        self._lower_is_better = [sign * figure if self.deals else 0 for figure in self.means]
        self.order = sorted(range(count), key=self._lower_is_better.__getitem__)

    def _meet(self, entry: int, other: int, ours: "NDArray[Any]", theirs: "NDArray[Any]") -> None:
        self.beats[entry, other], self.beats[other, entry] = mean(ours), mean(theirs)

    @cached_property
    def standings(self) -> list[Standing]:
        games, count = self.games, len(self.names)
        forfeits = np.bincount(games.seated[games.forfeited], minlength=count).tolist()
        seated = games.seated[games.is_finished]
        turns = np.repeat(games.turns[games.is_finished], seated.shape[1])
        totals, played = (np.bincount(seated.ravel(), it, count).tolist() for it in (turns, None))
        standings = []
        for entry in self.order:
            if self.is_trial:
                rate, mean_turns = mean(np.delete(self.beats[entry], entry)), self.means[entry]
                span = interval(self.by_deal[entry], self.step, 1, games.contest.max_turns)
            else:
                rate, span = self.means[entry], interval(self.by_deal[entry], self.step, 0, 1)
                mean_turns = totals[entry] / played[entry] if played[entry] else math.nan
            place = 1 + sum(it < self._lower_is_better[entry] for it in self._lower_is_better)
            level = (
                self.names[it] for it in self.order if it != entry and not self.apart[entry, it]
            )
            line = self.names[entry], rate, span, forfeits[entry], mean_turns, place, tuple(level)
            standings.append(Standing(*line))
        return standings

    def could_be(self, entry: int) -> tuple[int, int]:
        """The best and the worst place that it might deserve."""
        at, apart = self.order.index(entry), self.apart[entry][self.order]
        return 1 + int(apart[:at].sum()), len(self.order) - int(apart[at:].sum())

    def level_runs(self) -> list[range]:
        """The longest runs of neighbors in the order, of which no two can be told apart."""
        apart, runs = self.apart[np.ix_(self.order, self.order)], list[range]()
        for start in range(len(apart)):
            stop = start + 1
            while stop < len(apart) and not apart[stop, start:stop].any():
                stop += 1
            if stop > max(start + 1, runs[-1].stop if runs else 0):
                runs.append(range(start, stop))
        return runs

    def compare(self, entry: int, other: int) -> Comparison:
        gaps = self.by_deal[entry] - self.by_deal[other]
        most = self.games.contest.max_turns - 1 if self.is_trial else 1
        gap, margin = mean(gaps), float(margins(gaps, self.gap_step))
        low, high = Interval(max(gap - margin, -most), min(gap + margin, most))
        first, second = names = self.names[entry], self.names[other]
        if self.is_trial:
            what, unit, scale, digits = "Mean turns", "turns", 1, 2
            both = f"{first} {self.means[entry]:.2f}, {second} {self.means[other]:.2f}"
        else:
            what, unit, scale, digits = "Games won", "percentage points", 100, 1
            both = f"{first} {self.means[entry]:.1%}, {second} {self.means[other]:.1%}"
        middle, start, end = (f"{scale * round(it, 9) + 0:+.{digits}f}" for it in (gap, low, high))
        is_clear = bool(self.apart[entry, other])
        better, worse = sorted((entry, other), key=self.order.index)
        if is_clear:
            verdict = f"{self.names[better]} is really better than {self.names[worse]}."
        elif low > 0 or high < 0:
            pairs = math.comb(len(self.names), 2)
            verdict = (
                f"They cannot be told apart yet: the interval misses 0, but among {pairs:,} pairs "
                "that happens by luck. Let these two play again, with a new seed."
            )
        else:
            verdict = "They cannot be told apart: the interval holds 0, so it could be luck."
        lines = [
            f"{what} on the same {counted(self.deals, 'deal')}: {both}.",
            f"Difference: {middle} {unit} (95% interval {start} to {end}).",
            verdict,
        ]
        return Comparison(names, gap, Interval(low, high), is_clear, "\n".join(lines))
