"""What each move of K-9 Capers did."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from pawlab.games.capers.options import JOKER
from pawlab.games.core.contract import Record, Step
from pawlab.games.core.memories import SeatMemory
from pawlab.support.words import listed, verb

Cards = tuple[tuple[int, int], ...]
"""(spot, rank) pairs."""


@dataclass(frozen=True)
class CapersStep(Step):
    roll: int
    """The roll that this step made or belongs to."""
    rank: int | None
    """The number that a flip showed: 0 for a joker, and None for a roll."""
    collected: Cards
    """A joker is here as the number that it stands for."""
    turned_back: Cards
    """The cards turned face down because this flip ended the turn."""
    lucky_dog: bool
    """Whether this flip earned another roll."""
    scores: tuple[int, ...]
    """After the step."""
    _wins: bool = field(default=False, repr=False)

    _COLUMNS: ClassVar[Mapping[str, str]] = {
        "roll": "int64",
        "spot": "Int64",
        "rank": "Int64",
        "cards_collected": "int64",
        "lucky_dog": "bool",
    }

    def _cells(self) -> tuple[object, ...]:
        return self.roll, self.spot, self.rank, len(self.collected), self.lucky_dog

    @property
    def spot(self) -> int | None:
        spot: int | None = self.move.target
        return spot

    def story(self, names: Sequence[str]) -> str:
        return self._story(names, tells_rank=True)

    def _story(self, names: Sequence[str], tells_rank: bool) -> str:
        name = names[self.seat]
        if self.spot is None:
            return f"{verb(name, 'roll')} {self.roll}."
        card = "a joker" if self.rank == JOKER else self.rank
        story = f"{verb(name, 'flip')} spot {self.spot}{f': {card}' if tells_rank else ''}."
        if self.collected:
            cards: list[object] = [rank for _, rank in self.collected]
            if self.rank == JOKER:
                cards[0] = f"{cards[0]} (the joker)"
            story += f" Collected: {listed(cards)}."
        return story + (" Lucky Dog!" if self.lucky_dog else "")

    @staticmethod
    def _replay(recall: SeatMemory, records: Iterable[Record]) -> None:
        for _, move, turn, ends_turn, _, rank, _, turned_back, _, scores, wins in records:
            if rank is not None:
                recall.lose(move.target)
                if turned_back:
                    recall.gain(turned_back, scores[recall.seat] + 1)
                if ends_turn and not wins:
                    recall.end_turn(turn)

    @property
    def _needs_a_look(self) -> bool:
        return bool(self.turned_back)
