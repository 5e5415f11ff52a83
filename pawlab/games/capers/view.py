"""What one seat knows in K-9 Capers."""

import math
from dataclasses import dataclass, field
from itertools import filterfalse

from pawlab.games.capers.options import JOKER, Copies, counts_of, house_rules
from pawlab.games.capers.speed import Spots, flips_of
from pawlab.games.core.memories import SeatMemory
from pawlab.games.core.speed import when_read
from pawlab.games.core.view import View, checked_view
from pawlab.support.errors import OptionError
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, listed, possessive, verb


@dataclass(frozen=True, repr=False)
class CapersView(View):
    """What one seat knows in K-9 Capers. Spots count from 0 in reading order."""

    ranks: int
    copies: Copies
    """How many there are of each number. For an uneven deck it is a tuple, from the 1s up."""
    die: tuple[int, ...]
    roll: int | None
    """The current roll; None before rolling."""
    flips_left: int
    collected_this_roll: int
    lucky_dog: bool
    """Whether the coming roll is an extra one, earned by Lucky Dog."""
    face_up: FrozenDict[int, int]
    """Spot to number, in the order flipped."""
    face_down: tuple[int, ...]
    needed: int
    """The next number that this seat needs."""
    collected_jokers: tuple[tuple[int, int], ...] = ()
    """For each joker in a row, the seat that has it and the number that it stands for."""
    _spots: Spots | tuple[()] = field(default=(), init=False, compare=False)
    """The view's own copy of the face-down spots. A view made by `replace` has none."""

    _art = "pawlab.games.capers.art"

    @property
    def jokers(self) -> int:
        """How many jokers are in this game, collected or not."""
        jokers: int = self._options.get("jokers", 0)
        return jokers

    @property
    def has_lucky_dog(self) -> bool:
        """Whether this game is played with the Lucky Dog rule."""
        return bool(self._options.get("lucky_dog", True))

    @property
    def _counts(self) -> dict[int, int]:
        """The whole deck, by number."""
        counts = dict(enumerate(counts_of(self.ranks, self.copies), 1))
        return {JOKER: self.jokers} | counts if self.jokers else counts

    @property
    def _cards(self) -> int:
        return sum(counts_of(self.ranks, self.copies)) + self.jokers

    @property
    def _collected_cards(self) -> list[int]:
        return [
            JOKER if (seat, rank) in self.collected_jokers else rank
            for seat, score in enumerate(self.scores)
            for rank in range(1, score + 1)
        ]

    @property
    def hidden_spots(self) -> tuple[int, ...]:
        return self.face_down

    @property
    def unknown_spots(self) -> tuple[int, ...]:
        """The face-down spots that this seat does not remember."""
        spots = self._spots
        if type(spots) is bytearray:
            return tuple(spots.translate(None, bytes(self.remembered)))
        return tuple(filterfalse(self.remembered.__contains__, self.face_down))

    @property
    def unknown_counts(self) -> dict[int, int]:
        """For each number, how many of the unknown spots hold it. Jokers are under 0."""
        counts = self._counts
        for rank in (*self.face_up.values(), *self.remembered.values(), *self._collected_cards):
            counts[rank] -= 1
        return counts

    @property
    def unknown_cards(self) -> list[int]:
        """The numbers on the unknown spots, lowest first. A joker is 0.

        Example:
            >>> pawlab.new_game("capers", ranks=3, copies=2).view().unknown_cards
            [1, 1, 2, 2, 3, 3]
        """
        return [rank for rank, count in self.unknown_counts.items() for _ in range(count)]

    @property
    def deck(self) -> list[int]:
        """Every card that is in this game, lowest first. A joker is 0.

        Example:
            >>> pawlab.new_game("capers", ranks=3, copies=2).view().deck
            [1, 1, 2, 2, 3, 3]
        """
        return [rank for rank, count in self._counts.items() for _ in range(count)]

    @property
    def columns(self) -> int:
        """The width of the grid."""
        return math.isqrt(self._cards - 1) + 1

    @property
    def _is_in_a_turn(self) -> bool:
        return self.roll is not None or self.lucky_dog

    def _remind(self, recall: SeatMemory) -> None:
        if self.remembered:  # Every player saw these cards.
            recall.gain(self.remembered.items(), self.scores[recall.seat] + 1)

    def __repr__(self) -> str:
        rows = [
            f"{name}: {score} of {self.ranks}"
            for name, score in zip(self.names, self.scores, strict=True)
        ]
        key = "? face down   (5) remembered   [5] face up   . collected"
        lines = [f"K-9 Capers. {self._headline()}", *self._grid(), key, ", ".join(rows)]
        return "\n".join([*lines, *self._house_rules()])

    def _house_rules(self) -> list[str]:
        """Sentences: which of them hold, and where the jokers have gone."""
        rules = house_rules(self._options)
        said = [f"House rules: {', '.join(rules)}."] if rules else []
        if self.collected_jokers:
            taken = (f"{possessive(self.names[at])} {rank}" for at, rank in self.collected_jokers)
            said.append(f"Jokers in the rows: {listed(taken)}.")
        return said

    def _headline(self) -> str:
        name = self.names[self.player]
        if self.is_over:
            return f"{verb(name, 'win')}."
        needs = f"{verb(name, 'need')} the {self.scores[self.player] + 1}"
        if self.roll is None:
            return f"{needs} and must roll{' again (Lucky Dog)' if self.lucky_dog else ''}."
        return f"{needs}: rolled {self.roll}, {counted(self.flips_left, 'flip')} left."

    def _grid(self) -> list[str]:
        cells = dict.fromkeys(range(self._cards), ".")
        cells.update(dict.fromkeys(self.face_down, "?"))
        cells.update({spot: f"({rank})" for spot, rank in self.remembered.items()})
        cells.update({spot: f"[{rank}]" for spot, rank in self.face_up.items()})
        texts = [cell.center(len(str(self.ranks)) + 3) for cell in cells.values()]
        return [
            f"{start:>4} | {''.join(texts[start : start + self.columns])}".rstrip()
            for start in range(0, len(texts), self.columns)
        ]


when_read(
    CapersView,
    face_down=lambda view: tuple(view._spots),
    legal_moves=lambda view: flips_of(view._spots),
)


def capers_view(value: object) -> CapersView:
    wrong_game = "This needs a view of K-9 Capers, not of DIG: see pawlab.dig for those."
    return checked_view(value, CapersView, wrong_game)


def unfinished_view(value: object) -> CapersView:
    view = capers_view(value)
    if view.is_over:
        raise OptionError(
            "This game is over, so nothing is left to chance: look at an earlier position, "
            "such as game.after(10).view(), or start a new game."
        )
    return view
