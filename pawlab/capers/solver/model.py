"""The solo game with a perfect memory, reduced to what matters.

Where a card lies never matters. Between rolls a position is the number needed, the unseen copies
of it and of each higher number, and the unseen useless cards. Within a roll it also has a Stage.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from pawlab.support.errors import OptionError
from pawlab.support.hosts import is_browser

USELESS = 0
"""Stands for any number that this roll cannot collect."""

MAX_POSITIONS = 5_000_000 if is_browser() else 25_000_000
MAX_WORK = 300_000_000
"""Positions times the stages of a roll."""
_LEAST_WORK = 100_000
"""What a stage costs in Python, however few its positions."""
MAX_FLIPS = 12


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

    def after(self, rank: int) -> "Stage":
        """The stage after flipping a number, or a USELESS card."""
        return _after(self, rank)


@lru_cache(maxsize=2**16)
def _after(stage: Stage, rank: int) -> Stage:
    return stage_of(stage.needed, stage.flips - 1, [*stage.waiting, rank, *[USELESS] * stage.lost])


def stage_of(needed: int, flips: int, face_up: list[int]) -> Stage:
    cards = len(face_up)
    while needed in face_up:
        needed, cards = needed + 1, cards - 1
    if not flips:
        return Stage(needed, 0, lost=min(cards, 1))
    ahead = sorted({rank for rank in face_up if rank > needed})
    waiting = frozenset(rank for below, rank in enumerate(ahead) if rank - needed - below <= flips)
    return Stage(needed, flips, waiting, cards - len(waiting))


@dataclass(frozen=True)
class Deck:
    """A deck and its die.

    A position's index, among those that need the same number, is written in base copies + 1: the
    unseen copies of the needed number are the last digit, and the unseen useless cards lead.
    """

    ranks: int
    copies: int
    die: tuple[int, ...]

    def cards(self, needed: int) -> int:
        """The cards on the table."""
        return self.ranks * self.copies - (needed - 1)

    def most_useless(self, needed: int) -> int:
        return (needed - 1) * (self.copies - 1)

    def stride(self, needed: int, rank: int) -> int:
        """What one unseen copy adds to an index."""
        return int((self.copies + 1) ** ((rank or self.ranks + 1) - needed))

    def positions(self, needed: int) -> int:
        return self.stride(needed, USELESS) * (self.most_useless(needed) + 1)

    def rolls(self, needed: int) -> dict[Stage, float]:
        """The stages that a roll can start in, with their chances."""
        faces = Counter(min(face, self.cards(needed)) for face in self.die)
        return {Stage(needed, flips): n / len(self.die) for flips, n in sorted(faces.items())}

    @cached_property
    def offsets(self) -> dict[int, int]:
        """Where each needed number's positions start in one array; past the last, its length."""
        offsets = {1: 0}
        for needed in range(1, self.ranks + 1):
            offsets[needed + 1] = offsets[needed] + self.positions(needed)
        return offsets

    @property
    def size(self) -> int:
        return self.offsets[self.ranks + 1]

    @property
    def opening(self) -> int:
        """The index of the position in which nothing has been seen."""
        return self.positions(1) - 1

    @cached_property
    def stages(self) -> dict[int, list[Stage]]:
        """By number needed, every stage that can occur, fewest flips first; or a refusal."""
        levels = range(1, self.ranks + 1)
        seen = {stage for needed in levels for stage in self.rolls(needed)}
        seen |= {Stage(needed, 0, lost=lost) for needed in levels for lost in (0, 1)}
        queue, work = list(seen), 0
        while queue:
            stage = queue.pop()
            work += max(self.positions(stage.needed), _LEAST_WORK)
            if work > MAX_WORK:
                raise OptionError(
                    f"With this die, this deck takes over {MAX_WORK:,} steps, which is the "
                    "solver's limit: use a smaller die, or fewer ranks or copies."
                )
            for rank in [USELESS, *stage.in_reach(self.ranks)] if stage.flips else []:
                if (after := stage.after(rank)).needed <= self.ranks and after not in seen:
                    seen.add(after)
                    queue.append(after)
        ordered = sorted(seen, key=lambda stage: (stage.flips, stage.lost, sorted(stage.waiting)))
        return {needed: [s for s in ordered if s.needed == needed] for needed in levels}

    def check_size(self) -> None:
        """Refuse at once what would take minutes or gigabytes."""
        if self.size > MAX_POSITIONS:
            size = f"{self.size:,}" if self.size < 10**12 else "over a trillion"
            whose = "a browser's" if is_browser() else "the solver's"
            raise OptionError(
                f"A deck with ranks={self.ranks} and copies={self.copies} has {size} positions, "
                f"but {whose} limit is {MAX_POSITIONS:,}: use fewer ranks or copies."
            )
        if min(max(self.die), self.cards(1)) > MAX_FLIPS:
            raise OptionError(
                f"This die can roll {max(self.die)}, but the solver's limit is {MAX_FLIPS} flips "
                "a roll: use a smaller die."
            )
