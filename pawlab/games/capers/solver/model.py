"""The game with perfect memories, for one player or two, reduced to what matters.

Where a card lies never matters. Between rolls a position is each player's needed number, the unseen
copies of every number that anyone still needs, and the unseen useless cards. Within a roll it also
has a Stage. With jokers it has Jokers too.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, combinations, product
from math import comb
from typing import TYPE_CHECKING, NamedTuple, Protocol

from pawlab.games.capers.options import Copies, Options, as_typed, counts_of
from pawlab.support.errors import OptionError
from pawlab.support.hosts import is_browser
from pawlab.support.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Values = NDArray[np.float64]
else:
    Values = object

USELESS = 0
"""Stands for any number that this roll cannot collect."""

Needs = tuple[int, ...]
"""The number that each player needs, the mover's first."""

MAX_POSITIONS = 5_000_000 if is_browser() else 25_000_000
MAX_WORK = 300_000_000
"""Positions times the stages of a roll."""
MAX_POSITIONS_FOR_TWO = 1_500_000 if is_browser() else 30_000_000
MAX_WORK_FOR_TWO = 100_000_000 if is_browser() else 500_000_000
_LEAST_WORK = 100_000
"""What a stage costs in Python, however few its positions."""
MAX_FLIPS = 12


class Solved(Protocol):
    """Values that are only ever looked up one at a time."""

    def item(self, index: int, /) -> float: ...


class Stage(NamedTuple):
    """How far a roll has got."""

    needed: int
    flips: int
    waiting: frozenset[int] = frozenset()
    """Face-up numbers that the flips left could still collect."""
    lost: int = 0
    """The other face-up cards. One is enough to rule out Lucky Dog."""

    def in_reach(self, ranks: int) -> list[int]:
        """The numbers worth flipping, the needed one first."""
        last = min(ranks, self.needed + self.flips + len(self.waiting))
        return [r for r in range(self.needed, last + 1) if r not in self.waiting][: self.flips]

    @lru_cache(maxsize=2**16)  # noqa: B019 - a stage is a small value, so keeping it costs little.
    def after(self, rank: int) -> "Stage":
        """The stage after flipping a number, or a USELESS card."""
        return stage_of(self.needed, self.flips - 1, [*self.waiting, rank, *[USELESS] * self.lost])


def stage_of(needed: int, flips: int, face_up: list[int]) -> Stage:
    cards = len(face_up)
    while needed in face_up:
        needed, cards = needed + 1, cards - 1
    if not flips:
        return Stage(needed, 0, lost=min(cards, 1))
    ahead = sorted({rank for rank in face_up if rank > needed})
    waiting = frozenset(rank for below, rank in enumerate(ahead) if rank - needed - below <= flips)
    return Stage(needed, flips, waiting, cards - len(waiting))


class Jokers(NamedTuple):
    """Where the jokers are. One that is on the table is unseen, since any other is collected."""

    unseen: int = 0
    covered: tuple[int, ...] = ()
    """Numbers that only the player behind still needs, and for which the leader took a joker.

    Every copy of those is still on the table.
    """


class Level:
    """The positions in which the players need these numbers, whoever is to move.

    A position's index has a digit for the unseen copies of each number that anyone needs, the
    lowest number last. The unseen useless cards lead, and a digit for the Jokers trails.
    """

    def __init__(self, counts: tuple[int, ...], jokers: int, needs: Needs) -> None:
        self.lowest, self._jokers = min(needs), jokers
        self.cards = sum(counts) + jokers - sum(needs) + len(needs)
        self.may_be_covered = range(self.lowest, max(needs) if jokers else 0)
        self.left = {
            rank: count - (0 if jokers else sum(n > rank for n in needs))
            for rank, count in enumerate(counts, 1)
            if rank >= self.lowest
        }
        """By number, the most cards that can be on the table. Without jokers, so many are."""
        taken = len(needs) * (self.lowest - 1)
        self.left[USELESS] = sum(counts[: self.lowest - 1]) - taken + min(jokers, taken)
        gap = len(self.may_be_covered)
        self._strides = {}
        self.size = sum(comb(gap, n) * (jokers - n + 1) for n in range(min(gap, jokers) + 1))
        for rank, count in self.left.items():
            self._strides[rank], self.size = self.size, self.size * (count + 1)

    @cached_property
    def jokers(self) -> dict[Jokers, int]:
        """Every way that the jokers can lie, with its digit."""
        every = (
            Jokers(unseen, covered)
            for unseen in range(self._jokers + 1)
            for taken in range(self._jokers - unseen + 1)
            for covered in combinations(self.may_be_covered, taken)
        )
        return {jokers: digit for digit, jokers in enumerate(every)}

    def on_the_table(self, rank: int, jokers: Jokers) -> int:
        """The copies of a number that someone needs."""
        return self.left[rank] - (rank in self.may_be_covered and rank not in jokers.covered)

    def entered_with(self, jokers: Jokers, stands_for: int | None = None) -> Jokers:
        """The jokers on coming here from a lower level, perhaps by collecting one of them."""
        covered = (*jokers.covered, stands_for) if stands_for else jokers.covered
        kept = tuple(rank for rank in covered if rank in self.may_be_covered)
        return Jokers(jokers.unseen - bool(stands_for), kept)

    def stride(self, rank: int) -> int:
        """What one unseen copy adds to an index."""
        return self._strides[rank if rank >= self.lowest else USELESS]

    def index(self, unseen: tuple[int, ...], jokers: Jokers) -> int:
        """From the unseen copies by number, with every useless card at 0."""
        digits = [unseen[rank] * stride for rank, stride in self._strides.items()]
        return sum(digits) + self.jokers[jokers]


@dataclass(frozen=True)
class Deck:
    """A deck, its die, how many play with it, and by which house rules."""

    ranks: int
    copies: Copies
    die: tuple[int, ...]
    players: int = 1
    jokers: int = 0
    lucky_dog: bool = True

    @classmethod
    def of(cls, options: Options, players: int = 1) -> "Deck":
        die = tuple(sorted(options.die))
        return cls(options.ranks, options.copies, die, players, options.jokers, options.lucky_dog)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        return counts_of(self.ranks, self.copies)

    @property
    def cards(self) -> int:
        return sum(self.counts) + self.jokers

    @cached_property
    def levels(self) -> dict[Needs, Level]:
        every = product(range(1, self.ranks + 1), repeat=self.players)
        return {needs: Level(self.counts, self.jokers, needs) for needs in every}

    def rolls(self, needs: Needs) -> dict[Stage, float]:
        """The stages that a roll can start in, with their chances."""
        faces = Counter(min(face, self.levels[needs].cards) for face in self.die)
        return {Stage(needs[0], flips): n / len(self.die) for flips, n in sorted(faces.items())}

    @cached_property
    def offsets(self) -> dict[Needs, int]:
        """Where each level's positions start in one array."""
        starts = accumulate((level.size for level in self.levels.values()), initial=0)
        return dict(zip(self.levels, starts, strict=False))

    @cached_property
    def size(self) -> int:
        return sum(level.size for level in self.levels.values())

    @property
    def opening(self) -> int:
        """The index of the position in which nothing has been seen."""
        return self.levels[(1,) * self.players].size - 1

    @cached_property
    def stages(self) -> dict[Needs, list[Stage]]:
        """For each level, every stage that can occur, fewest flips first; or a refusal."""
        most = MAX_WORK if self.players == 1 else MAX_WORK_FOR_TWO
        seen = {
            needs: {*self.rolls(needs), Stage(needs[0], 0), Stage(needs[0], 0, lost=1)}
            for needs in self.levels
        }
        queue, work = [(needs, stage) for needs in seen for stage in seen[needs]], 0
        while queue:
            needs, stage = queue.pop()
            work += max(self.levels[needs].size, _LEAST_WORK)
            if work > most:
                raise OptionError(
                    f"With this die, this deck takes over {most:,} steps, which is the "
                    "solver's limit: use a smaller die, or fewer ranks or copies."
                )
            for rank in [USELESS, *stage.in_reach(self.ranks)] if stage.flips else []:
                after = stage.after(rank)
                if (then := (after.needed, *needs[1:])) in seen and after not in seen[then]:
                    seen[then].add(after)
                    queue.append((then, after))
        return {
            needs: sorted(stages, key=lambda s: (s.flips, s.lost, sorted(s.waiting)))
            for needs, stages in seen.items()
        }

    def check_size(self) -> None:
        """Refuse at once what would take minutes or gigabytes."""
        most = MAX_POSITIONS if self.players == 1 else MAX_POSITIONS_FOR_TWO
        if self.size > most:
            size = f"{self.size:,}" if self.size < 10**12 else "over a trillion"
            whose = "a browser's" if is_browser() else "the solver's"
            jokers = f", with jokers={self.jokers}," if self.jokers else ""
            what = "ranks, copies or jokers" if self.jokers else "ranks or copies"
            raise OptionError(
                f"A deck with ranks={self.ranks} and copies={as_typed(self.copies)}{jokers} has "
                f"{size} positions, but {whose} limit is {most:,}: use fewer {what}."
            )
        if min(max(self.die), self.cards) > MAX_FLIPS:
            raise OptionError(
                f"This die can roll {max(self.die)}, but the solver's limit is {MAX_FLIPS} flips "
                "a roll: use a smaller die."
            )
