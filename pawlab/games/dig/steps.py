"""What each move of DIG did."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pawlab.games.core.contract import Record, Step
from pawlab.games.core.memories import SeatMemory
from pawlab.support.words import counted, listed, verb


class Refill(NamedTuple):
    """A card that was moved into a gap."""

    source: int
    gap: int
    card: str
    """As everyone saw it: 'bone' or 'red bowl'."""


@dataclass(frozen=True, repr=False)
class DigStep(Step):
    start: int
    """Where the dog stood before the step."""
    space: int
    """Where it stands after it."""
    dropped: tuple[str, ...]
    """The color of each bone dropped."""
    refills: tuple[Refill, ...]

    _COLUMNS: ClassVar[Mapping[str, str]] = {
        "start": "int64",
        "space": "int64",
        "bones_dropped": "int64",
        "dropped_color": "str",
        "cards_refilled": "int64",
    }

    def _cells(self) -> tuple[object, ...]:
        color = self.dropped[0] if self.dropped else ""
        return self.start, self.space, len(self.dropped), color, len(self.refills)

    @property
    def _public_move(self) -> str:
        # The color in a swap is the mover's secret.
        return "swap" if self.move.kind == "swap" else str(self.move)

    def __repr__(self) -> str:
        move = self._public_move
        return f"DigStep(seat={self.seat}, move={move!r}, turn={self.turn}, space={self.space})"

    def story(self, names: Sequence[str]) -> str:
        story = self._action(names[self.seat])
        if self.refills:
            moved = (f"the {card} from {source} to {gap}" for source, gap, card in self.refills)
            story += f" The refill moves {listed(moved)}."
        return story

    def _action(self, name: str) -> str:
        match self.move.kind:
            case "move":
                place = f"space {self.space}" if self.space else "the doghouse"
                return f"{verb(name, 'move')} to {place}."
            case "dig":
                return f"{verb(name, 'dig')} up the bone at space {self.space}."
            case "swap":
                return f"{verb(name, 'swap')}, burying a bone at space {self.space}."
            case "drop":
                bones = counted(len(self.dropped), f"{self.dropped[0]} bone")
                return f"{verb(name, 'drop')} {bones}."
        return f"{verb(name, 'end')} the turn."

    @staticmethod
    def _replay(recall: SeatMemory, records: Iterable[Record]) -> None:
        for seat, move, turn, ends_turn, _, space, _, refills in records:
            if move.kind == "dig":
                recall.lose(space)
            elif move.kind == "swap" and recall.seat == seat:
                recall.gain([(space, move.target)], None)
            for source, gap, _ in refills:
                recall.follow(source, gap)
            if ends_turn:
                recall.end_turn(turn)
