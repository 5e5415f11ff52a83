"""The cards of DIG."""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

COLORS = ("red", "yellow", "green", "blue", "purple")
BONES_PER_COLOR = 4
YARD_SIZE = len(COLORS) * (BONES_PER_COLOR + 1)
HAND_SIZE = 3
ACTIONS = 3
SPEED = 4
TOP_WORTH = 5


class Bone(NamedTuple):
    color: str | None
    """None when it is hidden from whoever is looking."""
    scent: tuple[str, ...] = ()
    """With scents, the two colors on its back, in the order of COLORS."""

    def __str__(self) -> str:
        return f"{self._colors()} bone".lstrip()

    def _colors(self) -> str:
        if self.color is None:
            return " or ".join(self.scent)
        return "/".join([self.color, *(color for color in self.scent if color != self.color)])


class Bowl(NamedTuple):
    color: str

    def __str__(self) -> str:
        return f"{self.color} bowl"


YardCard = Bone | Bowl


def scented_bone(color: str, other: str) -> Bone:
    return Bone(color, tuple(sorted((color, other), key=COLORS.index)))


def full_deck(scents: bool) -> list[YardCard]:
    pairs = permutations(COLORS, 2)
    bones = [scented_bone(color, other) if scents else Bone(color) for color, other in pairs]
    return [*bones, *map(Bowl, COLORS)]


def worths(bowls_nearest_first: Iterable[str]) -> dict[str, int]:
    """What a dropped bone of each color is worth."""
    return {color: TOP_WORTH - order for order, color in enumerate(bowls_nearest_first)}
