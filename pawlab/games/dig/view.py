"""What one seat knows in DIG."""

from collections import Counter
from dataclasses import dataclass

from pawlab.games.core.memories import SeatMemory
from pawlab.games.core.view import View, checked_view
from pawlab.games.dig.cards import ACTIONS, SPEED, WORTH, Bone, worths
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, listed, possessive


@dataclass(frozen=True, repr=False)
class DigView(View):
    """What one seat knows in DIG. The doghouse is space 0."""

    bones: tuple[int, ...]
    """The spaces that hold a bone, nearest the doghouse first."""
    scents: FrozenDict[int, tuple[str, ...]]
    """Space to the two colors on that bone's back; empty in a game without scents."""
    bowls: FrozenDict[str, int]
    """Color to space, nearest the doghouse first."""
    dogs: tuple[int, ...]
    """Each seat's space."""
    hands: tuple[tuple[Bone, ...], ...]
    """Each seat's bones. The color of another seat's bone is None."""
    dropped: tuple[tuple[Bone, ...], ...]
    deck: tuple[Bone, ...]
    """Every bone that is in this game, in a fixed order."""
    actions_left: int
    must_swap: bool
    """Whether the seat to move has dug with a full hand."""
    found: str | None
    """The color that this seat just dug with a full hand."""
    quiet_turns: int
    """Turns begun since a bone last left the yard or was dropped: the stalling rule's clock."""
    stalled: bool

    _place, _hidden_thing = "space", "bone"

    _art = "pawlab.games.dig.art"

    @property
    def hidden_spots(self) -> tuple[int, ...]:
        return self.bones

    @property
    def _own(self) -> int:
        return self.player if self.seat is None else self.seat

    @property
    def space(self) -> int:
        """Where this seat's dog stands."""
        return self.dogs[self._own]

    @property
    def hand(self) -> tuple[str, ...]:
        """The colors that this seat holds, longest held first."""
        return tuple(bone.color for bone in self.hands[self._own] if bone.color)

    @property
    def reach(self) -> int:
        """How far this seat's dog can go in one move."""
        return SPEED - len(self.hands[self._own])

    @property
    def worth(self) -> dict[str, int]:
        """What a dropped bone of each color is worth as the bowls lie now."""
        return worths(self.bowls, self._worth_by_order)

    @property
    def _worth_by_order(self) -> tuple[int, ...]:
        return tuple(self._options.get("worth", WORTH))

    @property
    def actions_per_turn(self) -> int:
        """The most actions in a turn."""
        return int(self._options.get("actions", ACTIONS))

    @property
    def last_space(self) -> int:
        """The space of the card farthest from the doghouse."""
        return max([*self.bones, *self.bowls.values()], default=0)

    @property
    def unknown_cards(self) -> list[Bone]:
        """The bones that this seat cannot place, in the yard or in another's hand.

        Example:
            >>> view = pawlab.new_game("dig", deal=["red bone", "red bowl", "blue bone"]).view()
            >>> view.unknown_cards[0].color
            'blue'
        """
        unknown = Counter(self.deck)
        for bones in placed_bones(self).values():
            unknown.subtract(bones)
        return list(unknown.elements())

    @property
    def _is_in_a_turn(self) -> bool:
        return self.actions_left < self.actions_per_turn or self.must_swap

    def _remind(self, recall: SeatMemory) -> None:
        if self.remembered and recall.seat == self.seat:
            recall.gain(self.remembered.items(), None)

    def __repr__(self) -> str:
        bowls = (f"{color} at {self.bowls[color]} (worth {n})" for color, n in self.worth.items())
        return "\n".join(
            [
                f"DIG. {self._headline()}",
                f"Bowls: {', '.join(bowls) or 'none'}",
                f"Bones at: {', '.join(map(self._bone_text, self.bones)) or 'none'}",
                *map(self._seat_text, range(len(self.names))),
            ]
        )

    def _headline(self) -> str:
        if self.is_over:
            winners = listed(self.names[seat] for seat in self.winners)
            return f"{'Stalled' if self.stalled else 'Game over'}: won by {winners}."
        turn = f"{possessive(self.names[self.player])} turn"
        if self.must_swap:
            return f"{turn}: dug a {f'{self.found} ' if self.found else ''}bone, and must swap."
        return f"{turn}, {counted(self.actions_left, 'action')} left."

    def _bone_text(self, space: int) -> str:
        known = self.remembered.get(space) or " or ".join(self.scents.get(space, ()))
        return f"{space} ({known})" if known else str(space)

    def _seat_text(self, seat: int) -> str:
        hand = [bone._colors() or "?" for bone in self.hands[seat]]
        dropped = [bone._colors() for bone in self.dropped[seat]]
        return (
            f"{self.names[seat]}: on space {self.dogs[seat]}; "
            f"holding {', '.join(hand) or 'nothing'}; dropped {', '.join(dropped) or 'nothing'}; "
            f"{counted(self.scores[seat], 'point')}"
        )


def known_colors(view: DigView) -> dict[int, str]:
    """Space to color, for the bones in the yard that the seat remembers or is looking at."""
    return {**view.remembered, **({view.space: view.found} if view.found else {})}


def placed_bones(view: DigView) -> dict[str, Counter[Bone]]:
    """The bones whose color the seat knows, by where they are."""
    buried = [Bone(color, view.scents.get(space, ())) for space, color in view.remembered.items()]
    return {
        "in your hand": Counter(bone for hand in view.hands for bone in hand if bone.color),
        "dropped": Counter(bone for pile in view.dropped for bone in pile),
        "buried by you": Counter(buried),
        "just dug": Counter(
            [Bone(view.found, view.scents.get(view.space, ()))] if view.found else []
        ),
    }


def dig_view(value: object) -> DigView:
    wrong_game = "This needs a view of DIG, not of K-9 Capers: see pawlab.capers for those."
    return checked_view(value, DigView, wrong_game)
